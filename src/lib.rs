//! Unseen: a playground for the theory of language generation.
//!
//! Every scenario is a link, and [`run`] gives the rows that the command line prints for it:
//!
//! ```
//! let mut out = Vec::new();
//! let options = unseen::Options { summary: true, moments: None };
//! unseen::run("#/generate?n=10&language=x1&generator=stubborn&v=1", options, &mut out).unwrap();
//! assert_eq!(out, b"{\"mistakes\":511,\"bound\":null}\n");
//! ```
//!
//! [`Matchup`] plays the generation game without a link, and [`Solver`] finds a [`Family`]'s optimum. The names exported
//! here are the library. The modules are the product's own, and may change in any release; `docs/architecture.md` maps them.

#[cfg(feature = "ui")]
pub mod app;
pub mod engine;
pub mod export;
pub mod figure;
pub mod link;
pub mod lists;
pub mod rooms;
pub mod scenario;
pub mod state;
mod text;
#[cfg(feature = "ui")]
pub mod widgets;
pub mod worker;

pub use engine::{
    cube::{Cube, Word, WordError},
    generation::{ADVERSARIES, GENERATORS, Matchup, Refusal, Run, generator},
    language::{Family, FormulaError, Language},
    solver::{Bounds, Solver},
};
pub use link::LinkError;
pub use rooms::Link;
pub use scenario::{Options, ReportError};

/// Runs `link` to its end, whatever moment it shows, and writes JSON Lines. A bad link fails before anything is written.
pub fn run(link: &str, options: Options, out: impl std::io::Write) -> Result<(), ReportError> {
    Link::parse(link)?.report(options, &mut scenario::JsonLines(out))
}
