//! The Lessons room: a slide's text beside its live scenario.

mod answers;
mod captions;
mod course;
mod edits;
pub mod markdown;
mod outline;
mod spec;
pub mod text;
#[cfg(feature = "ui")]
mod view;

pub use answers::{Attempt, Outcome};
pub use course::{COURSES, Course, CourseSlide};
pub use edits::{Edit, slide_of};
pub use outline::Outline;
pub use spec::Lesson;
#[cfg(feature = "ui")]
pub use view::{RoomView, saved};

use std::rc::Rc;

use crate::{
    link::{LinkError, Query, View},
    rooms::Link,
    scenario::{
        Change, Example, Group, Inner, Landmark, Look, Moments, Options, Prepared, ReportError, Room, Rows, Scene,
        Setting, Timeline, Timer, Unready, Way, Workshop, terms,
    },
};

/// A lesson at one of its moments.
pub struct Page {
    pub lesson: Lesson,
    pub outline: Rc<Outline>,
    /// From 0.
    pub at: u32,
}

impl Room for Lesson {
    const NAME: &str = "lesson";
    const TITLE: &str = "Lessons";
    const GROUP: Group = Group::Learn;
    const HOLDS_OTHERS: bool = true;
    const EXAMPLES: &[Example] = &[];
    const VIEWS: &[View] = &[];

    type Edit = Edit;
    type Ready = Rc<Outline>;
    type Findings = ();
    type Scene = Page;

    fn read(query: &mut Query) -> Result<Self, LinkError> {
        spec::read(query)
    }

    fn write(&self, query: &mut Query) {
        spec::write(self, query);
    }

    fn read_moment(query: &mut Query) -> Result<Option<u32>, LinkError> {
        spec::read_moment(query)
    }

    fn write_moment(&self, at: u32, query: &mut Query) {
        match self {
            Lesson::Course(course) => course.write_moment(at, query),
            Lesson::Own { .. } => query.put_moment(Self::MOMENT_KEY, at),
        }
    }

    fn typed(_: &str, text: &str) -> Result<Edit, LinkError> {
        Ok(Edit::Text(text.into()))
    }

    fn apply(change: &mut Change<Self>, edit: Edit) -> Result<(), LinkError> {
        edits::apply(change, edit)
    }

    fn prepare(&mut self, workshop: &mut Workshop) -> Result<Rc<Outline>, Unready> {
        Outline::prepare(self, workshop)
    }

    fn moments(&self, outline: &Rc<Outline>) -> Moments {
        Moments::new(0, outline.steps.len() as u32 - 1)
    }

    fn find(Prepared { ready, at, .. }: &Prepared<Self>, landmark: Landmark, _: Timer) -> Result<u32, Unready> {
        let slide = ready.slide_at(*at);
        Ok(match landmark {
            Landmark::Slide(Way::Forward) => ready.start_of(slide + 1),
            Landmark::Slide(Way::Backward) => ready.start_of(slide.saturating_sub(1)),
            _ => *at,
        })
    }

    fn inner(Prepared { ready, at, .. }: &Prepared<Self>) -> Option<Inner<'_>> {
        let step = &ready.steps[*at as usize];
        let setting = if step.is_room { Setting::Slide } else { Setting::Illustration };
        Inner::new(&step.link, setting, step.slide).filter(|_| !is_a_lesson(&step.link))
    }

    fn beyond(&self, way: Way) -> Option<(Self, u32)> {
        let Lesson::Course(course) = self else { return None };
        let course = course.neighbour(way)?;
        Some((Lesson::Course(course), if way == Way::Forward { 0 } else { course.last_moment() }))
    }

    fn shared(&self) -> Option<Self> {
        self.text().map(|text| Lesson::Own { text: text.clone(), is_editing: false })
    }

    fn scene(Prepared { spec, ready, at }: &Prepared<Self>, _: Look, (): ()) -> Page {
        Page { lesson: spec.clone(), outline: ready.clone(), at: *at }
    }

    /// The rows are those of the step's scenario. Text alone has those of the next one.
    fn report(
        Prepared { ready, at, .. }: &Prepared<Self>,
        options: Options,
        rows: &mut impl Rows,
    ) -> Result<(), ReportError> {
        let mut links = ready.steps[*at as usize..].iter().map(|step| &step.link);
        let link = links.find(|link| !link.is_empty() && !is_a_lesson(link));
        let link = link.ok_or_else(|| LinkError::new("This slide is text alone, and has no run."))?;
        Link::parse(link)?.report(options, rows)
    }
}

/// A slide cannot show one, and is then text alone.
fn is_a_lesson(link: &str) -> bool {
    let room = link.split('?').next().unwrap_or_default();
    Link::keys(room).is_ok_and(|(room, _)| room.holds_others)
}

/// The figures and the sentence are those of the slide's scenario.
impl Scene for Page {
    fn timeline(&self) -> Timeline {
        let status = format!("{} / {}", self.outline.slide_at(self.at) + 1, self.outline.slides());
        Timeline { horizon: self.outline.steps.len() as u32 - 1, ticks: Vec::new(), status }
    }
}
