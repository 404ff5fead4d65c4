use std::{cell::RefCell, rc::Rc};

use super::{Solver, optimum::Row};
use crate::engine::{
    cube::{Marked, Word},
    generation::{Choice, Generator, Knowledge, Past, Rule, generators::Ledger},
    language::Family,
};

/// `optimal`: a safe word if there is one, or else the first word after which it can still keep within the optimum.
#[derive(Clone)]
pub struct Optimal {
    ledger: Ledger,
    optimum: u32,
    /// It has proved the optimum, and remembers how.
    solver: Rc<RefCell<Solver>>,
    output: Word,
}

impl Optimal {
    /// `solver` has proved that `optimum` is the family's.
    pub fn knowing(family: Rc<Family>, optimum: u32, mut solver: Solver) -> Self {
        // A generator has to answer, and what is left is no harder than what has been solved.
        solver.limit = u64::MAX;
        Optimal { ledger: Ledger::new(family), optimum, solver: Rc::new(solver.into()), output: Word(0) }
    }

    pub fn optimum(&self) -> u32 {
        self.optimum
    }

    pub(super) fn solver(&self) -> Rc<RefCell<Solver>> {
        self.solver.clone()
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
        let rows: Vec<Row> = self.ledger.alive.iter().map(row).collect();
        let safe = unmarked().find(|word| !rows.is_empty() && rows.iter().all(|row| row.words >> word.0 & 1 == 1));
        // A language that is all printed would have ended the game.
        let rows: Vec<Row> = rows.into_iter().filter(|row| row.words != 0).collect();
        let mut solver = self.solver.borrow_mut();
        let wins = |word: &Word| solver.survives(&rows, 1 << word.0, left) == Ok(true);
        self.output =
            safe.or_else(|| unmarked().find(wins)).or_else(|| unmarked().next()).expect("some word is unmarked");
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
