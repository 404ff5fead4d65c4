//! A generator that a user has written in Python. It runs in the sandbox of the package `unseen-python`.

mod fault;
mod program;
pub mod sandbox;
mod transcript;

pub use fault::Fault;
pub use program::{Known, Program};
pub use transcript::{Notes, Transcript};

/// Each call is given all the marked words, so a run takes quadratic time.
pub const MAX_CODE_MOMENTS: u32 = 4096;

pub struct Template {
    pub title: &'static str,
    pub source: &'static str,
}

/// The first is what a new editor has.
pub static TEMPLATES: &[Template] = &[
    Template { title: "Starter: the last unmarked word", source: include_str!("../../../static/templates/starter.py") },
    Template { title: "Proposition 3: conjunctions", source: include_str!("../../../static/templates/conjunction.py") },
    Template { title: "Proposition 4: parities", source: include_str!("../../../static/templates/parity.py") },
    Template { title: "Theorem 5: monotone", source: include_str!("../../../static/templates/monotone.py") },
    Template { title: "Clause elimination", source: include_str!("../../../static/templates/elimination.py") },
];
