//! Text that is used once, and is no key of the link: a word or number to print.

use yew::prelude::*;

use super::typed;
use crate::ui::host::Host;

/// It empties once its text has been taken, and keeps what was refused.
pub fn entry(
    host: &Host,
    name: &'static str,
    verb: &'static str,
    on_enter: Callback<String>,
    on_type: Callback<String>,
) -> Html {
    host.component("entry", move |hooks, host| {
        let (text, on_type) = (hooks.local::<String>(), on_type.clone());
        let (value, on_enter) = (text.get(), on_enter.clone());
        let set = Callback::from(move |typed: String| {
            on_type.emit(typed.clone());
            text.set(typed);
        });
        let (entered, clear) = (value.clone(), set.clone());
        let onsubmit = host.callback(move |host, event: SubmitEvent| {
            event.prevent_default();
            on_enter.emit(entered.clone());
            if host.state().problem.is_none() {
                clear.emit(String::new());
            }
        });
        html! {
            <form class="actions setup" {onsubmit}>
                <input aria-label={name} class="code" placeholder={name.to_ascii_lowercase()} {value} inputmode="numeric"
                    autocomplete="off" oninput={set.reform(|event: InputEvent| typed(&event))} />
                <button>{ verb }</button>
            </form>
        }
    })
}
