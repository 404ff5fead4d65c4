//! Editing a lecturer's own lesson, which lives in its link.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    rooms::lesson::{Edit, OwnDeck},
    scenario::Command,
    widgets::{Button, browser::typed, use_desk},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub own: Rc<OwnDeck>,
    pub at: usize,
    pub on_edit: Callback<Edit>,
    /// Makes it the saved lesson. None if it is that already.
    pub keep: Option<Callback<()>>,
}

#[component]
pub fn Editor(&Props { ref own, at, ref on_edit, ref keep }: &Props) -> Html {
    let (desk, send) = use_desk();
    let add = {
        let on_edit = on_edit.clone();
        move |event: Event| {
            let link = typed(&event);
            if !link.trim().is_empty() {
                on_edit.emit(Edit::Add(link));
            }
        }
    };
    html! {
        <div class="editor">
            if let Some(keep) = keep {
                <p class="hint bad">{ "This is not your saved lesson, so edits go into its link alone." }</p>
                <Button name="Keep as my lesson, in place of the last" on_press={keep} />
            }
            <label>
                { "Title" }
                <input value={own.title.clone()} oninput={on_edit.reform(|event: InputEvent| Edit::Title(typed(&event)))} />
            </label>
            <label>
                { "Caption" }
                <textarea rows="5" value={own.slides[at].caption.clone()} oninput={on_edit.reform(|event: InputEvent| Edit::Caption(typed(&event)))} />
            </label>
            <div class="row">
                <Button name="Move earlier" is_off={at == 0} on_press={on_edit.reform(|()| Edit::MoveEarlier)} />
                <Button name="Remove" is_off={own.slides.len() == 1} on_press={on_edit.reform(|()| Edit::Remove)} />
                <Button name="Undo the edit" is_off={desk.undo.is_none()} on_press={send.reform(|()| Command::Undo)} />
            </div>
            <label>{ "Add a slide from a link" }<input value="" placeholder="paste, then Enter" onchange={add} /></label>
            if keep.is_none() {
                <p class="hint">{ "In any room, Share has “Add to my lesson”. Here, Share gives the whole lesson as one link." }</p>
            }
        </div>
    }
}
