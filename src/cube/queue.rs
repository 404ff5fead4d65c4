use std::{cmp::Reverse, collections::BinaryHeap};

use super::{BitSet, Cube, Marked, Word};

/// A bit set with two levels of summary above it, so that its least element is three lookups away.
#[derive(Clone)]
pub struct BitTree([BitSet; 3]);

impl BitTree {
    pub(super) fn new(size: usize) -> Self {
        BitTree([0, 6, 12].map(|shift| BitSet::new(size.div_ceil(1 << shift))))
    }

    /// Adds `words`, which may be none, to the 64 that start at 64·`block`.
    #[inline(always)]
    pub(super) fn insert_block(&mut self, block: usize, words: u64) {
        self.0[0].0[block] |= words;
        self.0[1].0[block >> 6] |= u64::from(words != 0) << (block & 63);
        self.0[2].0[block >> 12] |= u64::from(words != 0) << (block >> 6 & 63);
    }

    #[inline(always)]
    fn first(&self) -> Option<Word> {
        let [leaves, middle, top] = &self.0;
        let descend = |level: &BitSet, index: usize| index << 6 | level.0[index].trailing_zeros() as usize;
        let mut index = 0;
        while *top.0.get(index)? == 0 {
            index += 1;
        }
        Some(Word(descend(leaves, descend(middle, descend(top, index))) as u64))
    }

    #[inline(always)]
    fn remove(&mut self, word: Word) {
        // Without branches: whether a block has emptied is too hard to predict.
        let clear = |level: &mut BitSet, index: u64, emptied: bool| {
            let block = &mut level.0[(index >> 6) as usize];
            *block &= !(u64::from(emptied) << (index & 63));
            *block == 0
        };
        let emptied = clear(&mut self.0[0], word.0, true);
        let emptied = clear(&mut self.0[1], word.0 >> 6, emptied);
        clear(&mut self.0[2], word.0 >> 12, emptied);
    }

    #[inline(always)]
    pub(super) fn first_unmarked(&mut self, marked: &Marked) -> Option<Word> {
        loop {
            let word = self.first()?;
            if !marked.contains(word) {
                return Some(word);
            }
            self.remove(word);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        8 * self.0[0].0.len()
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

    #[inline(always)]
    pub fn first_unmarked(&mut self, marked: &Marked) -> Option<Word> {
        match self {
            WordQueue::Dense(tree) => tree.first_unmarked(marked),
            WordQueue::Hashed(heap) => {
                while marked.contains(heap.peek()?.0) {
                    heap.pop();
                }
                heap.peek().map(|first| first.0)
            }
        }
    }

    /// Removes and returns the first unmarked word.
    #[inline(always)]
    pub fn pop_unmarked(&mut self, marked: &Marked) -> Option<Word> {
        let word = self.first_unmarked(marked)?;
        match self {
            WordQueue::Dense(tree) => tree.remove(word),
            WordQueue::Hashed(heap) => drop(heap.pop()),
        }
        Some(word)
    }

    pub fn bytes(&self) -> usize {
        match self {
            WordQueue::Dense(tree) => tree.bytes(),
            WordQueue::Hashed(heap) => 8 * heap.capacity(),
        }
    }
}
