use std::{fmt, rc::Rc};

use super::{Display, Generate, LinkError, Query, Room, Scenario};
use crate::{
    engine::{
        board::{Game, Hand, Illegal, MAX_STACKS, Move, best_line, best_move, steps_needed},
        generation::{Knowledge, Run, generators::Stacks},
    },
    text::grouped,
};

/// The best line to 16 has 32,768 steps, and takes a sixth of the longest link.
pub const MAX_GOAL: u32 = 16;

/// Of a run that is opened as a game: its moves must fit a link, and it is replayed while the link opens.
pub const MAX_ORIGIN_MOMENTS: u32 = 1 << 15;

/// A game on the board, and the step of it that is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub game: Rc<Game>,
    /// Whether a last raise is on record, without its erasing. That is how a won game ends.
    pub last_raise: bool,
    /// Whole steps.
    pub at: u32,
    /// The number to make.
    pub goal: Option<u32>,
    pub origin: Option<Rc<Origin>>,
    /// The step in progress. It is not in the link.
    pub hand: Hand,
}

/// The `monotone` run that a game comes from.
pub struct Origin {
    pub scenario: Generate,
    run: Run,
    game: Rc<Game>,
    last_raise: bool,
}

impl PartialEq for Origin {
    fn eq(&self, other: &Self) -> bool {
        self.scenario == other.scenario
    }
}

impl fmt::Debug for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.scenario.fmt(f)
    }
}

impl Origin {
    /// The link keeps the rest of the scenario, for the way back to the run.
    fn new(scenario: &Generate) -> Result<Self, String> {
        let scenario = Generate { at: scenario.script.length(), ..scenario.clone() };
        if !scenario.generator.plays_the_board() || scenario.outputs.is_some() {
            return Err("Only a run of the generator “monotone” is a game on the board.".into());
        }
        let mut run = Generate { versus: Vec::new(), ..scenario.clone() }.start();
        run.advance_to(MAX_ORIGIN_MOMENTS).map_err(|refusal| refusal.to_string())?;
        let moves = run
            .board_steps()
            .into_iter()
            .flatten()
            .map(|(erased, zeros)| Move::new(erased.into_iter().map(|n| (n, 1)), zeros));
        let game = Game::replay(1, moves).map_err(|(_, rule)| rule.to_string())?;
        Ok(Origin { last_raise: run.crucial().total() > game.steps(), scenario, run, game: Rc::new(game) })
    }

    /// The moment of the run at which so many whole steps have been played.
    pub fn moment(&self, steps: u32) -> u32 {
        self.run.crucial().nth(steps).unwrap_or(self.run.reached())
    }
}

impl Board {
    fn new(game: Rc<Game>, last_raise: bool, at: u32, goal: Option<u32>, origin: Option<Rc<Origin>>) -> Self {
        let at = at.min(game.steps());
        Board { hand: Hand::new(game.after(at)), game, last_raise, at, goal, origin }
    }

    /// The link of the game that a `monotone` run plays, at the step that `scenario` shows. `run` has got that far.
    pub fn link_of_run(scenario: &Generate, run: &Run, display: &Display) -> Result<String, String> {
        if scenario.at > MAX_ORIGIN_MOMENTS {
            return Err(format!("Only a run's first {} moments open on the board.", grouped(MAX_ORIGIN_MOMENTS)));
        }
        let mut query = Query::default();
        query.put("run", Scenario::from(scenario.clone()).query());
        query.put("at", run.crucial().through(scenario.at) - u32::from(run.output(scenario.at).is_some()));
        display.write(&mut query);
        Ok(super::fragment(Room::Board, query))
    }

    /// Whether these keys replay a run that may have more than a thousand moments.
    pub(super) fn is_slow(query: &Query) -> bool {
        let length = |run| Query::parse(run).ok()?.number("n", 1..=10u32).ok()?;
        query.get("run").is_some_and(|run| length(run).is_none())
    }

    pub(super) fn read(query: &mut Query) -> Result<Self, LinkError> {
        query.allow(&["zeros", "moves", "at", "goal", "run"])?;
        let origin = query.take("run").map(|run| Origin::new(&Generate::parse(&run).map_err(|error| error.message)?));
        let origin = origin.transpose().map_err(|error| LinkError::in_key("run", error))?;
        let zeros = query.number("zeros", 1..=MAX_STACKS)?.unwrap_or(if origin.is_some() { 1 } else { 2 });
        let (game, last_raise) = match &origin {
            Some(origin) if query.get("moves").is_none() && zeros == 1 => (origin.game.clone(), origin.last_raise),
            _ => read_moves(query, zeros)?,
        };
        let at = query.number("at", 0..=game.steps() + u32::from(last_raise))?.unwrap_or(game.steps());
        Ok(Board::new(game, last_raise, at, query.number("goal", 1..=MAX_GOAL)?, origin.map(Rc::new)))
    }

