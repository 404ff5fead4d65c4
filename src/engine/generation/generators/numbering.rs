//! A number for each stack, so that reading a board back from its log takes no hashing.

use crate::engine::cube::{BitSet, Cube, Marked, Word};

#[derive(Clone)]
pub enum Numbering {
    /// On a dense cube a stack's number is its word, and `Marked` knows when it went. These are the words that arrived.
    ByWord(BitSet),
    ByArrival {
        /// A stack arrives through the last of its covers to be marked, and is found again through it, which spares a
        /// table of all stacks. For each moment: the positions to clear in its word, and the number of the first.
        broods: Vec<(u64, u32)>,
        /// When each stack's word was marked.
        erased_at: Vec<u32>,
        /// The number of the stack raised at each crucial moment.
        raised: Vec<u32>,
    },
}

/// The moment of marking of a word that is still unmarked.
const NEVER: u32 = u32::MAX;

/// The moment at which the last cover of `word` was marked, and its position. The top word has moment 0 and position 1.
fn origin(word: Word, marked: &Marked) -> Option<(u32, u64)> {
    let mut last = (0, 1);
    for cover in marked.cube().covers(word) {
        last = last.max((marked.when(cover, NEVER)?, cover.0 ^ word.0));
    }
    Some(last)
}

fn find(broods: &[(u64, u32)], word: Word, marked: &Marked) -> Option<u32> {
    let (moment, position) = origin(word, marked)?;
    let &(positions, first) = broods.get(moment as usize).filter(|brood| brood.0 & position != 0)?;
    Some(first + (positions & (position - 1)).count_ones())
}

impl Numbering {
    pub fn new(cube: Cube) -> Self {
        match cube.dense_size() {
            Some(size) => Numbering::ByWord(BitSet::new(size)),
            None => Numbering::ByArrival { broods: Vec::new(), erased_at: Vec::new(), raised: Vec::new() },
        }
    }

    pub fn is_by_arrival(&self) -> bool {
        matches!(self, Numbering::ByArrival { .. })
    }

    /// `origin` is as [`origin`] gives it, and comes in ascending order.
    #[inline(always)]
    pub fn add(&mut self, word: Word, (moment, position): (u32, u64)) {
        match self {
            Numbering::ByWord(arrived) => arrived.insert(word.0),
            Numbering::ByArrival { broods, erased_at, .. } => {
                broods.resize(moment as usize + 1, (0, erased_at.len() as u32));
                broods[moment as usize].0 |= position;
                erased_at.push(NEVER);
            }
        }
    }

    /// Returns whether `word`, which has just been marked, had a stack.
    pub fn erase(&mut self, word: Word, marked: &Marked) -> bool {
        match self {
            Numbering::ByWord(arrived) => arrived.contains(word.0),
            Numbering::ByArrival { broods, erased_at, .. } => {
                let Some(number) = find(broods, word, marked) else { return false };
                erased_at[number as usize] = marked.count();
                true
            }
        }
    }

    pub fn raise(&mut self, word: Word, marked: &Marked) {
        if let Numbering::ByArrival { broods, raised, .. } = self {
            raised.push(find(broods, word, marked).expect("it is on the board"));
        }
    }

    /// The number of the stack that was raised after `index` other raises, by the output `word`.
    pub fn of_raise(&self, index: u32, word: Word) -> u32 {
        match self {
            Numbering::ByWord(_) => word.0 as u32,
            Numbering::ByArrival { raised, .. } => raised[index as usize],
        }
    }

    /// The number of the stack that arrived after `index` others, and when its `word` was marked.
    #[inline(always)]
    pub fn of_arrival(&self, index: u32, word: Word, marked: &Marked) -> (u32, u32) {
        match self {
            Numbering::ByWord(_) => (word.0 as u32, marked.when(word, NEVER).unwrap_or(NEVER)),
            Numbering::ByArrival { erased_at, .. } => (index, erased_at[index as usize]),
        }
    }

    /// The first `count` stacks have numbers below this.
    pub fn limit(&self, count: u32) -> usize {
        match self {
            Numbering::ByWord(arrived) => 64 * arrived.0.len(),
            Numbering::ByArrival { .. } => count as usize,
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Numbering::ByWord(arrived) => 8 * arrived.0.len(),
            Numbering::ByArrival { broods, erased_at, raised } => {
                16 * broods.capacity() + 4 * (erased_at.capacity() + raised.capacity())
            }
        }
    }
}
