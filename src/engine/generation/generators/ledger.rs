//! What a generator with an explicit family can know: which languages still fit, and how many mistakes it has made
//! if each is the target.

use std::rc::Rc;

use crate::engine::{cube::Word, language::Family};

#[derive(Clone)]
pub struct Ledger {
    pub family: Rc<Family>,
    /// The members that have every printed word, each with the mistakes made on it.
    pub alive: Vec<(u32, u8)>,
    /// Moment, member, and whether it dropped out or was charged a mistake.
    events: Vec<(u32, u32, bool)>,
}

/// The ledger at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Accounts {
    pub family: Rc<Family>,
    /// For each member, the mistakes if it is the target; None once it has dropped out.
    pub mistakes: Vec<Option<u8>>,
    /// The members that the last printed word dropped, or charged, with their mistakes before.
    pub changed: Vec<(u32, u8)>,
    /// For `optimal`, the optimum that it keeps within. Otherwise the generator is `weights`.
    pub optimum: Option<u32>,
}

impl Ledger {
    pub fn new(family: Rc<Family>) -> Self {
        Ledger {
            alive: (0..family.members.len() as u32).map(|member| (member, 0)).collect(),
            family,
            events: Vec::new(),
        }
    }

    /// Records that `printed` followed `output`. `changed` is told of each member that drops out or is charged:
    /// its number, its mistakes before, and whether it dropped out.
    pub fn record(&mut self, moment: u32, output: Word, printed: Word, mut changed: impl FnMut(u32, u8, bool)) {
        self.alive.retain_mut(|(member, mistakes)| {
            let words = &self.family.members[*member as usize].words;
            let dropped = !words.contains(printed.0);
            if dropped || !words.contains(output.0) {
                changed(*member, *mistakes, dropped);
                self.events.push((moment, *member, dropped));
                *mistakes = mistakes.saturating_add(1);
            }
            !dropped
        });
    }

    pub fn memory(&self) -> Vec<u8> {
        self.alive.iter().map(|entry| entry.1).collect()
    }

    pub fn at(&self, moment: u32, optimum: Option<u32>) -> Accounts {
        let mut mistakes = vec![Some(0u8); self.family.members.len()];
        let mut changed = Vec::new();
        for &(when, member, dropped) in self.events.iter().take_while(|event| event.0 <= moment) {
            let before = mistakes[member as usize].unwrap_or(0);
            changed.extend((when == moment).then_some((member, before)));
            mistakes[member as usize] = (!dropped).then(|| before.saturating_add(1));
        }
        Accounts { family: self.family.clone(), mistakes, changed, optimum }
    }
}

impl Accounts {
    /// The languages that still fit, each with its weight, which is 2 to the power of its mistakes.
    pub fn weights(&self) -> impl Iterator<Item = (usize, u64)> + '_ {
        self.mistakes.iter().enumerate().filter_map(|(member, mistakes)| Some((member, 1 << (*mistakes)?)))
    }

    /// The weight of the languages that have `word`, and of them all.
    pub fn share(&self, word: Word) -> (u64, u64) {
        let has = |member: usize| self.family.members[member].words.contains(word.0);
        self.weights()
            .fold((0, 0), |(part, all), (member, weight)| (part + weight * u64::from(has(member)), all + weight))
    }
}
