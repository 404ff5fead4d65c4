//! The links by which a run goes on in another room.

use super::edits::Change;
use crate::{
    engine::generation::Trait,
    link::{self, LinkError, Query},
    text::grouped,
};

/// Of a run that is opened as a game on the board, whose moves must fit a link.
pub const MAX_BOARD_MOMENTS: u32 = 1 << 15;

/// Up to here a search of every order of a user's code ends at once.
const QUICKLY_SOLVED_LENGTH: u32 = 3;

/// The game that the run plays, at the step that is shown.
pub fn board_link(change: &Change) -> Result<String, LinkError> {
    let at = change.shown.at;
    if !change.spec.generator.has(Trait::PlaysTheBoard) || change.spec.picks.is_some() {
        return Err(LinkError::new("This run is no game on the board."));
    }
    if at > MAX_BOARD_MOMENTS {
        return Err(LinkError::new(format!(
            "Only a run's first {} moments open on the board.",
            grouped(MAX_BOARD_MOMENTS)
        )));
    }
    let run = change.shown.ready.run.borrow();
    let mut query = Query::default();
    query.put("run", change.spec.query());
    query.put("at", run.crucial().through(at) - u32::from(run.output(at).is_some()));
    change.look.display.write(&mut query);
    Ok(link::fragment("board", query))
}

/// The user's code, on the run's family or else on a named one of the language's class.
pub fn solver_link(change: &Change) -> String {
    let classes = change.shown.ready.matchup.language.classes();
    let named = [
        (classes.maxterms.is_ok(), "monotone"),
        (classes.literals.is_ok(), "conjunctions"),
        (classes.linear.is_ok(), "parities"),
    ];
    let n = change.spec.cube.n();
    let mut query = Query::default();
    match change.spec.family.as_ref().filter(|_| n <= QUICKLY_SOLVED_LENGTH) {
        Some(family) => query.put("family", family.source()),
        None => query.put("family", named.into_iter().find(|&(fits, _)| fits).map_or("clauses", |(_, name)| name)),
    }
    query.put("n", n.min(QUICKLY_SOLVED_LENGTH));
    query.put_some("code", change.spec.code.as_ref());
    link::fragment("solve", query)
}
