use std::{
    cmp::Reverse,
    collections::{BinaryHeap, binary_heap::PeekMut},
};

use super::{Cube, Marked, Word, bits, queue::BitTree};

/// The unmarked words directly above a marked word, served in dictionary order.
#[derive(Clone)]
pub enum Covers {
    Dense(BitTree),
    /// Each marked word under the first of its covers not yet known to be marked: i entries instead of n·i.
    Hashed(BinaryHeap<Reverse<(Word, Word)>>),
}

impl Covers {
    pub fn new(cube: Cube) -> Self {
        match cube.dense_size() {
            Some(size) => Covers::Dense(BitTree::new(size)),
            None => Covers::Hashed(BinaryHeap::new()),
        }
    }

    /// Adds the covers of `word`, which has just been marked.
    #[inline(always)]
    pub fn add_above(&mut self, word: Word, marked: &Marked) {
        let zeros = marked.cube().zeros(word);
        match self {
            Covers::Dense(tree) => {
                for bit in bits(zeros) {
                    if !marked.contains(Word(word.0 | bit)) {
                        tree.insert(Word(word.0 | bit));
                    }
                }
            }
            Covers::Hashed(heap) => heap.extend(unmarked_cover(word, zeros, marked)),
        }
    }

    #[inline(always)]
    pub fn first(&mut self, marked: &Marked) -> Option<Word> {
        match self {
            Covers::Dense(tree) => tree.first_unmarked(marked),
            Covers::Hashed(heap) => loop {
                let mut top = heap.peek_mut()?;
                let Reverse((cover, word)) = *top;
                if !marked.contains(cover) {
                    return Some(cover);
                }
                let later = marked.cube().zeros(cover) & (cover.0 ^ word.0).wrapping_neg();
                match unmarked_cover(word, later, marked) {
                    Some(entry) => *top = entry,
                    None => drop(PeekMut::pop(top)),
                }
            },
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Covers::Dense(tree) => tree.bytes(),
            Covers::Hashed(heap) => 16 * heap.capacity(),
        }
    }
}

/// The heap entry for the first unmarked cover of `word` that sets one of `zeros`.
fn unmarked_cover(word: Word, zeros: u64, marked: &Marked) -> Option<Reverse<(Word, Word)>> {
    bits(zeros).map(|bit| Word(word.0 | bit)).find(|&cover| !marked.contains(cover)).map(|cover| Reverse((cover, word)))
}
