//! The card beside the formula's field.

use yew::prelude::*;

use crate::{
    engine::language::SYNTAX_CARD,
    scenario::Command,
    widgets::{Button, use_close, use_desk},
};

/// The length that every example fits.
const LENGTH: &str = "4";

#[component]
pub fn SyntaxCard() -> Html {
    let (_, send) = use_desk();
    let close = use_close();
    let example = |&source: &&'static str| {
        let (send, close) = (send.clone(), close.clone());
        let on_press = move |()| {
            close.emit(());
            send.emit(Command::Type("n".into(), LENGTH.into()));
            send.emit(Command::Set("language".into(), source.into()));
        };
        html! { <Button name={source} class="code" {on_press} /> }
    };
    let row = |&(name, examples): &(&'static str, &[&'static str])| {
        html! { <><dt>{ name }</dt><dd translate="no">{ for examples.iter().map(example) }</dd></> }
    };
    html! {
        <>
            <p class="hint">{ "x1 is a word's first digit. Press an example to try it. You can also paste LaTeX, ∧ ∨ ¬, or a DIMACS file." }</p>
            <dl class="syntax">{ for SYNTAX_CARD.iter().map(row) }</dl>
        </>
    }
}
