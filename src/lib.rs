//! Unseen: a playground for the theory of language generation.
//!
//! Imports point one way: `ui` → `job` → `export` → `figure`, `narration`, `report` → `analysis` →
//! `scenario` → the mathematics → `cube`.

pub mod analysis;
pub mod board;
pub mod countable;
pub mod cube;
pub mod export;
pub mod figure;
pub mod generation;
pub mod job;
pub mod language;
pub mod lists;
pub mod logarithm;
pub mod narration;
pub mod random;
pub mod report;
pub mod scenario;
mod search;
pub mod solver;
mod sorting;
pub mod text;
#[cfg(feature = "ui")]
pub mod ui;
