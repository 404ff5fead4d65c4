//! Counts the words of a monotone CNF exactly, within a limit on the work.

use rustc_hash::FxHashMap;

use super::clauses::minimal;
use crate::engine::{
    Effort,
    cube::{Cube, bits},
};

/// In comparisons of two clauses: some milliseconds, and about a quarter of a second.
const BRIEF_WORK: u64 = 4_000_000;
const FULL_WORK: u64 = 150_000_000;

/// What it costs to handle a clause in one call, beside comparing it.
const WORK_A_CLAUSE: usize = 60;

/// A share of all words, in units of 2⁻⁶⁴. With at most 64 variables every share is a whole number of those.
type Share = u128;
const ALL: Share = 1 << 64;

pub fn words(clauses: &[u64], cube: Cube, effort: Effort) -> Option<u128> {
    let work = if effort == Effort::Brief { BRIEF_WORK } else { FULL_WORK };
    Some(Counter { known: FxHashMap::default(), work }.share(clauses)? >> (64 - cube.n()))
}

struct Counter {
    known: FxHashMap<Box<[u64]>, Share>,
    work: u64,
}

impl Counter {
    /// Of the words with a 1 in each clause. The clauses are [`minimal`].
    fn share(&mut self, clauses: &[u64]) -> Option<Share> {
        match *clauses {
            [] => return Some(ALL),
            [clause] => return Some(ALL - (ALL >> clause.count_ones())),
            _ => self.charge(WORK_A_CLAUSE * clauses.len())?,
        }
        if let Some(&share) = self.known.get(clauses) {
            return Some(share);
        }
        let joined = connected(clauses);
        let (near, apart): (Vec<u64>, Vec<u64>) = clauses.iter().partition(|&clause| clause & joined != 0);
        let share =
            if apart.is_empty() { self.split(clauses)? } else { self.share(&near)? * self.share(&apart)? / ALL };
        self.known.insert(clauses.into(), share);
        Some(share)
    }

    /// On the longest clause or the commonest variable, whichever makes the rest smaller.
    fn split(&mut self, clauses: &[u64]) -> Option<Share> {
        let mut occurrences = [0; 64];
        clauses.iter().flat_map(|&clause| bits(clause)).for_each(|bit| occurrences[bit.trailing_zeros() as usize] += 1);
        let (position, &most) = occurrences.iter().enumerate().max_by_key(|(_, count)| **count)?;
        let (&longest, others) = clauses.split_last()?;
        if longest.count_ones() > most {
            return Some(self.share(others)? - self.share_with_zeros(others, longest)?);
        }
        let bit = 1 << position;
        let unmet: Vec<u64> = clauses.iter().copied().filter(|clause| clause & bit == 0).collect();
        Some(self.share(&unmet)? / 2 + self.share_with_zeros(clauses, bit)?)
    }

    /// Of the words that are also 0 throughout `zeros`.
    fn share_with_zeros(&mut self, clauses: &[u64], zeros: u64) -> Option<Share> {
        let rest = minimal(clauses.iter().map(|clause| clause & !zeros).collect());
        self.charge(clauses.len() * (WORK_A_CLAUSE + rest.len() / 2))?;
        Some(self.share(&rest)? >> zeros.count_ones())
    }

    fn charge(&mut self, work: usize) -> Option<()> {
        self.work = self.work.checked_sub(work as u64)?;
        Some(())
    }
}

/// The variables that a chain of clauses joins to the first clause.
fn connected(clauses: &[u64]) -> u64 {
    let mut joined = clauses[0];
    loop {
        let grown = clauses.iter().fold(joined, |all, clause| if clause & all != 0 { all | clause } else { all });
        if grown == joined {
            return joined;
        }
        joined = grown;
    }
}
