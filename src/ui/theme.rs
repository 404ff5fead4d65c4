use gloo::{
    events::EventListener,
    utils::{document_element, window},
};
use yew::prelude::*;

use super::browser::{recall, remember};

const KEY: &str = "unseen.theme";

/// Offered as a context, because a canvas cannot read CSS variables.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Theme {
    pub dark: bool,
}

/// The user's choice, or else the system's; and a callback that switches it.
#[hook]
pub fn use_theme() -> (Theme, Callback<()>) {
    let chosen = use_state(|| recall(KEY).map(|theme| theme == "dark"));
    let system = use_memo((), |()| window().match_media("(prefers-color-scheme: dark)").ok().flatten());
    let redraw = use_force_update();
    use_memo((), |()| {
        (*system).as_ref().map(|query| EventListener::new(query, "change", move |_| redraw.force_update()))
    });
    let dark = chosen.unwrap_or_else(|| (*system).as_ref().is_some_and(|query| query.matches()));
    let name = |dark| if dark { "dark" } else { "light" };
    use_memo(dark, |&dark| document_element().set_attribute("data-theme", name(dark)));
    let switch = Callback::from(move |()| {
        remember(KEY, name(!dark));
        chosen.set(Some(!dark));
    });
    (Theme { dark }, switch)
}
