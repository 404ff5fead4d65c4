//! The mathematics. It knows nothing of the browser, of links, or of how a result is told.

pub mod analysis;
pub mod board;
pub mod code;
pub mod countable;
pub mod cube;
mod effort;
pub mod feedback;
pub mod generation;
pub mod language;
pub mod logarithm;
pub mod random;
pub mod search;
pub mod solver;

pub use effort::Effort;
