//! The Markdown of a user's own lesson. The slide beside it is its preview.

use std::{cell::RefCell, rc::Rc};

use gloo::{file::Blob, timers::callback::Timeout, utils::document};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::saved;
use crate::{
    rooms::lesson::{Edit, Outline},
    scenario::Command,
    widgets::{Alert, Button, PAUSE_MS, Same, SlideContext, browser::typed, files, use_desk},
};

const KEY: &str = "text";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: Rc<str>,
    pub outline: Same<Outline>,
    pub at: u32,
    pub on_edit: Callback<Edit>,
}

#[component]
pub fn Editor(&Props { ref text, ref outline, at, ref on_edit }: &Props) -> Html {
    let (desk, send) = use_desk();
    let value: Rc<str> = desk.drafts.get(KEY).map_or(text.clone(), Rc::from);
    let (save, failure) = use_saving(desk.visit, value.clone());
    let field = use_node_ref();
    let on_caret = use_caret(field.clone(), text.clone(), outline.clone(), at);

    // A pause ends an edit, which is then previewed, and is what Undo takes back.
    let pause = use_mut_ref(|| None);
    let oninput = {
        let (send, save) = (send.clone(), save.clone());
        move |event: InputEvent| {
            let later = send.clone();
            pause.replace(Some(Timeout::new(PAUSE_MS, move || later.emit(Command::Try))));
            save.emit(typed(&event).into());
            send.emit(Command::Type(KEY.into(), typed(&event)));
        }
    };
    let add = {
        let on_edit = on_edit.clone();
        move |event: Event| {
            if !typed(&event).trim().is_empty() {
                on_edit.emit(Edit::Add(typed(&event)));
            }
        }
    };
    let slide = outline.slide_at(at);
    html! {
        <section class="editor" aria-label="Editor">
            <textarea ref={field} aria-label="Markdown" class="code" value={value.clone()} {oninput}
                autocapitalize="off" autocorrect="off" spellcheck="false" translate="no"
                onblur={send.reform(|_| Command::Commit)} onclick={on_caret.reform(drop)} onkeyup={on_caret.reform(drop)} />
            <Scenario {on_edit} />
            <div class="row">
                <Button name="Undo the edit" is_off={desk.undo.is_none() && value == *text} on_press={send.reform(|()| Command::Undo)} />
                <Button name="Redo the edit" is_off={!desk.can_redo} on_press={send.reform(|()| Command::Redo)} />
                <Button name="Move earlier" is_off={slide == 0} on_press={on_edit.reform(|()| Edit::MoveEarlier)} />
                <Button name="Remove" is_off={outline.slides() == 1} on_press={on_edit.reform(|()| Edit::Remove)} />
                <input aria-label="Add a slide from a link" value="" placeholder="Add a slide from a link" onchange={add} />
            </div>
            <Keeping text={value} {save} {failure} />
        </section>
    }
}

/// Saves each new text. Returns a callback that does so at once, and why the last was not saved.
#[hook]
fn use_saving(visit: u32, text: Rc<str>) -> (Callback<Rc<str>>, Option<String>) {
    // Setting it draws the editor again, which then says whether the lesson is saved.
    let failure = use_state(|| None);
    // What the saved lesson has, if there is one.
    let last = use_memo(visit, |_| RefCell::new(text.clone()));
    let save = {
        let (last, failure) = (last.clone(), failure.setter());
        Callback::from(move |text: Rc<str>| {
            let outcome = saved::follow(&last.borrow(), &text);
            failure.set(outcome.map(|()| last.replace(text)).err().map(|error| error.message));
        })
    };
    // For the buttons' edits. Typing cannot wait for an effect, which Yew puts off while keys keep coming.
    use_effect_with(text, {
        let save = save.clone();
        move |text| {
            if *last.borrow() != *text {
                save.emit(text.clone());
            }
        }
    });
    (save, (*failure).clone())
}

/// The preview follows the caret, and the text follows a slide that is turned. Returns a callback for a moved caret.
#[hook]
fn use_caret(field: NodeRef, text: Rc<str>, outline: Same<Outline>, at: u32) -> Callback<()> {
    let (_, send) = use_desk();
    let follow = {
        let (field, text, outline) = (field.clone(), text.clone(), outline.clone());
        Callback::from(move |()| {
            let Some(field) = field.cast::<HtmlTextAreaElement>().filter(|field| field.value() == *text) else {
                return;
            };
            let caret = field.selection_start().ok().flatten().unwrap_or(0) as usize;
            let offset = String::from_utf16_lossy(&Vec::from_iter(text.encode_utf16().take(caret))).len();
            if outline.moment_of(offset) != at {
                send.emit(Command::Seek(outline.moment_of(offset)));
            }
        })
    };
    use_effect_with((text, at), {
        let follow = follow.clone();
        move |(text, at)| {
            let Some(field) = field.cast::<HtmlTextAreaElement>() else { return };
            if document().active_element().as_ref() == Some(&field) {
                return follow.emit(());
            }
            scroll_to(&field, text, outline.source_of(outline.slide_at(*at)).start);
        }
    });
    follow
}

/// A text area tells the height of its whole text and of no part, so it is given the part for a moment.
fn scroll_to(field: &HtmlTextAreaElement, text: &str, offset: usize) {
    if field.value() != text {
        return;
    }
    let height_of = |part: &str| {
        field.set_value(&format!("{part}{}", "\n".repeat(100)));
        field.scroll_height()
    };
    let top = height_of(&text[..offset]) - height_of("");
    field.set_value(text);
    let caret = text[..offset].encode_utf16().count() as u32;
    let _ = field.set_selection_range(caret, caret);
    field.set_scroll_top(top);
}

#[derive(Properties, PartialEq)]
struct ScenarioProps {
    on_edit: Callback<Edit>,
}

/// Playing on the slide, and keeping what has been played.
#[component]
fn Scenario(ScenarioProps { on_edit }: &ScenarioProps) -> Html {
    let Some(SlideContext { played: Some(played), send, .. }) = use_context::<Option<SlideContext>>().flatten() else {
        return Html::default();
    };
    html! {
        <div class="row">
            <Button name="Moment back" on_press={send.reform(|()| Command::Shift(-1))} />
            <Button name="Moment on" on_press={send.reform(|()| Command::Shift(1))} />
            <Button name="Keep what is played" on_press={on_edit.reform(move |()| Edit::Scenario(played.to_string()))} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct KeepingProps {
    text: Rc<str>,
    save: Callback<Rc<str>>,
    failure: Option<String>,
}

#[component]
fn Keeping(KeepingProps { text, save, failure }: &KeepingProps) -> Html {
    let redraw = use_force_update();
    let is_saved = saved::all().iter().any(|saved| saved.text == **text);
    let switch = {
        let (text, save) = (text.clone(), save.clone());
        move |()| {
            if is_saved {
                saved::remove(&text)
            } else {
                save.emit(text.clone())
            }
            redraw.force_update();
        }
    };
    let text = text.clone();
    let download = move |()| files::save(&format!("{}.md", saved::title(&text)), Blob::new(&*text));
    html! {
        <>
            <Alert reason={failure.clone()} />
            <div class="row">
                <Button name="Download .md" on_press={download} />
                <Button name={if is_saved { "Delete from this browser" } else { "Save in this browser" }} class="plain" on_press={switch} />
            </div>
            <p class="hint">{ "Each edit is saved in this browser. Safari clears that after seven days away, so keep the file too." }</p>
        </>
    }
}
