//! From a spec to its game.

use std::{cell::RefCell, rc::Rc};

use super::spec::Board;
use crate::{
    engine::{
        board::{Game, Hand, Illegal, Move},
        cube::Cube,
        generation::{Knowledge, Run, Trait, generators::Stacks},
    },
    link::LinkError,
    rooms::generate::{self, Generate, MAX_BOARD_MOMENTS},
    scenario::{Progress, Room, Unready, Workshop},
};

#[derive(Clone)]
pub struct Ready {
    pub game: Rc<Game>,
    pub last_raise: bool,
    pub origin: Option<Rc<Origin>>,
    /// Whether `game` is the origin's own, and so ends where that run does.
    pub is_the_runs: bool,
}

/// A `monotone` run, and the game that it plays.
pub struct Origin {
    pub spec: Rc<Generate>,
    pub game: Rc<Game>,
    run: Rc<RefCell<Run>>,
}

impl Origin {
    /// The moment of the run at which so many whole steps have been played.
    pub fn moment(&self, steps: u32) -> u32 {
        let run = self.run.borrow();
        run.crucial().nth(steps).unwrap_or(run.reached())
    }

    /// The run's own board then, with its words.
    pub fn stacks(&self, steps: u32) -> Option<(Cube, Stacks)> {
        let run = self.run.borrow();
        match run.moment(self.moment(steps)).knowledge {
            Knowledge::Stacks(stacks) => Some((run.marked().cube(), stacks)),
            _ => None,
        }
    }
}

impl Ready {
    /// The next step after so many, with nothing chosen.
    pub fn hand(&self, steps: u32) -> Hand {
        if self.has_ended(steps) { Hand::at_rest(self.game.after(steps)) } else { Hand::new(self.game.after(steps)) }
    }

    /// The same after one more step, in which the stacks that stay can be followed from the hand `before`.
    pub fn hand_after(&self, before: Option<Hand>, steps: u32) -> Hand {
        if self.has_ended(steps + 1) {
            return self.hand(steps + 1);
        }
        let mut before = before.unwrap_or_else(|| self.hand(steps));
        let recorded = &self.game.moves()[steps as usize];
        if before.choice() != *recorded {
            before.take_up(recorded);
        }
        before.followed_by(self.game.after(steps + 1))
    }

    /// A game played by hand always has a next raise. A run stops.
    fn has_ended(&self, steps: u32) -> bool {
        self.is_the_runs && steps == self.game.steps() && !self.last_raise
    }
}

pub fn prepare(spec: &mut Board, workshop: &mut Workshop) -> Result<Ready, Unready> {
    let origin = spec.origin.as_ref().map(|run| origin(run, workshop)).transpose().map_err(in_run)?;
    spec.origin = origin.as_ref().map(|origin| origin.spec.clone());
    let Some(moves) = &spec.moves else {
        let own = origin.as_ref().expect("a game without moves has a run");
        let last_raise = own.run.borrow().crucial().total() > own.game.steps();
        return Ok(Ready { game: own.game.clone(), last_raise, origin, is_the_runs: true });
    };

    let illegal = |step: u32, rule| LinkError::in_item("moves", step as usize - 1, rule);
    let game = workshop.kept((spec.zeros, moves.clone()), || {
        Ok(Game::replay(spec.zeros, moves.iter().cloned()).map_err(|(step, rule)| illegal(step, rule))?)
    })?;
    let next_raise = game.after(game.steps()).smallest().map(|smallest| smallest + 1);
    if spec.last_raise && next_raise.is_none() {
        return Err(illegal(game.steps() + 1, Illegal::Over).into());
    }
    // A raise needs no decision, so one that makes the goal has won the game whether or not the link has it.
    let is_new = |number: u32| number as usize > game.appeared(game.steps()).len();
    spec.last_raise |= next_raise.is_some_and(|number| spec.goal == Some(number) && is_new(number));
    Ok(Ready { game, last_raise: spec.last_raise, origin, is_the_runs: false })
}

fn in_run(unready: Unready) -> Unready {
    match unready {
        Unready::Invalid(reason) | Unready::Ends { reason, .. } => LinkError::in_key("run", reason).into(),
        // Its moments are not this room's.
        Unready::NeedsTime(progress) => Unready::NeedsTime(Progress { moments: None, ..progress }),
        other @ (Unready::NeedsWorker | Unready::Beyond(_)) => other,
    }
}

fn origin(spec: &Rc<Generate>, workshop: &mut Workshop) -> Result<Rc<Origin>, Unready> {
    if !spec.generator.has(Trait::PlaysTheBoard) || spec.picks.is_some() {
        return Err(LinkError::new("Only a run of the generator “monotone” is a game on the board.").into());
    }
    // The link keeps the rivals, for the way back to the run, but the game needs none.
    let mut alone = Generate { versus: Vec::new(), family: None, ..Generate::clone(spec) };
    let ready = alone.prepare(workshop)?;
    let spec = Rc::new(Generate { cube: alone.cube, ..Generate::clone(spec) });
    // A run of its own, since the Generate room's may have gone further.
    let run = workshop.kept(spec.clone(), || Ok(RefCell::new(ready.matchup.start().map_err(LinkError::new)?)))?;
    let last = alone.moments(&ready).last.min(MAX_BOARD_MOMENTS);
    generate::advance(&mut run.borrow_mut(), last, workshop.timer, |_| false)?;

    workshop.kept(spec.clone(), || {
        let steps = run.borrow().board_steps().unwrap_or_default();
        let moves =
            steps.into_iter().map(|(erased, zeros)| Move::new(erased.into_iter().map(|number| (number, 1)), zeros));
        let game = Game::replay(1, moves).map_err(|(_, rule)| LinkError::new(rule))?;
        Ok(Origin { spec, game: Rc::new(game), run })
    })
}
