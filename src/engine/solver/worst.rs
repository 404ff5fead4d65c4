//! The exact worst order of one language against one generator, by a search that remembers states.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Exhausted;
use crate::engine::{
    code::Fault,
    cube::{Marked, Word, bits, low_bits},
    generation::{Adversary, Choice, Generator, Refusal},
    language::Language,
};

/// A set of the language's words is one machine word.
pub const MAX_WORST_WORDS: u32 = 64;

/// Copying so much of a generator counts as a step more, so that a limit on steps is one on time.
const BYTES_A_STEP: usize = 4096;

/// A generator after it has chosen, with the words that are left, by their ranks in L.
struct State {
    generator: Box<dyn Generator>,
    marked: Marked,
    left: u64,
    choice: Option<Choice>,
}

impl Clone for State {
    fn clone(&self) -> Self {
        State { generator: dyn_clone::clone_box(&*self.generator), marked: self.marked.clone(), ..*self }
    }
}

/// Which replies a search may leave out, because others force as much.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reduction {
    None,
    /// The language is in the generator's class, so that safe words are really safe.
    SafeWords,
    /// The run is also a game on the board, where it is best to erase as little as the rules allow.
    Stacks,
}

/// The values of states, by the words that are left and the generator's memory.
#[derive(Default)]
struct Known {
    /// Apart, since these are the most by far, and take less than half the room.
    without_memory: FxHashMap<u64, u8>,
    with_memory: FxHashMap<(u64, Box<[u8]>), u8>,
}

pub struct WorstCase {
    language: Rc<Language>,
    words: Vec<Word>,
    start: State,
    reduction: Reduction,
    known: Known,
    /// The steps of the generator that it may still try.
    pub allowance: u64,
    /// Where a user's code has failed, which ends the search.
    pub fault: Option<Fault>,
}

impl WorstCase {
    /// `generator` is new, and `marked` empty. L has at most [`MAX_WORST_WORDS`].
    pub fn new(
        language: Rc<Language>,
        mut generator: Box<dyn Generator>,
        mut marked: Marked,
        reduction: Reduction,
        allowance: u64,
    ) -> Self {
        let (words, choice): (Vec<Word>, _) = (language.words().collect(), Some(generator.reply(None, &mut marked)));
        let start = State { generator, marked, left: low_bits(words.len() as u32), choice };
        WorstCase { language, words, start, reduction, known: Known::default(), allowance, fault: None }
    }

    fn print(&mut self, state: &mut State, rank: u64) -> Result<(), Exhausted> {
        self.allowance = self.allowance.checked_sub(1).ok_or(Exhausted)?;
        let word = self.words[rank.trailing_zeros() as usize];
        state.left ^= rank;
        state.choice = (state.left != 0).then(|| state.generator.reply(Some(word), &mut state.marked));
        self.allowance = self.allowance.saturating_sub(state.generator.steps() - 1);
        self.fault = state.generator.transcript().and_then(|transcript| transcript.fault.clone());
        if self.fault.is_some() { Err(Exhausted) } else { Ok(()) }
    }

    fn rank(&self, word: Word) -> u64 {
        self.words.binary_search(&word).map_or(0, |rank| 1 << rank)
    }

    /// The most mistakes from `state` on, its own included.
    fn value(&mut self, state: &State) -> Result<u32, Exhausted> {
        let Some(choice) = state.choice else { return Ok(0) };
        let key = state.generator.memory(&state.marked).map(|memory| (state.left, memory.into_boxed_slice()));
        let known =
            key.as_ref().map_or(self.known.without_memory.get(&state.left), |key| self.known.with_memory.get(key));
        if let Some(&known) = known {
            return Ok(known.into());
        }
        let mut best = 0;
        if self.reduction != Reduction::None && !choice.crucial {
            let mut flushed = state.clone();
            while let Some(safe) = flushed.choice.filter(|choice| !choice.crucial) {
                self.print(&mut flushed, self.rank(safe.word))?;
            }
            best = self.value(&flushed)?;
        }
        for rank in bits(self.replies(state, choice)) {
            if best == state.left.count_ones() - 1 {
                break;
            }
            // A generator without a memory of its own need not be stepped to know its state.
            let known = self.known.without_memory.get(&(state.left ^ rank)).copied();
            best = best.max(known.map_or_else(|| self.value_after(state, rank), |known| Ok(known.into()))?);
        }
        best += u32::from(self.rank(choice.word) & state.left == 0);
        match key {
            Some(key) => self.known.with_memory.insert(key, best as u8),
            None => self.known.without_memory.insert(state.left, best as u8),
        };
        Ok(best)
    }

