//! Why the scenario is not yet what was asked for.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{button, working};
use crate::{
    job::{Job, Reply},
    scenario::{Question, Typed},
    text::clipped,
    ui::{browser::DRAWN_MS, host::Host, worker::Work},
};

/// Characters shown on each side of an error.
const CONTEXT: usize = 30;

/// Progress while an action waits, or else any problem, with its place underlined and a button for each way to mend it.
pub fn problem(host: &Host) -> Html {
    if let Some((question, again)) = host.state().waiting.clone() {
        return waiting(host, question, again);
    }
    let Some(problem) = host.state().problem.clone() else { return Html::default() };
    let message = problem.typed.as_ref().map_or(problem.message.clone(), |typed| typed.error.message.clone());
    html! {
        <div class="problem" role="alert" id="problem">
            <p>{ message }</p>
            if problem.key.as_deref() == Some("target") && host.state().typed.get("collection").is_some() {
                { button("Take the first as the target", "", host.action(|host, ()| host.set_key("target", "1"))) }
            }
            { for problem.typed.map(|typed| mending(host, &typed)) }
            { button("Dismiss", "plain dismiss", host.action(|host, ()| host.quietly(|state| state.problem = None))) }
        </div>
    }
}

fn mending(host: &Host, Typed { key, text, error }: &Typed) -> Html {
    let offer = |name: String, key: &'static str, value: String| {
        button(name, if key == "n" { "" } else { "code" }, host.callback(move |host, ()| host.set_key(key, &value)))
    };
    let place = error.place.clone().map(|place| {
        let before = &text[..place.start];
        let skipped = before.chars().count().saturating_sub(CONTEXT);
        let before: String = (skipped > 0).then_some('…').into_iter().chain(before.chars().skip(skipped)).collect();
        let fault = if place.is_empty() { " ".into() } else { clipped(&text[place.clone()], 2 * CONTEXT) };
        html! { <p class="code">{ before }<mark>{ fault }</mark>{ clipped(&text[place.end..], CONTEXT) }</p> }
    });
    html! {
        <>
            { for place }
            { for error.readings.iter().map(|reading| offer(clipped(reading, 80), key, reading.clone())) }
            { for error.length.map(|n| offer(format!("Set n to {n}"), "n", n.to_string())) }
        </>
    }
}

/// Progress and Stop, until the worker has answered any `question` and `again` is done.
fn waiting(host: &Host, question: Option<Question>, again: Callback<()>) -> Html {
    host.component("waiting", move |hooks, host| {
        let (work, waiting) = (Work::on(hooks, question.clone().map(Job::Answer)), host.clone());
        let (question, again) = (question.clone(), again.clone());
        hooks.effect((work.running, again.clone()), move || {
            match (question, work.reply.as_deref()) {
                _ if work.running => return None,
                (Some(question), Some(Reply::Answer(bytes))) => waiting.learn(question, bytes),
                (_, Some(Reply::Failed(reason))) => {
                    waiting.refuse(reason);
                    return None;
                }
                _ => {}
            }
            Some(Timeout::new(DRAWN_MS as u32, move || waiting.try_now(again)))
        });
        let stop = host.action(|host, ()| host.refuse("Stopped before that scenario was ready."));
        working("Preparing the scenario", None, stop)
    })
}
