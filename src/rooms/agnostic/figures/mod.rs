//! The room's figures.

pub mod conditions;
pub mod curves;
pub mod drift;
pub mod floors;
pub mod readings;
pub mod sample;
