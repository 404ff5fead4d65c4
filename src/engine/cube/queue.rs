use std::{cmp::Reverse, collections::BinaryHeap};

use super::{BitSet, Cube, Marked, Word};

/// A bit set with two levels of summary above it, so that its least element is three lookups away.
#[derive(Clone)]
pub struct BitTree {
    leaves: Box<[u64]>,
    /// A bit for each block of the level below that may have something in it.
    summaries: [Box<[u64]>; 2],
    /// No earlier leaf has anything in it. Mostly this one has, which spares the lookups.
    least: usize,
}

const NO_LEAF: usize = usize::MAX;

/// The first block below that block `index` of a summary names.
fn descend(summary: &[u64], index: usize) -> usize {
    index << 6 | summary[index].trailing_zeros() as usize
}

impl BitTree {
    pub(super) fn new(size: usize) -> Self {
        let level = |shift: u32| BitSet::new(size.div_ceil(1 << shift)).0;
        BitTree { leaves: level(0), summaries: [level(6), level(12)], least: NO_LEAF }
    }

    /// Adds `words`, which may be none, to the 64 that start at 64·`block`.
    #[inline(always)]
    pub(super) fn insert_block(&mut self, block: usize, words: u64) {
        self.leaves[block] |= words;
        self.summaries[0][block >> 6] |= u64::from(words != 0) << (block & 63);
        self.summaries[1][block >> 12] |= u64::from(words != 0) << (block >> 6 & 63);
        self.least = self.least.min(if words != 0 { block } else { NO_LEAF });
    }

    /// Its first unmarked word, which is taken out if `remove`.
    #[inline(always)]
    pub(super) fn first_unmarked(&mut self, marked: &Marked, remove: bool) -> Option<Word> {
        while let Some(leaf) = self.leaves.get_mut(self.least) {
            let words = *leaf & !marked.blocks()[self.least];
            *leaf = words & words.wrapping_sub(remove.into());
            if words != 0 {
                return Some(Word((self.least << 6) as u64 | u64::from(words.trailing_zeros())));
            }
            self.leave_least();
        }
        None
    }

    /// Moves on from the least leaf, which is empty.
    fn leave_least(&mut self) {
        let middle = self.least >> 6;
        let mut top = self.least >> 12;
        let [middles, tops] = &mut self.summaries;
        middles[middle] &= !(1 << (self.least & 63));
        tops[top] &= !(u64::from(middles[middle] == 0) << (middle & 63));
        while top < tops.len() && tops[top] == 0 {
            top += 1;
        }
        self.least = if top < tops.len() { descend(middles, descend(tops, top)) } else { NO_LEAF };
    }

    pub(super) fn bytes(&self) -> usize {
        8 * self.leaves.len()
    }
}

/// Distinct words, served in dictionary order. One that has been marked is dropped when it comes up.
#[derive(Clone)]
pub enum WordQueue {
    Dense(BitTree),
    Hashed(BinaryHeap<Reverse<Word>>),
}

impl WordQueue {
    pub fn new(cube: Cube) -> Self {
        match cube.dense_size() {
            Some(size) => WordQueue::Dense(BitTree::new(size)),
            None => WordQueue::Hashed(BinaryHeap::new()),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, word: Word) {
        match self {
            WordQueue::Dense(tree) => tree.insert_block((word.0 >> 6) as usize, 1 << (word.0 & 63)),
            WordQueue::Hashed(heap) => heap.push(Reverse(word)),
        }
    }

    /// Its first unmarked word, which is taken out if `remove`.
    #[inline(always)]
    pub fn first_unmarked(&mut self, marked: &Marked, remove: bool) -> Option<Word> {
        match self {
            WordQueue::Dense(tree) => tree.first_unmarked(marked, remove),
            WordQueue::Hashed(heap) => {
                while marked.contains(heap.peek()?.0) {
                    heap.pop();
                }
                if remove { heap.pop() } else { heap.peek().copied() }.map(|first| first.0)
            }
        }
    }

    /// All that it holds, marked or not.
    pub fn words(&self) -> Vec<Word> {
        match self {
            WordQueue::Dense(tree) => {
                BitSet(tree.leaves.clone()).list().into_iter().map(|word| Word(word.into())).collect()
            }
            WordQueue::Hashed(heap) => heap.iter().map(|word| word.0).collect(),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            WordQueue::Dense(tree) => tree.bytes(),
            WordQueue::Hashed(heap) => 8 * heap.capacity(),
        }
    }
}
