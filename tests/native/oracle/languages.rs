use std::{cmp::Reverse, collections::BTreeSet};

use unseen::engine::language::Walk;

pub type Words = BTreeSet<u64>;

pub fn cube(n: u32) -> std::ops::Range<u64> {
    0..1 << n
}

pub fn below(low: u64, high: u64) -> bool {
    low & high == low
}

/// The words that agree with `words` wherever those all agree.
pub fn subcube(n: u32, words: &Words) -> Words {
    let Some(first) = words.first() else { return Words::new() };
    let free = words.iter().fold(0, |free, word| free | (word ^ first));
    cube(n).filter(|word| (word ^ first) & !free == 0).collect()
}

pub fn span(words: impl IntoIterator<Item = u64>) -> Words {
    let mut sums = Words::from([0]);
    for word in words {
        if !sums.contains(&word) {
            sums.extend(sums.clone().iter().map(|sum| sum ^ word));
        }
    }
    sums
}

pub fn affine_span(words: &Words) -> Words {
    let Some(first) = words.first() else { return Words::new() };
    span(words.iter().map(|word| word ^ first)).iter().map(|sum| sum ^ first).collect()
}

pub fn up_closure(n: u32, words: &Words) -> Words {
    cube(n).filter(|&high| words.iter().any(|&low| below(low, high))).collect()
}

/// The maximal words outside `words`.
pub fn maximal_outside(n: u32, words: &Words) -> Vec<u64> {
    let outside: Vec<u64> = cube(n).filter(|word| !words.contains(word)).collect();
    outside.iter().copied().filter(|&low| !outside.iter().rev().any(|&high| high != low && below(low, high))).collect()
}

pub fn sorted(words: &Words, walk: Walk) -> Vec<u64> {
    let mut words = Vec::from_iter(words.iter().copied());
    match walk {
        Walk::Dictionary | Walk::Ranks => {}
        Walk::TopDown => words.sort_by_key(|word| Reverse(word.count_ones())),
        Walk::TopDownBackwards => words.sort_by_key(|&word| Reverse((word.count_ones(), word))),
        Walk::BottomUp => words.sort_by_key(|word| word.count_ones()),
    }
    words
}
