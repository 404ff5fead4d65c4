//! Weights on a countable collection: language i starts at 1/i², and joins in the first round t with 2^t ≥ i.

use ethnum::U256;
use num_integer::Integer;
use rustc_hash::FxHashMap;

use super::Stream;
use crate::engine::{countable::Set, cube::bits};

/// To be computable it sees only so many languages.
pub const WEIGHTED: usize = 64;

/// The stretches that one search looks at. Languages that share no number, and whose common period has more, could
/// keep it going for 10¹² numbers.
const MAX_STRETCHES: usize = 1 << 17;

pub fn has_joined(language: usize, moment: u32) -> bool {
    language < WEIGHTED && language < 2 << moment.min(6)
}

/// A set of the first [`WEIGHTED`] languages, a bit for each.
type Languages = u64;

/// An unseen number, and the weight that it lies in.
#[derive(Clone, Copy)]
struct Candidate {
    number: u64,
    weight: U256,
}

pub struct Weights {
    /// Times lcm(1, …, 64)², so that they are whole and ties are exact.
    weights: Vec<U256>,
    /// The languages that count in this round.
    active: Languages,
    /// The last output, while no weight has changed since.
    last: Option<Candidate>,
    /// The stretches looked at so far, each counted by its cost.
    pub work: usize,
}

impl Weights {
    pub fn new() -> Self {
        let common = (1..=WEIGHTED as u128).fold(1u128, |common, index| common.lcm(&index));
        let weights = (1..=WEIGHTED as u128).map(|index| U256::from(common / index) * (common / index)).collect();
        Weights { weights, active: 0, last: None, work: 0 }
    }

    fn weight(&self, languages: Languages) -> U256 {
        bits(languages).map(|bit| self.weights[bit.ilog2() as usize]).sum()
    }

    /// The least unseen number in the most weight. None if no language that has joined is consistent.
    pub fn output(&mut self, stream: &Stream, moment: u32) -> Option<u64> {
        let counts = |&language: &usize| has_joined(language, moment) && stream.is_consistent(language, moment);
        let active = (0..stream.languages.len().min(WEIGHTED)).filter(counts).map(|language| 1 << language).sum();
        if active != self.active {
            self.active = active;
            self.last = None;
        }
        // While the weights stay the same, the answer is the same number or the next that ties with it.
        let tied = self
            .last
            .and_then(|last| self.heaviest(stream, last.number, last.weight).filter(|next| next.weight >= last.weight));
        self.last = tied.or_else(|| self.heaviest(stream, 1, self.weight(active)));
        self.last.map(|candidate| candidate.number)
    }

    /// The first of the heaviest unseen numbers from `from` on, or the first that weighs `enough`. It goes from one
    /// change of membership to the next, until the languages have repeated themselves.
    fn heaviest(&mut self, stream: &Stream, from: u64, enough: U256) -> Option<Candidate> {
        let sets: Vec<(Languages, &Set)> =
            bits(self.active).map(|bit| (bit, &stream.languages[bit.ilog2() as usize])).collect();
        let period = sets
            .iter()
            .fold(1u64, |period, (_, set)| (period / period.gcd(&set.period())).saturating_mul(set.period()));
        let settled = sets.iter().map(|(_, set)| set.threshold()).max()?.max(from);
        let mut end = settled.saturating_add(period);

        let mut changes = vec![from; sets.len()];
        let mut holders: Languages = 0;
        let mut known = FxHashMap::default();
        let mut best: Option<Candidate> = None;
        let mut start = from;
        for _ in 0..MAX_STRETCHES {
            self.work += 1 + sets.len() / 4;
            for (change, &(bit, set)) in changes.iter_mut().zip(&sets).filter(|(change, _)| **change == start) {
                let inside = set.contains(start);
                holders = if inside { holders | bit } else { holders & !bit };
                *change = set.seek(start, !inside).unwrap_or(u64::MAX);
            }
            let next = *changes.iter().min()?;
            let weight = *known.entry(holders).or_insert_with(|| self.weight(holders));
            if weight > best.map_or(U256::ZERO, |best| best.weight) {
                match (start..next).find(|number| !stream.when.contains_key(number)) {
                    Some(number) if weight >= enough => return Some(Candidate { number, weight }),
                    Some(number) => best = Some(Candidate { number, weight }),
                    // All of it is printed, but its like comes again a period later.
                    None => end = end.max(next.saturating_add(period)),
                }
            }
            if next >= end.saturating_add(1) {
                break;
            }
            start = next;
        }
        best
    }

    /// A language that has the printed number and lacked `output` doubles. Returns whether the total weight has kept
    /// from growing, which only a search that was cut short can spoil.
    pub fn observe(&mut self, stream: &mut Stream, moment: u32, output: u64) -> bool {
        let before = self.weight(self.active);
        let mut after = U256::ZERO;
        for language in bits(self.active).map(|bit| bit.ilog2() as usize) {
            if !stream.is_consistent(language, moment + 1) {
                continue;
            }
            // Once the total can grow nothing bounds the doubling, so it stops where a weight would overflow.
            if !stream.languages[language].contains(output) && self.weights[language].leading_zeros() > 26 {
                self.weights[language] <<= 1;
                stream.doublings.push((moment + 1, language));
                self.last = None;
            }
            after += self.weights[language];
        }
        after <= before
    }
}
