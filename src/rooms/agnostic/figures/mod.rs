//! The room's figures.

pub mod conditions;
pub mod curves;
pub mod drift;
pub mod sample;
