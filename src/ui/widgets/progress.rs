//! Work in progress, with Stop.

use yew::prelude::*;

use super::button;
use crate::{job::Reply, ui::worker::Work};

/// Over the figures: what is being done, how far it is out of how much if that is known, and Stop.
pub fn working(doing: impl Into<AttrValue>, done: Option<(u32, u32)>, stop: Callback<()>) -> Html {
    let (value, max) = done.map(|(value, max)| (value.to_string(), max.to_string())).unzip();
    html! { <div class="working"><progress aria-label="Computing" {value} {max} />{ doing.into() }{ button("Stop", "", stop) }</div> }
}

/// Beside the sentence, while a job runs: what it is `doing`, how far it is out of 1 if that is known, and Stop.
/// Once stopped: a way to go on.
pub fn progress(work: &Work, doing: String, done: Option<f64>) -> Html {
    let value = done.map(|done| ((1000.0 * done) as u32).to_string());
    match (work.running, work.stopped) {
        (true, _) => html! {
            <div class="actions"><progress aria-label="Computing" max="1000" {value} /><span class="hint">{ doing }</span>{ button("Stop", "", work.toggle.clone()) }</div>
        },
        (_, true) => {
            html! { <div class="actions"><span class="hint">{ "Stopped" }</span>{ button("Start again", "", work.toggle.clone()) }</div> }
        }
        _ => Html::default(),
    }
}

/// Says so if the job has failed.
pub fn trouble(work: &Work) -> Html {
    match work.reply.as_deref() {
        Some(Reply::Failed(reason)) => {
            html! { <p class="goal bad" role="alert">{ reason }{ " " }{ button("Try again", "", work.toggle.clone()) }</p> }
        }
        _ => Html::default(),
    }
}
