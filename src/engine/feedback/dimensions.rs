//! How hard a family is to learn with feedback. Each number is the largest d that a search can reach, and each of its
//! d levels halves the languages at least. So a part with fewer than 2^d languages is never searched.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::halving::majority;
use crate::engine::{cube::bits, solver::Exhausted};

/// For each number, in languages handled: a fraction of a second.
pub const MAX_DIMENSION_WORK: u64 = 40_000_000;

/// Of remembered parts, in languages.
const MOST_REMEMBERED: usize = 4_000_000;

/// None where the search reached its limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dimensions {
    pub vc: Option<u32>,
    pub littlestone: Option<u32>,
    /// The most mistakes that halving can be made to make.
    pub halving: Option<u32>,
}

impl Dimensions {
    pub fn of(languages: &[u64]) -> Self {
        let prover = || Prover::new(MAX_DIMENSION_WORK);
        Dimensions {
            vc: prover().vc(languages).ok(),
            littlestone: prover().littlestone(languages).ok(),
            halving: prover().halving(languages, None).ok().map(|(mistakes, _)| mistakes),
        }
    }
}

/// It answers one question.
pub struct Prover {
    allowance: u64,
    /// For each part, the least depth that it has been shown not to have.
    refuted: FxHashMap<Vec<u64>, u32>,
    remembered: usize,
}

/// The languages with `word`, which is a set of one, and those without.
fn split(languages: &[u64], word: u64) -> (Vec<u64>, Vec<u64>) {
    languages.iter().partition(|&&language| language & word != 0)
}

impl Prover {
    pub fn new(allowance: u64) -> Self {
        Prover { allowance, refuted: FxHashMap::default(), remembered: 0 }
    }

    fn spend(&mut self, languages: usize) -> Result<(), Exhausted> {
        self.allowance = self.allowance.checked_sub(languages as u64 + 8).ok_or(Exhausted)?;
        Ok(())
    }

    fn refute(&mut self, languages: &[u64], depth: u32) {
        self.remembered += languages.len() + 8;
        if self.remembered < MOST_REMEMBERED {
            self.refuted.insert(languages.into(), depth);
        }
    }

    fn is_refuted(&self, languages: &[u64], depth: u32) -> bool {
        languages.len() >> depth == 0 || self.refuted.get(languages).is_some_and(|&least| least <= depth)
    }

    /// The words on which `languages` differ, each with the size of its smaller side, the most even first.
    fn splitters(&mut self, languages: &[u64]) -> Result<Vec<(usize, u64)>, Exhausted> {
        let differing = languages.iter().fold(0, |all, language| all | (language ^ languages[0]));
        self.spend(languages.len() * differing.count_ones() as usize / 4)?;
        let with = |word: u64| languages.iter().filter(|&&language| language & word != 0).count();
        let smaller = |with: usize| with.min(languages.len() - with);
        let mut words: Vec<(usize, u64)> = bits(differing).map(|word| (smaller(with(word)), word)).collect();
        words.sort_unstable_by(|a, b| b.cmp(a));
        Ok(words)
    }

    /// The size of the largest set of words that the languages label in every way.
    pub fn vc(&mut self, languages: &[u64]) -> Result<u32, Exhausted> {
        let words = self.splitters(languages)?.into_iter().map(|(_, word)| word).sum();
        let mut size = 0;
        while self.shatters(&[languages.into()], words, size + 1)? {
            size += 1;
        }
        Ok(size)
    }

    /// Whether `more` of `words` can be labelled in every way, inside each of the `parts` at once.
    fn shatters(&mut self, parts: &[Vec<u64>], words: u64, more: u32) -> Result<bool, Exhausted> {
        if more == 0 {
            return Ok(true);
        }
        let splits_well = |part: &Vec<u64>, word: u64| {
            let with = part.iter().filter(|&&language| language & word != 0).count();
            with.min(part.len() - with) >> (more - 1) > 0
        };
        let size: usize = parts.iter().map(Vec::len).sum();
        self.spend(size * words.count_ones() as usize / 4)?;
        let mut words: u64 = bits(words).filter(|&word| parts.iter().all(|part| splits_well(part, word))).sum();
        while words.count_ones() >= more {
            let word = words.isolate_lowest_one();
            words ^= word;
            self.spend(size + 16 * parts.len())?;
            let halves: Vec<Vec<u64>> = parts.iter().flat_map(|part| <[_; 2]>::from(split(part, word))).collect();
            if self.shatters(&halves, words, more - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The fewest mistakes that any learner can promise in online learning.
    pub fn littlestone(&mut self, languages: &[u64]) -> Result<u32, Exhausted> {
        let mut depth = 0;
        while self.has_tree(languages, depth + 1)? {
            depth += 1;
        }
        Ok(depth)
    }

    /// Whether words can be asked so that every list of `depth` answers fits some language.
    fn has_tree(&mut self, languages: &[u64], depth: u32) -> Result<bool, Exhausted> {
        if depth <= 1 || self.is_refuted(languages, depth) {
            return Ok(depth <= 1 && languages.len() > depth as usize);
        }
        for (_, word) in self.splitters(languages)?.into_iter().take_while(|(smaller, _)| smaller >> (depth - 1) > 0) {
            self.spend(languages.len())?;
            let mut sides = <[_; 2]>::from(split(languages, word));
            sides.sort_by_key(Vec::len);
            if self.has_tree(&sides[0], depth - 1)? && self.has_tree(&sides[1], depth - 1)? {
                return Ok(true);
            }
        }
        self.refute(languages, depth);
        Ok(false)
    }

    /// The most mistakes that halving makes on `target`, or else on any language, and one on which it does.
    pub fn halving(&mut self, languages: &[u64], target: Option<u64>) -> Result<(u32, u64), Exhausted> {
        let mut worst = (0, target.unwrap_or(languages[0]));
        while let Some(language) = self.misleads(languages, target, worst.0 + 1)? {
            worst = (worst.0 + 1, language);
        }
        Ok(worst)
    }

    /// A right answer drops languages too, and can set up a later mistake. So it is tried as well.
    fn misleads(&mut self, languages: &[u64], target: Option<u64>, mistakes: u32) -> Result<Option<u64>, Exhausted> {
        if mistakes == 0 {
            return Ok(Some(target.unwrap_or(languages[0])));
        }
        if self.is_refuted(languages, mistakes) {
            return Ok(None);
        }
        let words = self.splitters(languages)?;
        for is_mistake in [true, false] {
            for &(smaller, word) in &words {
                let left = if is_mistake { smaller } else { languages.len() - smaller };
                if left >> (mistakes - u32::from(is_mistake)) == 0 {
                    continue;
                }
                self.spend(languages.len())?;
                let (with, without) = split(languages, word);
                let label = majority(with.len(), languages.len()) != is_mistake;
                if target.is_some_and(|target| (target & word != 0) != label) {
                    continue;
                }
                let rest = mistakes - u32::from(is_mistake);
                if let Some(language) = self.misleads(if label { &with } else { &without }, target, rest)? {
                    return Ok(Some(language));
                }
            }
        }
        self.refute(languages, mistakes);
        Ok(None)
    }
}
