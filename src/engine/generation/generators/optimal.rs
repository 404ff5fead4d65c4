use std::{cell::RefCell, rc::Rc};

use super::Ledger;
use crate::engine::{
    cube::{Marked, Word},
    generation::{Bound, Choice, Generator, GeneratorKind, Knowledge, Line, Past, Promise, Refusal, Rule, Trait},
    language::Family,
    solver::{Row, Solver},
};

pub const KIND: GeneratorKind = GeneratorKind {
    name: "optimal",
    title: "Optimal",
    promise: Promise::Family,
    traits: &[Trait::Solves],
    pseudocode: &[
        Line::Plain("if an unmarked word is in all languages that fit:"),
        Line::Safe("  output the first such word"),
        Line::Plain("else:"),
        Line::Crucial("  search the rest of the game"),
        Line::Crucial("  output the first word that keeps the optimum"),
    ],
    bound: |_, setup| {
        let optimum = setup.optimal?.optimum;
        Some(Bound { mistakes: optimum.into(), caption: optimum.to_string() })
    },
    build: |setup| Ok(Box::new(setup.optimal.ok_or(Refusal::NoFamily)?.clone())),
};

/// A safe word if there is one, or else the first word after which it can still keep within the optimum.
#[derive(Clone)]
pub struct Optimal {
    ledger: Ledger,
    optimum: u32,
    source: Source,
    output: Word,
}

/// How it finds that word.
#[derive(Clone)]
enum Source {
    Search(Rc<RefCell<Solver>>),
    /// Its output at each moment of one run, which was searched for elsewhere.
    Record(Rc<[Word]>),
}

impl Optimal {
    /// `solver` has proved that `optimum` is the family's. If it reaches its limit, the outputs from then on are void.
    pub fn searching(family: Rc<Family>, optimum: u32, solver: Rc<RefCell<Solver>>) -> Self {
        Optimal { ledger: Ledger::new(family), optimum, source: Source::Search(solver), output: Word(0) }
    }

    /// For the one run in which it gave these `outputs`.
    pub fn recorded(family: Rc<Family>, optimum: u32, outputs: &[Word]) -> Self {
        Optimal { ledger: Ledger::new(family), optimum, source: Source::Record(outputs.into()), output: Word(0) }
    }

    pub fn optimum(&self) -> u32 {
        self.optimum
    }
}

impl Rule for Optimal {
    fn choose(&mut self, marked: &Marked) -> Choice {
        let unmarked = || marked.cube().words().filter(|&word| !marked.contains(word));
        let left: u64 = unmarked().map(|word| 1 << word.0).sum();
        let row = |&(member, mistakes): &(u32, u8)| Row {
            words: self.ledger.family.members[member as usize].words.0[0] & left,
            spare: (self.optimum as u8).saturating_sub(mistakes),
        };
        let mut rows: Vec<Row> = self.ledger.alive.iter().map(row).collect();
        let safe = unmarked().find(|word| !rows.is_empty() && rows.iter().all(|row| row.words >> word.0 & 1 == 1));
        // A language that is all printed would have ended the game.
        rows.retain(|row| row.words != 0);
        let best = || match &self.source {
            Source::Search(solver) => {
                unmarked().find(|word| solver.borrow_mut().survives(&rows, 1 << word.0, left) == Ok(true))
            }
            Source::Record(outputs) => outputs.get(marked.count() as usize).copied(),
        };
        self.output = safe.or_else(best).or_else(|| unmarked().next()).expect("some word is unmarked");
        Choice { word: self.output, crucial: safe.is_none() }
    }

    fn observe(&mut self, word: Word, marked: &Marked) {
        self.ledger.record(marked.count(), self.output, word, |_, _, _| {});
    }
}

impl Generator for Optimal {
    fn knowledge(&self, past: &Past) -> Knowledge {
        Knowledge::Accounts(self.ledger.at(past.moment, Some(self.optimum)))
    }

    fn memory(&self, _: &Marked) -> Option<Vec<u8>> {
        Some(self.ledger.memory())
    }
}
