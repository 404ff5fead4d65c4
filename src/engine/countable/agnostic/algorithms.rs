//! The paper's two algorithms and their baseline. One sample on the page, the trials and the exact sums all call these.

use crate::engine::countable::Set;

/// The choices of `margin` and `erm`, from 0.
pub type Choices = [usize; 2];

/// Algorithm 1: the last language that beats every earlier one by more than 2n/f misses. The first always qualifies.
#[inline]
pub fn margin(misses: &[u32], window: u32, n: u32) -> usize {
    // f·d > 2n, for a whole d.
    let needed = 2 * n / window + 1;
    let mut least = misses[0];
    let mut chosen = 0;
    for (language, &miss) in misses.iter().enumerate() {
        chosen = if least >= miss + needed { language } else { chosen };
        least = least.min(miss);
    }
    chosen
}

/// Empirical risk minimisation: the first language with the fewest misses.
#[inline]
pub fn erm(misses: &[u32]) -> usize {
    misses
        .iter()
        .enumerate()
        .fold((0, u32::MAX), |best, (language, &miss)| if miss < best.1 { (language, miss) } else { best })
        .0
}

/// Algorithm 2: each language's least element that is not in the sample. The output is the largest of them.
/// A language with an element outside the support sticks there; one inside the support runs on past them all.
pub fn witness<'a>(languages: &'a [Set], mut seen: impl FnMut(u64) -> bool + 'a) -> impl Iterator<Item = u64> + 'a {
    languages.iter().map(move |language| language.elements().find(|&number| !seen(number)).expect("it is infinite"))
}
