//! The most mistakes that can be forced from Theorem 5's generator by printing one stack in each step.

use rustc_hash::FxHashMap;

use super::Exhausted;
use crate::engine::{
    board::{Dealt, only, words_of},
    cube::Word,
};

/// A search of boards, of which there are far fewer than orders.
pub struct BoardSearch {
    /// For each board, the fewest mistakes that have been shown not to be forceable from it.
    refuted: FxHashMap<Dealt, u32>,
    /// The boards that it may still try.
    allowance: u64,
}

impl BoardSearch {
    pub fn new(allowance: u64) -> Self {
        BoardSearch { refuted: FxHashMap::default(), allowance }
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

    fn forces(&mut self, board: Dealt, mistakes: u32) -> Result<bool, Exhausted> {
        if mistakes == 0 {
            return Ok(true);
        }
        if mistakes > board.bound() || self.refuted.get(&board).is_some_and(|&least| least <= mistakes) {
            return Ok(false);
        }
        self.allowance = self.allowance.checked_sub(1).ok_or(Exhausted)?;
        let found = self.keeping(board, mistakes - u32::from(board.errs()))?;
        if found.is_none() {
            self.refuted.insert(board, mistakes);
        }
        Ok(found.is_some())
    }
}
