//! Exact answers by search: the optimum of a family, and the worst order against one generator. Both ignore running
//! time, which is what the polynomial-time paper is about.

mod beam;
mod boards;
mod canonical;
mod duel;
mod optimum;
mod worst;

pub use beam::Beam;
pub use boards::BoardSearch;
pub use duel::Duel;
pub use optimum::{BRIEF_SOLVER_WORK, Bounds, MAX_SOLVER_LENGTH, MAX_SOLVER_WORK, Row, Solver};
pub use worst::{MAX_WORST_WORDS, Reduction, Worst, WorstCase};

/// A search has used up the work or the memory that it was allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;
