//! The room's figures. Each is drawn from a [`Seen`].

mod board;
pub mod charts;
pub mod grids;
pub mod lattice;
pub mod layers;
mod notes;
pub mod pseudocode;
pub mod rivals;
mod rule;
pub mod tightness;
pub mod tree;
mod words;

pub use words::Words;

use super::seen::Seen;
use crate::{
    engine::{cube::Word, generation::Knowledge},
    figure::{Figure, Size, accounts},
};

/// The longest words of a cube on which every word has a label.
pub const MAX_LABELLED_LENGTH: u32 = 6;

/// What the generator knows.
pub fn knowledge(seen: &Seen, size: Size, pointed: Option<Word>) -> Figure {
    match &seen.knowledge {
        Knowledge::Stacks(stacks) => board::draw(seen.cube, stacks, size, pointed),
        Knowledge::Pattern(pattern) => rule::pattern(seen, pattern, size, pointed),
        Knowledge::Span(span) => rule::basis(seen, span, size, pointed),
        Knowledge::Accounts(known) => {
            let word = pointed.or(seen.output.map(|output| output.word));
            accounts::draw(known, known.optimum.is_none(), word, size)
        }
        Knowledge::Notes(notes) => notes::draw(notes, size),
        Knowledge::Nothing => Figure::notice(size, "It keeps nothing but the marked words."),
    }
}
