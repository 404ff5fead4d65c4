use std::{
    cmp::Reverse,
    collections::{BinaryHeap, binary_heap::PeekMut},
};

use super::{Cube, MAX_DENSE_LENGTH, Marked, Word, bits, queue::BitTree};

/// The unmarked words directly above a marked word, served in dictionary order.
#[derive(Clone)]
pub enum Covers {
    Dense(BitTree),
    /// Each marked word under the first of its covers not yet known to be marked: i entries instead of n·i.
    Hashed(BinaryHeap<Reverse<(Word, Word)>>),
}

/// For each of the 64 words of a block, its covers in the same block.
static COVERS_IN_BLOCK: [u64; 64] = {
    let mut table = [0; 64];
    let mut entry = 0;
    while entry < 64 * 6 {
        let place = entry / 6;
        let bit = 1 << (entry % 6);
        table[place] |= ((place & bit == 0) as u64) << (place | bit);
        entry += 1;
    }
    table
};

/// The unmarked covers of `word` in its own block, on a dense cube.
fn unmarked_in_block(marked: &Marked, word: Word) -> u64 {
    let in_cube = u64::MAX >> (63 - (marked.cube().top().0 & 63));
    COVERS_IN_BLOCK[(word.0 & 63) as usize] & in_cube & !marked.blocks()[(word.0 >> 6) as usize]
}

/// The words of the block of `word` whose covers at the positions `zeros` are marked, where those are in other blocks.
/// It goes block by block, since whether a single cover is marked is too hard to predict.
fn covered_in_other_blocks(marked: &Marked, word: Word, zeros: u64) -> u64 {
    bits(zeros >> 6).fold(u64::MAX, |all, zero| all & marked.blocks()[(word.0 >> 6 | zero) as usize])
}

/// Whether every cover of `word` is marked, on a dense cube.
fn has_all_covers(marked: &Marked, word: Word) -> bool {
    let elsewhere = covered_in_other_blocks(marked, word, marked.cube().zeros(word));
    unmarked_in_block(marked, word) | !elsewhere >> (word.0 & 63) & 1 == 0
}

/// The same, for words that come a block at a time, as they do in a top-down run.
#[derive(Clone, Default)]
pub struct CoverCheck {
    /// For each position: the last block that was asked about, and those of its words that were known to have their
    /// covers in other blocks marked, apart from the one at that position. Words are never unmarked, so that stays true.
    known: [(u32, u64); MAX_DENSE_LENGTH as usize],
}

impl CoverCheck {
    /// The cover that has `one` more is marked.
    pub fn has_all(&mut self, marked: &Marked, word: Word, one: u64) -> bool {
        let block = (word.0 >> 6) as u32;
        let own = 1 << (word.0 & 63);
        let known = &mut self.known[one.trailing_zeros() as usize];
        if known.0 != block || known.1 & own == 0 {
            *known = (block, covered_in_other_blocks(marked, word, marked.cube().zeros(word) ^ one));
        }
        known.1 & own != 0 && unmarked_in_block(marked, word) == 0
    }
}

impl Covers {
    pub fn new(cube: Cube) -> Self {
        match cube.dense_size() {
            Some(size) => Covers::Dense(BitTree::new(size)),
            None => Covers::Hashed(BinaryHeap::new()),
        }
    }

    /// Adds the covers of `word`, which has just been marked.
    pub fn add_above(&mut self, word: Word, marked: &Marked) {
        let zeros = marked.cube().zeros(word);
        match self {
            Covers::Dense(_) if has_all_covers(marked, word) => {}
            Covers::Dense(tree) => {
                let blocks = marked.blocks();
                let block = (word.0 >> 6) as usize;
                let place = word.0 & 63;
                tree.insert_block(block, unmarked_in_block(marked, word));
                for bit in bits(zeros >> 6) {
                    tree.insert_block(block | bit as usize, !blocks[block | bit as usize] & 1 << place);
                }
            }
            Covers::Hashed(heap) => heap.extend(unmarked_cover(word, zeros, marked)),
        }
    }

    pub fn first(&mut self, marked: &Marked) -> Option<Word> {
        match self {
            Covers::Dense(tree) => tree.first_unmarked(marked, false),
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
fn unmarked_cover(word: Word, mut zeros: u64, marked: &Marked) -> Option<Reverse<(Word, Word)>> {
    // If `word` without its lowest 1 is marked, a cover that sets a higher bit can be first only once it is marked
    // without that 1 too, and is then found from there.
    let lowest = word.0.isolate_lowest_one();
    if marked.contains(Word(word.0 ^ lowest)) {
        zeros &= lowest.wrapping_sub(1);
    }
    bits(zeros).map(|bit| Word(word.0 | bit)).find(|&cover| !marked.contains(cover)).map(|cover| Reverse((cover, word)))
}
