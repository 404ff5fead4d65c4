//! What a link of this room says.

use std::rc::Rc;

use super::Course;
use crate::{
    link::{self, LinkError, Query},
    rooms::Link,
    scenario::Room,
};

/// More than a lecture has.
pub const MAX_SLIDES: usize = 200;

/// A slide of a lecturer's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    /// Plain text.
    pub caption: String,
    /// A fragment. It is compiled only when the slide is shown.
    pub link: String,
}

/// A lecturer's own lesson. It has a slide at least.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnDeck {
    pub title: String,
    pub slides: Vec<Slide>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Deck {
    Course(&'static Course),
    Own(Rc<OwnDeck>),
}

/// A sequence of scenarios with text beside them. Its moments are a course's steps, or else its slides.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub deck: Deck,
}

impl Slide {
    /// From any link but a lesson's.
    pub fn new(caption: String, link: &str) -> Result<Self, LinkError> {
        if Link::keys(link)?.0.name == Lesson::NAME {
            return Err(LinkError::new("A slide cannot be a lesson itself."));
        }
        Ok(Slide { caption, link: link.split_once('#').map_or(link, |(_, fragment)| fragment).trim().into() })
    }
}

impl OwnDeck {
    /// Its link, unless that is past a limit.
    pub fn fragment(&self) -> Result<String, LinkError> {
        let mut query = Query::default();
        self.write(&mut query);
        let fragment = link::fragment(Lesson::NAME, query);
        if self.slides.len() > MAX_SLIDES || fragment.len() > link::MAX_LINK_BYTES {
            return Err(LinkError::new(format!("A lesson is limited to {MAX_SLIDES} slides and 1 MB.")));
        }
        Ok(fragment)
    }

    fn write(&self, query: &mut Query) {
        query.put_unless("title", self.title.as_str(), "");
        for (slide, number) in self.slides.iter().zip(1..) {
            query.put(&format!("scenario{number}"), &slide.link);
            query.put_unless(&format!("caption{number}"), slide.caption.as_str(), "");
        }
    }
}

impl Lesson {
    pub fn slides(&self) -> usize {
        match &self.deck {
            Deck::Course(course) => course.slides.len(),
            Deck::Own(own) => own.slides.len(),
        }
    }

    pub fn slide_at(&self, at: u32) -> usize {
        if let Deck::Course(course) = self.deck { course.place(at).slide } else { at as usize }
    }

    /// The moment at which a slide starts.
    pub fn start_of(&self, slide: usize) -> u32 {
        if let Deck::Course(course) = self.deck { course.start_of(slide) } else { slide as u32 }
    }

    /// The scenario of each moment. Empty for text alone.
    pub fn links(&self) -> Vec<&str> {
        match &self.deck {
            Deck::Course(course) => course.links().collect(),
            Deck::Own(own) => own.slides.iter().map(|slide| &*slide.link).collect(),
        }
    }

    pub fn title(&self) -> &str {
        match &self.deck {
            Deck::Course(course) => course.title,
            Deck::Own(own) if own.title.is_empty() => "A lesson",
            Deck::Own(own) => &own.title,
        }
    }
}

pub fn read(query: &mut Query) -> Result<Lesson, LinkError> {
    let slides = read_slides(query)?;
    if slides.is_empty() {
        query.allow(&["id", "slide", "step"])?;
        return Ok(Lesson { deck: Deck::Course(Course::read(query)?) });
    }
    query.allow(&["title", "slide", "scenario1", "caption1"])?;
    let title = query.take("title").unwrap_or_default();
    Ok(Lesson { deck: Deck::Own(Rc::new(OwnDeck { title, slides })) })
}

fn read_slides(query: &mut Query) -> Result<Vec<Slide>, LinkError> {
    let mut slides = Vec::new();
    for number in 1.. {
        let key = format!("scenario{number}");
        let Some(link) = query.take(&key) else { break };
        if number > MAX_SLIDES {
            return Err(LinkError::new(format!("A lesson is limited to {MAX_SLIDES} slides.")));
        }
        let caption = query.take(&format!("caption{number}")).unwrap_or_default();
        slides.push(Slide::new(caption, &link).map_err(|error| LinkError::in_key(&key, error))?);
    }
    Ok(slides)
}

pub fn write(spec: &Lesson, query: &mut Query) {
    match &spec.deck {
        Deck::Course(course) => query.put("id", course.id),
        Deck::Own(own) => own.write(query),
    }
}
