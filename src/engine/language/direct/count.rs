//! Counts the words of a monotone CNF in each layer, within a limit on the work.

use rustc_hash::FxHashMap;

use super::{clauses::minimal, polynomial::Polynomial};
use crate::engine::{
    Effort,
    cube::{Cube, bits},
};

/// In comparisons of two clauses: some milliseconds, and about a quarter of a second.
const BRIEF_WORK: u64 = 4_000_000;
const FULL_WORK: u64 = 150_000_000;

/// What it costs to handle a clause in one call, beside comparing it.
const WORK_A_CLAUSE: usize = 60;

/// That a word has some property, when each of its bits is 0 with chance q.
type Chance = Polynomial;

pub fn layer_sizes(clauses: &[u64], cube: Cube, effort: Effort) -> Option<Vec<u64>> {
    let work = if effort == Effort::Brief { BRIEF_WORK } else { FULL_WORK };
    Some(Counter { known: FxHashMap::default(), work }.chance(clauses)?.layer_sizes(cube.n() as usize))
}

struct Counter {
    known: FxHashMap<Box<[u64]>, Chance>,
    work: u64,
}

impl Counter {
    /// Of a 1 in each clause. The clauses are [`minimal`].
    fn chance(&mut self, clauses: &[u64]) -> Option<Chance> {
        match *clauses {
            [] => return Some(Chance::one()),
            [clause] => return Some(Chance::one().minus(clause.count_ones() as usize, &Chance::one())),
            _ => self.charge(WORK_A_CLAUSE * clauses.len())?,
        }
        if let Some(chance) = self.known.get(clauses) {
            return Some(chance.clone());
        }
        let joined = connected(clauses);
        let (near, apart): (Vec<u64>, Vec<u64>) = clauses.iter().partition(|&clause| clause & joined != 0);
        let chance =
            if apart.is_empty() { self.split(clauses)? } else { self.chance(&near)?.times(&self.chance(&apart)?) };
        self.known.insert(clauses.into(), chance.clone());
        Some(chance)
    }

    /// On the longest clause or the commonest variable, whichever makes the rest smaller.
    fn split(&mut self, clauses: &[u64]) -> Option<Chance> {
        let mut occurrences = [0; 64];
        clauses.iter().flat_map(|&clause| bits(clause)).for_each(|bit| occurrences[bit.trailing_zeros() as usize] += 1);
        let (position, &most) = occurrences.iter().enumerate().max_by_key(|(_, count)| **count)?;
        let (&longest, others) = clauses.split_last()?;
        if longest.count_ones() > most {
            let chance = self.chance(others)?;
            return Some(chance.minus(longest.count_ones() as usize, &self.given_zeros(others, longest)?));
        }
        let bit = 1 << position;
        let unmet: Vec<u64> = clauses.iter().copied().filter(|clause| clause & bit == 0).collect();
        Some(self.chance(&unmet)?.mixed_with(&self.given_zeros(clauses, bit)?))
    }

    /// The same chance, for a word that is 0 throughout `zeros`.
    fn given_zeros(&mut self, clauses: &[u64], zeros: u64) -> Option<Chance> {
        let rest = minimal(clauses.iter().map(|clause| clause & !zeros).collect());
        self.charge(clauses.len() * (WORK_A_CLAUSE + rest.len() / 2))?;
        self.chance(&rest)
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
