//! A lesson's slides and clicks.

use std::{ops::Range, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{
    Course, Lesson, markdown,
    text::{SlideText, Step},
};
use crate::{
    link::LinkError,
    scenario::{SPELLINGS, Unready, Workshop},
};

pub const UNTITLED: &str = "A lesson";

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub title: String,
    /// The lesson's moments. There is one at least.
    pub steps: Vec<Step>,
    /// A course's are in a file of their own.
    pub texts: Option<Rc<Vec<SlideText>>>,
}

impl Outline {
    pub fn prepare(lesson: &Lesson, workshop: &mut Workshop) -> Result<Rc<Self>, Unready> {
        match lesson {
            Lesson::Course(course) => workshop.kept(course.id, || Ok(Outline::of_course(course))),
            Lesson::Own { text, .. } => workshop.in_the_worker(format!("lesson {text}"), || Outline::of_markdown(text)),
        }
    }

    fn of_course(course: &Course) -> Self {
        let links =
            course.slides.iter().enumerate().flat_map(|(slide, own)| own.links.iter().map(move |&link| (slide, link)));
        let steps = links.map(|(slide, link)| Step { slide, link: link.into(), ..Step::default() }).collect();
        Outline { title: course.title.into(), steps, texts: None }
    }

    fn of_markdown(text: &str) -> Result<Self, LinkError> {
        let lesson = markdown::lesson(text, SPELLINGS).map_err(LinkError::new)?;
        let title = if lesson.title.is_empty() { UNTITLED.into() } else { lesson.title };
        Ok(Outline { title, steps: lesson.steps, texts: Some(Rc::new(lesson.slides)) })
    }

    pub fn slides(&self) -> usize {
        self.steps.last().map_or(0, |step| step.slide + 1)
    }

    pub fn slide_at(&self, at: u32) -> usize {
        self.steps[at as usize].slide
    }

    /// The moment at which a slide starts.
    pub fn start_of(&self, slide: usize) -> u32 {
        self.steps.partition_point(|step| step.slide < slide) as u32
    }

    /// Where a slide is in the Markdown.
    pub fn source_of(&self, slide: usize) -> Range<usize> {
        let steps = &self.steps[self.start_of(slide) as usize..self.start_of(slide + 1) as usize];
        steps[0].source.start..steps[steps.len() - 1].source.end
    }

    /// The moment whose Markdown has this byte.
    pub fn moment_of(&self, offset: usize) -> u32 {
        self.steps.partition_point(|step| step.source.start <= offset).saturating_sub(1) as u32
    }
}
