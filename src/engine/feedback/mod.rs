//! The two models of learning with feedback that paper 1 sets generation against: online learning, and PAC learning.
//! A language is the set of its words as one machine word, so n is at most [`MAX_SOLVER_LENGTH`](super::solver).

mod dimensions;
pub mod halving;
pub mod pac;

pub use dimensions::{Dimensions, MAX_DIMENSION_WORK, Prover};

use super::cube::Word;

pub fn has(language: u64, word: Word) -> bool {
    language >> word.0 & 1 == 1
}
