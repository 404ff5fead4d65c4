//! The Boolean cube {0,1}ⁿ: its words, its order, and the containers that a run keeps them in.

mod basis;
mod column;
mod covers;
mod layer;
mod map;
mod marked;
mod queue;

pub use basis::{Basis, Coset};
pub use column::{FlagColumn, WordColumn};
pub use covers::{CoverCheck, Covers};
pub use map::{BitSet, WordMap};
pub use marked::Marked;
pub use queue::WordQueue;

/// The longest word: one machine word.
pub const MAX_LENGTH: u32 = 64;

/// Up to this length containers are arrays over the whole cube (16 MB each at most); past it they are hashed.
const MAX_DENSE_LENGTH: u32 = 22;

/// A word of some [`Cube`]. x1 is the highest of its n bits, so numeric order is dictionary order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Word(pub u64);

impl Word {
    /// The number of ones: the word's layer in the lattice.
    pub fn ones(self) -> u32 {
        self.0.count_ones()
    }

    /// The inclusion order, equality included.
    pub fn is_below(self, other: Word) -> bool {
        self.0 & !other.0 == 0
    }

    /// The words directly below this one.
    pub fn lower_covers(self) -> impl Iterator<Item = Word> {
        bits(self.0).map(move |bit| Word(self.0 ^ bit))
    }
}

/// The set bits of `mask`, each as a mask of its own, lowest first.
pub fn bits(mask: u64) -> Bits {
    Bits(mask)
}

/// See [`bits`].
pub struct Bits(u64);

impl Iterator for Bits {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        if self.0 == 0 {
            return None;
        }
        let bit = self.0.isolate_lowest_one();
        self.0 ^= bit;
        Some(bit)
    }
}

/// A mask of the `count` lowest bits, for 0 ≤ `count` ≤ 64.
pub fn low_bits(count: u32) -> u64 {
    u64::MAX.checked_shr(64 - count).unwrap_or(0)
}

/// Why some text is not a word of a cube.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("“{}” is not a word: a word is written with 0 and 1 only.", crate::text::excerpt(.0))]
    NotBinary(String),
    #[error("The word {} has length {}, but the length n is {n}.", crate::text::excerpt(.word), .word.len())]
    WrongLength { word: String, n: u32 },
}

/// All words of one length n, ordered by inclusion.
///
/// ```
/// use unseen::engine::cube::Cube;
/// let cube = Cube::new(3);
/// let word = cube.parse("010").unwrap();
/// let above: Vec<String> = cube.covers(word).map(|cover| cube.show(cover)).collect();
/// assert_eq!(above, ["011", "110"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Cube {
    n: u32,
    dense: bool,
    top: Word,
}

impl Cube {
    /// # Panics
    /// Unless 1 ≤ n ≤ [`MAX_LENGTH`].
    pub fn new(n: u32) -> Self {
        assert!((1..=MAX_LENGTH).contains(&n), "word length out of range");
        Cube { n, dense: n <= MAX_DENSE_LENGTH, top: Word(low_bits(n)) }
    }

    /// The same cube with hashed containers whatever its size. A run on it is the same run.
    pub fn hashed(self) -> Self {
        Cube { dense: false, ..self }
    }

    pub fn n(self) -> u32 {
        self.n
    }

    /// The number of slots in an array over the cube, where containers are arrays.
    pub fn dense_size(self) -> Option<usize> {
        if self.dense { Some(1 << self.n) } else { None }
    }

    /// An empty column with room for a whole run on a dense cube. Room that is never used costs nothing, whereas
    /// growing a column copies it to fresh memory.
    pub fn column<T>(self) -> Vec<T> {
        Vec::with_capacity(self.dense_size().unwrap_or(0))
    }

    /// 2ⁿ.
    pub fn size(self) -> u128 {
        1 << self.n
    }

    /// The word 1…1.
    pub fn top(self) -> Word {
        self.top
    }

    /// The bit of the variable x`index`, counted from 1.
    pub fn bit(self, index: u32) -> u64 {
        1 << (self.n - index)
    }

    /// A mask of the positions where `word` has a 0.
    pub fn zeros(self, word: Word) -> u64 {
        self.top.0 ^ word.0
    }

    /// The words directly above `word`, in dictionary order.
    pub fn covers(self, word: Word) -> impl Iterator<Item = Word> {
        bits(self.zeros(word)).map(move |bit| Word(word.0 | bit))
    }

    /// Every word, in dictionary order.
    pub fn words(self) -> impl DoubleEndedIterator<Item = Word> + Clone {
        (0..=self.top.0).map(Word)
    }

    /// The characters of `word`, left to right, as ASCII.
    pub fn digits(self, word: Word) -> impl Iterator<Item = u8> {
        (0..self.n).rev().map(move |shift| b'0' + (word.0 >> shift & 1) as u8)
    }

    pub fn show(self, word: Word) -> String {
        self.digits(word).map(char::from).collect()
    }

    pub fn parse(self, text: &str) -> Result<Word, WordError> {
        if text.is_empty() || !text.bytes().all(|byte| matches!(byte, b'0' | b'1')) {
            return Err(WordError::NotBinary(text.into()));
        }
        if text.len() != self.n as usize {
            return Err(WordError::WrongLength { word: text.into(), n: self.n });
        }
        Ok(Word(text.bytes().fold(0, |word, byte| word << 1 | u64::from(byte - b'0'))))
    }
}
