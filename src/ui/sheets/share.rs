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
        component::{Hooks, With},
        host::Host,
        my_lesson,
        widgets::{button, checkbox},
        worker::Work,
    },
};

pub fn share(hooks: &mut Hooks, host: &Host) -> Html {
    let (link, said, left_out) = (host.link(), hooks.local::<String>(), hooks.local::<u8>());
    // Students who scan it want the room, not the lecturer's screen.
    let shared = Link { display: Display { present: false, ..link.display.clone() }, ..link.clone() };
    let (fragment, say) = (shared.fragment(), said.clone());
    let (address, fits) = (url(&fragment), fragment.len() <= MAX_LINK_BYTES);
    let put = Callback::from(move |(what, text): (&'static str, String)| {
        let say = say.clone();
        spawn_local(async move {
            say.set(if copy(&text).await { format!("{what} copied.") } else { format!("Copy this by hand: {text}") });
        });
    });
    let (first, plain) = (put.clone(), address.clone());
    hooks.effect((), move || {
        if fits {
            first.emit(("Link", plain))
        }
    });
    let work = Work::on(hooks, fits.then(|| Job::QrCode(address.clone())));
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

    // A bit for each panel.
    let is_in = |panel: &Panel| left_out.get() >> *panel as u8 & 1 == 0;
    let panels: Vec<Panel> = Panel::NAMES.iter().map(|entry| entry.1).filter(is_in).collect();
    let choice = |(panel, name): (Panel, &'static str)| {
        let toggled = left_out.get() ^ u8::from(panels != [panel]) << panel as u8;
        checkbox(name, is_in(&panel), left_out.setter().with(toggled))
    };
    let names = ["Main figure", "Side figure", "Chart", "Sentence", "Controls"];
    let choices: Html = Panel::NAMES.iter().map(|entry| entry.1).zip(names).map(choice).collect();
    let embedded = url(&Link { display: Display { panels, ..shared.display.clone() }, ..shared }.fragment());
    let frame = format!(
        "<iframe src=\"{}\" title=\"Unseen: {}\" width=\"100%\" height=\"560\" style=\"border:0\" loading=\"lazy\"></iframe>",
        escape(&embedded),
        link.scenario.room().title()
    );
    let copier = |name, what, text: String| button(name, "", put.with((what, text)));
    let say = said.clone();
    let add = host.callback(move |host, ()| {
        let slide = Link { display: Display { present: false, ..host.display() }, scenario: host.scenario() };
        let added = |number| format!("It is slide {number} of “My own lesson”, under Lessons.");
        say.set(my_lesson::add(&slide).map_or_else(|reason| reason, added));
    });
    let present = url(&link.fragment());
    html! {
        <div class="share">
            { code }
            <div class="ways">
                <input aria-label="Link" class="code" readonly=true value={address.clone()} />
                <p class="good said" aria-live="polite">{ said.get() }</p>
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
