//! The room on the page.

mod contents;
mod course;
mod editor;
mod handout;
mod question;
pub mod saved;

use yew::prelude::*;

use super::{Deck, Lesson, text::SlideText};
use crate::{
    scenario::{Command, Room, Scene, Way},
    widgets::{Button, Fetched, Menu, Problem, RoomProps, use_desk, use_fetched},
};
use contents::{Contents, ScenarioTools};
use course::CourseView;
use editor::Editor;

const MISSING: &str = "The lesson's text could not be loaded. Try reloading.";

#[component]
pub fn RoomView(RoomProps { scene, on_edit, children }: &RoomProps<Lesson>) -> Html {
    let (desk, send) = use_desk();
    let display = &desk.display;
    let lesson = &scene.lesson;
    let is_editing = use_state(|| false);
    let set_editing = use_callback(is_editing.setter(), |wanted, is_editing| is_editing.set(wanted));
    let (course, own) = match &lesson.deck {
        Deck::Course(course) => (Some(*course), None),
        Deck::Own(own) => (None, Some(own.clone())),
    };
    let keep = saved::use_keep(own.clone(), on_edit.clone());
    let fetched = use_fetched::<Vec<SlideText>>(course.map(|course| format!("{}.bin", course.id)));
    let texts = if let Fetched::Here(texts) = &fetched { Some(texts.clone()) } else { None };
    let (on_print, is_drawing) = handout::use_handout(lesson, texts.clone());

    let at = scene.at;
    let slide = match &lesson.deck {
        &Deck::Course(course) => {
            html! { <CourseView {course} texts={texts.clone()} {at}>{ children.clone() }</CourseView> }
        }
        Deck::Own(own) => html! {
            <>
                <aside aria-label="Lesson">
                    <p class="course">{ lesson.title() }</p>
                    <div class="prose" tabindex="0" role="group" aria-label="Slide" aria-live="polite">
                        if *is_editing && !display.present {
                            <Editor own={own.clone()} at={at as usize} {on_edit} {keep} />
                        } else {
                            <p class="caption">{ &own.slides[at as usize].caption }</p>
                        }
                    </div>
                </aside>
                { children.clone() }
            </>
        },
    };
    let is_first = at == 0 && lesson.beyond(Way::Backward).is_none();
    let is_last = desk.is_at_end && lesson.beyond(Way::Forward).is_none();
    let is_editing = *is_editing;
    let class = classes!(
        "lesson",
        if course.is_some() { "illustrated" } else { "own" },
        lesson.inner(at).is_none().then_some("alone")
    );
    html! {
        <div {class}>
            <div class="top">
                <Problem />
                if matches!(fetched, Fetched::Failed) {
                    <p class="problem" role="alert">{ MISSING }</p>
                }
                if is_drawing {
                    <p class="working"><progress aria-label="Computing" />{ "Drawing the handout" }</p>
                }
            </div>
            { slide }
            <div class="turn">
                if !display.is_embedded() {
                    <div class="row">
                        <Menu name="Lessons">
                            <Contents lesson={lesson.clone()} {texts} {at} on_own={set_editing.reform(|()| true)} {on_print} />
                        </Menu>
                        if own.is_some() && !display.present {
                            <Button name={if is_editing { "Finish editing" } else { "Edit" }} on_press={set_editing.reform(move |()| !is_editing)} />
                        }
                    </div>
                }
                <div class="row setup wide"><ScenarioTools /></div>
                <div class="row pages">
                    <Button name="Previous" is_off={is_first} on_press={send.reform(|()| Command::Backward)} />
                    <span>{ scene.timeline().status }</span>
                    <Button name="Next" class="primary" is_off={is_last} on_press={send.reform(|()| Command::Forward)} />
                </div>
            </div>
        </div>
    }
}
