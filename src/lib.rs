//! Unseen: a playground for the theory of language generation.
//!
//! Imports point one way: `ui` → `job` → `export` → `figure`, `narration`, `report` → `analysis` →
//! `scenario` → the mathematics → `cube`.

pub mod engine;
pub mod export;
pub mod figure;
pub mod job;
pub mod lists;
pub mod narration;
pub mod report;
pub mod scenario;
pub mod text;
#[cfg(feature = "ui")]
pub mod ui;
