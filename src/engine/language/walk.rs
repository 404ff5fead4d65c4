//! Going through a language's words in some order, without listing them.

use std::ops::RangeInclusive;

use super::{Language, direct::Words, layers::Layers};
use crate::engine::cube::Word;

/// What an adversary needs of a language. A layer is in dictionary order, unless it is walked backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walk {
    Dictionary,
    /// The same, and any word by its rank.
    Ranks,
    /// Most ones first.
    TopDown,
    TopDownBackwards,
    BottomUp,
}

impl Walk {
    /// It grows along the walk.
    pub(super) fn key(self, word: Word) -> (u32, u64) {
        match self {
            Walk::Dictionary | Walk::Ranks => (0, word.0),
            Walk::TopDown => (word.0.count_zeros(), word.0),
            Walk::TopDownBackwards => (word.0.count_zeros(), !word.0),
            Walk::BottomUp => (word.ones(), word.0),
        }
    }
}

/// A place in a [`Walk`].
pub enum Cursor {
    Ranks(RangeInclusive<u64>),
    Layers(Layers),
    Direct(Words),
}

impl Cursor {
    /// `language` must be the one that the cursor was made for.
    #[inline(always)]
    pub fn next(&mut self, language: &Language) -> Option<Word> {
        match self {
            Cursor::Ranks(ranks) => ranks.next().map(|rank| language.nth(rank)),
            Cursor::Layers(layers) => layers.next(),
            Cursor::Direct(words) => words.next(),
        }
    }
}
