//! Halving: answer with the majority of the languages that are still standing. A mistake drops at least half of them.

use super::has;
use crate::engine::cube::Word;

/// One word that the adversary has named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub word: Word,
    /// The languages that stood before it, and those of them that have the word.
    pub voters: usize,
    pub in_favour: usize,
    /// Whether the word is in the target.
    pub label: bool,
}

/// "In L" wins a tie.
pub fn majority(in_favour: usize, voters: usize) -> bool {
    2 * in_favour >= voters
}

impl Round {
    pub fn predicted(self) -> bool {
        majority(self.in_favour, self.voters)
    }

    pub fn is_mistake(self) -> bool {
        self.predicted() != self.label
    }

    /// The languages that stand after it.
    pub fn left(self) -> usize {
        if self.label { self.in_favour } else { self.voters - self.in_favour }
    }
}

pub fn play(languages: &[u64], target: u64, words: &[Word]) -> Vec<Round> {
    let mut standing = languages.to_vec();
    let mut rounds = Vec::new();
    for &word in words {
        let in_favour = standing.iter().filter(|&&language| has(language, word)).count();
        let label = has(target, word);
        rounds.push(Round { word, voters: standing.len(), in_favour, label });
        standing.retain(|&language| has(language, word) == label);
    }
    rounds
}
