//! The lessons that come with the product. Their moments are steps, each of which is one click.

use crate::{
    link::{LinkError, Query, whole_number},
    scenario::Way,
};

/// From static/lessons, by the build script.
pub static COURSES: &[Course] = include!(concat!(env!("OUT_DIR"), "/courses.rs"));

/// Its text is in the file `ID.bin`.
#[derive(Debug)]
pub struct Course {
    pub id: &'static str,
    pub title: &'static str,
    pub slides: &'static [CourseSlide],
}

#[derive(Debug)]
pub struct CourseSlide {
    pub name: &'static str,
    /// What links that go by number call it.
    pub number: Option<u32>,
    /// The scenario of each step. Empty for text alone.
    pub links: &'static [&'static str],
}

impl PartialEq for Course {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Course {
    /// The one that `query` names, or else the first.
    pub fn read(query: &mut Query) -> Result<&'static Course, LinkError> {
        Ok(query.choice("id", COURSES.iter().map(|course| (course.id, course)))?.unwrap_or(&COURSES[0]))
    }

    /// The scenario of every step.
    pub fn links(&self) -> impl Iterator<Item = &'static str> {
        self.slides.iter().flat_map(|slide| slide.links).copied()
    }

    /// The moment of a slide's first step.
    pub fn start_of(&self, slide: usize) -> u32 {
        self.slides.iter().take(slide).map(|slide| slide.links.len() as u32).sum()
    }

    pub fn last_moment(&self) -> u32 {
        self.start_of(self.slides.len()) - 1
    }

    pub fn neighbour(&self, way: Way) -> Option<&'static Course> {
        let place = COURSES.iter().position(|course| course == self)?;
        COURSES.get(if way == Way::Forward { place + 1 } else { place.checked_sub(1)? })
    }

    pub fn read_moment(&self, query: &mut Query) -> Result<Option<u32>, LinkError> {
        let slide = self.read_slide(query)?.unwrap_or(0);
        // A slide may lose steps in a later release, and its links must still open.
        let step = query.number("step", 1..=u32::MAX)?.unwrap_or(1).min(self.slides[slide].links.len() as u32);
        Ok(Some(self.start_of(slide) + step - 1).filter(|&at| at > 0))
    }

    fn read_slide(&self, query: &mut Query) -> Result<Option<usize>, LinkError> {
        let Some(text) = query.get("slide").filter(|text| text.trim().chars().all(|digit| digit.is_ascii_digit()))
        else {
            return query.choice("slide", self.slides.iter().enumerate().map(|(place, slide)| (slide.name, place)));
        };
        let last = self.slides.iter().filter_map(|slide| slide.number).max().unwrap_or(1);
        let number = whole_number(text, 1..=last).map_err(|reason| LinkError::in_key("slide", reason))?;
        query.take("slide");
        Ok(self.slides.iter().position(|slide| slide.number == Some(number)))
    }

    pub fn write_moment(&self, at: u32, query: &mut Query) {
        let slide = (0..self.slides.len()).rfind(|&slide| self.start_of(slide) <= at).unwrap_or(0);
        query.put("slide", self.slides[slide].name);
        query.put_unless("step", at - self.start_of(slide) + 1, 1);
    }
}
