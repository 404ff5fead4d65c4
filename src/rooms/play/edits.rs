//! What the room's taps and buttons do.

use super::{Difficulty, Play, spec::Choosing};
use crate::{figure::Thing, link::LinkError, scenario::Change};

#[derive(Clone, Debug)]
pub enum Edit {
    /// With a seed.
    Deal(Difficulty, u64),
    Restart,
    Act(Act),
}

/// What the player does at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Tap(Thing),
    /// Makes the move that has been chosen.
    Done,
    /// The same, on the board, with so many new zeros.
    Add(u64),
    /// Chooses a best move.
    Hint,
    /// Takes back the choice, or else the last move.
    Undo,
}

pub fn apply(change: &mut Change<Play>, edit: Edit) -> Result<(), LinkError> {
    if let Edit::Deal(difficulty, seed) = edit {
        change.spec = Play::Dealing(difficulty, seed);
    }
    let (Play::Puzzle(puzzle), Some(table)) = (&mut change.spec, &change.shown.ready) else { return Ok(()) };
    let act = match edit {
        Edit::Act(Act::Hint) if change.look.display.unassisted => {
            return Err(LinkError::new("This link has help turned off."));
        }
        Edit::Act(act) if act != Act::Undo && table.standing().outcome.is_some() => return Ok(()),
        // A second tap on a word plays it.
        Edit::Act(Act::Tap(Thing::Word(word))) if puzzle.choosing.word() == Some(word) => Act::Done,
        Edit::Act(act) => act,
        Edit::Restart | Edit::Deal(..) => {
            **puzzle = puzzle.unplayed();
            return Ok(());
        }
    };
    puzzle.hinted |= act == Act::Hint;
    if act == Act::Undo && puzzle.choosing.word().is_some() {
        puzzle.choosing = Choosing::Nothing;
        return Ok(());
    }
    table.apply(puzzle, act)
}
