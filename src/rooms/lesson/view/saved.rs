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

fn load() -> Option<Rc<OwnDeck>> {
    match Link::parse(&recall(KEY)?).ok()?.spec {
        Spec::Lesson(Lesson { deck: Deck::Own(own) }) => Some(own),
        _ => None,
    }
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

/// Saves each change of the lesson shown, if that was mine. If it is not, returns a callback that makes it so.
#[hook]
pub fn use_saving(own: Option<Rc<OwnDeck>>, on_edit: Callback<Edit>) -> Option<Callback<()>> {
    let (desk, send) = use_desk();
    let redraw = use_force_update();
    let save = Callback::from(move |own: Rc<OwnDeck>| {
        if let Err(error) = store(&own) {
            send.emit(Command::Refuse(error.message));
        }
        redraw.force_update();
    });
    // The lesson as it was last seen here, however many edits have come since.
    let last_seen = use_mut_ref(|| None::<(u32, Rc<OwnDeck>)>);
    let before = last_seen.borrow().clone().filter(|(visit, _)| *visit == desk.visit).map(|(_, before)| before);
    let was_mine = before.as_ref().or(own.as_ref()).is_some_and(|own| is_mine(own));
    use_effect_with((desk.visit, own.clone()), {
        let save = save.clone();
        move |(visit, own)| {
            last_seen.replace(own.clone().map(|own| (*visit, own)));
            match (own, before, load()) {
                (Some(own), Some(_), _) if was_mine => save.emit(own.clone()),
                // Share may have added slides while the user was in another room.
                (Some(_), None, Some(mine)) if desk.has_returned => on_edit.emit(Edit::CatchUp(mine)),
                _ => {}
            }
        }
    });
    own.filter(|own| !was_mine && !is_mine(own)).map(|own| save.reform(move |()| own.clone()))
}
