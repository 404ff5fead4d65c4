//! "Find a worse order": its button, and its best so far.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    rooms::{
        Link, Spec,
        generate::{Edit, Generate, worse_order::Found},
    },
    scenario::{Job, Reply},
    text::{brief, counted, grouped},
    widgets::{Button, Heard, use_worker},
};

#[derive(Clone, Default)]
struct Search {
    of: Option<Generate>,
    /// While it runs.
    job: Option<Rc<Job>>,
    best: Option<Found>,
    failure: Option<String>,
}

enum Event {
    Start(Box<Generate>),
    Heard(Heard),
    Dismiss,
}

impl Reducible for Search {
    type Action = Event;

    fn reduce(self: Rc<Self>, event: Event) -> Rc<Self> {
        let mut search = Rc::unwrap_or_clone(self);
        match event {
            Event::Start(spec) => {
                let job = Job::WorseOrder(Link::from(Spec::Generate(*spec.clone())).fragment());
                search = Search { of: Some(*spec), job: Some(job.into()), ..Search::default() };
            }
            Event::Heard(Heard::Reply(Reply::Findings(found))) => search.best = Some(found.get()),
            Event::Heard(Heard::Reply(Reply::Failed(reason))) => search.failure = Some(reason),
            Event::Heard(_) => search.job = None,
            Event::Dismiss => search = Search::default(),
        }
        search.into()
    }
}

/// The button, and the banner. `spec` is None where no search is offered. A search ends with its matchup.
#[hook]
pub fn use_search(spec: Option<Generate>, on_edit: Callback<Edit>) -> (Html, Html) {
    let search = use_reducer(Search::default);
    let send = Callback::from({
        let search = search.dispatcher();
        move |event| search.dispatch(event)
    });
    let is_current = spec.as_ref().zip(search.of.as_ref()).is_some_and(|(spec, of)| spec.is_the_same_matchup(of));
    use_worker(search.job.clone().filter(|_| is_current), send.reform(Event::Heard));
    use_effect_with((is_current, search.job.is_some()), {
        let (search, send) = (search.clone(), send.clone());
        move |&(is_current, is_running)| match search.of.clone().zip(search.best.clone()) {
            _ if !is_current && search.of.is_some() => send.emit(Event::Dismiss),
            Some(result) if !is_running => on_edit.emit(Edit::WorseOrder(result.into())),
            _ => {}
        }
    });

    let Some(spec) = spec else { return Default::default() };
    let is_running = search.job.is_some();
    // After Undo, or a word by hand, the result is not about what is shown.
    let is_shown = is_current && (is_running || search.best.as_ref().is_none_or(|best| best.is_in(&spec)));
    let on_press = send.reform(move |()| Event::Start(spec.clone().into()));
    let button = html! { <Button name="Find a worse order" is_off={is_running} {on_press} /> };
    let text = search.failure.clone().or(search.best.as_ref().map(|best| sentence(best, is_running)));
    let banner = html! {
        if is_shown {
            <p class="goal row search" aria-live="polite">
                if is_running {
                    <progress aria-label="Searching" />
                }
                <span>{ text.unwrap_or(if is_running { "Searching." } else { "Stopped." }.into()) }</span>
                if is_running {
                    <Button name="Stop, and keep it" on_press={send.reform(|()| Event::Heard(Heard::Done))} />
                } else {
                    <Button name="Close" class="plain" on_press={send.reform(|()| Event::Dismiss)} />
                }
            </p>
        }
    };
    (button, banner)
}

fn sentence(best: &Found, is_running: bool) -> String {
    let mistakes = counted(best.mistakes, "mistake");
    let within = best.cut_at.map(|moment| format!(" by moment {}", grouped(moment))).unwrap_or_default();
    let bound = best.bound.map(|bound| format!(", against a bound of {}", brief(bound))).unwrap_or_default();
    match best {
        Found { fails: true, .. } => "The search has found an order on which the code fails.".into(),
        Found { exact: true, .. } => format!("The worst order forces {mistakes}{bound}. Proved: none forces more."),
        _ if is_running => format!("The worst so far forces {mistakes}{within}{bound}."),
        _ => format!("The worst order found forces {mistakes}{within}{bound}. Not proved: there may be a worse one."),
    }
}
