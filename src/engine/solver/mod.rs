//! Exact answers by search: the optimum of a family, and the worst order against one generator. Both ignore running
//! time, which is what the polynomial-time paper is about.

mod canonical;
mod duel;
mod optimal;
mod optimum;
mod worst;

pub use duel::Duel;
pub use optimal::Optimal;
pub use optimum::{Bounds, MAX_SOLVER_LENGTH, Solver};
pub use worst::{MAX_WORST_WORDS, Worst, WorstCase};

/// A search has used up the work or the memory that it was allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;
