//! What the room's fields and clicks do.

use std::rc::Rc;

use super::{
    Limit,
    spec::{read_rounds, read_target},
};
use crate::{
    engine::{
        countable::{MAX_NUMBER, limit::Order},
        cube::Word,
    },
    link::{LinkError, Query, whole_number},
    scenario,
    text::same_but_for_spacing,
};

#[derive(Clone, Debug)]
pub enum Edit {
    Collection(String),
    Target(u32),
    Order(Order),
    Seed(u64),
    Rounds(u32),
    Print(u64),
    PrintTyped(String),
}

type Change<'a> = scenario::Change<'a, Limit>;

pub fn typed(key: &str, text: &str) -> Result<Edit, LinkError> {
    let mut field = Query::of_field(key, text);
    Ok(match key {
        "target" => Edit::Target(read_target(&mut field)?),
        "seed" => Edit::Seed(field.seed()?),
        "rounds" => Edit::Rounds(read_rounds(&mut field)?),
        _ => Edit::Collection(text.into()),
    })
}

pub fn apply(change: &mut Change, edit: Edit) -> Result<(), LinkError> {
    match edit {
        Edit::Collection(source) => {
            if !same_but_for_spacing(&source, &change.spec.collection) {
                forget_play(change);
            }
            change.spec.collection = source.into();
        }
        Edit::Target(target) => {
            if target != change.spec.target {
                forget_play(change);
            }
            change.spec.target = target;
        }
        Edit::Order(order) => {
            spell_out(change);
            change.spec.order = order;
        }
        Edit::Seed(seed) if seed == change.spec.seed => {}
        Edit::Seed(seed) => {
            spell_out(change);
            change.spec.seed = seed;
        }
        Edit::Rounds(rounds) => change.spec.rounds = rounds,
        Edit::Print(number) => print(change, number)?,
        Edit::PrintTyped(text) => print(change, whole_number(&text, 1..=MAX_NUMBER).map_err(LinkError::new)?)?,
    }
    Ok(())
}

fn forget_play(change: &mut Change) {
    change.spec.script = Rc::default();
    change.at = Some(0);
}

/// Keeps the numbers that led up to one by hand, whatever the adversary would print now.
fn spell_out(change: &mut Change) {
    let rounds = &change.shown.ready.stream.rounds;
    let printed = |moment: u32| Some(Word(rounds.get(moment as usize - 1)?.printed));
    change.spec.script = Rc::new(change.spec.script.spelt_out(printed));
}

/// What was printed by hand after the moment shown is dropped.
fn print(change: &mut Change, number: u64) -> Result<(), LinkError> {
    let at = change.shown.at;
    change.shown.ready.stream.check(number, at).map_err(LinkError::new)?;
    change.spec.script = Rc::new(change.spec.script.fork(at, Word(number)));
    change.at = Some(at + 1);
    Ok(())
}
