use crate::{
    engine::{
        code::Fault,
        solver::{MAX_SOLVER_LENGTH, MAX_WORST_WORDS},
    },
    text::grouped,
};

/// Why a run cannot be set up, or cannot go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{word} is already marked: it was word number {moment}, and the adversary prints each word once.")]
    Marked { word: String, moment: u32 },
    #[error("{word} is outside the language, and the adversary prints only words of L.")]
    Outside { word: String },
    #[error("“weights” and “optimal” need a family, such as family=conjunctions.")]
    NoFamily,
    #[error("The generator “code” needs its Python in the key “code”.")]
    NoCode,
    #[error("{0}")]
    Failed(Box<Fault>),
    #[error(
        "“optimal” is limited to n ≤ {MAX_SOLVER_LENGTH} and {} steps of search. The Solver room goes further.",
        grouped(*.0)
    )]
    Unsolved(u64),
    #[error("The adversary “{0}” cannot print this language: finding its words in that order is too hard.")]
    Infeasible(&'static str),
    #[error("“worst” is limited to {MAX_WORST_WORDS} words, and to generators that draw no lots. Try “spiteful”.")]
    NoWorstOrder,
    #[error("The worst order is past the limit of {} steps of search. Try “spiteful”.", grouped(*.0))]
    TooHard(u64),
}
