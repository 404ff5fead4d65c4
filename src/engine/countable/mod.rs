//! Languages of numbers 1, 2, 3, …: generation in the limit, and the agnostic setting.

pub mod agnostic;
mod atom;
mod collection;
mod distribution;
pub mod limit;
mod set;
mod sweep;
mod syntax;

pub use collection::{Collection, Tail};
pub use distribution::{Atoms, Distribution, Mass};
pub use set::{MAX_SPAN, Set};
use sweep::Sweep;

/// Of a number that is printed or sampled by hand.
pub const MAX_NUMBER: u64 = 1_000_000_000_000;
