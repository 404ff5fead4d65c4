//! The three games, as puzzles.

mod adversary;
mod board;
mod generator;
mod lattice;
mod rows;

use std::rc::Rc;

use super::{Act, Game, Puzzle};
use crate::{
    engine::Effort,
    figure::{Figure, Size, Thing},
    link::LinkError,
    scenario::{Sentence, Unready, Workshop},
};

/// A puzzle's game, with its par and a best move worked out.
pub trait Table {
    fn standing(&self) -> Standing;

    fn draw(&self, size: Size, pointed: Option<Thing>) -> Figure;

    /// `puzzle` is the one that it was prepared from. Once the game is over, only Undo comes here.
    fn apply(&self, puzzle: &mut Puzzle, act: Act) -> Result<(), LinkError>;
}

/// How a game stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// Such as "Make a 3".
    pub goal: String,
    /// Such as "step 2, par 4".
    pub tally: String,
    pub sentence: Sentence,
    /// In steps on the board, and in mistakes elsewhere.
    pub score: u32,
    pub par: u32,
    /// None while it goes on.
    pub outcome: Option<Outcome>,
    pub can_undo: bool,
    pub can_finish: bool,
    pub offers_zeros: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Par,
    /// Over par.
    Won,
    Lost,
}

pub fn prepare(puzzle: &mut Puzzle, workshop: &mut Workshop) -> Result<Rc<dyn Table>, Unready> {
    let before = puzzle.clone();
    Ok(match &mut puzzle.game {
        Game::Board(game) => Rc::new(board::prepare(game, &before, workshop)?),
        Game::Adversary(run) => Rc::new(adversary::prepare(run, puzzle.choosing, workshop)?),
        Game::Generator(duel) => Rc::new(generator::prepare(duel, puzzle.choosing, workshop)?),
    })
}

/// The boards that a search may try. No language of a puzzle's length needs more than a few million.
pub fn allowance(effort: Effort) -> u64 {
    if effort == Effort::Brief { 40_000 } else { u64::MAX }
}

fn no_puzzle(reason: &str) -> Unready {
    LinkError::new(format!("{reason} Take “play=1” out of the link to open it in its room.")).into()
}
