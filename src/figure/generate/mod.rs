//! The figures of the Generate room.

mod board;
mod charts;
mod grids;
mod lattice;
mod layers;
mod rivals;
mod rule;
mod tree;
mod words;

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use super::{Figure, Findings, Focus, Role, Scene, Size, Thing, accounts};
use crate::{
    engine::{
        cube::Word,
        generation::{Knowledge, Moment, Output, Run, generators::Accounts},
        language::Tree,
    },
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
        let (blind, waiting) = (scenario.is_blind(), scenario.at == scenario.last_moment());
        let hide = if blind { Hide { language: true, verdict: true, output: hide.output || waiting } } else { hide };
        let mut moment = covered(run.borrow().moment(scenario.at), hide);
        // A game that was given up ends where the picks do.
        if let Some(unmade) = moment.output.take_if(|_| scenario.resigned && waiting) {
            moment.mistakes -= u32::from(unmade.mistake);
        }
        GenerateScene { scenario: scenario.clone(), run, moment, hide, findings, shades: OnceCell::new() }
    }

    /// The same scene with another generator's record of the moment.
    fn showing(&self, moment: Moment) -> Self {
        let (scenario, run, findings) = (self.scenario.clone(), self.run.clone(), self.findings.clone());
        GenerateScene {
            scenario,
            run,
            moment: covered(moment, self.hide),
            hide: self.hide,
            findings,
            shades: OnceCell::new(),
        }
    }

    /// What the generator knows.
    fn own_panel(&self, size: Size, pointed: Option<Word>) -> Figure {
        match &self.moment.knowledge {
            Knowledge::Stacks(stacks) => board::draw(self.scenario.cube(), stacks, size, pointed),
            Knowledge::Pattern(pattern) => rule::pattern(self, pattern, size, pointed),
            Knowledge::Span(span) => rule::basis(self, span, size, pointed),
            Knowledge::Accounts(known) => accounts::draw(
                known,
                known.optimum.is_none(),
                pointed.or(self.output().map(|output| output.word)),
                size,
            ),
            Knowledge::Nothing => {
                Figure::notice(size, "It keeps nothing: each output is a fresh draw from the unmarked words.")
            }
        }
    }

    fn tree(&self) -> Option<Tree> {
        Tree::of(self.scenario.language.formula(), self.scenario.cube()).filter(|_| !self.hide.language)
    }

    fn output(&self) -> Option<Output> {
        self.moment.output.filter(|_| !self.hide.output)
    }

    /// How many moments have their verdict shown.
    fn judged(&self) -> u32 {
        self.moment.index + u32::from(self.moment.output.is_some() && !self.hide.covers_verdict())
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
            now if self.hide.language && !self.scenario.is_blind() => (now + 1).next_multiple_of(10),
            now if last > 1 << 20 => last.min(10u32.pow(now.max(10).ilog10() + 1)),
            _ => last,
        }
    }
}

/// A raise would give away a covered output.
fn covered(mut moment: Moment, hide: Hide) -> Moment {
    if let (true, Knowledge::Stacks(stacks)) = (hide.output, &mut moment.knowledge) {
        stacks.undo_raise();
    }
    moment
}

impl Scene for GenerateScene {
    fn views(&self, panel: Panel) -> Vec<View> {
        let n = self.scenario.cube().n();
        match (panel, &self.moment.knowledge) {
            (Panel::Main, _) => CUBE_VIEWS.iter().filter(|view| n <= view.1).map(|view| view.0).collect(),
            (Panel::Side, knowledge) => {
                let own = match knowledge {
                    Knowledge::Stacks(_) => View::Board,
                    Knowledge::Pattern(_) => View::Pattern,
                    Knowledge::Span(_) => View::Basis,
                    Knowledge::Accounts(Accounts { optimum: None, .. }) => View::Weights,
                    Knowledge::Accounts(_) => View::Family,
                    Knowledge::Nothing => View::Picks,
                };
                let racing = !self.scenario.versus.is_empty() && self.scenario.outputs.is_none();
                [racing.then_some(View::Rivals), Some(own), self.tree().map(|_| View::Tree)]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            (_, Knowledge::Stacks(_)) => vec![View::Mistakes, View::Stacks, View::Cost],
            _ => vec![View::Mistakes, View::Cost],
        }
    }

    fn note(&self, view: View, room: usize) -> String {
        match view {
            View::Board if room < 34 => "one stack a word".into(),
            View::Board => "one stack for each maximal unmarked word".into(),
            View::Pattern => "where all the printed words agree".into(),
            View::Basis => "the printed words that enlarged the span".into(),
            View::Weights => "one for each language that still fits".into(),
            View::Family => "its mistakes, if that is the language".into(),
            View::Rivals => "on the same printed words".into(),
            View::Tree => "a dashed branch is the answer 0".into(),
            View::Picks => String::new(),
            View::Mistakes if self.scenario.is_blind() => String::new(),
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
            (View::Rivals, _) => rivals::boards(self, &run, size, pointed),
            (View::Picks, _) if self.scenario.outputs.is_some() => rivals::picks(self, &run, size),
            (View::Tree, _) => self.tree().map(|tree| tree::draw(self, &tree, size, pointed)).unwrap_or_default(),
            (View::Mistakes, _) if self.scenario.is_blind() => {
                Figure::notice(size, "A generator gets no verdict. Yours come at the end.")
            }
            (View::Mistakes, _) => charts::mistakes(self, &run, size, focus.pointed),
            (View::Stacks, Knowledge::Stacks(stacks)) => charts::board_size(self, stacks, size),
            (View::Cost, _) => charts::costs(&self.findings.costs, size),
            _ => self.own_panel(size, pointed),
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
        let rival = self.run.borrow().rivals().first().map(|rival| rival.mistakes().before(self.judged()));
        narration::generate::narrate(&self.scenario, &self.moment, rival, self.hide)
    }

    fn inspect(&self, _: View, thing: Thing) -> Option<String> {
        let run = self.run.borrow();
        match thing {
            Thing::Word(word) => (word <= self.scenario.cube().top()).then(|| Words::new(self, &run).label(word, true)),
            Thing::Moment(_) if self.scenario.is_blind() => None,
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
