//! The room on the page.

mod course;
mod editor;
pub mod saved;

use yew::prelude::*;

use super::{COURSES, Deck, Lesson};
use crate::{
    scenario::{Command, Scene},
    widgets::{Button, Menu, Problem, RoomProps, SlideContext, use_desk, use_key},
};
use course::CourseText;
use editor::Editor;

#[component]
pub fn RoomView(RoomProps { scene, on_edit, children }: &RoomProps<Lesson>) -> Html {
    let (desk, send) = use_desk();
    let slide: Option<SlideContext> = use_context();
    let is_editing = use_state(|| false);
    let own = if let Deck::Own(own) = &scene.lesson.deck { Some(own.clone()) } else { None };
    let keep = saved::use_keep(own.clone(), on_edit.clone());
    use_key({
        let send = send.clone();
        Callback::from(move |event: KeyboardEvent| {
            if event.shift_key() && event.key().starts_with("Page") {
                event.prevent_default();
                send.emit(if event.key() == "PageDown" { Command::Forward } else { Command::Backward });
            }
        })
    });

    let at = scene.at as usize;
    let display = &desk.display;
    let text = match &scene.lesson.deck {
        Deck::Course(course) => html! { <CourseText key={course.id} id={course.id} {at} /> },
        Deck::Own(own) if *is_editing && !display.present => {
            html! { <Editor own={own.clone()} {at} {on_edit} {keep} /> }
        }
        Deck::Own(own) => html! { <p class="caption">{ &own.slides[at].caption }</p> },
    };
    let set_editing = |wanted: bool| {
        let is_editing = is_editing.setter();
        Callback::from(move |()| is_editing.set(wanted))
    };
    html! {
        <div class="lesson">
            <aside aria-label="Lesson">
                if !display.present && !display.is_embedded() {
                    <div class="row">
                        <Menu name="Lessons"><Contents on_own={set_editing(true)} /></Menu>
                        if own.is_some() {
                            <Button name={if *is_editing { "Finish editing" } else { "Edit" }} on_press={set_editing(!*is_editing)} />
                        }
                    </div>
                }
                <div class="top"><Problem /></div>
                <p class="course">{ scene.lesson.title() }</p>
                <div class="prose" tabindex="0" role="group" aria-label="Slide" aria-live="polite">{ text }</div>
                <div class="row turn">
                    <Button name="Previous" is_off={at == 0} on_press={send.reform(|()| Command::Backward)} />
                    <span>{ scene.timeline().status }</span>
                    <Button name="Next" is_off={desk.is_at_end} on_press={send.reform(|()| Command::Forward)} />
                </div>
                if let Some(SlideContext { link, reset }) = slide {
                    <div class="row setup">
                        <Button name="Reset the scenario" class="plain" on_press={reset} />
                        <a class="button plain" href={link}>{ "Open in its room" }</a>
                    </div>
                }
            </aside>
            { children.clone() }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ContentsProps {
    on_own: Callback<()>,
}

#[component]
fn Contents(ContentsProps { on_own }: &ContentsProps) -> Html {
    let links =
        COURSES.iter().map(|course| html! { <a href={format!("#/lesson?id={}&v=1", course.id)}>{ course.title }</a> });
    html! { <div class="group">{ for links }<a href={saved::fragment()} onclick={on_own.reform(drop)}>{ "My own lesson…" }</a></div> }
}
