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
    let key = problem.key.as_deref().unwrap_or_default();
    let set = |key: &str, text: String| {
        let command = Command::Set(key.into(), text);
        send.reform(move |()| command.clone())
    };
    let offers = problem.typed.as_ref().map(|typed| match (&typed.error.readings[..], typed.error.length) {
        ([], Some(n)) => html! { <Button name={format!("Set n to {n}")} on_press={set("n", n.to_string())} /> },
        (readings, length) => {
            let offer = |reading: &String| {
                let (send, set) = (send.clone(), set(key, reading.clone()));
                let onclick = move |_| {
                    length.into_iter().for_each(|n| send.emit(Command::Type("n".into(), n.to_string())));
                    set.emit(());
                };
                let with_length = length.map(|n| format!(", with n = {n}"));
                html! { <button type="button" class="code" translate="no" {onclick}>{ clipped(reading, 80) }{ with_length }</button> }
            };
            readings.iter().map(offer).collect()
        }
    });
    html! {
        <div class="problem" role="alert" id="problem">
            if let Some(typed) = &problem.typed {
                <p>{ &typed.error.message }</p>
                { place(typed) }
                { offers }
            } else {
                <p>{ &problem.message }</p>
            }
            if key == "target" && desk.drafts.get("collection").is_some() {
                <Button name="Take the first as the target" on_press={set("target", "1".into())} />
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
    html! { <p class="code" translate="no">{ before }<mark>{ fault }</mark>{ clipped(&text[place.end..], CONTEXT) }</p> }
}
