use std::{cell::RefCell, rc::Rc};

use gloo::utils::{document, document_element};
use yew::prelude::*;

use super::{
    browser::{go, is_taken, url},
    component::Hooks,
    host::Host,
    my_lesson, sheets,
    widgets::{button, checkbox, menu},
};
use crate::scenario::{Display, Hide, Link, Room};

pub fn view(hooks: &mut Hooks, host: &Host, switch_theme: Callback<()>) -> Html {
    // Each room's tab leads back to where it was left.
    let left = hooks.kept(|| vec![None; Room::ALL.len()]);
    left.borrow_mut()[host.room() as usize] = Some(host.link());
    if host.display().is_embedded() {
        let whole = Link { display: Display { panels: Vec::new(), ..host.display() }, scenario: host.scenario() };
        return html! { <header><h1>{ "Unseen" }</h1><a href={url(&whole.fragment())} target="_blank">{ "Open in full" }</a></header> };
    }
    host.steady("header", move |hooks, host| bar(hooks, host, &left, &switch_theme))
}

fn bar(hooks: &mut Hooks, host: &Host, left: &Rc<RefCell<Vec<Option<Link>>>>, switch_theme: &Callback<()>) -> Html {
    let (display, current) = (host.display(), host.room());
    let present = host.action(|host, ()| present(host, !host.display().present));
    let by_key = present.clone();
    hooks.on_key(move |event| {
        if !is_taken(event) && !event.ctrl_key() && !event.meta_key() && event.key().eq_ignore_ascii_case("p") {
            by_key.emit(());
        }
    });
    let tab = |&room: &Room| {
        let left = left.clone();
        let onclick = move |event: MouseEvent| {
            if let Some(link) = left.borrow()[room as usize].as_ref().filter(|_| !event.ctrl_key() && !event.meta_key())
            {
                event.prevent_default();
                go(&my_lesson::refreshed(link).fragment());
            }
        };
        html! { <a href={format!("#/{}", room.name())} aria-current={(room == current).then_some("page")} {onclick}>{ room.title() }</a> }
    };
    let switch_theme = switch_theme.clone();
    html! {
        <header>
            <h1>{ "Unseen" }</h1>
            if !display.present {
                <nav aria-label="Rooms">{ for Room::ALL.iter().map(tab) }</nav>
            }
            <div class="tools">
                { menu(host, "Keys", "plain keys", |_, _| sheets::keys()) }
                { menu(host, "View", "plain", move |host, _| view_options(host, &switch_theme)) }
                if !display.present {
                    { menu(host, "Export", "plain", sheets::export) }
                }
                { button(if display.present { "Exit" } else { "Present" }, "plain", present) }
                { menu(host, "Share", "primary", |host, _| host.component("share", sheets::share)) }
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
            if host.room().covered_key().is_some() {
                <h2>{ "Ask the class: cover, until the next click" }</h2>
                { cover("The output", |hide| &mut hide.output) }
                { cover("The verdict", |hide| &mut hide.verdict) }
                { cover("The language", |hide| &mut hide.language) }
            }
            { button("Light or dark", "", switch_theme.clone()) }
        </>
    }
}
