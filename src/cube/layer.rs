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
        // Gosper's step to the next number with as many ones.
        let next = |&Word(word): &Word| {
            let carried = word + (word & word.wrapping_neg());
            (word != 0).then(|| Word(carried | (word ^ carried) >> 2 >> word.trailing_zeros()))
        };
        std::iter::successors(Some(Word(low_bits(ones))), next).take_while(move |&word| word <= self.top())
    }
}

impl Word {
    /// How many words of its layer come before it.
    pub fn rank_in_layer(self) -> u64 {
        bits(self.0).zip(1..).map(|(bit, k)| binomial(bit.trailing_zeros(), k)).sum()
    }
}
