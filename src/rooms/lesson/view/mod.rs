//! The room on the page.

mod contents;
mod editor;
mod handout;
mod question;
pub mod saved;
mod slide;

use yew::prelude::*;

use super::{Edit, Lesson, Page, text::SlideText};
use crate::{
    scenario::{Command, Room, Scene, Way},
    widgets::{Button, Fetched, Menu, Problem, RoomProps, Same, SlideContext, use_desk, use_fetched},
};
use contents::{Contents, ScenarioTools};
use editor::Editor;
use slide::SlideView;

const MISSING: &str = "The lesson's text could not be loaded. Try reloading.";

#[component]
pub fn RoomView(RoomProps { scene, on_edit, children }: &RoomProps<Lesson>) -> Html {
    let (desk, send) = use_desk();
    let display = &desk.display;
    let &Page { ref lesson, ref outline, at } = &**scene;
    let outline = Same(outline.clone());
    let file = if let Lesson::Course(course) = lesson { Some(format!("{}.bin", course.id)) } else { None };
    let fetched = use_fetched::<Vec<SlideText>>(file);
    let texts = if let Fetched::Here(texts) = &fetched { Some(texts.clone()) } else { outline.texts.clone().map(Same) };
    let (on_print, is_drawing) = handout::use_handout(outline.clone(), texts.clone());
    use_added_slides(lesson.clone(), on_edit.clone());
    let has_scenario = use_context::<Option<SlideContext>>().flatten().is_some();

    let is_editing =
        matches!(lesson, Lesson::Own { is_editing: true, .. }) && !display.present && !display.is_embedded();
    let is_first = at == 0 && lesson.beyond(Way::Backward).is_none();
    let is_last = desk.is_at_end && lesson.beyond(Way::Forward).is_none();
    let kind = if outline.steps[at as usize].is_room { "own" } else { "illustrated" };
    html! {
        <div class={classes!("lesson", kind, (!has_scenario).then_some("alone"), is_editing.then_some("editing"))}>
            <div class="top">
                <Problem />
                if matches!(fetched, Fetched::Failed) {
                    <p class="problem" role="alert">{ MISSING }</p>
                }
                if is_drawing {
                    <p class="working"><progress aria-label="Computing" />{ "Drawing the handout" }</p>
                }
            </div>
            if let Some(text) = lesson.text().filter(|_| is_editing) {
                <Editor text={text.clone()} outline={outline.clone()} {at} {on_edit} />
            }
            <SlideView outline={outline.clone()} texts={texts.clone()} {at}>{ children.clone() }</SlideView>
            <div class="turn">
                if !display.is_embedded() {
                    <div class="row">
                        <Menu name="Lessons"><Contents lesson={lesson.clone()} {outline} {texts} {at} {on_print} /></Menu>
                        if lesson.text().is_some() && !display.present {
                            <Button name={if is_editing { "Finish editing" } else { "Edit" }} on_press={on_edit.reform(move |()| Edit::Editing(!is_editing))} />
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

/// Share may have added slides to the saved lesson while the user was in another room.
#[hook]
fn use_added_slides(lesson: Lesson, on_edit: Callback<Edit>) {
    let (desk, _) = use_desk();
    use_effect_with(desk.visit, move |_| {
        let Lesson::Own { text, is_editing } = lesson else { return };
        if !is_editing && !desk.has_returned || saved::is_new(&text) {
            return;
        }
        let all = saved::all();
        let longer =
            all.first().filter(|last| last.text.starts_with(&*text) && all.iter().all(|saved| saved.text != *text));
        if let Some(longer) = longer {
            on_edit.emit(Edit::Text(longer.text.clone()));
        }
    });
}
