//! Probabilities as natural logarithms: (3/4)ⁿ underflows at n = 2,591. All of it goes through libm, because the
//! platform's own functions differ in the last digit, and results must not.

use libm::{exp, lgamma, log1p};

pub const ZERO: f64 = f64::NEG_INFINITY;

/// log(eᵃ + eᵇ).
pub fn add(a: f64, b: f64) -> f64 {
    let (high, low) = if a > b { (a, b) } else { (b, a) };
    // Also where both are the logarithm of 0.
    if low < high - 40.0 || low == ZERO { high } else { high + log1p(exp(low - high)) }
}

pub fn sum(terms: impl IntoIterator<Item = f64>) -> f64 {
    terms.into_iter().fold(ZERO, add)
}

pub fn factorial(n: u64) -> f64 {
    lgamma(n as f64 + 1.0)
}

pub fn choose(n: u64, k: u64) -> f64 {
    factorial(n) - factorial(k) - factorial(n - k)
}
