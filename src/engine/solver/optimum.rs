//! The optimum of a family: the least b such that some generator makes at most b mistakes on every member, in every
//! order. A position is the languages that still fit, each with its unmarked words and the mistakes that it can spare.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Exhausted, canonical};
use crate::engine::{cube::bits, language::Family};

/// A set of words is one machine word.
pub const MAX_SOLVER_LENGTH: u32 = 6;

/// The longest search for an optimum: up to a minute.
pub const MAX_SOLVER_WORK: u64 = 600_000_000;

/// What [`Effort::Brief`](crate::engine::Effort) allows.
pub const BRIEF_SOLVER_WORK: u64 = 150_000;

/// Of remembered positions. At the limit they are forgotten, and the search goes on.
const MAX_MEMORY: usize = 140_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row {
    pub words: u64,
    pub spare: u8,
}

/// What has been proved: `lower` ≤ optimum ≤ `upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bounds {
    pub lower: u32,
    pub upper: u32,
}

impl std::fmt::Display for Bounds {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if self.lower == self.upper {
            write!(f, "{}", self.lower)
        } else {
            write!(f, "{} to {}", self.lower, self.upper)
        }
    }
}

impl Bounds {
    /// Before any search: `weights` makes at most ⌊log₂ s⌋ mistakes.
    pub fn known(family: &Family) -> Self {
        Bounds { lower: 0, upper: family.members.len().ilog2() }
    }

