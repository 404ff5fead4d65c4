//! Linear algebra over GF(2).

use super::{Marked, Word};

/// A subspace in reduced echelon form. Each row carries a tag that is added up along with it, such as the
/// right-hand side of an equation, or which of the inserted vectors the row is the sum of.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Basis {
    /// Ascending. A row's highest bit is set in no other row.
    rows: Vec<(u64, u64)>,
}

impl Basis {
    /// The directions of a subcube: one unit vector for each position in `mask`.
    pub fn of_positions(mask: u64) -> Self {
        Basis { rows: super::bits(mask).map(|bit| (bit, 0)).collect() }
    }

    pub fn dimension(&self) -> u32 {
        self.rows.len() as u32
    }

    pub fn rows(&self) -> &[(u64, u64)] {
        &self.rows
    }

    /// The least vector of `vector`'s coset (0 if it is in the span), and the tag of what was added to reach it.
    #[inline]
    pub fn reduce(&self, vector: u64) -> (u64, u64) {
        let mut rest = vector;
        let mut tag = 0;
        for &(row, row_tag) in &self.rows {
            let used = (vector >> row.ilog2() & 1).wrapping_neg();
            rest ^= row & used;
            tag ^= row_tag & used;
        }
        (rest, tag)
    }

    /// Returns whether the span grew.
    pub fn insert(&mut self, vector: u64, tag: u64) -> bool {
        let (rest, used) = self.reduce(vector);
        if rest == 0 {
            return false;
        }
        let tag = tag ^ used;
        for row in self.rows.iter_mut().filter(|row| row.0 >> rest.ilog2() & 1 == 1) {
            *row = (row.0 ^ rest, row.1 ^ tag);
        }
        self.rows.insert(self.rows.partition_point(|row| row.0 < rest), (rest, tag));
        true
    }

    /// The word of `through` + span that has `rank` words of that coset before it in dictionary order.
    pub fn nth(&self, through: Word, rank: u64) -> Word {
        let add = |word, bit: u64| word ^ self.rows[bit.trailing_zeros() as usize].0;
        Word(super::bits(rank).fold(self.reduce(through.0).0, add))
    }
}

/// A cursor that walks an affine subspace in dictionary order, in O(1) a word.
#[derive(Clone, Debug)]
pub struct Coset {
    /// What to add when the rank's increment carries into bit j: the sum of rows 0 to j.
    carries: Vec<u64>,
    rank: u64,
    word: Option<Word>,
}

impl Coset {
    pub fn new(through: Word, basis: &Basis) -> Self {
        let carries = basis.rows.iter().scan(0, |sum, row| {
            *sum ^= row.0;
            Some(*sum)
        });
        Coset { carries: carries.collect(), rank: 0, word: Some(basis.nth(through, 0)) }
    }

    /// The cursor only moves forward, so over a whole run it passes each marked word once.
    #[inline]
    pub fn first_unmarked(&mut self, marked: &Marked) -> Option<Word> {
        while let Some(word) = self.word.filter(|&word| marked.contains(word)) {
            self.word = self.carries.get(self.rank.trailing_ones() as usize).map(|carry| Word(word.0 ^ carry));
            self.rank = self.rank.wrapping_add(1);
        }
        self.word
    }
}
