//! Why the scenario is not yet what was asked for.

use yew::prelude::*;

use super::{Button, use_desk};
use crate::{
    link::Typed,
    scenario::{Command, Progress},
    text::clipped,
};

/// Characters shown on each side of an error.
const CONTEXT: usize = 30;

/// Progress while something is pending, and any problem, with its place underlined and a button for each way to mend it.
#[component]
pub fn Problem() -> Html {
    let (desk, send) = use_desk();
    if let Some(Progress { doing, moments }) = &desk.progress {
        let (value, max) = moments.map(|(reached, wanted)| (reached.to_string(), wanted.to_string())).unzip();
        return html! {
            <div class="working">
                <progress aria-label="Computing" {value} {max} />{ doing }
                <Button name="Stop" on_press={send.reform(|()| Command::Stop)} />
            </div>
        };
    }
    let Some(problem) = &desk.problem else { return Html::default() };
    let offer = |name: String, class, key: &str, text: String| {
        let command = Command::Set(key.into(), text);
        html! { <Button {name} {class} on_press={send.reform(move |()| command.clone())} /> }
    };
    let key = problem.key.as_deref().unwrap_or_default();
    html! {
        <div class="problem" role="alert" id="problem">
            if let Some(typed) = &problem.typed {
                <p>{ &typed.error.message }</p>
                { place(typed) }
                { for typed.error.readings.iter().map(|reading| offer(clipped(reading, 80), "code", key, reading.clone())) }
                { for typed.error.length.map(|n| offer(format!("Set n to {n}"), "", "n", n.to_string())) }
            } else {
                <p>{ &problem.message }</p>
            }
            if key == "target" && desk.drafts.get("collection").is_some() {
                { offer("Take the first as the target".into(), "", "target", "1".into()) }
            }
            <Button name="Dismiss" class="plain dismiss" on_press={send.reform(|()| Command::Dismiss)} />
        </div>
    }
}

fn place(Typed { text, error }: &Typed) -> Html {
    let Some(place) = error.place.clone() else { return Html::default() };
    let before = &text[..place.start];
    let skipped = before.chars().count().saturating_sub(CONTEXT);
    let before: String = (skipped > 0).then_some('…').into_iter().chain(before.chars().skip(skipped)).collect();
    let fault = if place.is_empty() { " ".into() } else { clipped(&text[place.clone()], 2 * CONTEXT) };
    html! { <p class="code">{ before }<mark>{ fault }</mark>{ clipped(&text[place.end..], CONTEXT) }</p> }
}
