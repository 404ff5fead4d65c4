//! The Lessons room: a slide's text beside its live scenario.

mod editor;

use yew::prelude::*;

use crate::{
    scenario::{COURSES, Deck, Display, Lesson, Link, Panel, Room},
    ui::{
        host::{Host, State, use_host},
        widgets::{Menu, button, button_if, problem, use_window_event},
    },
};
pub use editor::{add_to_my_lesson, refreshed};

#[derive(Properties, PartialEq)]
pub struct LessonProps {
    pub host: Host,
    pub lesson: Lesson,
}

#[component]
pub fn LessonRoom(LessonProps { host, lesson }: &LessonProps) -> Html {
    let turn = host
        .callback(|host, forward: bool| host.seek(if forward { host.at() + 1 } else { host.at().saturating_sub(1) }));
    let by_key = turn.clone();
    let on_key = move |event: KeyboardEvent| {
        if event.shift_key() && event.key().starts_with("Page") {
            event.prevent_default();
            by_key.emit(event.key() == "PageDown");
        }
    };
    use_window_event("keydown", Callback::from(on_key));
    let (editing, display) = (use_state_eq(|| false), host.display());
    let text = match &lesson.deck {
        Deck::Course(course) => {
            let ending = if display.present { "present=1&amp;v=1\"" } else { "v=1\"" };
            Html::from_html_unchecked(course.slides[lesson.at as usize].0.replace("v=1\"", ending).into())
        }
        Deck::Own { title, slides } if *editing && !display.present => {
            editor::view(host, lesson.at as usize, title, slides)
        }
        Deck::Own { slides, .. } => html! { <p class="caption">{ &slides[lesson.at as usize].caption }</p> },
    };
    let (is_editing, set_editing, start_editing) = (*editing, editing.setter(), editing.setter());
    let list = Callback::from(move |_| {
        let links = COURSES
            .iter()
            .map(|course| html! { <a href={format!("#/lesson?id={}&v=1", course.id)}>{ course.title }</a> });
        let start_editing = start_editing.clone();
        html! {
            <div class="group">
                { for links }
                <a href={editor::my_lesson_or_first_slide()} onclick={move |_| start_editing.set(true)}>{ "My own lesson…" }</a>
            </div>
        }
    });
    let words = html! {
        <>
            if !display.present && !display.is_embedded() {
                <div class="row">
                    <Menu name="Lessons" class="drop" content={list} />
                    if matches!(lesson.deck, Deck::Own { .. }) {
                        { button(if is_editing { "Finish editing" } else { "Edit" }, "", Callback::from(move |()| set_editing.set(!is_editing))) }
                    }
                </div>
            }
            <div class="top">{ problem(host) }</div>
            <p class="course">{ lesson.title() }</p>
            <div class="prose" tabindex="0" role="group" aria-label="Slide" aria-live="polite">{ text }</div>
            <div class="row turn">
                { button_if(lesson.at > 0, "Previous", "", turn.reform(|()| false)) }
                <span>{ format!("{} / {}", lesson.at + 1, lesson.last_moment() + 1) }</span>
                { button_if(!host.is_at_end(), "Next", "", turn.reform(|()| true)) }
            </div>
        </>
    };
    html! { <SlideView present={display.present} link={lesson.link().to_owned()} place={lesson.at} panels={display.panels} {words} on_edge={turn} /> }
}

#[derive(Properties, PartialEq)]
struct SlideProps {
    link: AttrValue,
    place: u32,
    present: bool,
    /// Of an embedded lesson.
    panels: Vec<Panel>,
    words: Html,
    on_edge: Callback<bool>,
}

/// The scenario has a host of its own: playing with it leaves the lesson's link alone.
#[component]
fn SlideView(SlideProps { link, place, present, panels, words, on_edge }: &SlideProps) -> Html {
    let mut host = use_host(|| State::new(Room::Generate.home()), Callback::noop());
    host.on_edge = Some(on_edge.clone());
    let (text, panels) = (link.clone(), panels.clone());
    let reset = host.callback(move |host, ()| {
        host.quietly(|state| {
            state.open(&text);
            if !panels.is_empty() {
                state.link.display.panels.clone_from(&panels);
            }
        });
    });
    use_memo((link.clone(), *place), |_| reset.emit(()));
    let Link { scenario, display } = host.link();
    let whole = Link { scenario, display: Display { panels: Vec::new(), until: None, present: *present, ..display } };
    html! {
        <div class="lesson">
            <aside aria-label="Lesson">
                { words.clone() }
                <div class="row setup">
                    { button("Reset the scenario", "plain", reset) }
                    <a class="button plain" href={whole.fragment()}>{ "Open in its room" }</a>
                </div>
            </aside>
            { super::view(&host) }
        </div>
    }
}
