//! The room's figures.

pub mod charts;
pub mod lattice;
pub mod standing;
