//! How a study is getting on.

use yew::prelude::*;

use super::{Button, use_desk};
use crate::scenario::{Command, StudyStatus};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub doing: AttrValue,
    /// Out of 1, where that is known.
    #[prop_or_default]
    pub done: Option<f64>,
}

/// With Stop while it runs, and a way to go on once it is stopped.
#[component]
pub fn StudyProgress(Props { doing, done }: &Props) -> Html {
    let (desk, send) = use_desk();
    match desk.study {
        Some(StudyStatus::Running) => html! {
            <div class="actions">
                <progress aria-label="Computing" max="1000" value={done.map(|done| ((1000.0 * done) as u32).to_string())} />
                <span class="hint">{ doing }</span>
                <Button name="Stop" on_press={send.reform(|()| Command::StopStudy)} />
            </div>
        },
        Some(StudyStatus::Stopped) => html! {
            <div class="actions">
                <span class="hint">{ "Stopped" }</span>
                <Button name="Start again" on_press={send.reform(|()| Command::RestartStudy)} />
            </div>
        },
        _ => Html::default(),
    }
}

/// Says so if it has failed.
#[component]
pub fn StudyFailure() -> Html {
    let (desk, send) = use_desk();
    let Some(StudyStatus::Failed(reason)) = &desk.study else { return Html::default() };
    html! {
        <p class="goal bad" role="alert">
            { reason }{ " " }<Button name="Try again" on_press={send.reform(|()| Command::RestartStudy)} />
        </p>
    }
}
