//! What the editor of a lecturer's own lesson does. Each edit is of the slide shown.

use std::rc::Rc;

use super::{Deck, Lesson, OwnDeck, Slide};
use crate::{link::LinkError, rooms::Link, scenario::Change};

#[derive(Clone, Debug)]
pub enum Edit {
    Title(String),
    Caption(String),
    /// A slide with this link, after the one shown.
    Add(String),
    MoveEarlier,
    Remove,
    /// Becomes this lesson, if that is the same with slides added.
    CatchUp(Rc<OwnDeck>),
}

pub fn apply(change: &mut Change<Lesson>, edit: Edit) -> Result<(), LinkError> {
    let Deck::Own(own) = &mut change.spec.deck else { return Ok(()) };
    let own = Rc::make_mut(own);
    let at = change.shown.at;
    let place = at as usize;
    match edit {
        Edit::Title(title) => own.title = title,
        Edit::Caption(caption) => own.slides[place].caption = caption,
        Edit::Add(link) => {
            own.slides.insert(place + 1, Slide::new(String::new(), &Link::parse(&link)?.fragment())?);
            change.at = Some(at + 1);
        }
        Edit::MoveEarlier if at > 0 => {
            own.slides.swap(place - 1, place);
            change.at = Some(at - 1);
        }
        Edit::Remove if own.slides.len() > 1 => {
            own.slides.remove(place);
            change.at = Some(at.saturating_sub(1));
        }
        Edit::CatchUp(newer) if newer.slides.starts_with(&own.slides) => own.clone_from(&newer),
        Edit::MoveEarlier | Edit::Remove | Edit::CatchUp(_) => {}
    }
    own.fragment().map(drop)
}
