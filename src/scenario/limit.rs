use std::rc::Rc;

use super::{LinkError, Query, Question, patience, whole_number};
use crate::engine::{
    countable::{
        Collection,
        limit::{Order, Stream, WEIGHTED},
    },
    cube::Word,
    generation::Script,
};

/// A game is played while its link opens, and Kleinberg–Mullainathan compares every pair of its languages.
pub const MAX_ROUNDS: u32 = 2000;
const DEFAULT_ROUNDS: u32 = 50;

/// Of a number printed or sampled by hand.
pub const MAX_NUMBER: u64 = 1_000_000_000_000;

/// A game in the limit, played to its last round, and the moment of it that is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Limit {
    pub collection: Rc<Collection>,
    pub order: Order,
    pub seed: u64,
    /// Its words are numbers.
    pub script: Rc<Script>,
    pub stream: Rc<Stream>,
    /// How many numbers are printed.
    pub at: u32,
}

impl Limit {
    pub(super) fn read(query: &mut Query) -> Result<Self, LinkError> {
        query.allow(&["collection", "target", "adversary", "seed", "words", "rounds", "at"])?;
        let question = Question::Stream(query.to_string());
        let source = query.require("collection")?;
        let in_collection = |error| LinkError::in_text("collection", &source, error);
        let collection = Collection::parse(&source).map_err(in_collection)?;
        let target = query.number("target", 1..=collection.within(MAX_ROUNDS as usize) as u32)?.unwrap_or(1) as usize;
        let order = query.choice("adversary", Order::NAMES.into_iter())?.unwrap_or(Order::Increasing);
        let seed = query.seed()?;
        let script = query.script(MAX_ROUNDS, &mut |item| whole_number(item, 1..=MAX_NUMBER).map(Word))?;
        let rounds = query.number("rounds", 1..=MAX_ROUNDS)?.unwrap_or(DEFAULT_ROUNDS).max(script.length());
        if rounds > MAX_ROUNDS {
            return Err(LinkError::in_key("words", format!("A game is limited to {MAX_ROUNDS} rounds.")));
        }
        let languages = collection.first_infinite(target.max(rounds as usize).max(WEIGHTED)).map_err(in_collection)?;
        let play = || Stream::play(languages, target - 1, order, seed, &script, rounds, &patience::in_time);
        let stream = patience::ask(question, play).map_err(|error| LinkError::new(error.message))?;
        let at = query.number("at", 0..=rounds)?.unwrap_or(script.length());
        Ok(Limit { collection: Rc::new(collection), order, seed, script: Rc::new(script), stream: Rc::new(stream), at })
    }

    pub(super) fn write(&self, query: &mut Query) {
        query.put("collection", &self.collection.source);
        query.put_unless("target", self.stream.target + 1, 1);
        query.put_unless("adversary", Order::NAMES[self.order as usize].0, Order::NAMES[0].0);
        query.put_seed(self.seed);
        query.put_unless("rounds", self.last_moment(), DEFAULT_ROUNDS);
        query.put_list("words", self.script.written(|word| word.0.to_string()));
        query.put_unless("at", self.at, self.script.length());
    }

    pub fn last_moment(&self) -> u32 {
        self.stream.rounds.len() as u32
    }

    pub fn seek(&mut self, moment: u32) {
        self.at = moment;
    }

    /// With `number` printed at the moment shown. What was printed by hand after that is dropped.
    pub fn printing(&self, number: u64) -> Result<Self, String> {
        self.stream.check(number, self.at)?;
        let mut query = Query::default();
        Limit { script: Rc::new(self.script.fork(self.at, Word(number))), at: self.at + 1, ..self.clone() }
            .write(&mut query);
        Self::read(&mut query).map_err(|error| error.message)
    }
}
