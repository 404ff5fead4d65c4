//! What the room's fields, buttons and taps do.

use std::rc::Rc;

use super::{Board, Turn, views};
use crate::{
    engine::board::{Hand, Illegal, MAX_STACKS, Move, best_line, best_move},
    link::{LinkError, Query, whole_number},
    scenario,
};

/// How long the best line takes to play, if it can be followed at that pace.
const SHOW_SECONDS: f64 = 20.0;

/// The fields for counts are in no link. One is for the zeros to add, and the others start so and end in a slot's place.
#[cfg(feature = "ui")]
pub const ADD_KEY: &str = "add";
pub const ERASE_KEY: &str = "erase";

#[derive(Clone, Debug)]
pub enum Edit {
    Zeros(Option<u64>),
    Goal(Option<u32>),
    Restart,
    /// These take a slot by its place.
    Tap(usize),
    Erase(usize, u64),
    Add(u64),
    Done,
    Hint,
    ShowMe,
}

type Change<'a> = scenario::Change<'a, Board>;

pub fn typed(key: &str, text: &str) -> Result<Edit, LinkError> {
    if key == "zeros" {
        return Ok(Edit::Zeros(Query::of_field(key, text).number(key, 1..=MAX_STACKS)?));
    }
    let count = whole_number(&format!("0{}", text.trim()), 0..=u64::MAX)
        .map_err(|_| LinkError { key: Some(key.into()), ..LinkError::new("A count is a whole number.") })?;
    Ok(match key.strip_prefix(ERASE_KEY).and_then(|place| place.parse().ok()) {
        Some(place) => Edit::Erase(place, count),
        None => Edit::Add(count),
    })
}

pub fn apply(change: &mut Change, edit: Edit) -> Result<(), LinkError> {
    let turn = Turn::of(change.shown);
    match edit {
        Edit::Zeros(_) | Edit::Goal(_) if change.look.display.fixes(change.spec.goal) => return Err(LinkError::fixed()),
        Edit::Zeros(zeros) => {
            let zeros = zeros.unwrap_or(2);
            if zeros != change.spec.zeros {
                change.spec.zeros = zeros;
                change.spec.origin = None;
                restart(change);
            }
        }
        Edit::Goal(goal) => {
            // A game can go on without a challenge, but a new one starts afresh.
            if goal.is_some() && goal != change.spec.goal {
                restart(change);
            }
            change.spec.goal = goal;
        }
        Edit::Restart => restart(change),
        // Fields are tried together, and a count typed beside a new start is about a board that has gone.
        Edit::Erase(..) | Edit::Add(_) if change.spec.zeros != change.shown.spec.zeros => {}
        Edit::Tap(_) | Edit::Erase(..) | Edit::Add(_) | Edit::Done if turn.has_just_won() => {}
        Edit::Tap(place) => hand(change, turn)?.tap(place),
        Edit::Erase(place, wanted) => {
            let Some(slot) = hand(change, turn)?.slots.get_mut(place) else { return Ok(()) };
            if wanted > slot.count {
                return Err(LinkError::new(Illegal::Missing { number: slot.number, wanted, present: slot.count }));
            }
            slot.picked = wanted;
        }
        Edit::Add(zeros) if zeros > MAX_STACKS => return Err(LinkError::new(Illegal::Crowded)),
        Edit::Add(zeros) => hand(change, turn)?.zeros = zeros,
        Edit::Done if change.has_typo => return Err(LinkError::new("Mend or clear the count first.")),
        // The second click of a double one meets the step that the first has begun.
        Edit::Done if turn.at > 0 && turn.hand.choice() == Move::default() => {}
        Edit::Done => done(change, turn)?,
        Edit::Hint | Edit::ShowMe if change.look.display.unassisted => {
            return Err(LinkError::new("This link has help turned off."));
        }
        Edit::Hint => {
            if let Some(best) = turn.open_goal().and_then(|goal| best_move(&turn.hand.position, goal)) {
                let hand = hand(change, turn)?;
                hand.take_up(&best);
                hand.hinted = true;
            }
        }
        Edit::ShowMe => show_me(change, &turn),
    }
    Ok(())
}

/// A game that came from a run starts again as that run's.
fn restart(change: &mut Change) {
    let is_the_runs = change.spec.origin.is_some() && change.spec.zeros == 1;
    change.spec.moves = (!is_the_runs).then(Rc::default);
    change.spec.last_raise = false;
    change.spec.hand = None;
    change.at = Some(0);
}

/// The step in progress, for the user to choose in.
fn hand<'a>(change: &'a mut Change, turn: Turn) -> Result<&'a mut Hand, LinkError> {
    check_not_over(&turn)?;
    let hand = change.spec.hand.get_or_insert(turn.hand);
    hand.hinted = false;
    Ok(hand)
}

fn check_not_over(turn: &Turn) -> Result<(), LinkError> {
    match turn.hand.raised() {
        Some(_) => Ok(()),
        None if turn.hand.slots.is_empty() => Err(LinkError::new(Illegal::Over)),
        None => Err(LinkError::new("The run has ended here. Go back a step to take over.")),
    }
}

/// Goes on from the step shown. Any later steps are dropped.
fn continue_with(change: &mut Change, turn: &Turn, moves: impl IntoIterator<Item = Move>) {
    let so_far = turn.game.moves()[..turn.at as usize].iter().cloned();
    change.spec.moves = Some(Rc::new(so_far.chain(moves).collect()));
    change.spec.last_raise = false;
}

fn done(change: &mut Change, turn: Turn) -> Result<(), LinkError> {
    check_not_over(&turn)?;
    let mut position = turn.hand.position.clone();
    position.finish(&turn.hand.choice()).map_err(LinkError::new)?;
    continue_with(change, &turn, [turn.hand.choice()]);
    change.spec.hand = Some(turn.hand.followed_by(position));
    change.at = Some(turn.at + 1);
    Ok(())
}

fn show_me(change: &mut Change, turn: &Turn) {
    let Some(goal) = turn.open_goal() else { return };
    let line: Vec<Move> = best_line(turn.game.after(turn.at), goal).collect();
    change.effects.play = Some((line.len() as f64 / SHOW_SECONDS).max(1.0));
    change.effects.show = Some(views::COUNTER);
    continue_with(change, turn, line);
}
