//! The three parts of a step, each stated beside its controls.

use yew::prelude::*;

use crate::{
    engine::board::{Hand, Slot},
    rooms::board::edits::{ADD_KEY, ERASE_KEY, Edit},
    scenario::Command,
    text::counted,
    widgets::{Button, Toggle, browser::typed, keyboard::shortcut, use_desk, use_key},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub hand: Hand,
    pub on_edit: Callback<Edit>,
}

#[component]
pub fn Rules(Props { hand, on_edit }: &Props) -> Html {
    use_key({
        let on_edit = on_edit.clone();
        Callback::from(move |event| match shortcut(&event) {
            Some(key) if key == "d" => on_edit.emit(Edit::Done),
            Some(key) => key.parse().into_iter().for_each(|digit| on_edit.emit(Edit::Add(digit))),
            None => {}
        })
    });
    let group = |(place, &Slot { number, count, picked, .. }): (usize, &Slot)| {
        let is_on = picked == count;
        let on_press = on_edit.reform(move |()| Edit::Erase(place, if is_on { 0 } else { count }));
        html! {
            <>
                <Toggle name={format!("All {number}s")} {is_on} {on_press} />
                <Count name={format!("How many {number}s to erase")} field={format!("{ERASE_KEY}{place}")} count={picked} />
            </>
        }
    };
    let add = |zeros: u64| {
        html! {
            <Toggle name={format!("+{zeros}")} is_on={hand.zeros == zeros} on_press={on_edit.reform(move |()| Edit::Add(zeros))} />
        }
    };
    let picked: u64 = hand.slots.iter().map(|slot| slot.picked).sum();
    html! {
        <ol class="rules">
            <li class="met">
                <p><b>{ "Raise" }</b>{ " a smallest number" }</p>
                <span>{ hand.raised().map_or("none is left".into(), |to| format!("{} → {to}", to - 1)) }</span>
            </li>
            <li class={if picked > 0 { "met" } else { "due" }}>
                <p><b>{ "Erase" }</b>{ " at least one" }</p>
                <span>{ if picked > 0 { counted(picked, "stack") } else { "tap stacks".into() } }</span>
                { for hand.slots.iter().enumerate().filter(|(_, slot)| slot.count > 1).map(group) }
            </li>
            <li class={(picked > 0).then_some("due")}>
                <p><b>{ "Add" }</b>{ " any zeros" }</p>
                { for (0..4).map(add) }
                <Count name="Zeros to add" field={ADD_KEY} count={hand.zeros} />
                <Button name="Done" class="primary done" on_press={on_edit.reform(|()| Edit::Done)} />
            </li>
        </ol>
    }
}

#[derive(Properties, PartialEq)]
struct CountProps {
    name: AttrValue,
    field: AttrValue,
    count: u64,
}

/// A field that is tried at each key.
#[component]
fn Count(CountProps { name, field, count }: &CountProps) -> Html {
    let (desk, send) = use_desk();
    let refused = desk.drafts.get(field).map(str::to_owned);
    let is_wrong = refused.is_some() && desk.problem.is_some();
    let value = refused.or((*count > 0).then(|| count.to_string())).unwrap_or_default();
    let field = field.clone();
    let oninput = send.reform(move |event: InputEvent| Command::Set(field.to_string(), typed(&event)));
    html! {
        <input aria-label={name} aria-invalid={is_wrong.then_some("true")} inputmode="numeric" autocomplete="off" placeholder="…" {value} {oninput} />
    }
}
