//! Chapter 1: make a number appear on the bare board.

use super::{Outcome, Standing, Table, no_puzzle};
use crate::{
    engine::board::{Hand, Move, steps_needed},
    figure::{
        Anchor, Figure, Mark, Rect, Role, Size, Thing,
        coins::{self, Column, Face},
    },
    link::{Display, LinkError},
    rooms::{
        board::{Board, Edit, Turn, describe, table},
        play::{Act, Game, Level, Puzzle, levels::Aid, spec::Choosing},
    },
    scenario::{Prepared, Sentence, Unready, Workshop},
    text::counted,
};

/// Of the gold's gauge.
const GAUGE: f32 = 46.0;

pub struct BoardTable {
    prepared: Prepared<Board>,
    /// Without its raise, while the player has yet to make that.
    turn: Turn,
    goal: u32,
    given: u32,
    par: u32,
    aid: Aid,
    choosing: Choosing,
    awaits_raise: bool,
}

pub fn prepare(game: &mut Board, puzzle: &Puzzle, workshop: &mut Workshop) -> Result<BoardTable, Unready> {
    let (Some(goal), None) = (game.goal, &game.origin) else {
        return Err(no_puzzle("A puzzle on the board has a goal, and no run."));
    };
    let mut prepared = Prepared::new(game.clone(), None, workshop)?;
    *game = prepared.spec.clone();
    // Whatever a link plays after the win is no part of the puzzle.
    if let Some(won) = Turn::of(&prepared).won() {
        prepared.seek(won - 1);
    }
    let mut turn = Turn::of(&prepared);
    let par = (puzzle.given <= turn.at).then(|| steps_needed(&turn.game.after(puzzle.given), goal)).flatten();
    let par = par.ok_or_else(|| no_puzzle("Its given moves leave nothing to play for."))? as u32;

    let aid = Level::of(puzzle).map_or(Aid::None, |level| level.aid);
    let raised = turn.hand.slots.iter_mut().find(|slot| slot.raised);
    let is_due = matches!(aid, Aid::RaiseAndErase | Aid::Raise) && puzzle.choosing != Choosing::Raised;
    let awaits_raise = is_due && raised.is_some();
    if let Some(slot) = raised.filter(|_| is_due) {
        slot.number -= 1;
        slot.raised = false;
        turn.hand.position = turn.game.after(turn.at);
    }
    Ok(BoardTable { prepared, turn, goal, given: puzzle.given, par, aid, choosing: puzzle.choosing, awaits_raise })
}

impl BoardTable {
    /// The player's own, counting the one in progress.
    fn steps(&self) -> u32 {
        self.turn.at - self.given + 1
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.turn.won() {
            Some(_) if self.steps() == self.par => Some(Outcome::Par),
            Some(_) => Some(Outcome::Won),
            None => self.turn.hand.slots.is_empty().then_some(Outcome::Lost),
        }
    }

    fn sentence(&self) -> String {
        let hand = &self.turn.hand;
        let goal = self.goal;
        let made = format!("⟨A {goal} in {}!⟩", counted(self.steps(), "step"));
        match self.outcome() {
            Some(Outcome::Lost) => "⟦The board is empty.⟧ Keep a stack, or add zeros.".into(),
            Some(_) if self.aid == Aid::Gold => format!(
                "{made} The {} under it holds {} of gold, and no step brings more than 1. So step {} is the earliest.",
                goal - 1,
                self.gold_needed(),
                self.par
            ),
            Some(Outcome::Par) => format!("{made} No play is faster."),
            Some(Outcome::Won) => format!("{made} It can be done in {}.", self.par),
            None if self.choosing == Choosing::NoSmallest => "⟦That one is too high.⟧ Tap a lowest stack.".into(),
            None if self.awaits_raise => "«Raise:» tap a lowest stack.".into(),
            None if hand.hinted => format!("«Hint:» {}. {}", describe(&hand.choice()), self.outlook()),
            None if hand.choice().erased().is_empty() => "«Erase:» tap one stack or more.".into(),
            None if self.aid == Aid::RaiseAndErase => "Press Done to end the step.".into(),
            None => "«Add» zeros to end the step, or press Done for none.".into(),
        }
    }

    fn outlook(&self) -> String {
        match self.turn.best_finish().map(|step| step as u32 - self.given) {
            Some(steps) if steps > self.par => format!("⟦Par is out of reach:⟧ from here it takes {steps} in all."),
            _ => "Press Done.".into(),
        }
    }

    /// In the stack that the goal is raised from.
    fn gold_needed(&self) -> u64 {
        (1 << (self.goal - 1)) - 1
    }

