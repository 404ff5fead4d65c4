//! The Lessons room: a slide's text beside its live scenario.

mod edits;
mod spec;
#[cfg(feature = "ui")]
mod view;

pub use edits::Edit;
pub use spec::{COURSES, Course, Deck, Lesson, OwnDeck, Slide};
#[cfg(feature = "ui")]
pub use view::{RoomView, saved};

use crate::{
    figure::{Figure, Focus, Size, Thing},
    link::{LinkError, Panel, Query, View},
    scenario::{
        Change, Example, Look, Moments, Options, Prepared, ReportError, Room, Rows, Scene, Sentence, Timeline, Unready,
        Workshop,
    },
};

/// A lesson at one of its slides.
pub struct Page {
    pub lesson: Lesson,
    /// From 0.
    pub at: u32,
}

impl Room for Lesson {
    const NAME: &str = "lesson";
    const TITLE: &str = "Lessons";
    const EXAMPLES: &[Example] = &[];
    const VIEWS: &[View] = &[];
    const MOMENT_KEY: (&str, u32) = ("slide", 1);

    type Edit = Edit;
    type Ready = ();
    type Findings = ();
    type Scene = Page;

    fn read(query: &mut Query) -> Result<Self, LinkError> {
        spec::read(query)
    }

    fn write(&self, query: &mut Query) {
        spec::write(self, query);
    }

    fn typed(key: &str, text: &str) -> Result<Edit, LinkError> {
        Ok(if key == "title" { Edit::Title(text.into()) } else { Edit::Caption(text.into()) })
    }

    fn apply(change: &mut Change<Self>, edit: Edit) -> Result<(), LinkError> {
        edits::apply(change, edit)
    }

    fn prepare(&mut self, _: &mut Workshop) -> Result<(), Unready> {
        Ok(())
    }

    fn moments(&self, (): &()) -> Moments {
        Moments::new(0, self.slides() - 1)
    }

    fn inner_link(&self, slide: u32) -> Option<&str> {
        Some(match &self.deck {
            Deck::Course(course) => course.slides[slide as usize],
            Deck::Own(own) => &own.slides[slide as usize].link,
        })
    }

    fn scene(prepared: &Prepared<Self>, _: Look, (): ()) -> Page {
        Page { lesson: prepared.spec.clone(), at: prepared.at }
    }

    /// The rows are those of the slide's scenario.
    fn report(_: &Prepared<Self>, _: Options, _: &mut impl Rows) -> Result<(), ReportError> {
        Ok(())
    }
}

/// The figures and the sentence are those of the slide's scenario.
impl Scene for Page {
    fn views(&self, _: Panel) -> Vec<View> {
        Vec::new()
    }

    fn note(&self, _: View, _: usize) -> String {
        String::new()
    }

    fn draw(&self, _: View, _: Size, _: &Focus) -> Figure {
        Figure::default()
    }

    fn narration(&self) -> Sentence {
        Sentence::default()
    }

    fn timeline(&self) -> Timeline {
        let slides = self.lesson.slides();
        Timeline { horizon: slides - 1, ticks: Vec::new(), status: format!("{} / {slides}", self.at + 1) }
    }

    fn inspect(&self, _: View, _: Thing) -> Option<String> {
        None
    }
}
