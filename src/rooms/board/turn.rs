//! One step of a game, as it is shown.

use std::rc::Rc;

use super::{Board, prepare::Origin};
use crate::{
    engine::{
        board::{Game, Hand, steps_needed},
        cube::Cube,
        generation::generators::Stacks,
    },
    link::{self, Display},
    rooms::generate::Generate,
    scenario::{Prepared, Room},
};

#[derive(Clone)]
pub struct Turn {
    pub game: Rc<Game>,
    /// Whole steps.
    pub at: u32,
    pub goal: Option<u32>,
    /// The step in progress.
    pub hand: Hand,
    /// Whether it says nothing of the best play.
    pub unassisted: bool,
    origin: Option<Rc<Origin>>,
    is_the_runs: bool,
}

impl Turn {
    pub fn of(Prepared { spec, ready, at }: &Prepared<Board>) -> Self {
        Turn {
            game: ready.game.clone(),
            at: *at,
            goal: spec.goal,
            hand: spec.hand.clone().unwrap_or_else(|| ready.hand(*at)),
            unassisted: false,
            origin: ready.origin.clone(),
            is_the_runs: ready.is_the_runs,
        }
    }

    /// The step at which 1, 2, … first appeared, the raise of the step in progress included.
    pub fn appeared(&self) -> Vec<u32> {
        let earlier = self.game.appeared(self.at);
        let new = self.hand.raised().filter(|&number| number as usize > earlier.len());
        earlier.iter().copied().chain(new.map(|_| self.at + 1)).collect()
    }

    /// The step at which the goal appeared.
    pub fn won(&self) -> Option<u32> {
        self.appeared().get(self.goal? as usize - 1).copied()
    }

    /// Whether this step's raise has won the game, which leaves nothing to choose.
    pub fn has_just_won(&self) -> bool {
        self.won() == Some(self.at + 1)
    }

    /// The fewest steps to the goal from this game's start.
    pub fn par(&self) -> Option<u64> {
        steps_needed(&self.game.after(0), self.goal?)
    }

    /// The earliest step at which the goal can still appear.
    pub fn best_finish(&self) -> Option<u64> {
        match self.won() {
            Some(step) => Some(step.into()),
            None => Some(u64::from(self.at) + steps_needed(&self.game.after(self.at), self.goal?)?),
        }
    }

    /// The goal, while there is one left to play for.
    pub fn open_goal(&self) -> Option<u32> {
        self.goal.filter(|_| self.won().is_none() && self.hand.raised().is_some())
    }

    /// The run's own board, until the user takes over. A move says only which numbers go, and not whose they are.
    pub fn words(&self) -> Option<(Cube, Stacks)> {
        self.origin.as_ref().filter(|_| self.is_the_runs)?.stacks(self.at)
    }

    /// The link of the run, at this step or at the last one that the game shares with it.
    pub fn run_link(&self, display: &Display) -> Option<String> {
        let origin = self.origin.as_ref()?;
        let pairs = self.game.moves().iter().zip(origin.game.moves()).take(self.at as usize);
        let shared = pairs.take_while(|(own, runs)| own == runs).count() as u32;
        let mut query = origin.spec.query();
        query.put("at", origin.moment(shared));
        display.write(&mut query);
        Some(link::fragment(Generate::NAME, query))
    }
}