    pub(super) fn write(&self, query: &mut Query) {
        query.put("zeros", self.game.zeros());
        query.put_some("goal", self.goal);
        query.put_some("run", self.origin.as_ref().map(|origin| Scenario::from(origin.scenario.clone()).query()));
        if self.origin.as_ref().is_none_or(|origin| (&origin.game, origin.last_raise) != (&self.game, self.last_raise))
        {
            query.put_some("moves", self.origin.as_ref().map(|_| ""));
            query.put_list(
                "moves",
                self.game
                    .moves()
                    .iter()
                    .map(|choice| choice as &dyn fmt::Display)
                    .chain(self.last_raise.then_some(&'r' as &dyn fmt::Display)),
            );
        }
        query.put_unless("at", self.at, self.game.steps());
    }

    pub fn last_moment(&self) -> u32 {
        self.game.steps()
    }

    pub fn seek(&mut self, steps: u32) {
        if steps == self.at + 1 {
            let recorded = &self.game.moves()[self.at as usize];
            if self.hand.choice() != *recorded {
                self.hand.take_up(recorded);
            }
            self.hand = self.hand.followed_by(self.game.after(steps));
        } else if steps != self.at {
            self.hand = Hand::new(self.game.after(steps));
        }
        self.at = steps;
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

    /// The fewest steps to the goal from this game's start.
    pub fn par(&self) -> Option<u64> {
        steps_needed(&self.game.after(0), self.goal?)
    }

    /// The earliest step at which the goal can still appear.
    pub fn best_finish(&self) -> Option<u64> {
        self.won()
            .map(u64::from)
            .or_else(|| Some(u64::from(self.at) + steps_needed(&self.game.after(self.at), self.goal?)?))
    }

    /// The same with a winning raise on record, so that the link says what the page shows.
    pub fn recorded(mut self) -> Self {
        self.last_raise |= self.at == self.game.steps() && self.won() == Some(self.at + 1);
        self
    }

    /// The same start and goal, with nothing played.
    pub fn restarted(&self) -> Self {
        Board::new(Rc::new(self.game.until(0)), false, 0, self.goal, self.origin.clone())
    }

    /// Ends the step in progress. Any later steps are dropped.
    pub fn done(&self) -> Result<Self, Illegal> {
        let mut next = self.continued([self.hand.choice()])?;
        next.seek(self.at + 1);
        Ok(next.recorded())
    }

    fn continued(&self, moves: impl IntoIterator<Item = Move>) -> Result<Self, Illegal> {
        let mut game = self.game.until(self.at);
        moves.into_iter().try_for_each(|choice| game.play(choice))?;
        Ok(Board { game: Rc::new(game), last_raise: false, ..self.clone() })
    }

    /// The goal, while there is one left to play for.
    pub fn open_goal(&self) -> Option<u32> {
        self.goal.filter(|_| self.won().is_none() && self.hand.raised().is_some())
    }

    /// With a best move chosen, for the player to confirm.
    pub fn hinted(&self) -> Option<Self> {
        let mut next = self.clone();
        next.hand.take_up(&best_move(&self.hand.position, self.open_goal()?)?);
        next.hand.hinted = true;
        Some(next)
    }

    /// With the best line from here to the goal ahead of it.
    pub fn with_best_line(&self) -> Option<Self> {
        let next = self.continued(best_line(self.game.after(self.at), self.open_goal()?)).ok()?;
        Some(Board { last_raise: true, ..next })
    }

    /// The run's own board, as long as the game so far is the run's.
    pub fn words(&self) -> Option<(&Origin, Stacks)> {
        let (origin, at) = (self.origin.as_deref()?, self.at as usize);
        let same =
            Rc::ptr_eq(&origin.game, &self.game) || origin.game.moves().get(..at) == Some(&self.game.moves()[..at]);
        match origin.run.moment(origin.moment(self.at)).knowledge {
            Knowledge::Stacks(stacks) if same && self.game.zeros() == 1 => Some((origin, stacks)),
            _ => None,
        }
    }
}

fn read_moves(query: &mut Query, zeros: u64) -> Result<(Rc<Game>, bool), LinkError> {
    let (mut game, mut last_raise) = (Game::new(zeros), false);
    query.list("moves", |item| match item {
        _ if last_raise => Err("Nothing can follow r, a raise alone.".into()),
        "r" | "R" => game.after(game.steps()).raise().map(|_| last_raise = true).map_err(|rule| rule.to_string()),
        _ => game.play(item.parse()?).map_err(|rule| rule.to_string()),
    })?;
    Ok((Rc::new(game), last_raise))
}
