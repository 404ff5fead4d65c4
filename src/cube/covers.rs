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

/// For each of the 64 words of a block, its covers in the same block.
const COVERS_IN_BLOCK: [u64; 64] = {
    let (mut table, mut entry) = ([0; 64], 0);
    while entry < 64 * 6 {
        let (place, bit) = (entry / 6, 1 << (entry % 6));
        table[place] |= ((place & bit == 0) as u64) << (place | bit);
        entry += 1;
    }
    table
};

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
            // Block by block, since whether a single cover is marked is too hard to predict.
            Covers::Dense(tree) => {
                let (blocks, block, place) = (marked.blocks(), (word.0 >> 6) as usize, word.0 & 63);
                let near =
                    COVERS_IN_BLOCK[place as usize] & super::low_bits(1 << marked.cube().n().min(6)) & !blocks[block];
                let mut all_marked = u64::MAX;
                for bit in bits(zeros >> 6) {
                    all_marked &= blocks[block | bit as usize];
                }
                if near | !all_marked & 1 << place != 0 {
                    tree.insert_block(block, near);
                    for bit in bits(zeros >> 6) {
                        tree.insert_block(block | bit as usize, !blocks[block | bit as usize] & 1 << place);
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
