//! What a link of this room says.

use std::{fmt::Display, rc::Rc};

use crate::{
    engine::board::{Hand, MAX_STACKS, Move},
    link::{LinkError, Query},
    rooms::generate::Generate,
    scenario::Room,
};

/// The best line to 16 has 32,768 steps, and takes a sixth of the longest link.
pub const MAX_GOAL: u32 = 16;

/// A game on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// At the start.
    pub zeros: u64,
    /// None for the moves that `origin` plays.
    pub moves: Option<Rc<Vec<Move>>>,
    /// Whether a last raise is on record, without its erasing. That is how a won game ends.
    pub last_raise: bool,
    /// The number to make.
    pub goal: Option<u32>,
    /// The `monotone` run that the game comes from.
    pub origin: Option<Rc<Generate>>,
    /// The choices made in the step shown. They can be undone, and are in no link.
    pub hand: Option<Hand>,
}

impl Board {
    /// With only its first so many moves.
    pub fn until(&self, steps: u32) -> Board {
        let moves = self.moves.as_ref().map(|moves| Rc::new(moves.iter().take(steps as usize).cloned().collect()));
        Board { moves, last_raise: false, hand: None, ..self.clone() }
    }
}

pub fn read(query: &mut Query) -> Result<Board, LinkError> {
    query.allow(&["zeros", "moves", "at", "goal", "run"])?;
    let origin =
        query.take("run").map(|run| read_origin(&run)).transpose().map_err(|error| LinkError::in_key("run", error))?;
    let zeros = query.number("zeros", 1..=MAX_STACKS)?.unwrap_or(if origin.is_some() { 1 } else { 2 });
    let is_the_runs = origin.is_some() && zeros == 1 && query.get("moves").is_none();

    let mut moves = Vec::new();
    let mut last_raise = false;
    query.list("moves", |item| {
        match item {
            _ if last_raise => return Err("Nothing can follow r, a raise alone.".into()),
            "r" | "R" => last_raise = true,
            _ => moves.push(item.parse()?),
        }
        Ok(())
    })?;
    let goal = query.number("goal", 1..=MAX_GOAL)?;
    Ok(Board { zeros, moves: (!is_the_runs).then(|| Rc::new(moves)), last_raise, goal, origin, hand: None })
}

fn read_origin(keys: &str) -> Result<Rc<Generate>, LinkError> {
    let mut query = Query::parse(keys)?;
    query.take("at");
    Generate::read(&mut query).map(Rc::new)
}

pub fn write(spec: &Board, query: &mut Query) {
    query.put("zeros", spec.zeros);
    query.put_some("goal", spec.goal);
    query.put_some("run", spec.origin.as_ref().map(|origin| origin.query()));
    if let Some(moves) = &spec.moves {
        // Even without a move, the key says that the game is no longer the run's.
        query.put_some("moves", spec.origin.as_ref().map(|_| ""));
        let last = spec.last_raise.then_some(&'r' as &dyn Display);
        query.put_list("moves", moves.iter().map(|choice| choice as &dyn Display).chain(last));
    }
}
