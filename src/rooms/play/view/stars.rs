//! The stars that have been earned, kept in the browser.

use std::{cell::RefCell, collections::BTreeMap};

use yew::prelude::*;

use crate::widgets::{
    browser::{recall, remember},
    use_desk,
};

/// It holds such as `raise=3&add=2`.
const KEY: &str = "unseen.stars";

const MOST: u8 = 3;

thread_local! {
    /// Where storage is blocked, these last until the tab is closed.
    static IN_THIS_TAB: RefCell<Vec<(String, u8)>> = RefCell::default();
}

/// The most for each level, by its name.
pub fn earned() -> BTreeMap<String, u8> {
    let stored = recall(KEY).unwrap_or_default();
    let stored =
        form_urlencoded::parse(stored.as_bytes()).filter_map(|(name, stars)| Some((name.into(), stars.parse().ok()?)));
    let mut earned = BTreeMap::new();
    for (name, stars) in stored.chain(IN_THIS_TAB.with_borrow(Vec::clone)) {
        let most: &mut u8 = earned.entry(name).or_default();
        *most = stars.clamp(*most, MOST);
    }
    earned
}

/// Keeps the stars of a level, unless its link was solved when it was opened.
#[hook]
pub fn use_award(result: Option<(&'static str, u8)>) {
    let (desk, _) = use_desk();
    let edits_at_opening = use_memo(desk.visit, |_| desk.edits);
    use_effect_with(result.filter(|&(_, stars)| stars > 0 && desk.edits > *edits_at_opening), |result| {
        let Some((name, stars)) = *result else { return };
        IN_THIS_TAB.with_borrow_mut(|list| list.push((name.into(), stars)));
        let pairs = earned().into_iter().map(|(name, stars)| (name, stars.to_string()));
        let _ = remember(KEY, &form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish());
    });
}

pub fn row(stars: u8) -> Html {
    let star = |place: u8| html! { <i class={(place < stars).then_some("earned")} /> };
    html! { <span class="stars" role="img" aria-label={format!("{stars} of {MOST} stars")}>{ for (0..MOST).map(star) }</span> }
}
