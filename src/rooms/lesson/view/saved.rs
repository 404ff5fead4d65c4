//! "My lesson": the one lesson that the browser keeps, for Share to add to.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    link::LinkError,
    rooms::{
        Link, ROOMS, Spec,
        lesson::{Deck, Edit, Lesson, OwnDeck, Slide},
    },
    scenario::Command,
    widgets::{
        browser::{recall, remember},
        use_desk,
    },
};

const KEY: &str = "unseen.lesson";

const NOT_STORED: &str =
    "The lesson was not saved: this browser's storage is full or blocked. Keep its link, or save it to a file.";

fn own_deck(spec: &Spec) -> Option<Rc<OwnDeck>> {
    if let Spec::Lesson(Lesson { deck: Deck::Own(own) }) = spec { Some(own.clone()) } else { None }
}

fn load() -> Option<Rc<OwnDeck>> {
    own_deck(&Link::parse(&recall(KEY)?).ok()?.spec)
}

fn store(own: &OwnDeck) -> Result<(), LinkError> {
    if remember(KEY, &own.fragment()?) { Ok(()) } else { Err(LinkError::new(NOT_STORED)) }
}

/// Whether an edit of this lesson may be saved. One that someone sent, or an old version, must not overwrite mine.
fn is_mine(own: &OwnDeck) -> bool {
    load().is_none_or(|mine| *mine == *own)
}

/// Returns the new slide's number.
pub fn add(link: &Link) -> Result<usize, LinkError> {
    let mut own = Rc::unwrap_or_clone(load().unwrap_or_default());
    own.slides.push(Slide::new(String::new(), &link.fragment())?);
    store(&own).map(|()| own.slides.len())
}

/// Its link, or that of a new one with a first slide.
pub fn fragment() -> String {
    let first_slide = || Slide::new(String::new(), &ROOMS[0].home().fragment()).into_iter().collect();
    let own = load().unwrap_or_else(|| Rc::new(OwnDeck { slides: first_slide(), ..OwnDeck::default() }));
    own.fragment().unwrap_or_default()
}

/// Saves an edit that led from `before` to `after`, if it was one of my lesson.
pub fn follow(before: &Spec, after: &Spec) -> Result<(), LinkError> {
    match (own_deck(before), own_deck(after)) {
        (Some(before), Some(after)) if before != after && is_mine(&before) => store(&after),
        _ => Ok(()),
    }
}

/// If the lesson shown is not mine, a callback that makes it so.
#[hook]
pub fn use_keep(own: Option<Rc<OwnDeck>>, on_edit: Callback<Edit>) -> Option<Callback<()>> {
    let (desk, send) = use_desk();
    // Share may have added slides while the user was in another room.
    use_effect_with(desk.visit, move |_| {
        if let Some(mine) = load().filter(|_| desk.has_returned) {
            on_edit.emit(Edit::CatchUp(mine));
        }
    });
    let redraw = use_force_update();
    let own = own.filter(|own| !is_mine(own))?;
    Some(Callback::from(move |()| match store(&own) {
        Ok(()) => redraw.force_update(),
        Err(error) => send.emit(Command::Refuse(error.message)),
    }))
}
