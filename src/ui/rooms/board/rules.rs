//! The three parts of a step, each stated beside its controls.

use yew::prelude::*;

use super::on_board;
use crate::{
    engine::board::{Hand, Illegal, MAX_STACKS, Slot},
    scenario::whole_number,
    text::counted,
    ui::{
        browser::is_taken,
        component::{Hooks, Local, With},
        host::Host,
        widgets::{button, toggle, typed},
    },
};

fn on_hand<T: 'static>(host: &Host, change: impl Fn(&mut Hand, T) + 'static) -> Callback<T> {
    on_board(host, move |host, mut board, input| {
        change(&mut board.hand, input);
        board.hand.hinted = false;
        host.edit(board);
    })
}

/// A field's name, and text in it that is no count yet.
type Refused = Local<Option<(String, String)>>;

/// A field for a count, which refuses what `check` does.
fn count_field(
    host: &Host,
    refused: &Refused,
    name: String,
    value: u64,
    check: impl Fn(u64) -> Option<Illegal> + 'static,
    set: Callback<u64>,
) -> Html {
    let wrong = refused.get().filter(|refused| refused.0 == name).map(|refused| refused.1);
    let (refused, own) = (refused.clone(), name.clone());
    let oninput = host.callback(move |host, event: InputEvent| {
        let text = typed(&event);
        let count =
            whole_number(&format!("0{}", text.trim()), 0..=u64::MAX).map_err(|_| "A count is a whole number.".into());
        let count = count.and_then(|count| check(count).map_or(Ok(count), |rule| Err(rule.to_string())));
        refused.set(count.is_err().then(|| (own.clone(), text)));
        count.map_or_else(|reason| host.refuse(reason), |count| set.emit(count));
    });
    let invalid = wrong.is_some().then_some("true");
    let value = wrong.unwrap_or(if value == 0 { String::new() } else { value.to_string() });
    html! {
        <input aria-label={name} aria-invalid={invalid} inputmode="numeric" autocomplete="off" placeholder="…" {value} {oninput} />
    }
}

pub fn view(host: &Host, hand: Hand) -> Html {
    host.component("rules", move |hooks, host| rules(hooks, host, &hand))
}

fn rules(hooks: &mut Hooks, host: &Host, hand: &Hand) -> Html {
    let refused: Refused = hooks.local();
    if hooks.changed(hand.clone()) {
        refused.set(None);
    }
    let pending = refused.clone();
    let done = on_board(host, move |host, board, ()| match board.done() {
        _ if pending.get().is_some() => host.refuse("Mend or clear the count first."),
        Ok(next) => host.edit(next),
        Err(rule) => host.refuse(rule),
    });
    let set_zeros = on_hand(host, |hand, zeros| hand.zeros = zeros);
    let (by_key, zeros_by_key) = (done.clone(), set_zeros.clone());
    hooks.on_key(move |event| match (&*event.key(), event.key().parse::<u64>()) {
        _ if is_taken(event) || event.ctrl_key() || event.meta_key() => {}
        ("d" | "D", _) => by_key.emit(()),
        (_, Ok(digit)) => zeros_by_key.emit(digit),
        _ => {}
    });

    let group = |(place, slot): (usize, &Slot)| {
        let (number, present) = (slot.number, slot.count);
        let pick = on_hand(host, move |hand, count| {
            hand.slots.get_mut(place).into_iter().for_each(|slot| slot.picked = count)
        });
        let check = move |wanted| (wanted > present).then_some(Illegal::Missing { number, wanted, present });
        let all = slot.picked == present;
        html! {
            <>
                { toggle(format!("All {number}s"), all, pick.with(if all { 0 } else { present })) }
                { count_field(host, &refused, format!("How many {number}s to erase"), slot.picked, check, pick) }
            </>
        }
    };
    let picked: u64 = hand.slots.iter().map(|slot| slot.picked).sum();
    let zeros = (0..4).map(|zeros| toggle(format!("+{zeros}"), hand.zeros == zeros, set_zeros.with(zeros)));
    let too_many = |zeros| (zeros > MAX_STACKS).then_some(Illegal::Crowded);
    html! {
        <ol class="rules">
            <li class="met">
                <p><b>{ "Raise" }</b>{ " a smallest number" }</p>
                <span>{ hand.raised().map_or("none is left".into(), |to| format!("{} → {to}", to - 1)) }</span>
            </li>
            <li class={if picked > 0 { "met" } else { "due" }}>
                <p><b>{ "Erase" }</b>{ " at least one" }</p>
                <span>{ if picked > 0 { counted(picked, "stack") } else { "tap stacks".into() } }</span>
                { for hand.slots.iter().enumerate().filter(|slot| slot.1.count > 1).map(group) }
            </li>
            <li class={if picked > 0 { "due" } else { "" }}>
                <p><b>{ "Add" }</b>{ " any zeros" }</p>
                { for zeros }
                { count_field(host, &refused, "Zeros to add".into(), hand.zeros, too_many, set_zeros.clone()) }
                { button("Done", "primary done", done) }
            </li>
        </ol>
    }
}
