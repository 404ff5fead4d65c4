//! The most mistakes that can be forced from Theorem 5's generator. Printing one stack in each step loses nothing;
//! docs/mathematics.md has the proof.

use rustc_hash::FxHashMap;

use super::Exhausted;
use crate::engine::{
    board::{Dealt, only, words_of},
    cube::Word,
};

/// A search of the boards of one language, of which there are far fewer than orders.
pub struct BoardSearch {
    /// By their unseen words: boards, each with a total of mistakes that it has been shown not to reach.
    refuted: FxHashMap<u64, Vec<(Dealt, u32)>>,
    boards: usize,
    /// The boards that it may still try.
    pub allowance: u64,
}

impl BoardSearch {
    pub fn new(allowance: u64) -> Self {
        BoardSearch { refuted: FxHashMap::default(), boards: 0, allowance }
    }

    /// The most mistakes from `board` on, its own guess included.
    pub fn worst(&mut self, board: Dealt) -> Result<u32, Exhausted> {
        let mut mistakes = 0;
        while self.forces(board, mistakes + 1)? {
            mistakes += 1;
        }
        Ok(mistakes)
    }

    /// The first word to print after the guess that leaves so many `mistakes` to be forced later.
    pub fn keeping(&mut self, board: Dealt, mistakes: u32) -> Result<Option<Word>, Exhausted> {
        let raised = board.raised();
        for word in words_of(board.printable()) {
            if self.forces(raised.without(only(word)), mistakes)? {
                return Ok(Some(word));
            }
        }
        Ok(None)
    }

    /// The start of an order that forces so many `mistakes` from `board` on, if one does.
    pub fn order(&mut self, mut board: Dealt, mut mistakes: u32) -> Result<Option<Vec<Word>>, Exhausted> {
        if !self.forces(board, mistakes)? {
            return Ok(None);
        }
        let mut order = Vec::new();
        while mistakes > u32::from(board.errs()) {
            mistakes -= u32::from(board.errs());
            let word = self.keeping(board, mistakes)?.expect("they can be forced");
            board = board.raised().without(only(word));
            order.push(word);
        }
        Ok(Some(order))
    }

    /// How many boards it remembers.
    pub fn boards(&self) -> usize {
        self.boards
    }

    fn forces(&mut self, board: Dealt, mistakes: u32) -> Result<bool, Exhausted> {
        if mistakes == 0 {
            return Ok(true);
        }
        let total = board.mistakes() + mistakes;
        let refutes = |&(richer, too_many): &(Dealt, u32)| too_many <= total && board.is_within(richer);
        if mistakes > board.bound() || self.refuted.get(&board.unseen).is_some_and(|known| known.iter().any(refutes)) {
            return Ok(false);
        }
        self.allowance = self.allowance.checked_sub(1).ok_or(Exhausted)?;
        // Erasing a low stack leaves a rich board, whose refutation covers many others.
        let raised = board.raised();
        let mut words: Vec<Word> = words_of(board.printable()).collect();
        words.sort_by_key(|&word| raised.count(word));
        for word in words {
            if self.forces(raised.without(only(word)), mistakes - u32::from(board.errs()))? {
                return Ok(true);
            }
        }
        let known = self.refuted.entry(board.unseen).or_default();
        self.boards -= known.extract_if(.., |(poorer, too_many)| total <= *too_many && poorer.is_within(board)).count();
        known.push((board, total));
        self.boards += 1;
        Ok(false)
    }
}
