//! "My lesson": the one lesson that the browser keeps, for Share to add to.

use std::{cell::RefCell, rc::Rc};

use super::browser::{recall, remember};
use crate::scenario::{Deck, Lesson, Link, MAX_LINK_BYTES, MAX_SLIDES, Room, Scenario, Slide};

const KEY: &str = "unseen.lesson";

thread_local! {
    /// For where storage is blocked.
    static KEPT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Its title and slides.
fn kept() -> Option<(String, Rc<Vec<Slide>>)> {
    match Link::parse(&recall(KEY).or_else(|| KEPT.with_borrow(Clone::clone))?).ok()?.scenario {
        Scenario::Lesson(Lesson { deck: Deck::Own { title, slides }, .. }) => Some((title, slides)),
        _ => None,
    }
}

/// Whether an edit of this lesson may be kept: one that someone sent, or an old version, must not overwrite mine.
pub fn may_replace(title: &str, slides: &[Slide]) -> bool {
    kept().is_none_or(|mine| mine.0 == title && *mine.1 == slides)
}

pub fn link_of(title: String, slides: Vec<Slide>, at: usize) -> Result<Link, String> {
    let fits = slides.len() <= MAX_SLIDES;
    let link = Link::from(Scenario::from(Lesson { deck: Deck::Own { title, slides: Rc::new(slides) }, at: at as u32 }));
    let fits = fits && link.fragment().len() <= MAX_LINK_BYTES;
    if fits { Ok(link) } else { Err(format!("A lesson is limited to {MAX_SLIDES} slides and 1 MB.")) }
}

pub fn keep(link: &Link) {
    let fragment = link.fragment();
    remember(KEY, &fragment);
    KEPT.set(Some(fragment));
}

/// Returns the new slide's number.
pub fn add(link: &Link) -> Result<usize, String> {
    let (title, slides) = kept().unwrap_or_default();
    let slide = Slide::new(String::new(), &link.fragment()).map_err(|error| error.message)?;
    keep(&link_of(title, [&slides[..], &[slide]].concat(), slides.len())?);
    Ok(slides.len() + 1)
}

/// `link`, or my lesson if that is the same lesson with slides added since.
pub fn refreshed(link: &Link) -> Link {
    let Scenario::Lesson(Lesson { deck: Deck::Own { slides, .. }, at }) = &link.scenario else { return link.clone() };
    let mine = kept().filter(|mine| mine.1.starts_with(slides));
    mine.and_then(|(title, slides)| link_of(title, slides.to_vec(), *at as usize).ok()).unwrap_or_else(|| link.clone())
}

/// Its link, or that of a new one with a first slide.
pub fn fragment() -> String {
    let first = || Slide::new(String::new(), &Room::Generate.home().fragment()).into_iter().collect();
    let (title, slides) = kept().map_or_else(|| (String::new(), first()), |(title, slides)| (title, slides.to_vec()));
    link_of(title, slides, 0).map(|link| link.fragment()).unwrap_or_default()
}
