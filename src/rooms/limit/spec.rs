//! What a link of this room says.

use std::rc::Rc;

use crate::{
    engine::{
        countable::{MAX_NUMBER, limit::Order},
        cube::Word,
        generation::Script,
    },
    link::{LinkError, Query, name_of, whole_number},
};

/// A game is played whole when it is prepared, and Kleinberg–Mullainathan compares every pair of its languages.
pub const MAX_ROUNDS: u32 = 2000;
const DEFAULT_ROUNDS: u32 = 50;

/// A game in the limit. Its moments count the numbers printed.
#[derive(Clone, Debug, PartialEq)]
pub struct Limit {
    pub collection: Rc<str>,
    /// From 1.
    pub target: u32,
    pub order: Order,
    pub seed: u64,
    /// Its words are numbers.
    pub script: Rc<Script>,
    pub rounds: u32,
}

pub fn read_target(query: &mut Query) -> Result<u32, LinkError> {
    Ok(query.number("target", 1..=MAX_ROUNDS)?.unwrap_or(1))
}

pub fn read_rounds(query: &mut Query) -> Result<u32, LinkError> {
    Ok(query.number("rounds", 1..=MAX_ROUNDS)?.unwrap_or(DEFAULT_ROUNDS))
}

pub fn read(query: &mut Query) -> Result<Limit, LinkError> {
    query.allow(&["collection", "target", "adversary", "seed", "words", "rounds", "at"])?;
    Ok(Limit {
        collection: query.require("collection")?.into(),
        target: read_target(query)?,
        order: query.variant("adversary")?.unwrap_or_default(),
        seed: query.seed()?,
        script: Rc::new(query.script(MAX_ROUNDS, &mut |item| whole_number(item, 1..=MAX_NUMBER).map(Word))?),
        rounds: read_rounds(query)?,
    })
}

pub fn write(spec: &Limit, query: &mut Query) {
    query.put("collection", &spec.collection);
    query.put_unless("target", spec.target, 1);
    query.put_unless("adversary", name_of(spec.order), name_of(Order::default()));
    query.put_seed(spec.seed);
    query.put_unless("rounds", spec.rounds, DEFAULT_ROUNDS);
    query.put_list("words", spec.script.written(|word| word.0.to_string()));
}
