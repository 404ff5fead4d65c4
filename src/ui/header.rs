use gloo::utils::{document, document_element};
use yew::prelude::*;

use super::{
    browser::{go, is_taken, url},
    host::Host,
    rooms::refreshed,
    sheets::{ExportSheet, ShareSheet, keys},
    widgets::{Menu, button, checkbox, use_window_event},
};
use crate::scenario::{Display, Hide, Link, Room};

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    pub host: Host,
    pub switch_theme: Callback<()>,
}

#[component]
pub fn Header(HeaderProps { host, switch_theme }: &HeaderProps) -> Html {
    // Each room's tab leads back to where it was left.
    let left = use_mut_ref(|| vec![None::<Link>; Room::ALL.len()]);
    let (display, current) = (host.display(), host.room());
    left.borrow_mut()[current as usize] = Some(host.link());
    let present = host.callback(|host, ()| present(host, !host.display().present));
    let on_key = host.callback(|host, event: KeyboardEvent| {
        let plain = !is_taken(&event) && !event.ctrl_key() && !event.meta_key() && !host.display().is_embedded();
        if plain && event.key().eq_ignore_ascii_case("p") {
            self::present(host, !host.display().present);
        }
    });
    use_window_event("keydown", on_key);

    if display.is_embedded() {
        let whole = Link { display: Display { panels: Vec::new(), ..display }, scenario: host.scenario() };
        return html! { <header><h1>{ "Unseen" }</h1><a href={url(&whole.fragment())} target="_blank">{ "Open in full" }</a></header> };
    }
    let tab = |&room: &Room| {
        let left = left.clone();
        let onclick = move |event: MouseEvent| {
            if let Some(link) = left.borrow()[room as usize].as_ref().filter(|_| !event.ctrl_key() && !event.meta_key())
            {
                event.prevent_default();
                go(&refreshed(link).fragment());
            }
        };
        html! { <a href={format!("#/{}", room.name())} aria-current={(room == current).then_some("page")} {onclick}>{ room.title() }</a> }
    };
    // Drawn only while open, so they follow the host without costing a step anything.
    let sheet = |content: fn(&Host, Callback<()>) -> Html| {
        let host = host.clone();
        Callback::from(move |close| content(&host, close))
    };
    let (shown, switch_theme) = (host.clone(), switch_theme.clone());
    html! {
        <header>
            <h1>{ "Unseen" }</h1>
            if !display.present {
                <nav aria-label="Rooms">{ for Room::ALL.iter().map(tab) }</nav>
            }
            <div class="tools">
                <Menu name="Keys" class="plain keys" shortcut="?" content={sheet(|_, _| keys())} />
                <Menu name="View" class="plain" content={Callback::from(move |_| view_options(&shown, &switch_theme))} />
                if !display.present {
                    <Menu name="Export" class="plain" content={sheet(|host, close| html! { <ExportSheet host={host.clone()} {close} /> })} />
                }
                { button(if display.present { "Exit" } else { "Present" }, "plain", present) }
                <Menu name="Share" class="primary" content={sheet(|host, _| html! { <ShareSheet host={host.clone()} /> })} />
            </div>
        </header>
    }
}

/// Full screen is a wish: a phone or a frame may refuse it, and presenting works all the same.
fn present(host: &Host, on: bool) {
    host.restyle(|display| display.present = on);
    if on && document().fullscreen_enabled() {
        let _ = document_element().request_fullscreen();
    } else if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
}

fn view_options(host: &Host, switch_theme: &Callback<()>) -> Html {
    let mut hide = host.display().hide;
    let mut cover = |name, flag: fn(&mut Hide) -> &mut bool| {
        checkbox(
            name,
            *flag(&mut hide),
            host.callback(move |host, on| host.restyle(|display| *flag(&mut display.hide) = on)),
        )
    };
    html! {
        <>
            if host.room().can_hide() {
                <h2>{ "Ask the class: cover, until the next click" }</h2>
                { cover("The output", |hide| &mut hide.output) }
                { cover("The verdict", |hide| &mut hide.verdict) }
                { cover("The language", |hide| &mut hide.language) }
            }
            { button("Light or dark", "", switch_theme.clone()) }
        </>
    }
}
