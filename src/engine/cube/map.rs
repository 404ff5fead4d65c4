use rustc_hash::FxHashMap;

use super::{Cube, Word, bits};

/// A set of small numbers, one bit each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct BitSet(pub Box<[u64]>);

impl BitSet {
    pub fn new(size: usize) -> Self {
        BitSet(vec![0; size.div_ceil(64)].into())
    }

    pub fn contains(&self, index: u64) -> bool {
        self.0[(index >> 6) as usize] >> (index & 63) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&block| block == 0)
    }

    /// Combines two sets of one size, 64 members at a time.
    pub fn zip(&self, other: &BitSet, combine: impl Fn(u64, u64) -> u64) -> BitSet {
        BitSet(self.0.iter().zip(&other.0).map(|(&a, &b)| combine(a, b)).collect())
    }

    /// Ascending.
    pub fn list(&self) -> Vec<u32> {
        let mut list = Vec::with_capacity(self.0.iter().map(|block| block.count_ones() as usize).sum());
        for (index, &block) in (0..).zip(&self.0) {
            list.extend(bits(block).map(|bit| index << 6 | bit.trailing_zeros()));
        }
        list
    }

    pub fn insert(&mut self, index: u64) {
        self.0[(index >> 6) as usize] |= 1 << (index & 63);
    }
}

/// A number for every word, 0 until it is set. On a dense cube the numbers must fit 32 bits, as its words do.
#[derive(Clone)]
pub enum WordMap {
    Dense(Box<[u32]>),
    Hashed(FxHashMap<u64, u64>),
}

impl WordMap {
    pub fn new(cube: Cube) -> Self {
        match cube.dense_size() {
            Some(size) => WordMap::Dense(vec![0; size].into()),
            None => WordMap::Hashed(FxHashMap::default()),
        }
    }

    #[inline(always)]
    pub fn get(&self, word: Word) -> u64 {
        match self {
            WordMap::Dense(slots) => slots[word.0 as usize].into(),
            WordMap::Hashed(map) => map.get(&word.0).copied().unwrap_or(0),
        }
    }

    /// Replaces the number of `word` by `change` of it, and returns the old one.
    #[inline(always)]
    pub fn update(&mut self, word: Word, change: impl FnOnce(u64) -> u64) -> u64 {
        match self {
            WordMap::Dense(slots) => {
                let slot = &mut slots[word.0 as usize];
                std::mem::replace(slot, change((*slot).into()) as u32).into()
            }
            WordMap::Hashed(map) => {
                let slot = map.entry(word.0).or_default();
                std::mem::replace(slot, change(*slot))
            }
        }
    }

    #[inline(always)]
    pub fn set(&mut self, word: Word, value: u64) {
        self.update(word, |_| value);
    }

    /// Returns the number of `word` and frees its room.
    pub fn take(&mut self, word: Word) -> u64 {
        match self {
            WordMap::Dense(slots) => std::mem::take(&mut slots[word.0 as usize]).into(),
            WordMap::Hashed(map) => map.remove(&word.0).unwrap_or(0),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            WordMap::Dense(slots) => 4 * slots.len(),
            // A bucket is 17 bytes, and one in eight stays empty.
            WordMap::Hashed(map) => 20 * map.capacity(),
        }
    }
}
