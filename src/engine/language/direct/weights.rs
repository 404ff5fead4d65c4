//! How many words of an affine subspace have each number of ones.

use std::iter;

/// A subspace, or else its dual, is listed if it has at most this dimension: a few milliseconds.
pub const MOST_LISTED_DIMENSION: u32 = 20;

/// Of the sums of `word` and any of the independent `directions`.
pub fn listed(n: u32, word: u64, directions: &[u64]) -> Vec<u64> {
    let mut sizes = vec![0; n as usize + 1];
    span(directions).for_each(|sum| sizes[(word ^ sum).count_ones() as usize] += 1);
    sizes
}

/// Of the words that agree with `solution` on each of the independent `parities`. By the MacWilliams identity, they
/// are the coefficients of the mean of ±(1 − z)^d (1 + z)^(n − d) over all sums of parities, of d variables each.
pub fn by_duality(n: u32, solution: u64, parities: &[u64]) -> Vec<u64> {
    let mut signs = vec![0i64; n as usize + 1];
    for sum in span(parities) {
        signs[sum.count_ones() as usize] += if (sum & solution).count_ones().is_multiple_of(2) { 1 } else { -1 };
    }
    let mut total = vec![0i128; signs.len()];
    let mut power = total.clone();
    power[0] = 1;
    for sign in signs {
        multiply(&mut total, 1);
        total.iter_mut().zip(&power).for_each(|(sum, term)| *sum += i128::from(sign) * term);
        multiply(&mut power, -1);
    }
    total.into_iter().map(|sum| (sum >> parities.len()) as u64).collect()
}

/// By 1 + `factor` · z.
fn multiply(coefficients: &mut [i128], factor: i128) {
    for index in (1..coefficients.len()).rev() {
        coefficients[index] += factor * coefficients[index - 1];
    }
}

/// All their sums, in the order of the Gray code.
fn span(rows: &[u64]) -> impl Iterator<Item = u64> {
    let later = (1..1u32 << rows.len()).scan(0, |sum, step| {
        *sum ^= rows[step.trailing_zeros() as usize];
        Some(*sum)
    });
    iter::once(0).chain(later)
}
