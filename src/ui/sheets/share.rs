//! The link: on the clipboard, as a QR code, for Beamer, and for an iframe.

use html_escape::encode_double_quoted_attribute as escape;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    figure::write::tex,
    job::{Job, Reply},
    scenario::{Display, Link, MAX_LINK_BYTES, Panel, Room},
    ui::{
        browser::{copy, url},
        host::Host,
        rooms::add_to_my_lesson,
        widgets::{button, checkbox},
        worker::use_job,
    },
};

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub host: Host,
}

#[component]
pub fn ShareSheet(ShareProps { host }: &ShareProps) -> Html {
    let (link, said, left_out) = (host.link(), use_state(String::new), use_state(Vec::new));
    // Students who scan it want the room, not the lecturer's screen.
    let shared = Link { display: Display { present: false, ..link.display.clone() }, ..link.clone() };
    let (fragment, say) = (shared.fragment(), said.setter());
    let (address, fits) = (url(&fragment), fragment.len() <= MAX_LINK_BYTES);
    let put = Callback::from(move |(what, text): (&'static str, String)| {
        let say = say.clone();
        spawn_local(async move {
            say.set(if copy(&text).await { format!("{what} copied.") } else { format!("Copy this by hand: {text}") });
        });
    });
    let (first, plain) = (put.clone(), address.clone());
    use_effect_with((), move |()| {
        if fits {
            first.emit(("Link", plain))
        }
    });
    let work = use_job(fits.then(|| Job::QrCode(address.clone())));
    if !fits {
        return html! { <p>{ "This scenario is past the limit of 1 MB for a link. Undo some of its moves." }</p> };
    }
    let code = match work.reply.as_deref() {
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
    };

    let panels: Vec<Panel> =
        Panel::NAMES.iter().map(|entry| entry.1).filter(|panel| !left_out.contains(panel)).collect();
    let choice = |(panel, name): (Panel, &'static str)| {
        let (left_out, last) = (left_out.clone(), panels == [panel]);
        checkbox(
            name,
            panels.contains(&panel),
            Callback::from(move |wanted: bool| {
                left_out.set(
                    left_out
                        .iter()
                        .copied()
                        .filter(|&other| other != panel)
                        .chain((!wanted && !last).then_some(panel))
                        .collect(),
                );
            }),
        )
    };
    let names = ["Main figure", "Side figure", "Chart", "Sentence", "Controls"];
    let choices: Html = Panel::NAMES.iter().map(|entry| entry.1).zip(names).map(choice).collect();
    let embedded = url(&Link { display: Display { panels, ..shared.display.clone() }, ..shared }.fragment());
    let frame = format!(
        "<iframe src=\"{}\" title=\"Unseen: {}\" width=\"100%\" height=\"560\" style=\"border:0\" loading=\"lazy\"></iframe>",
        escape(&embedded),
        link.scenario.room().title()
    );
    let copier = |name, what, text: String| button(name, "", put.reform(move |()| (what, text.clone())));
    let say = said.setter();
    let add = host.callback(move |host, ()| {
        let slide = Link { display: Display { present: false, ..host.display() }, scenario: host.scenario() };
        let added = |number| format!("It is slide {number} of “My own lesson”, under Lessons.");
        say.set(add_to_my_lesson(&slide).map_or_else(|reason| reason, added));
    });
    let present = url(&link.fragment());
    html! {
        <div class="share">
            { code }
            <div class="ways">
                <input aria-label="Link" class="code" readonly=true value={address.clone()} />
                <p class="good said" aria-live="polite">{ &*said }</p>
                <div class="row">
                    { copier("Copy link", "Link", address) }
                    { copier("Copy for Beamer", "Beamer link", tex::href(&present, "Open in Unseen")) }
                </div>
                if link.scenario.room() != Room::Lesson {
                    <div class="row">{ button("Add to my lesson", "", add) }</div>
                }
                <h2>{ "Embed in a page" }</h2>
                <div class="row">{ choices }</div>
                <div class="row">{ copier("Copy iframe", "Snippet", frame) }</div>
            </div>
        </div>
    }
}
