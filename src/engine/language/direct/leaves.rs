//! A decision tree as the subcubes of its leaves, whatever the order in which it asks.

use std::{cmp::Reverse, collections::BinaryHeap, iter, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Words, clauses::minimal};
use crate::engine::{
    cube::{Cube, Word, bits, low_bits},
    language::{Classes, Tree, Walk, Witness, classes::Ranked},
};

/// The words that are `ones` outside `free`.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Subcube {
    ones: u64,
    free: u64,
}

impl Subcube {
    fn top(self) -> u64 {
        self.ones | self.free
    }

    /// With the low bits of `packed` in its free positions.
    fn word(self, packed: u64) -> Word {
        let spread = bits(self.free).enumerate().map(|(place, bit)| (packed >> place & 1) * bit);
        Word(self.ones | spread.sum::<u64>())
    }

    /// What is packed in the first word of `walk`.
    fn first(self, walk: Walk) -> u64 {
        if matches!(walk, Walk::TopDown | Walk::TopDownBackwards) { low_bits(self.free.count_ones()) } else { 0 }
    }

    /// And in the word after that of `packed`.
    fn after(self, packed: u64, walk: Walk) -> Option<u64> {
        let length = self.free.count_ones();
        let all = low_bits(length);
        let ones = packed.count_ones();
        let ends_its_layer = packed == all ^ low_bits(length - ones);
        match walk {
            Walk::Dictionary | Walk::Ranks => (packed < all).then(|| packed + 1),
            // Complementing reverses both the layers and the order in each.
            Walk::TopDownBackwards => self.after(all ^ packed, Walk::BottomUp).map(|next| all ^ next),
            _ if !ends_its_layer => Some(Word(packed).next_in_layer().0),
            Walk::TopDown => ones.checked_sub(1).map(low_bits),
            Walk::BottomUp => (ones < length).then(|| low_bits(ones + 1)),
        }
    }
}

/// They are disjoint, and together they are the cube.
#[derive(Serialize, Deserialize)]
pub struct Leaves {
    cube: Cube,
    inside: Vec<Subcube>,
    outside: Vec<Subcube>,
}

impl Leaves {
    pub fn of(tree: &Tree, cube: Cube) -> Option<Self> {
        let mut leaves = Leaves { cube, inside: Vec::new(), outside: Vec::new() };
        leaves.add(tree, Subcube { ones: 0, free: cube.top().0 });
        Some(leaves).filter(|leaves| !leaves.inside.is_empty())
    }

    fn add(&mut self, tree: &Tree, words: Subcube) {
        match tree {
            Tree::One => self.inside.push(words),
            Tree::Zero(_) => self.outside.push(words),
            Tree::Ask(index, halves) => {
                let bit = self.cube.bit(*index);
                if words.free & bit == 0 {
                    return self.add(&halves[usize::from(words.ones & bit != 0)], words);
                }
                self.add(&halves[0], Subcube { ones: words.ones, free: words.free ^ bit });
                self.add(&halves[1], Subcube { ones: words.ones | bit, free: words.free ^ bit });
            }
        }
    }

    /// How many words have 0, 1, …, n ones.
    pub fn layer_sizes(&self) -> Vec<u64> {
        let mut sizes = vec![0; self.cube.n() as usize + 1];
        for leaf in &self.inside {
            let free = leaf.free.count_ones();
            let mut size = 1u128;
            for ones in 0..=free {
                sizes[(leaf.ones.count_ones() + ones) as usize] += size as u64;
                size = size * u128::from(free - ones) / u128::from(ones + 1);
            }
        }
        sizes
    }

    pub fn classes(&self) -> Classes {
        let corners = |leaf: &Subcube| bits(leaf.free).chain([0]).map(|bit| Word(leaf.ones | bit)).collect::<Vec<_>>();
        let zeros = || self.outside.iter().map(|leaf| self.cube.zeros(Word(leaf.top()))).collect();
        let maxterms = self.violation().map_or_else(|| Ok(minimal(zeros()).len() as u64), Err);
        Classes::of_ranked(self, self.inside.iter().flat_map(corners), maxterms)
    }

    /// L is monotone unless the least word of some leaf inside is below the greatest of some leaf outside.
    fn violation(&self) -> Option<Witness> {
        let pairs = self.inside.iter().flat_map(|low| self.outside.iter().map(move |high| (low.ones, high.top())));
        let (low, high) = pairs.into_iter().find(|(low, high)| low & !high == 0)?;
        let mut inside = Word(low);
        for bit in bits(high ^ low) {
            let outside = Word(inside.0 | bit);
            if !self.contains(outside) {
                return Some(Witness::Above { inside, outside });
            }
            inside = outside;
        }
        unreachable!("the walk ends outside L")
    }

    /// Merges the leaves' own walks, in O(n + log s) a word.
    pub fn words(self: Rc<Self>, walk: Walk) -> Words {
        let entry = move |place: usize, leaf: Subcube, packed| Reverse((walk.key(leaf.word(packed)), place, packed));
        let first = |(place, &leaf): (usize, &Subcube)| entry(place, leaf, leaf.first(walk));
        let mut next: BinaryHeap<_> = self.inside.iter().enumerate().map(first).collect();
        Box::new(iter::from_fn(move || {
            let Reverse((_, place, packed)) = next.pop()?;
            let leaf = self.inside[place];
            next.extend(leaf.after(packed, walk).map(|packed| entry(place, leaf, packed)));
            Some(leaf.word(packed))
        }))
    }
}

impl Ranked for Leaves {
    fn cube(&self) -> Cube {
        self.cube
    }

    fn size(&self) -> u128 {
        self.inside.iter().map(|leaf| 1 << leaf.free.count_ones()).sum()
    }

    fn contains(&self, word: Word) -> bool {
        self.inside.iter().any(|leaf| word.0 & !leaf.free == leaf.ones)
    }

    fn nth(&self, mut rank: u64) -> Word {
        let mut fitting = self.inside.clone();
        let mut word = 0;
        for bit in (1..=self.cube.n()).map(|index| self.cube.bit(index)) {
            let with_zero = fitting.iter().filter(|leaf| leaf.ones & bit == 0);
            let before: u64 = with_zero.map(|leaf| 1 << (leaf.free & (bit - 1)).count_ones()).sum();
            if rank >= before {
                rank -= before;
                word |= bit;
            }
            fitting.retain(|leaf| (leaf.ones ^ word) & !leaf.free & bit == 0);
        }
        Word(word)
    }
}
