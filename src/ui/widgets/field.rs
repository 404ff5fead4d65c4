//! Fields for the keys of a link.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{select, typed};
use crate::ui::{
    component::{Hooks, With},
    host::Host,
};

/// A pause in typing this long tries the text.
const PAUSE_MS: u32 = 450;

/// More than any formula has. Laying out a longer text holds the page up, so it waits until the field is entered.
const MOST_SHOWN_BYTES: usize = 100_000;

/// A text field for the key `link_key`, whose value in the scenario is `value`.
pub fn field(
    host: &Host,
    name: &'static str,
    link_key: &'static str,
    class: &'static str,
    value: &dyn ToString,
) -> Html {
    let value = AttrValue::from(value.to_string());
    host.component("field", move |hooks, host| text_field(hooks, host, name, link_key, class, &value))
}

/// A choice among the values that a key can have.
pub fn key_select(host: &Host, name: &'static str, key: &'static str, values: &[&'static str], chosen: usize) -> Html {
    let (options, values) = (values.iter().map(|&value| value.into()).collect(), values.to_vec());
    select(name, options, chosen, host.callback(move |host, index: usize| host.set_key(key, values[index])))
}

fn text_field(
    hooks: &mut Hooks,
    host: &Host,
    name: &'static str,
    key: &'static str,
    class: &'static str,
    value: &AttrValue,
) -> Html {
    // What was typed stays as it is until the field is left, even once the scenario has it in another form.
    let (pause, draft) = (hooks.kept(|| None), hooks.local::<Option<AttrValue>>());
    let (set_draft, forget) = (draft.setter(), draft.setter().with(None));
    hooks.listen(None, &["hashchange"], forget.with(()));
    let commit = {
        let pause = pause.clone();
        host.callback(move |host, ()| {
            forget.emit(());
            if pause.take().is_some() {
                host.commit();
            }
        })
    };
    let oninput = host.callback(move |host, event: InputEvent| {
        let text = typed(&event);
        set_draft.emit(Some(text.clone().into()));
        // An emptied field is on its way to another value.
        let (later, wait) = (host.clone(), if text.trim().is_empty() { 100 * PAUSE_MS } else { PAUSE_MS });
        host.quietly(|state| {
            state.typed.put(key, text);
            (state.problem, state.waiting) = (None, None);
        });
        pause.replace(Some(Timeout::new(wait, move || later.commit())));
    });
    let onkeydown = commit.filter_reform(|event: KeyboardEvent| (event.key() == "Enter").then_some(()));
    let state = host.state();
    let wrong = state
        .problem
        .as_ref()
        .and_then(|problem| problem.typed.as_ref())
        .is_some_and(|typed| typed.key == key && !typed.error.out_of_work);
    let value = state.typed.get(key).map_or(draft.get().unwrap_or(value.clone()), |text| text.to_owned().into());
    let entered = hooks.local::<bool>();
    let placeholder =
        (value.len() > MOST_SHOWN_BYTES && !entered.get()).then_some("Too long to show. Click to edit it.");
    let value = if placeholder.is_some() { AttrValue::default() } else { value };
    // Only then: drawing a field as it is entered makes Firefox drop its selection.
    let onfocus = placeholder.map(|_| entered.setter().with(true));
    let (id, inputmode) = (format!("key-{key}"), (class == "number").then_some("numeric"));
    html! {
        <div class={classes!("field", class)}>
            <label for={id.clone()}>{ name }</label>
            <input {id} {value} {placeholder} {onfocus} {inputmode} {oninput} onkeydown={move |event| _ = onkeydown.emit(event)} onblur={commit.with(())}
                aria-invalid={wrong.then_some("true")} aria-describedby={wrong.then_some("problem")}
                autocomplete="off" autocapitalize="off" spellcheck="false" />
        </div>
    }
}