    pub fn exact(self) -> Option<u32> {
        (self.lower == self.upper).then_some(self.lower)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Solver {
    known: FxHashMap<Box<[u8]>, bool>,
    memory: usize,
    /// Counted in rows handled, so that a limit is the same on every machine.
    pub work: u64,
    pub limit: u64,
}

/// In units in which the generator has won below `2 * UNIT`: `weights` then keeps every language within its spare.
const UNIT: u64 = 1 << 32;

fn weight(row: &Row) -> u64 {
    UNIT >> row.spare.min(32)
}

impl Solver {
    pub fn new(limit: u64) -> Self {
        Solver { limit, ..Solver::default() }
    }

    pub fn is_exhausted(&self) -> bool {
        self.work > self.limit
    }

    /// Of what it has proved.
    pub fn bytes(&self) -> usize {
        self.memory
    }

    /// Each member's words, which fit one machine word.
    pub fn languages(family: &Family) -> Vec<u64> {
        family.members.iter().map(|member| member.words.0[0]).collect()
    }

    /// Closes in from both sides, since a bound far from the optimum is far easier to prove. `report` hears of each
    /// round, and the result is exact unless the limit was reached.
    pub fn bounds(&mut self, family: &Family, mut report: impl FnMut(Bounds, u64)) -> Bounds {
        let languages = Self::languages(family);
        let limit = self.limit;
        let mut bounds = Bounds::known(family);
        let mut allowance = 20_000;
        while bounds.exact().is_none() && self.work < limit {
            let before = bounds;
            for spare in [bounds.lower, bounds.upper - 1] {
                self.limit = limit.min(self.work + allowance);
                match self.wins(languages.iter().map(|&words| Row { words, spare: spare as u8 }).collect()) {
                    Ok(true) => bounds.upper = bounds.upper.min(spare),
                    Ok(false) => bounds.lower = bounds.lower.max(spare + 1),
                    Err(Exhausted) => {}
                }
            }
            // What a round has settled is remembered, so starting over repeats little.
            allowance = if bounds == before { (2 * allowance).min(4_000_000) } else { allowance };
            report(bounds, self.work);
        }
        self.limit = limit;
        bounds
    }

    /// Whether the generator, to move, can keep every language within its spare.
    pub fn wins(&mut self, mut rows: Vec<Row>) -> Result<bool, Exhausted> {
        self.work += rows.len() as u64;
        if self.is_exhausted() {
            return Err(Exhausted);
        }
        let (words, choices) = simplify(&mut rows);
        if rows.iter().map(weight).sum::<u64>() < 2 * UNIT {
            return Ok(true);
        }
        // Of two languages with nothing to spare, neither inside the other, one gets a mistake once their common words
        // are printed. A subset is the smaller number, and the rows are sorted.
        let tight = || rows.iter().filter(|row| row.spare == 0);
        if tight().zip(tight().skip(1)).any(|(smaller, larger)| smaller.words & !larger.words != 0) {
            return Ok(false);
        }
        let key = canonical::key(&rows, words);
        self.work += 4 * rows.len() as u64;
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let mut wins = false;
        for (_, output) in heaviest_first(&rows, tight().fold(choices, |outputs, row| outputs & row.words)) {
            if self.survives(&rows, output, choices)? {
                wins = true;
                break;
            }
        }
        self.memory += key.len() + 64;
        if self.memory > MAX_MEMORY {
            self.known = FxHashMap::default();
            self.memory = 0;
        }
        self.known.insert(key, wins);
        Ok(wins)
    }

    /// Whether the generator wins after `output`, whichever of `replies` is printed.
    pub fn survives(&mut self, rows: &[Row], output: u64, replies: u64) -> Result<bool, Exhausted> {
        let charge = |row: &Row| Some(Row { spare: row.spare.checked_sub(u8::from(row.words & output == 0))?, ..*row });
        let Some(rows) = rows.iter().map(charge).collect::<Option<Vec<Row>>>() else { return Ok(false) };
        // A reply that leaves too little weight loses without a search.
        for (_, printed) in heaviest_first(&rows, replies).into_iter().take_while(|reply| reply.0 >= 2 * UNIT) {
            let left = rows
                .iter()
                .filter(|row| row.words & printed != 0)
                .map(|row| Row { words: row.words ^ printed, ..*row });
            if !self.wins(left.collect())? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The word in the most weight is the likeliest best move, for either side.
fn heaviest_first(rows: &[Row], words: u64) -> Vec<(u64, u64)> {
    let lying_in = |word: u64| rows.iter().map(|row| weight(row) * u64::from(row.words & word != 0)).sum::<u64>();
    let mut words: Vec<(u64, u64)> = bits(words).map(|word| (lying_in(word), word)).collect();
    words.sort_by_key(|&(weight, _)| Reverse(weight));
    words
}

/// Reduces a position without changing its winner. Returns its words, and those that either side need consider.
fn simplify(rows: &mut Vec<Row>) -> (u64, u64) {
    loop {
        let count = rows.len();
        // For each word, the words that are in every language that it is in.
        let mut implied = [u64::MAX; 64];
        for row in rows.iter() {
            bits(row.words).for_each(|word| implied[word.trailing_zeros() as usize] &= row.words);
        }
        let implies = |word: u64| implied[word.trailing_zeros() as usize];
        let (all, common) = rows.iter().fold((0, u64::MAX), |(all, common), row| (all | row.words, common & row.words));
        // The adversary may as well print the common words. Of two words that always come together, one would be
        // common as soon as the other was printed.
        let has_twin = |word: u64| bits(implies(word) & (word - 1)).any(|other| implies(other) & word != 0);
        let words: u64 = bits(all & !common).filter(|&word| !has_twin(word)).sum();
        rows.iter_mut().for_each(|row| row.words &= words);
        // A language that can spare a mistake for each of its words cannot be lost on.
        rows.retain(|row| u32::from(row.spare) < row.words.count_ones());
        if rows.len() == count {
            rows.sort_unstable();
            // Of equal languages, the first has the least to spare.
            rows.dedup_by_key(|row| row.words);
            // If y is in every language that x is in, the generator loses nothing by outputting y instead, and the
            // adversary nothing by printing y first.
            return (words, bits(words).filter(|&word| implies(word) & words == word).sum());
        }
    }
}
