//! Polynomials in one variable q, for counting words by their number of zeros.

use std::num::Wrapping;

/// The coefficients from q⁰ up, modulo 2⁶⁴. That loses nothing, since no layer has so many words.
#[derive(Clone, Default)]
pub struct Polynomial(pub Vec<Wrapping<u64>>);

impl Polynomial {
    pub fn one() -> Self {
        Polynomial(vec![Wrapping(1)])
    }

    /// This + q^`power` · `other`.
    pub fn plus(self, power: usize, other: &Self) -> Self {
        self.plus_multiple(Wrapping(1), power, other)
    }

    /// This − q^`power` · `other`.
    pub fn minus(self, power: usize, other: &Self) -> Self {
        self.plus_multiple(-Wrapping(1), power, other)
    }

    pub fn times(&self, other: &Self) -> Self {
        let terms = self.0.iter().enumerate();
        terms.fold(Self::default(), |sum, (power, &factor)| sum.plus_multiple(factor, power, other))
    }

    /// If this is the chance that a word of length `n` is in L, when each bit is 0 with chance q: how many words of L
    /// have 0, 1, …, n ones. A term q^d stands for d zeros and any n − d other bits.
    pub fn layer_sizes(&self, n: usize) -> Vec<u64> {
        let by_zeros = (0..=n).fold(Self::default(), |sum, power| {
            let factor = self.0.get(power).copied().unwrap_or_default();
            sum.clone().plus(1, &sum).plus_multiple(factor, power, &Self::one())
        });
        by_zeros.0.iter().rev().map(|size| size.0).collect()
    }

    fn plus_multiple(mut self, factor: Wrapping<u64>, power: usize, other: &Self) -> Self {
        self.0.resize(self.0.len().max(power + other.0.len()), Wrapping(0));
        self.0[power..].iter_mut().zip(&other.0).for_each(|(sum, term)| *sum += factor * term);
        self
    }
}
