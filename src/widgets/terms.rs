//! Terms that can be tapped, and the card that defines one.

use yew::prelude::*;

use super::{Button, Fetched, browser::within, keyboard::key, trusted, use_fetched, use_key, use_window_event};
use crate::scenario::{SPELLINGS, terms};

/// `text`, with a button for each term that has not been `met`. A real `<button>` would not break across lines.
pub fn with_terms(text: &str, met: &mut Vec<usize>) -> Html {
    let piece = |(text, entry): (&str, Option<usize>)| match entry {
        Some(entry) => {
            html! { <span role="button" tabindex="0" class="term" data-term={entry.to_string()}>{ text }</span> }
        }
        None => text.into(),
    };
    terms::split(text, SPELLINGS, met).into_iter().map(piece).collect()
}

fn term_of(event: &Event) -> Option<usize> {
    within(event, "[data-term]")?.get_attribute("data-term")?.parse().ok()
}

/// Shows the definition of the term that was tapped last, until the next tap or key.
#[component]
pub fn Definition() -> Html {
    let wanted = use_state_eq(|| None::<usize>);
    let want = use_callback(wanted.setter(), |entry, wanted| wanted.set(entry));
    let is_wanted = wanted.is_some();
    use_window_event("click", want.reform(|event| term_of(&event)));
    use_key({
        let want = want.clone();
        Callback::from(move |event: KeyboardEvent| {
            let pressed = term_of(&event).filter(|_| ["enter", " "].contains(&&*key(&event)));
            if pressed.is_some() || is_wanted && key(&event) == "escape" {
                event.prevent_default();
            }
            want.emit(pressed);
        })
    });
    let glossary = use_fetched::<Vec<(String, String)>>(is_wanted.then(|| "glossary.bin".into()));
    let content = match (*wanted, glossary) {
        (Some(entry), Fetched::Here(glossary)) => {
            glossary.get(entry).map(|(title, definition)| html! { <><h2>{ title }</h2>{ trusted(definition) }</> })
        }
        (Some(_), Fetched::Failed) => Some(html! { <p>{ "The definition could not be loaded. Try reloading." }</p> }),
        _ => None,
    };
    html! {
        <div aria-live="polite">
            if let Some(content) = content {
                <aside class="definition" aria-label="Definition">
                    { content }
                    <Button name="Close" class="plain" on_press={want.reform(|()| None)} />
                </aside>
            }
        </div>
    }
}
