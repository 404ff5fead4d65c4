//! A list that is pasted or loaded. The worker reads it, as it may have megabytes.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use super::{alert, button, typed};
use crate::{
    job::{Job, Reply},
    text::grouped,
    ui::{
        component::{Hooks, Local, With, component},
        files,
        worker::Work,
    },
};

/// A browser takes seconds to lay out a field with megabytes in it, so a longer list is kept out of sight.
const MOST_SHOWN_BYTES: usize = 10_000;

thread_local! {
    /// The last form's name and text, which outlive its sheet.
    static KEPT: RefCell<(&'static str, AttrValue)> = const { RefCell::new(("", AttrValue::Static(""))) };
}

/// The list as the worker has read it, and where to say why it cannot be used.
pub type Listed = (Rc<Reply>, Local<String>);

/// A button's name, and what it does with the list.
pub type Use = (&'static str, Callback<Listed>);

pub fn list_form(name: &'static str, read: Callback<String, Job>, uses: Vec<Use>) -> Html {
    component("list", move |hooks| view(hooks, name, &read, &uses))
}

fn view(hooks: &mut Hooks, name: &'static str, read: &Callback<String, Job>, uses: &[Use]) -> Html {
    let (failure, pressed, redraw) = (hooks.local::<String>(), hooks.local::<Option<usize>>(), hooks.redraw.clone());
    let value = KEPT.with_borrow(|kept| if kept.0 == name { kept.1.clone() } else { AttrValue::default() });
    let work = Work::on(hooks, pressed.get().map(|_| read.emit(value.as_str().into())));
    let (apply, done, fail) = (pressed.get().map(|place| uses[place].1.clone()), pressed.clone(), failure.clone());
    hooks.effect(work.reply.is_some(), move || {
        if let Some((reply, apply)) = work.reply.zip(apply) {
            match &*reply {
                Reply::Failed(reason) => fail.set(reason.clone()),
                _ => apply.emit((reply, fail)),
            }
            done.set(None);
        }
    });
    let problem = failure.get();
    let placeholder =
        (value.len() > MOST_SHOWN_BYTES).then(|| format!("A list of {} bytes is loaded.", grouped(value.len() as u64)));
    let value = if placeholder.is_some() { AttrValue::default() } else { value };
    let set = Callback::from(move |result: Result<String, String>| {
        failure.set(result.map(|new| KEPT.set((name, new.into()))).err().unwrap_or_default());
        redraw.force_update();
    });
    let offer = |(place, (name, _)): (usize, &Use)| button(*name, "", pressed.setter().with(Some(place)));
    html! {
        <>
            <textarea aria-label={name} class="code" rows="2" {value} {placeholder} oninput={set.reform(|event: InputEvent| Ok(typed(&event)))} />
            <div class="row">
                { files::opener("Load a file", set) }
                { for uses.iter().enumerate().map(offer) }
                if work.running {
                    <progress aria-label="Reading" />{ button("Stop", "", pressed.setter().with(None)) }
                }
            </div>
            { alert(problem) }
        </>
    }
}
