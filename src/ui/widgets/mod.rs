//! Controls that every room uses.

mod entry;
mod field;
mod list;
mod menu;
mod problem;
mod progress;

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

pub use entry::entry;
pub use field::{field, key_select};
pub use list::{Listed, list_form};
pub use menu::{examples, menu};
pub use problem::problem;
pub use progress::{progress, trouble, working};

use super::component::{With, component};
use crate::narration::{Sentence, Tone};

pub fn button(name: impl Into<AttrValue>, class: &'static str, on_press: Callback<()>) -> Html {
    button_if(true, name, class, on_press)
}

/// A button that is off stays focusable, so that the keyboard does not lose its place when a run ends.
pub fn button_if(on: bool, name: impl Into<AttrValue>, class: &'static str, on_press: Callback<()>) -> Html {
    let onclick = on.then(|| on_press.with(()));
    html! { <button type="button" {class} aria-disabled={(!on).then_some("true")} {onclick}>{ name.into() }</button> }
}

/// A button that stays pressed.
pub fn toggle(name: impl Into<AttrValue>, pressed: bool, on_press: Callback<()>) -> Html {
    html! { <button type="button" aria-pressed={pressed.to_string()} onclick={on_press.with(())}>{ name.into() }</button> }
}

pub fn checkbox(name: &'static str, checked: bool, on_change: Callback<bool>) -> Html {
    html! { <label class="row"><input type="checkbox" {checked} onchange={on_change.with(!checked)} />{ name }</label> }
}

pub fn select(name: &'static str, options: Vec<AttrValue>, chosen: usize, on_choose: Callback<usize>) -> Html {
    component("select", move |hooks| {
        // Once the user has chosen, the `selected` attribute no longer moves the choice.
        let node = hooks.node();
        let element = node.clone();
        hooks.after_drawing(move || {
            let stale = element.cast::<HtmlSelectElement>().filter(|element| element.selected_index() != chosen as i32);
            stale.into_iter().for_each(|element| element.set_selected_index(chosen as i32));
        });
        let onchange = on_choose
            .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
        let id = format!("choose-{}", name.replace(' ', "-"));
        html! {
            <div class="field">
                <label for={id.clone()}>{ name }</label>
                <select {id} ref={node} {onchange}>{ for options.iter().map(|title| html! { <option>{ title.clone() }</option> }) }</select>
            </div>
        }
    })
}

/// The text of the field that an event came from.
pub fn typed(event: &Event) -> String {
    event.target().map(|target| target.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default()
}

pub fn sentence(sentence: &Sentence) -> Html {
    let run = |(tone, text): &(Tone, String)| {
        let class = ["", "strong", "code", "strong bad", "strong good"][*tone as usize];
        html! { <span {class}>{ text }</span> }
    };
    sentence.0.iter().map(run).collect()
}

/// Says why something in a sheet was not done, unless `reason` is empty.
pub fn alert(reason: String) -> Html {
    html! { if !reason.is_empty() { <p class="bad hint" role="alert">{ reason }</p> } }
}
