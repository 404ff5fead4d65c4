//! The generators. Each works from the last printed word alone: no step rereads the history or the cube.

mod by_hand;
mod flat;
mod heights;
mod ledger;
mod linear;
mod maximal;
mod numbering;
mod stack_log;
mod stacks;

pub use by_hand::ByHand;
pub use conjunction::Pattern;
pub use ledger::{Accounts, Ledger};
pub use linear::Span;
pub use optimal::Optimal;
pub use stack_log::StackLog;
pub use stacks::{Stack, Stacks, Tally};

use super::GeneratorKind;

/// Declares each file, and lists its `KIND`.
macro_rules! generators {
    ($($file:ident,)*) => {
        $(mod $file;)*

        /// In the order of the menu. The first is the default.
        pub static GENERATORS: &[GeneratorKind] = &[$($file::KIND,)*];
    };
}

generators! {
    monotone,
    conjunction,
    parity,
    affine,
    stubborn,
    weights,
    optimal,
    random,
    code,
}
