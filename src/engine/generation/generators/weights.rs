use std::rc::Rc;

use super::Ledger;
use crate::engine::{
    cube::{BitSet, Marked, Word, bits},
    generation::{Choice, Generator, Knowledge, Past, Rule},
    language::Family,
};

use crate::engine::generation::{Bound, GeneratorKind, Line, Promise, Refusal};

pub const KIND: GeneratorKind = GeneratorKind {
    name: "weights",
    title: "Weights",
    promise: Promise::Family,
    traits: &[],
    pseudocode: &[
        Line::Plain("at the start, each language weighs 1"),
        Line::Always("output y, the unmarked word in the most weight"),
        Line::Plain("when x is printed:"),
        Line::Plain("  a language without x drops to 0"),
        Line::Plain("  a language with x but without y doubles"),
    ],
    bound: |_, setup| {
        let mistakes = setup.family?.members.len().ilog2();
        Some(Bound { mistakes: mistakes.into(), caption: format!("⌊log₂ s⌋ = {mistakes}") })
    },
    build: |setup| Ok(Box::new(Weights::new(setup.family.ok_or(Refusal::NoFamily)?.clone()))),
};

/// The rule of Kleinberg, Peale and Reingold: output the word that lies in the most weight. A language doubles when it
/// outlives a mistake, and those that drop out pay for it, so the total never grows: at most ⌊log₂ s⌋ mistakes.
#[derive(Clone)]
pub struct Weights {
    ledger: Ledger,
    /// The weight that each word lies in. The total is at most s, so 32 bits are exact.
    scores: Vec<u32>,
    total: u32,
    output: Word,
    /// Whether no weight has changed since `output` was chosen.
    steady: bool,
}

fn add(scores: &mut [u32], words: &BitSet, weight: u32) {
    for (block, scores) in words.0.iter().zip(scores.chunks_mut(64)) {
        for score in bits(*block).map(|bit| bit.trailing_zeros() as usize) {
            scores[score] = scores[score].wrapping_add(weight);
        }
    }
}

impl Weights {
    pub fn new(family: Rc<Family>) -> Self {
        let mut scores = vec![0; family.cube.size() as usize];
        family.members.iter().for_each(|member| add(&mut scores, &member.words, 1));
        Weights {
            total: family.members.len() as u32,
            ledger: Ledger::new(family),
            scores,
            output: Word(0),
            steady: false,
        }
    }
}

impl Rule for Weights {
    fn choose(&mut self, marked: &Marked) -> Choice {
        let score = |word: &Word| self.scores[word.0 as usize];
        let unmarked = |from: Word| (from.0..self.scores.len() as u64).map(Word).filter(|&word| !marked.contains(word));
        // With the same weights, the answer is the same word or the next that ties with it.
        let tied = self.steady.then(|| unmarked(self.output).find(|word| score(word) == score(&self.output))).flatten();
        let word = tied.or_else(|| unmarked(Word(0)).rev().max_by_key(score)).expect("some word is unmarked");
        let crucial = score(&word) < self.total.max(1);
        (self.output, self.steady) = (word, true);
        Choice { word, crucial }
    }

    fn observe(&mut self, word: Word, marked: &Marked) {
        let family = self.ledger.family.clone();
        self.ledger.record(marked.count(), self.output, word, |member, mistakes, dropped| {
            let change = if dropped { (1u32 << mistakes).wrapping_neg() } else { 1 << mistakes };
            add(&mut self.scores, &family.members[member as usize].words, change);
            (self.total, self.steady) = (self.total.wrapping_add(change), false);
        });
    }
}

impl Generator for Weights {
    fn knowledge(&self, past: &Past) -> Knowledge {
        Knowledge::Accounts(self.ledger.at(past.moment, None))
    }

    fn memory(&self, _: &Marked) -> Option<Vec<u8>> {
        Some(self.ledger.memory())
    }
}
