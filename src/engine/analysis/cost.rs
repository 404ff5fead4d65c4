//! What a word costs each generator as n grows, measured on the machine at hand.

use std::{hint::black_box, rc::Rc};

use serde::{Deserialize, Serialize};

use crate::engine::{
    cube::{Marked, Word},
    generation::{GENERATORS, GeneratorKind, Setup},
    language::{Family, Language, Walk},
};

const LENGTHS: [u32; 12] = [4, 6, 8, 10, 12, 16, 20, 24, 32, 40, 52, 64];

/// Enough to spread the cost of starting, and few enough to stay quick.
const WORDS: usize = 4096;

/// A browser's clock may tick only once a millisecond.
const LEAST_MS: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    /// Its place in [`GENERATORS`].
    pub generator: usize,
    pub n: u32,
    pub nanoseconds_a_word: f64,
}

/// Every generator on the first words of `true` printed top-down, a language that is in every class.
/// `clock` is in milliseconds.
pub fn measure(clock: &dyn Fn() -> f64, mut report: impl FnMut(Cost)) {
    // The first round is thrown away: a browser optimises code only once it has run for a while.
    for (round, n) in [9].into_iter().chain(LENGTHS).enumerate() {
        let language = Language::parse("true", Some(n)).expect("it is a formula");
        let mut order = language.walk(Walk::TopDown).expect("it has a diagram");
        let words: Vec<Word> = std::iter::from_fn(|| order.next(&language)).take(WORDS).collect();
        // `weights` needs its family written out, and leaves the chart where that can no longer be done.
        let family = Family::parse("conjunctions", n).ok().map(Rc::new);
        let setup = Setup::new(language.cube().hashed(), family.as_ref());
        for (generator, kind) in GENERATORS.iter().enumerate().filter(|(_, kind)| kind.is_charted()) {
            if let Some(nanoseconds_a_word) = time(kind, setup, &words, clock).filter(|_| round > 0) {
                report(Cost { generator, n, nanoseconds_a_word });
            }
        }
    }
}

/// On hashed storage at every n, so that the curve shows the algorithm and not a change of container.
fn time(kind: &GeneratorKind, setup: Setup, words: &[Word], clock: &dyn Fn() -> f64) -> Option<f64> {
    let start = clock();
    let mut played = 0;
    while clock() < start + LEAST_MS {
        let mut generator = (kind.build)(setup).ok()?;
        let mut marked = Marked::new(setup.cube);
        black_box(generator.reply(None, &mut marked));
        // After the last word of a small cube there is nothing to output.
        for &word in &words[..words.len() - 1] {
            black_box(generator.reply(Some(word), &mut marked));
        }
        played += words.len();
    }
    Some(1e6 * (clock() - start) / played as f64)
}