    /// The single words that are worth printing. Only crucial moments count, and a safe word printed later leads to the
    /// same ones. So at a safe moment, either print a word that is not safe, or print all that are.
    fn replies(&self, state: &State, choice: Choice) -> u64 {
        let word = |rank: u64| self.words[rank.ilog2() as usize];
        let is_maximal = |&rank: &u64| bits(state.left ^ rank).all(|other| !word(rank).is_below(word(other)));
        match (self.reduction, choice.crucial) {
            (Reduction::None, _) | (Reduction::SafeWords, true) => state.left,
            (Reduction::SafeWords, false) => {
                bits(state.left).filter(|&rank| !state.generator.is_safe(word(rank), &state.marked)).sum()
            }
            (Reduction::Stacks, true) => bits(state.left).filter(is_maximal).sum(),
            (Reduction::Stacks, false) => 0,
        }
    }

    fn value_after(&mut self, state: &State, rank: u64) -> Result<u32, Exhausted> {
        self.allowance = self.allowance.saturating_sub((state.generator.bytes() / BYTES_A_STEP) as u64);
        let mut next = state.clone();
        self.print(&mut next, rank)?;
        self.value(&next)
    }

    /// The most mistakes that any order forces.
    pub fn mistakes(&mut self) -> Result<u32, Exhausted> {
        if self.cannot_err() { Ok(0) } else { self.value(&self.start.clone()) }
    }

    /// Only a user's code outputs marked words, so no other can be wrong where L has every word.
    fn cannot_err(&self) -> bool {
        self.language.size() == self.language.cube().size() && self.start.generator.transcript().is_none()
    }

    /// The adversary that plays it, once it has finished the search within the allowance.
    pub fn adversary(self) -> Worst {
        Worst {
            shadow: self.start.clone(),
            left: Some(self.allowance),
            limit: self.allowance,
            next: Word(0),
            search: self,
        }
    }
}

/// Steps between two chances for the page to draw. What a slice has settled is remembered, so the next repeats little.
const SLICE: u64 = 25_000;

/// `worst`: the first word that keeps the most mistakes within reach, also after words printed by hand.
pub struct Worst {
    search: WorstCase,
    /// Its own copy of the generator.
    shadow: State,
    limit: u64,
    /// What is left of the limit, until the search is finished.
    left: Option<u64>,
    /// What `prepare` has found.
    next: Word,
}

impl Worst {
    /// Its next word, unless the slice is spent first.
    fn best(&mut self, marked: &Marked) -> Result<Word, Exhausted> {
        let search = &mut self.search;
        for moment in self.shadow.marked.count()..marked.count() {
            search.print(&mut self.shadow, search.rank(marked.printed(moment + 1)))?;
        }
        let mut best = None;
        for rank in bits(self.shadow.left) {
            let value = if search.cannot_err() { 0 } else { search.value_after(&self.shadow, rank)? };
            if best.is_none_or(|(most, _)| value > most) {
                best = Some((value, rank));
            }
        }
        let (_, rank) = best.expect("L has an unmarked word");
        Ok(search.words[rank.ilog2() as usize])
    }
}

impl Adversary for Worst {
    fn prepare(&mut self, marked: &Marked) -> Result<bool, Refusal> {
        self.search.allowance = SLICE;
        let outcome = match self.left {
            Some(_) => self.search.mistakes().map(|_| self.left = None),
            None => Ok(()),
        };
        let outcome = outcome.and_then(|()| self.best(marked)).map(|word| self.next = word);
        if let Some(fault) = self.search.fault.take() {
            return Err(Refusal::Failed(fault.into()));
        }
        // Only the first search has a limit. Once it has ended, the adversary has to answer.
        if let Some(left) = &mut self.left {
            *left = left.checked_sub(SLICE).ok_or(Refusal::TooHard(self.limit))?;
        }
        Ok(outcome.is_ok())
    }

    fn print(&mut self, _: &Language, _: &Marked, _: Choice, words: &mut [Word]) -> usize {
        words[0] = self.next;
        1
    }
}
