//! What a link of this room says.

use std::rc::Rc;

use crate::{
    link::{self, LinkError, Query},
    rooms::Link,
    scenario::Room,
};

/// More than a lecture has.
pub const MAX_SLIDES: usize = 200;

/// A lesson that comes with the product.
#[derive(Debug, PartialEq)]
pub struct Course {
    pub id: &'static str,
    pub title: &'static str,
    /// Each slide's link. Their text is in the file `ID.html`, with `<hr>` between them.
    pub slides: &'static [&'static str],
}

/// From static/lessons, by build.rs.
pub static COURSES: &[Course] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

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

/// A sequence of scenarios with text beside them. Its moments are its slides.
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
    pub fn slides(&self) -> u32 {
        match &self.deck {
            Deck::Course(course) => course.slides.len() as u32,
            Deck::Own(own) => own.slides.len() as u32,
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
        query.allow(&["id", "slide"])?;
        let course = query.choice("id", COURSES.iter().map(|course| (course.id, course)))?;
        return Ok(Lesson { deck: Deck::Course(course.unwrap_or(&COURSES[0])) });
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
