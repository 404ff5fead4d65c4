//! What a link of this room says.

use std::rc::Rc;

use super::{Course, captions};
use crate::{
    link::{self, LinkError, Query},
    scenario::Room,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Lesson {
    Course(&'static Course),
    /// A user's own, in Markdown.
    Own {
        text: Rc<str>,
        is_editing: bool,
    },
}

impl Lesson {
    /// From a file or a field, which may have a byte-order mark and any line ending.
    pub fn own(text: &str, is_editing: bool) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Lesson::Own { text: text.into(), is_editing }
    }

    pub fn text(&self) -> Option<&Rc<str>> {
        if let Lesson::Own { text, .. } = self { Some(text) } else { None }
    }

    /// Its link, unless that is past the limit.
    pub fn fragment(&self) -> Result<String, LinkError> {
        let mut query = Query::default();
        write(self, &mut query);
        let fragment = link::fragment(Self::NAME, query);
        if fragment.len() > link::MAX_LINK_BYTES {
            return Err(LinkError::new("A lesson's link is limited to 1 MB."));
        }
        Ok(fragment)
    }
}

pub fn read(query: &mut Query) -> Result<Lesson, LinkError> {
    if query.get(captions::FIRST_KEY).is_some() {
        return Ok(Lesson::own(&captions::read(query)?, false));
    }
    if query.get("text").is_none() {
        query.allow(&["id", "slide", "step", "text"])?;
        return Ok(Lesson::Course(Course::read(query)?));
    }
    query.allow(&["text", "edit", "at"])?;
    Ok(Lesson::own(&query.take("text").unwrap_or_default(), query.number("edit", 0..=1u32)? == Some(1)))
}

pub fn read_moment(query: &mut Query) -> Result<Option<u32>, LinkError> {
    if query.get(captions::FIRST_KEY).is_some() {
        query.moment(("slide", 1))
    } else if query.get("text").is_some() {
        query.moment(Lesson::MOMENT_KEY)
    } else {
        Course::read(&mut query.clone())?.read_moment(query)
    }
}

pub fn write(spec: &Lesson, query: &mut Query) {
    match spec {
        Lesson::Course(course) => query.put("id", course.id),
        Lesson::Own { text, is_editing } => {
            query.put("text", text);
            query.put_some("edit", is_editing.then_some(1));
        }
    }
}
