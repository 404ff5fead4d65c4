//! Experiments over many runs. Each is a plain function that reports as it goes, for the worker and the command line.

pub mod case;
pub mod cost;
pub mod curves;
pub mod experiment;
pub mod orders;
pub mod sample;
pub mod survey;
pub mod tightness;
