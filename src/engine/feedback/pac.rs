//! PAC learning: draw labelled words uniformly, and take the first language that fits them.

use crate::engine::{
    cube::{Cube, Word},
    random::Random,
};

/// δ: the bound may fail for so large a share of the samples.
pub const RISK: f64 = 0.05;

/// One word of the sample, and what the learner holds after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draw {
    pub word: Word,
    /// Its place in the family.
    pub guess: usize,
    /// The share of all words that the guess labels wrongly.
    pub error: f64,
}

/// On the error after `draws` words, in a family of `size` languages.
pub fn bound(size: usize, draws: u32) -> f64 {
    (libm::log(size as f64) + libm::log(1.0 / RISK)) / f64::from(draws)
}

pub fn error(guess: u64, target: u64, cube: Cube) -> f64 {
    f64::from((guess ^ target).count_ones()) / cube.size() as f64
}

/// `target` is one of `languages`.
pub fn sample(languages: &[u64], target: u64, cube: Cube, seed: u64) -> impl Iterator<Item = Draw> {
    let mut random = Random::new(seed);
    let mut drawn = 0;
    let mut guess = 0;
    std::iter::repeat_with(move || {
        let word = Word(random.up_to(cube.top().0));
        drawn |= 1 << word.0;
        // A language that has stopped fitting never fits again.
        while (languages[guess] ^ target) & drawn != 0 {
            guess += 1;
        }
        Draw { word, guess, error: error(languages[guess], target, cube) }
    })
}
