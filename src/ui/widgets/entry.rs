//! Text that is used once, and is no key of the link: a word or number to print, or a pasted list.

use yew::prelude::*;

use super::{button, typed};
use crate::ui::{files, host::Host};

#[derive(Properties, PartialEq)]
pub struct EntryProps {
    pub host: Host,
    pub name: &'static str,
    pub verb: &'static str,
    pub on_enter: Callback<String>,
    #[prop_or_default]
    pub on_type: Callback<String>,
}

/// It empties once its text has been taken, and keeps what was refused.
#[component]
pub fn Entry(EntryProps { host, name, verb, on_enter, on_type }: &EntryProps) -> Html {
    let text = use_state(String::new);
    let (setter, on_type) = (text.setter(), on_type.clone());
    let set = Callback::from(move |text: String| {
        on_type.emit(text.split_whitespace().collect());
        setter.set(text);
    });
    let (entered, on_enter, clear) = (text.split_whitespace().collect::<String>(), on_enter.clone(), set.clone());
    let onsubmit = host.callback(move |host, event: SubmitEvent| {
        event.prevent_default();
        on_enter.emit(entered.clone());
        if host.state().problem.is_none() {
            clear.emit(String::new());
        }
    });
    html! {
        <form class="actions setup" {onsubmit}>
            <input aria-label={*name} class="code" placeholder={name.to_ascii_lowercase()} value={(*text).clone()} inputmode="numeric"
                autocomplete="off" oninput={set.reform(|event: InputEvent| typed(&event))} />
            <button>{ *verb }</button>
        </form>
    }
}

/// A button's name, and what it does with the list or why it cannot.
pub type Use = (&'static str, Callback<String, Result<(), String>>);

pub fn list_form(name: &'static str, uses: Vec<Use>) -> Html {
    html! { <ListForm {name} {uses} /> }
}

#[derive(Properties, PartialEq)]
struct ListProps {
    name: &'static str,
    uses: Vec<Use>,
}

#[component]
fn ListForm(ListProps { name, uses }: &ListProps) -> Html {
    let state = use_state(|| (String::new(), String::new()));
    let (text, failure) = (*state).clone();
    let set = {
        let (state, kept) = (state.setter(), text.clone());
        Callback::from(move |result: Result<String, String>| {
            state.set(result.map_or_else(|reason| (kept.clone(), reason), |text| (text, String::new())))
        })
    };
    let offer = |(name, apply): &Use| {
        let (apply, text) = (apply.clone(), text.clone());
        button(*name, "", set.reform(move |()| apply.emit(text.clone()).map(|()| text.clone())))
    };
    html! {
        <>
            <textarea aria-label={*name} class="code" rows="2" value={text.clone()} oninput={set.reform(|event: InputEvent| Ok(typed(&event)))} />
            <div class="row">{ files::opener("Load a file", set.clone()) }{ for uses.iter().map(offer) }</div>
            if !failure.is_empty() {
                <p class="bad hint" role="alert">{ failure }</p>
            }
        </>
    }
}
