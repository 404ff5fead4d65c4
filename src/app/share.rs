//! The link: on the clipboard, as a QR code, for Beamer, and for an iframe.

use std::rc::Rc;

use html_escape::encode_double_quoted_attribute as escape;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    figure::write::tex,
    link::{Display, MAX_LINK_BYTES, Panel},
    rooms::{
        Link, Spec,
        homework::{Homework, Mode, Problem},
        lesson::saved,
    },
    scenario::{Job, Reply, Room},
    state::State,
    widgets::{
        Alert, Button, Checkbox, Heard, Same,
        browser::{copy, go, url},
        use_worker,
    },
};

const PANELS: [(Panel, &str); 5] = [
    (Panel::Main, "Main figure"),
    (Panel::Side, "Side figure"),
    (Panel::Chart, "Chart"),
    (Panel::Narration, "Sentence"),
    (Panel::Controls, "Controls"),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Same<State>,
}

/// It waits for the user's last edit, so that it never copies the link from before that.
#[component]
pub fn ShareSheet(Props { state }: &Props) -> Html {
    html! {
        if state.main.is_held() {
            <p>{ "The link will be ready once the scenario is." }</p>
        } else {
            <Ways state={state.clone()} />
        }
    }
}

#[component]
fn Ways(Props { state }: &Props) -> Html {
    let link = state.main.link();
    let link = link.spec.shared().map_or(link.clone(), |spec| Link { spec, at: None, ..link });
    // Students who scan it want the room, not the lecturer's screen.
    let shared = Link { display: Display { present: false, ..link.display.clone() }, ..link.clone() };
    let fragment = shared.fragment();
    let fits = fragment.len() <= MAX_LINK_BYTES;
    let address = AttrValue::from(url(&fragment));

    // What was last done, with the address that it was done to. A clicker can move on while the sheet is open.
    let outcome = use_state(|| None::<(AttrValue, Result<String, String>)>);
    let report = {
        let (address, outcome) = (address.clone(), outcome.setter());
        Callback::from(move |result| outcome.set(Some((address.clone(), result))))
    };
    let copier = |what: &'static str, text: String| {
        let report = report.clone();
        Callback::from(move |()| {
            let (report, text) = (report.clone(), text.clone());
            spawn_local(async move {
                report.emit(Ok(if copy(&text).await {
                    format!("{what} copied.")
                } else {
                    format!("Copy this by hand: {text}")
                }));
            });
        })
    };
    let copy_link = copier("Link", address.to_string());
    use_effect_with((), {
        let copy_link = copy_link.clone();
        move |()| {
            if fits {
                copy_link.emit(());
            }
        }
    });
    let panels = use_state(|| Vec::from(PANELS.map(|(panel, _)| panel)));
    if !fits {
        return html! { <p>{ "This scenario is past the limit of 1 MB for a link. Undo some of its moves." }</p> };
    }

    let choice = |(panel, name): (Panel, &'static str)| {
        let is_on = panels.contains(&panel);
        let stays = |other: &Panel| panels.contains(other) != (*other == panel);
        let toggled: Vec<Panel> = PANELS.iter().map(|(other, _)| *other).filter(stays).collect();
        let panels = panels.setter();
        let on_press = move |()| {
            if !toggled.is_empty() {
                panels.set(toggled.clone());
            }
        };
        html! { <Checkbox {name} {is_on} {on_press} /> }
    };
    let copy_frame = copier("Snippet", iframe(&shared, &panels));
    let homework = as_homework(state, &shared);
    let add = report.reform(move |()| match saved::add(&shared) {
        Ok(title) => Ok(format!("It is the last slide of “{title}”, under Lessons.")),
        Err(error) => Err(error.message),
    });
    let outcome = outcome.as_ref().filter(|(about, _)| *about == address).map(|(_, result)| result.clone());
    html! {
        <div class="share">
            <QrCode address={&address} />
            <div class="ways">
                <input aria-label="Link" class="code" readonly=true value={&address} />
                <p class="good said" aria-live="polite">{ outcome.clone().and_then(Result::ok) }</p>
                <Alert reason={outcome.and_then(Result::err)} />
                <div class="row">
                    <Button name="Copy link" on_press={copy_link} />
                    <Button name="Copy for Beamer" on_press={copier("Beamer link", tex::href(&url(&link.fragment()), "Open in Unseen"))} />
                </div>
                if !state.main.room().holds_others {
                    <div class="row"><Button name="Add to my lesson" on_press={add} />{ homework }</div>
                }
                <h2>{ "Embed in a page" }</h2>
                <div class="row">{ for PANELS.map(choice) }</div>
                <div class="row"><Button name="Copy iframe" on_press={copy_frame} /></div>
            </div>
        </div>
    }
}

/// For a puzzle or a goal. It can also join the homework that is being set.
fn as_homework(state: &State, link: &Link) -> Html {
    let Ok(problem) = Problem::to_set(&link.fragment()) else { return Html::default() };
    let being_set = match state.main.left(Homework::NAME).map(|left| &left.spec) {
        Some(Spec::Homework(left)) if left.mode == Mode::Set && !left.problems.is_empty() => Some(left.clone()),
        _ => None,
    };
    let offer = |name: &'static str, homework: Homework| {
        let fragment = homework.with(problem.clone()).ok()?.fragment();
        Some(html! { <Button {name} on_press={move |()| go(&fragment)} /> })
    };
    html! { <>{ offer("Set as homework", Homework::default()) }{ being_set.and_then(|left| offer("Add to the homework", left)) }</> }
}

fn iframe(link: &Link, panels: &[Panel]) -> String {
    let embedded = Link { display: Display { panels: panels.into(), ..link.display.clone() }, ..link.clone() };
    format!(
        "<iframe src=\"{}\" title=\"Unseen: {}\" width=\"100%\" height=\"560\" style=\"border:0\" loading=\"lazy\"></iframe>",
        escape(&url(&embedded.fragment())),
        link.spec.room().title
    )
}

#[derive(Properties, PartialEq)]
struct QrCodeProps {
    address: AttrValue,
}

#[component]
fn QrCode(QrCodeProps { address }: &QrCodeProps) -> Html {
    let job: Rc<Job> = use_memo(address.clone(), |address| Job::QrCode(address.to_string()));
    let replied = use_state(|| None);
    use_worker(Some(job.clone()), {
        let (job, replied) = (job.clone(), replied.setter());
        Callback::from(move |heard| {
            if let Heard::Reply(reply) = heard {
                replied.set(Some((job.clone(), reply)));
            }
        })
    });
    match replied.as_ref().filter(|(asked, _)| *asked == job).map(|(_, reply)| reply) {
        Some(Reply::QrCode(Some((side, path)))) => html! {
            <svg class="qr" role="img" aria-label="QR code of the link" viewBox={format!("-4 -4 {0} {0}", side + 8)}>
                <path d={path.clone()} />
            </svg>
        },
        Some(Reply::Failed(reason)) => html! { <p>{ reason }</p> },
        Some(_) => {
            html! { <p>{ "This link is too long for a QR code that a hall can scan. Save it as a file, under Export." }</p> }
        }
        None => html! { <div class="qr" /> },
    }
}
