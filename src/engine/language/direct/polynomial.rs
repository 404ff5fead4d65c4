//! Polynomials in one variable q, for counting words by their number of zeros.

use std::{num::Wrapping, rc::Rc};

/// Modulo 2⁶⁴. That loses nothing, since no layer has so many words.
type Coefficient = Wrapping<u64>;

/// Its coefficients, from that of q⁰ up.
#[derive(Clone)]
pub struct Polynomial(Rc<[Coefficient]>);

impl Polynomial {
    pub fn one() -> Self {
        Self::new(0, |_| Wrapping(1))
    }

    /// This − q^`power` · `other`.
    pub fn minus(&self, power: usize, other: &Self) -> Self {
        Self::new(self.degree().max(power + other.degree()), |d| self.at(d, 0) - other.at(d, power))
    }

    /// (1 − q) · this + q · `other`.
    pub fn mixed_with(&self, other: &Self) -> Self {
        Self::new(1 + self.degree().max(other.degree()), |d| self.at(d, 0) - self.at(d, 1) + other.at(d, 1))
    }

    pub fn times(&self, other: &Self) -> Self {
        let coefficient = |d| self.0.iter().zip(0..=d).map(|(term, power)| term * other.at(d, power)).sum();
        Self::new(self.degree() + other.degree(), coefficient)
    }

    /// If this is the chance that a word of length `n` is in L, when each bit is 0 with chance q: how many words of L
    /// have 0, 1, …, n ones. A term q^d stands for d zeros and any n − d other bits.
    pub fn layer_sizes(&self, n: usize) -> Vec<u64> {
        let one_more_bit = |sizes: Self, bits| {
            let all_zeros = |d| if d == bits { self.at(d, 0) } else { Wrapping(0) };
            Self::new(bits, |d| sizes.at(d, 0) + sizes.at(d, 1) + all_zeros(d))
        };
        let by_zeros = (1..=n).fold(Self::new(0, |_| self.0[0]), one_more_bit);
        by_zeros.0.iter().rev().map(|size| size.0).collect()
    }

    fn new(degree: usize, coefficient: impl Fn(usize) -> Coefficient) -> Self {
        Polynomial((0..degree + 1).map(coefficient).collect())
    }

    fn degree(&self) -> usize {
        self.0.len() - 1
    }

    /// The coefficient of q^`d` in q^`power` · this.
    fn at(&self, d: usize, power: usize) -> Coefficient {
        d.checked_sub(power).and_then(|index| self.0.get(index)).copied().unwrap_or_default()
    }
}
