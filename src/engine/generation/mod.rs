//! The generation game of *Polynomial-Time Mistake-Bounded Language Generation*: an adversary prints the words of a
//! language, a generator tries to name one more, and a referee, [`Run`], keeps the score.

pub mod adversaries;
pub mod generators;
mod kind;
mod matchup;
mod moment;
mod player;
mod refusal;
mod run;
mod script;

pub use adversaries::ADVERSARIES;
pub use generators::GENERATORS;
pub use kind::{AdversaryKind, Bound, GeneratorKind, Line, Method, Promise, Setup, Trait};
pub use matchup::{Matchup, OPTIMAL_WORK, Rehearsal};
pub use moment::{Knowledge, Moment, Output, Past};
pub use player::Player;
pub use refusal::Refusal;
pub use run::{MAX_MOMENTS, Run};
pub use script::{Item, Script};

use crate::engine::{
    code::Transcript,
    cube::{Marked, Word},
    language::Language,
};

/// The generator that links call `name`.
pub fn generator(name: &str) -> Option<&'static GeneratorKind> {
    GENERATORS.iter().find(|kind| kind.name == name)
}

/// What a generator outputs at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub word: Word,
    /// Whether it had no safe word.
    pub crucial: bool,
}

/// The most words that are printed and answered in one go: one for each bit of a flag.
const BATCH: usize = 64;

/// How a generator plays. It is shown the marked words and nothing else: never the language, never a verdict.
pub trait Rule {
    /// Called once a moment, while some word is unmarked. Ties go to the first word in dictionary order.
    fn choose(&mut self, marked: &Marked) -> Choice;

    /// Called after `word` has been added to `marked`.
    fn observe(&mut self, word: Word, marked: &Marked);
}

/// The only way to a [`Rule`], so that each is compiled once, inside this loop.
pub trait Plays {
    /// Marks `words` in turn, and fills `outputs` with its choice after each. Returns, at a bit for each, which were
    /// crucial and which were marked already. At moment 0 there is an output and no word.
    fn play(&mut self, words: &[Word], marked: &mut Marked, outputs: &mut [Word]) -> (u64, u64);

    /// Its choice after `printed`, or at moment 0. Some word must be unmarked then.
    fn reply(&mut self, printed: Option<Word>, marked: &mut Marked) -> Choice {
        let mut output = [Word(0)];
        let (crucial, _) = self.play(printed.as_slice(), marked, &mut output);
        Choice { word: output[0], crucial: crucial == 1 }
    }
}

impl<R: Rule> Plays for R {
    fn play(&mut self, words: &[Word], marked: &mut Marked, outputs: &mut [Word]) -> (u64, u64) {
        let mut crucial = 0;
        let mut stale = 0;
        let mut place = 0;
        loop {
            if let Some(&word) = words.get(place) {
                marked.mark(word);
                self.observe(word, marked);
            }
            let Some(output) = outputs.get_mut(place) else { return (crucial, stale) };
            let choice = self.choose(marked);
            *output = choice.word;
            crucial |= u64::from(choice.crucial) << place;
            stale |= u64::from(marked.contains(choice.word)) << place;
            place += 1;
        }
    }
}

/// A [`Rule`], and what can be asked about it.
pub trait Generator: Plays + dyn_clone::DynClone {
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

    /// What it has said, if it is a user's code. That is the only kind that can fail.
    fn transcript(&self) -> Option<&Transcript> {
        None
    }

    /// How many steps of a search its last choice counts as.
    fn steps(&self) -> u64 {
        1
    }

    /// The memory that grows with the run.
    fn bytes(&self) -> usize {
        0
    }
}

pub trait Adversary {
    /// Does a few milliseconds of any search that it needs before it prints, and returns whether that is finished.
    fn prepare(&mut self, _marked: &Marked) -> Result<bool, Refusal> {
        Ok(true)
    }

    /// Fills the start of `words` with distinct unmarked words of `language`, of which there are enough, and returns
    /// how many. One that heeds `output`, which the generator has just said, gives one.
    fn print(&mut self, language: &Language, marked: &Marked, output: Choice, words: &mut [Word]) -> usize;

    /// The memory that grows with the run.
    fn bytes(&self) -> usize {
        0
    }
}
