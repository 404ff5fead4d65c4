//! What the room shows: the levels, or one puzzle.

use std::rc::Rc;

use super::{Game, Level, Outcome, PUZZLE, Puzzle, Standing, tables::Table};
use crate::{
    figure::{Figure, Focus, Mark, Motion, Size, Thing, cheer},
    link::{Display, Panel, View},
    scenario::{Scene, Sentence, Timeline},
    text::counted,
};

pub struct PlayScene {
    /// None for the levels.
    pub playing: Option<Playing>,
}

pub struct Playing {
    pub puzzle: Puzzle,
    pub level: Option<&'static Level>,
    pub standing: Standing,
    pub offers_hints: bool,
    table: Rc<dyn Table>,
}

impl Playing {
    pub(super) fn new(puzzle: &Puzzle, table: Rc<dyn Table>, display: &Display) -> Self {
        let standing = table.standing();
        // Its text is help, and so is its name.
        let level = Level::of(puzzle).filter(|_| !display.unassisted);
        Playing { puzzle: puzzle.clone(), level, standing, offers_hints: !display.unassisted, table }
    }

    /// One for a win, two at par, and three without a hint.
    pub fn stars(&self) -> u8 {
        match self.standing.outcome {
            Some(Outcome::Par) => 3 - u8::from(self.puzzle.hinted),
            Some(Outcome::Won) => 1,
            Some(Outcome::Lost) | None => 0,
        }
    }

    /// The link of the unsolved puzzle, with this game's score.
    pub fn challenge(&self) -> String {
        Puzzle { friend: Some(self.standing.score), ..self.puzzle.unplayed() }.link().fragment()
    }

    /// What the sender of the link has done.
    pub fn friend(&self) -> Option<String> {
        let score = self.puzzle.friend?;
        Some(match self.puzzle.game {
            Game::Board(_) => format!("Your friend took {}.", counted(score, "step")),
            Game::Adversary(_) => format!("Your friend forced {}.", counted(score, "mistake")),
            Game::Generator(_) => format!("Your friend made {}.", counted(score, "mistake")),
        })
    }
}

impl Scene for PlayScene {
    fn views(&self, panel: Panel) -> Vec<View> {
        Vec::from_iter((panel == Panel::Main && self.playing.is_some()).then_some(PUZZLE))
    }

    fn draw(&self, _: View, size: Size, focus: &Focus) -> Figure {
        let Some(playing) = &self.playing else { return Figure::default() };
        let is_over = playing.standing.outcome.is_some();
        let mut figure = playing.table.draw(size, focus.pointed.filter(|_| !is_over));
        if playing.stars() > 0 {
            // Elsewhere it would stay in the way of the words.
            let motion = if matches!(playing.puzzle.game, Game::Board(_)) { Motion::Still } else { Motion::Leave };
            figure.marks.insert(0, Mark { motion, ..cheer::confetti(size) });
        }
        Figure { takes_two_taps: true, ..figure }
    }

    fn narration(&self) -> Sentence {
        self.playing.as_ref().map(|playing| playing.standing.sentence.clone()).unwrap_or_default()
    }

    fn timeline(&self) -> Timeline {
        let status = self.playing.as_ref().map_or("the levels".into(), |playing| playing.standing.tally.clone());
        Timeline { status, ..Timeline::default() }
    }

    fn inspect(&self, _: View, _: Thing) -> Option<String> {
        self.playing.as_ref().map(|_| String::new())
    }
}