    /// A cell for each unit of gold that is needed, and a mark for each step that could have brought one.
    fn gauge(&self, size: Size) -> Mark {
        let gold = self.turn.game.gold()[self.turn.at as usize];
        let pitch = (size.width / self.gold_needed() as f32).min(40.0);
        let left = (size.width - pitch * self.gold_needed() as f32) / 2.0;
        let mut mark = Mark::new("gauge");
        for unit in 0..self.gold_needed() {
            let role = match unit {
                _ if unit < gold => Role::GoldSide,
                _ if unit < self.turn.at.into() => Role::BlushFill,
                _ => Role::Ghost,
            };
            mark.add(Rect::new(left + pitch * unit as f32 + 2.0, 24.0, pitch - 4.0, 16.0).rounded(3.0), role);
        }
        let text =
            format!("Gold after {}: {gold} of {} needed", counted(self.turn.at, "whole step"), self.gold_needed());
        mark.text((size.width / 2.0, 11.0), 15.0, Anchor::Middle, text, Role::GoldText);
        mark
    }

    /// After an edit of the Board game room, made with this hand.
    fn edited(&self, hand: Hand, edit: Edit) -> Result<Game, LinkError> {
        let shown = Prepared { spec: self.holding(hand), ..self.prepared.clone() };
        Ok(Game::Board(shown.edited(vec![edit], (&Display::default()).into(), false)?.0))
    }

    fn holding(&self, hand: Hand) -> Board {
        Board { hand: Some(hand), ..self.prepared.spec.clone() }
    }

    fn undo(&self, puzzle: &mut Puzzle, mut hand: Hand) {
        if hand.choice() == Move::default() {
            puzzle.game = Game::Board(self.prepared.spec.until(self.turn.at.saturating_sub(1).max(self.given)));
            puzzle.choosing = Choosing::Nothing;
        } else {
            hand.take_up(&Move::default());
            puzzle.game = Game::Board(self.holding(Hand { hinted: false, ..hand }));
        }
    }
}

impl Table for BoardTable {
    fn standing(&self) -> Standing {
        let choice = self.turn.hand.choice();
        Standing {
            goal: format!("Make a {}", self.goal),
            tally: format!("step {}, par {}", self.steps(), self.par),
            sentence: Sentence::marked_up(&self.sentence()),
            score: self.steps(),
            par: self.par,
            outcome: self.outcome(),
            can_undo: self.turn.at > self.given || choice != Move::default(),
            can_finish: !choice.erased().is_empty(),
            offers_zeros: self.aid != Aid::RaiseAndErase,
        }
    }

    fn draw(&self, size: Size, pointed: Option<Thing>) -> Figure {
        let mut columns = table::columns(&self.turn, pointed);
        if self.turn.won().is_none() {
            let ghost = Some(format!("goal: {}", self.goal));
            columns.insert(0, Column { key: "goal".into(), height: self.goal, count: 1, ghost, ..Column::default() });
        }
        let (face, top) = if self.aid == Aid::Gold { (Face::Gold, GAUGE) } else { (Face::Plain, 0.0) };
        let mut figure = Figure::new(size, table::description(&self.turn));
        figure.marks = coins::board(&columns, Rect::new(0.0, top, size.width, size.height - top), face, table::WIDEST);
        figure.marks.extend((self.aid == Aid::Gold).then(|| self.gauge(size)));
        figure
    }

    fn apply(&self, puzzle: &mut Puzzle, act: Act) -> Result<(), LinkError> {
        let mut hand = Turn::of(&self.prepared).hand;
        match act {
            Act::Tap(Thing::Item(place)) if self.awaits_raise => {
                puzzle.choosing = if hand.raise_at(place as usize) { Choosing::Raised } else { Choosing::NoSmallest };
                puzzle.game = Game::Board(self.holding(hand));
            }
            Act::Tap(Thing::Item(place)) => puzzle.game = self.edited(hand, Edit::Tap(place as usize))?,
            Act::Hint => {
                puzzle.game = self.edited(hand, Edit::Hint)?;
                puzzle.choosing = Choosing::Raised;
            }
            Act::Undo => self.undo(puzzle, hand),
            Act::Done | Act::Add(_) if !hand.choice().erased().is_empty() => {
                if let Act::Add(zeros) = act {
                    hand.zeros = zeros;
                }
                puzzle.game = self.edited(hand, Edit::Done)?;
                puzzle.choosing = Choosing::Nothing;
            }
            Act::Tap(_) | Act::Done | Act::Add(_) => {}
        }
        Ok(())
    }
}
