use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{browser::typed, keyboard::key, use_desk};
use crate::scenario::Command;

/// A pause in typing this long tries the text.
pub const PAUSE_MS: u32 = 450;

/// More than any formula has. Laying out a longer text holds the page up, so it waits until the field is entered.
const MOST_SHOWN_BYTES: usize = 100_000;

/// Of text with line breaks. The rest scrolls.
const MOST_ROWS: usize = 3;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: &'static str,
    pub link_key: &'static str,
    pub class: &'static str,
    /// What the scenario has.
    pub value: AttrValue,
    #[prop_or_default]
    pub readonly: bool,
    /// Whether line breaks in pasted text matter. An `<input>` would drop them.
    #[prop_or_default]
    pub keeps_lines: bool,
    /// After the text.
    #[prop_or_default]
    pub children: Html,
}

/// A text field for one key of the link.
#[component]
pub fn Field(&Props { name, link_key, class, ref value, readonly, keeps_lines, ref children }: &Props) -> Html {
    let (desk, send) = use_desk();
    let pause = use_mut_ref(|| None);
    let is_entered = use_state(|| false);

    let oninput = {
        let send = send.clone();
        move |event: InputEvent| {
            let text = typed(&event);
            let later = send.clone();
            // An emptied field is on its way to another value.
            pause.replace((!text.trim().is_empty()).then(|| Timeout::new(PAUSE_MS, move || later.emit(Command::Try))));
            send.emit(Command::Type(link_key.into(), text));
        }
    };
    let onblur = send.reform(|_| Command::Commit);
    let onkeydown = move |event: KeyboardEvent| {
        if key(&event) == "enter" && !(keeps_lines && event.shift_key()) {
            event.prevent_default();
            send.emit(Command::Commit);
        }
    };

    let value = desk.drafts.get(link_key).map_or(value.clone(), |text| text.to_owned().into());
    let is_folded = value.len() > MOST_SHOWN_BYTES && !*is_entered;
    let value = if is_folded { AttrValue::default() } else { value };
    let placeholder = is_folded.then_some("Too long to show. Click to edit it.");
    // Only then: drawing a field as it is entered makes Firefox drop its selection.
    let onfocus = is_folded.then(|| Callback::from(move |_| is_entered.set(true)));
    let is_wrong = desk.problem.as_ref().is_some_and(|problem| problem.is_in(link_key));
    let id = format!("key-{link_key}");
    let rows = keeps_lines.then(|| value.lines().count().clamp(1, MOST_ROWS).to_string());
    html! {
        <div class={classes!("field", class)}>
            <label for={id.clone()}>{ name }</label>
            <@{if keeps_lines { "textarea" } else { "input" }} {id} {value} {placeholder} {readonly} {onfocus} {oninput} {onkeydown} {onblur}
                class={keeps_lines.then_some("line")} {rows} wrap={keeps_lines.then_some("off")} enterkeyhint="done"
                inputmode={(class == "number").then_some("numeric")}
                aria-invalid={is_wrong.then_some("true")} aria-describedby={is_wrong.then_some("problem")}
                autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" translate="no" />
            { children.clone() }
        </div>
    }
}
