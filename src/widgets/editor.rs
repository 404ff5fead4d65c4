//! The editor of a user's Python. The text area is `static/python/editor.js`, which is fetched when it is first shown.

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::CustomEvent;
use yew::prelude::*;

use super::{
    Button, Menu,
    browser::import,
    hooks::{use_events, use_window_event},
    use_close, use_desk,
};
use crate::{
    engine::code::{Fault, TEMPLATES},
    scenario::Command,
};

const KEY: &str = "code";

/// Longer than a field's, since a line of code is seldom whole at its first pause.
const PAUSE_MS: u32 = 900;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// What the scenario has.
    pub source: AttrValue,
    pub fault: Option<Fault>,
    /// Goes to the moment of the fault.
    pub on_see: Option<Callback<()>>,
    /// The room's own button.
    pub children: Html,
}

#[component]
pub fn CodeEditor(Props { source, fault, on_see, children }: &Props) -> Html {
    let (desk, send) = use_desk();
    let area = use_node_ref();
    let pause = use_mut_ref(|| None);
    use_effect_with((), |()| drop(import("python/editor.js")));
    use_events(
        Some(area.clone()),
        vec!["edit", "run"],
        Callback::from(move |event: Event| {
            if event.type_() == "run" {
                return send.emit(Command::Commit);
            }
            let later = send.clone();
            pause.replace(Some(Timeout::new(PAUSE_MS, move || later.emit(Command::Try))));
            let text = event.unchecked_ref::<CustomEvent>().detail().as_string().unwrap_or_default();
            send.emit(Command::Type(KEY.into(), text));
        }),
    );

    let text = desk.drafts.get(KEY).map_or(source.clone(), |text| text.to_owned().into());
    let is_unsaved = text != *source;
    use_window_event(
        "beforeunload",
        Callback::from(move |event: Event| {
            if is_unsaved {
                event.prevent_default();
            }
        }),
    );
    // Lines move while the user types.
    let line = fault.as_ref().and_then(|fault| fault.failure.line).filter(|_| text == *source);
    html! {
        <section class="panel coding" aria-label="Your generator">
            <div class="heading">
                <h2>{ "Your generator" }</h2>
                <Menu name="Templates"><Templates /></Menu>
                { children.clone() }
            </div>
            <python-editor ref={area} translate="no" source={text} fault-line={line.map(|line| line.to_string())} />
            if let Some(fault) = fault {
                <div class="fault" role="alert">
                    <p><span class="strong">{ fault.place() }{ ": " }</span>{ &fault.failure.message }</p>
                    if !fault.failure.printed.is_empty() {
                        <pre class="code" translate="no">{ &fault.failure.printed }</pre>
                    }
                    if let Some(on_press) = on_see {
                        <Button name="Go to that moment" {on_press} />
                    }
                </div>
            } else {
                <p class="hint">{ "A word is an int whose top bit is x₁. Only " }<code>{ "memory" }</code>{ " outlasts a call." }</p>
            }
        </section>
    }
}

#[component]
fn Templates() -> Html {
    let (_, send) = use_desk();
    let close = use_close();
    let buttons = TEMPLATES.iter().map(|template| {
        let close = close.clone();
        let on_press = send.reform(move |()| {
            close.emit(());
            Command::Set(KEY.into(), template.source.into())
        });
        html! { <Button name={template.title} class="plain" {on_press} /> }
    });
    html! { <div class="templates">{ for buttons }<p class="hint">{ "Ctrl+Z in the editor brings your own back." }</p></div> }
}
