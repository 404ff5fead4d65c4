//! The generators. Each works from the last printed word alone: no step rereads the history or the cube.

mod by_hand;
mod conjunction;
mod flat;
mod heights;
mod ledger;
mod linear;
mod maximal;
mod monotone;
mod numbering;
mod stack_log;
mod stacks;
mod uniform;
mod weights;

pub use by_hand::ByHand;
pub use conjunction::{Conjunction, Pattern};
pub use ledger::{Accounts, Ledger};
pub use linear::{Linear, Span};
pub use monotone::Monotone;
pub use stack_log::StackLog;
pub use stacks::{Stack, Stacks, Tally};
pub use uniform::Uniform;
pub use weights::Weights;
