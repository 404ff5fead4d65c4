//! The Lessons room: a slide's text beside its live scenario.

mod answers;
mod course;
mod edits;
mod spec;
pub mod text;
#[cfg(feature = "ui")]
mod view;

pub use answers::{Attempt, Outcome};
pub use course::{COURSES, Course, CourseSlide, Place};
pub use edits::Edit;
pub use spec::{Deck, Lesson, OwnDeck, Slide};
#[cfg(feature = "ui")]
pub use view::{RoomView, saved};

use crate::{
    figure::{Figure, Focus, Size, Thing},
    link::{LinkError, Panel, Query, View},
    rooms::Link,
    scenario::{
        Change, Example, Group, Inner, Landmark, Look, Moments, Options, Prepared, ReportError, Room, Rows, Scene,
        Sentence, Setting, Timeline, Timer, Unready, Way, Workshop,
    },
};

/// A lesson at one of its moments.
pub struct Page {
    pub lesson: Lesson,
    /// From 0.
    pub at: u32,
}

impl Room for Lesson {
    const NAME: &str = "lesson";
    const TITLE: &str = "Lessons";
    const GROUP: Group = Group::Learn;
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

    fn read_moment(query: &mut Query) -> Result<Option<u32>, LinkError> {
        if query.get("scenario1").is_some() {
            return query.moment(Self::MOMENT_KEY);
        }
        Course::read(&mut query.clone())?.read_moment(query)
    }

    fn write_moment(&self, at: u32, query: &mut Query) {
        match self.deck {
            Deck::Course(course) => course.write_moment(at, query),
            Deck::Own(_) => query.put_moment(Self::MOMENT_KEY, at),
        }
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
        Moments::new(0, self.start_of(self.slides()) - 1)
    }

    fn find(Prepared { spec, at, .. }: &Prepared<Self>, landmark: Landmark, _: Timer) -> Result<u32, Unready> {
        let slide = spec.slide_at(*at);
        Ok(match landmark {
            Landmark::Slide(Way::Forward) => spec.start_of(slide + 1),
            Landmark::Slide(Way::Backward) => spec.start_of(slide.saturating_sub(1)),
            _ => *at,
        })
    }

    fn inner(&self, at: u32) -> Option<Inner<'_>> {
        let link = self.links()[at as usize];
        let setting = if let Deck::Course(_) = self.deck { Setting::Illustration } else { Setting::Slide };
        (!link.is_empty()).then(|| Inner { link, setting, slide: self.slide_at(at) })
    }

    fn beyond(&self, way: Way) -> Option<(Self, u32)> {
        let Deck::Course(course) = self.deck else { return None };
        let course = course.neighbour(way)?;
        let at = if way == Way::Forward { 0 } else { course.last_moment() };
        Some((Lesson { deck: Deck::Course(course) }, at))
    }

    fn scene(prepared: &Prepared<Self>, _: Look, (): ()) -> Page {
        Page { lesson: prepared.spec.clone(), at: prepared.at }
    }

    /// The rows are those of the step's scenario. Text alone has those of the next one.
    fn report(
        Prepared { spec, at, .. }: &Prepared<Self>,
        options: Options,
        rows: &mut impl Rows,
    ) -> Result<(), ReportError> {
        let link = spec.links().into_iter().skip(*at as usize).find(|link| !link.is_empty());
        let link = link.ok_or_else(|| LinkError::new("This slide is text alone, and has no run."))?;
        Link::parse(link)?.prepare()?.report(options, rows)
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
        let status = format!("{} / {slides}", self.lesson.slide_at(self.at) + 1);
        Timeline { horizon: self.lesson.start_of(slides) - 1, ticks: Vec::new(), status }
    }

    fn inspect(&self, _: View, _: Thing) -> Option<String> {
        None
    }
}
