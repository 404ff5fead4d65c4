//! Light or dark: the user's choice, or else the system's.

use gloo::{
    events::EventListener,
    utils::{document_element, window},
};
use yew::prelude::*;

use crate::widgets::browser::{recall, remember};

const KEY: &str = "unseen.theme";

fn name(is_dark: bool) -> &'static str {
    if is_dark { "dark" } else { "light" }
}

/// Keeps the page in the theme. Returns whether that is dark, and a callback that switches it.
#[hook]
pub fn use_theme() -> (bool, Callback<()>) {
    let chosen = use_state(|| recall(KEY).map(|theme| theme == name(true)));
    let redraw = use_force_update();
    let system = use_memo((), |()| {
        let query = window().match_media("(prefers-color-scheme: dark)").ok()??;
        let listener = EventListener::new(&query, "change", move |_| redraw.force_update());
        Some((query, listener))
    });
    let is_dark = chosen.unwrap_or_else(|| system.iter().any(|(query, _)| query.matches()));
    use_effect_with(is_dark, |&is_dark| _ = document_element().set_attribute("data-theme", name(is_dark)));
    let switch = use_callback(is_dark, move |(), &is_dark| {
        // Without storage the choice lasts until the page is closed.
        let _ = remember(KEY, name(!is_dark));
        chosen.set(Some(!is_dark));
    });
    (is_dark, switch)
}
