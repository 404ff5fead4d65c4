//! The figures of the Generate room.

mod board;
mod charts;
mod grids;
mod lattice;
mod layers;
mod rule;
mod words;

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use super::{Figure, Findings, Focus, Role, Scene, Size, Thing};
use crate::{
    cube::Word,
    generation::{Knowledge, Moment, Output, Run},
    narration::{self, Sentence},
    scenario::{Generate, Hide, Panel, View},
    text::{brief, counted, grouped},
};
use words::Words;

/// The longest words for which each view of the cube is offered.
const CUBE_VIEWS: [(View, u32); 4] = [(View::Lattice, 6), (View::Hasse, 14), (View::Map, 20), (View::Layers, 64)];

pub struct GenerateScene {
    scenario: Generate,
    /// Shared with whoever is still extending it; the past does not change.
    run: Rc<RefCell<Run>>,
    moment: Moment,
    hide: Hide,
    findings: Rc<Findings>,
    /// Each word's shade as a cell, kept while the pointer and the camera move.
    shades: OnceCell<Vec<Role>>,
}

impl GenerateScene {
    /// At `scenario.at`, which `run` must have reached.
    pub fn new(scenario: &Generate, run: Rc<RefCell<Run>>, hide: Hide, findings: Rc<Findings>) -> Self {
        let mut moment = run.borrow().moment(scenario.at);
        if let (true, Knowledge::Stacks(stacks)) = (hide.output, &mut moment.knowledge) {
            stacks.undo_raise();
        }
        GenerateScene { scenario: scenario.clone(), run, moment, hide, findings, shades: OnceCell::new() }
    }

    fn output(&self) -> Option<Output> {
        self.moment.output.filter(|_| !self.hide.output)
    }

    /// The mistakes so far, less a covered one.
    pub fn mistakes(&self) -> u32 {
        let covered = self.hide.covers_verdict() && self.moment.output.is_some_and(|output| output.mistake);
        self.moment.mistakes - u32::from(covered)
    }

    /// The word that a thing stands for: a moment stands for its output.
    fn word_of(&self, thing: Option<Thing>) -> Option<Word> {
        match thing? {
            Thing::Word(word) => Some(word),
            Thing::Moment(index) => Some(self.run.borrow().output(index)?.word),
            Thing::Item(_) => None,
        }
    }

    /// Where the time axis ends: at |L|, or for a long run at the power of ten after the moment shown.
    pub fn horizon(&self) -> u32 {
        let last = self.scenario.last_moment();
        match self.moment.index {
            // Where it ends would tell the size of a covered language.
            now if self.hide.language => (now + 1).next_multiple_of(10),
            now if last > 1 << 20 => last.min(10u32.pow(now.max(10).ilog10() + 1)),
            _ => last,
        }
    }
}

impl Scene for GenerateScene {
    fn views(&self, panel: Panel) -> Vec<View> {
        let n = self.scenario.cube().n();
        match (panel, &self.moment.knowledge) {
            (Panel::Main, _) => CUBE_VIEWS.iter().filter(|view| n <= view.1).map(|view| view.0).collect(),
            (Panel::Side, Knowledge::Stacks(_)) => vec![View::Board],
            (Panel::Side, Knowledge::Pattern(_)) => vec![View::Pattern],
            (Panel::Side, Knowledge::Span(_)) => vec![View::Basis],
            (_, Knowledge::Stacks(_)) => vec![View::Mistakes, View::Stacks, View::Cost],
            _ => vec![View::Mistakes, View::Cost],
        }
    }

    fn note(&self, view: View, room: usize) -> String {
        match view {
            View::Board => "one stack for each maximal unmarked word".into(),
            View::Pattern => "where all the printed words agree".into(),
            View::Basis => "the printed words that enlarged the span".into(),
            View::Mistakes => match self.scenario.bound().filter(|_| !self.hide.language) {
                Some(bound) => format!("{} of at most {}", grouped(self.mistakes()), brief(bound)),
                None => grouped(self.mistakes()),
            },
            View::Cost => "measured here".into(),
            View::Stacks => match &self.moment.knowledge {
                Knowledge::Stacks(stacks) => counted(stacks.count(), "stack"),
                _ => String::new(),
            },
            _ if self.hide.language => "the language is covered".into(),
            _ => narration::generate::describe(&self.scenario.language, room),
        }
    }

    fn draw(&self, view: View, size: Size, focus: &Focus) -> Figure {
        let run = self.run.borrow();
        let (words, pointed) = (Words::new(self, &run), self.word_of(focus.pointed.or(focus.chosen)));
        match (view, &self.moment.knowledge) {
            (View::Lattice, _) => lattice::draw(&words, size, pointed),
            (View::Hasse, _) => grids::hasse(&words, size, pointed, focus.camera),
            (View::Map, _) => grids::map(&words, size, pointed, focus.camera),
            (View::Layers, _) => layers::draw(&words, size, self.word_of(focus.chosen), pointed),
            (View::Board, Knowledge::Stacks(stacks)) => board::draw(self.scenario.cube(), stacks, size, pointed),
            (View::Pattern, Knowledge::Pattern(pattern)) => rule::pattern(self, pattern, size, pointed),
            (View::Basis, Knowledge::Span(span)) => rule::basis(self, span, size, pointed),
            (View::Stacks, Knowledge::Stacks(stacks)) => charts::board_size(self, stacks, size),
            (View::Cost, _) => charts::costs(&self.findings.costs, size),
            _ => charts::mistakes(self, &run, size, focus.pointed),
        }
    }

    fn stacked_height(&self, view: View) -> Option<f32> {
        match (view, self.scenario.cube().n()) {
            (View::Lattice, 5) => Some(480.0),
            (View::Lattice, 6) | (View::Layers, 25..) => Some(720.0),
            (View::Layers, _) => Some(560.0),
            _ => None,
        }
    }

    fn narration(&self) -> Sentence {
        narration::generate::narrate(&self.scenario, &self.moment, self.hide)
    }

    fn inspect(&self, thing: Thing) -> Option<String> {
        let run = self.run.borrow();
        match thing {
            Thing::Word(word) => (word <= self.scenario.cube().top()).then(|| Words::new(self, &run).label(word, true)),
            Thing::Moment(index) => {
                let output =
                    run.output(index).filter(|_| index < self.moment.index + u32::from(!self.hide.covers_verdict()))?;
                let word = narration::short_word(self.scenario.cube(), output.word);
                Some(format!("moment {}: {word}{}", grouped(index), if output.mistake { ", a mistake" } else { "" }))
            }
            Thing::Item(_) => None,
        }
    }
}
