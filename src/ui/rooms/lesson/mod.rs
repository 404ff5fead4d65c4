//! The Lessons room: a slide's text beside its live scenario.

mod course;
mod editor;

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    scenario::{COURSES, Deck, Display, Lesson, Link, Room},
    ui::{
        component::{Hooks, With},
        host::{Host, State},
        my_lesson,
        widgets::{button, button_if, menu, problem},
    },
};

pub fn view(hooks: &mut Hooks, host: &Host, lesson: &Lesson) -> Html {
    let turn =
        host.action(|host, forward: bool| host.seek(if forward { host.at() + 1 } else { host.at().saturating_sub(1) }));
    let by_key = turn.clone();
    hooks.on_key(move |event| {
        if event.shift_key() && event.key().starts_with("Page") {
            event.prevent_default();
            by_key.emit(event.key() == "PageDown");
        }
    });
    let (editing, display) = (hooks.local::<bool>(), host.display());
    let prepared = course::slide(hooks, lesson, display.present);
    let text = match &lesson.deck {
        Deck::Course(_) => prepared,
        Deck::Own { title, slides } if editing.get() && !display.present => {
            editor::view(host, lesson.at as usize, title, slides)
        }
        Deck::Own { slides, .. } => html! { <p class="caption">{ &slides[lesson.at as usize].caption }</p> },
    };
    let (is_editing, set_editing, start_editing) = (editing.get(), editing.clone(), editing);
    let list = move |_: &Host, _| {
        let links = COURSES
            .iter()
            .map(|course| html! { <a href={format!("#/lesson?id={}&v=1", course.id)}>{ course.title }</a> });
        let start_editing = start_editing.clone();
        html! {
            <div class="group">
                { for links }
                <a href={my_lesson::fragment()} onclick={move |_| start_editing.set(true)}>{ "My own lesson…" }</a>
            </div>
        }
    };
    let words = html! {
        <>
            if !display.present && !display.is_embedded() {
                <div class="row">
                    { menu(host, "Lessons", "drop", list) }
                    if matches!(lesson.deck, Deck::Own { .. }) {
                        { button(if is_editing { "Finish editing" } else { "Edit" }, "", Callback::from(move |()| set_editing.set(!is_editing))) }
                    }
                </div>
            }
            <div class="top">{ problem(host) }</div>
            <p class="course">{ lesson.title() }</p>
            <div class="prose" tabindex="0" role="group" aria-label="Slide" aria-live="polite">{ text }</div>
            <div class="row turn">
                { button_if(lesson.at > 0, "Previous", "", turn.with(false)) }
                <span>{ format!("{} / {}", lesson.at + 1, lesson.last_moment() + 1) }</span>
                { button_if(!host.is_at_end(), "Next", "", turn.with(true)) }
            </div>
        </>
    };
    slide(hooks, lesson, display, words, turn)
}

/// The scenario has a host of its own: playing with it leaves the lesson's link alone.
fn slide(
    hooks: &mut Hooks,
    lesson: &Lesson,
    Display { present, panels, .. }: Display,
    words: Html,
    on_edge: Callback<bool>,
) -> Html {
    let host = Host::new(hooks, || State::new(Room::Generate.home()), Callback::noop(), Some(on_edge));
    let text = Rc::<str>::from(lesson.link());
    let turned = hooks.changed((text.clone(), lesson.at));
    let reset = host.opener(move |host, text| {
        host.quietly(|state| {
            state.open(text);
            if !panels.is_empty() {
                state.link.display.panels.clone_from(&panels);
            }
        });
    });
    let reset = reset.with(text);
    if turned {
        reset.emit(());
    }
    let Link { scenario, display } = host.link();
    let whole = Link { scenario, display: Display { panels: Vec::new(), until: None, present, ..display } };
    html! {
        <div class="lesson">
            <aside aria-label="Lesson">
                { words }
                <div class="row setup">
                    { button("Reset the scenario", "plain", reset) }
                    <a class="button plain" href={whole.fragment()}>{ "Open in its room" }</a>
                </div>
            </aside>
            { super::view(&host) }
        </div>
    }
}
