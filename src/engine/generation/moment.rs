use super::generators::{Accounts, Pattern, Span, Stacks};
use crate::engine::{
    code::Notes,
    cube::{FlagColumn, Marked, Word, WordColumn},
};

/// An output with the referee's verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Output {
    pub word: Word,
    pub crucial: bool,
    pub mistake: bool,
}

/// Which moment a generator is asked to recall.
pub struct Past<'a> {
    pub moment: u32,
    /// What it output then, if that was a safe word.
    pub safe_output: Option<Word>,
    /// Also holds the words printed later.
    pub marked: &'a Marked,
    /// Its own output at each moment, the later ones too.
    pub outputs: &'a WordColumn,
    pub crucial: &'a FlagColumn,
}

/// What a generator knew at a moment, and so why it chose as it did.
#[derive(Clone, Debug, PartialEq)]
pub enum Knowledge {
    Pattern(Pattern),
    Span(Span),
    Stacks(Stacks),
    Accounts(Accounts),
    Notes(Notes),
    Nothing,
}

impl Knowledge {
    /// The marked words that make a safe output safe, where a few of them do.
    pub fn support(&self) -> &[Word] {
        match self {
            Knowledge::Pattern(_) | Knowledge::Accounts(_) | Knowledge::Notes(_) | Knowledge::Nothing => &[],
            Knowledge::Span(span) => &span.summands,
            Knowledge::Stacks(stacks) => stacks.below.as_slice(),
        }
    }

    /// Whether the generator's rule promises that `word` is in L. For drawing: it may read every marked word.
    pub fn guarantees(&self, word: Word, mut marked: impl Iterator<Item = Word>) -> bool {
        match self {
            Knowledge::Pattern(pattern) => pattern.matches(word),
            Knowledge::Span(span) => span.contains(word),
            Knowledge::Stacks(_) => marked.any(|below| below.is_below(word)),
            Knowledge::Accounts(accounts) => matches!(accounts.share(word), (part, all) if part == all.max(1)),
            Knowledge::Notes(_) | Knowledge::Nothing => false,
        }
    }
}

/// One moment of a run: the record that the lattice, the panels and the narration all read.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// How many words are marked.
    pub index: u32,
    /// The last of them.
    pub printed: Option<Word>,
    /// None once all of L is printed.
    pub output: Option<Output>,
    /// So far, this moment's included.
    pub mistakes: u32,
    pub knowledge: Knowledge,
}
