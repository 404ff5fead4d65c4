//! The words with a given number of ones, numbered in dictionary order.

use super::{Cube, Word, bits, low_bits};

fn binomial(n: u32, k: u32) -> u64 {
    (0..u128::from(k)).fold(1, |size, k| size * u128::from(n).saturating_sub(k) / (k + 1)) as u64
}

impl Cube {
    pub fn layer_size(self, ones: u32) -> u64 {
        binomial(self.n(), ones)
    }

    /// For n < 64.
    pub fn layer(self, ones: u32) -> impl Iterator<Item = Word> {
        let next = |word: &Word| (word.0 != 0).then(|| word.next_in_layer());
        std::iter::successors(Some(Word(low_bits(ones))), next).take_while(move |&word| word <= self.top())
    }
}

impl Word {
    /// The next number with as many ones, by Gosper's step. There must be one.
    pub fn next_in_layer(self) -> Word {
        let carried = self.0 + self.0.isolate_lowest_one();
        Word(carried | (self.0 ^ carried) >> 2 >> self.0.trailing_zeros())
    }

    /// How many words of its layer come before it.
    pub fn rank_in_layer(self) -> u64 {
        bits(self.0).zip(1..).map(|(bit, k)| binomial(bit.trailing_zeros(), k)).sum()
    }
}
