//! The generation game of *Polynomial-Time Mistake-Bounded Language Generation*: an adversary prints the words of a
//! language, a generator tries to name one more, and a referee, [`Run`], keeps the score.

pub mod adversaries;
pub mod generators;
mod moment;
mod player;
mod run;
mod script;

pub use moment::{Knowledge, Moment, Output, Past};
pub use player::Player;
pub use run::{MAX_MOMENTS, Refusal, Run};
pub use script::{Item, Script};

use crate::{
    cube::{Marked, Word},
    language::Language,
};

/// What a generator outputs at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub word: Word,
    /// Whether it had no safe word.
    pub crucial: bool,
}

/// A generator is shown the marked words and nothing else: never the language, never a verdict.
pub trait Generator: dyn_clone::DynClone {
    /// Called once a moment, while some word is unmarked. Ties go to the first word in dictionary order.
    fn choose(&mut self, marked: &Marked) -> Choice;

    /// Called after `word` has been added to `marked`.
    fn observe(&mut self, word: Word, marked: &Marked);

    /// What it knew at an earlier moment, read from its logs.
    fn knowledge(&self, past: &Past) -> Knowledge;

    /// Whether its class promises `word`. A search for the worst order uses it to skip equivalent orders.
    fn is_safe(&self, _word: Word, _marked: &Marked) -> bool {
        false
    }

    /// What its later outputs depend on besides the set of marked words, if anything.
    fn memory(&self, _marked: &Marked) -> Option<Vec<u8>> {
        None
    }

    /// Its board, if it keeps one.
    fn stack_log(&self) -> Option<&generators::StackLog> {
        None
    }

    /// The memory that grows with the run.
    fn bytes(&self) -> usize {
        0
    }
}

pub trait Adversary {
    /// Does a few milliseconds of any search that it needs first, and returns whether that is finished.
    fn prepare(&mut self) -> Result<bool, Refusal> {
        Ok(true)
    }

    /// An unmarked word of `language`, of which there is one. `output` is what the generator has just said.
    fn print(&mut self, language: &Language, marked: &Marked, output: Choice) -> Word;

    /// The memory that grows with the run.
    fn bytes(&self) -> usize {
        0
    }
}
