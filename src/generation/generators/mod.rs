//! The generators. Each works from the last printed word alone: no step rereads the history or the cube.

mod conjunction;
mod flat;
mod linear;
mod maximal;
mod monotone;
mod stacks;

pub use conjunction::{Conjunction, Pattern};
pub use linear::{Linear, Span};
pub use monotone::Monotone;
pub use stacks::{Stack, StackLog, Stacks, Tally};
