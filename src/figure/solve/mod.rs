//! The figures of the Solver room.

mod results;

use std::rc::Rc;

use super::{Figure, Findings, Focus, Scene, Size, Thing, accounts, generate::GenerateScene};
use crate::{
    engine::{
        analysis::survey::Survey,
        cube::Word,
        generation::{Item, generators::Ledger},
        language::Language,
        solver::Duel,
    },
    narration::{self, Sentence},
    scenario::{GENERATORS, Generate, Hide, Panel, Solve, View},
    text::counted,
};

pub struct SolveScene {
    scenario: Solve,
    findings: Rc<Findings>,
    /// The game against the optimal adversary, as far as it is shown.
    duel: Duel,
    /// The same game on the lattice.
    lattice: Option<GenerateScene>,
    playing: bool,
}

impl SolveScene {
    /// `playing` says whether the game is in view, and so is what the sentence is about.
    pub fn new(scenario: &Solve, findings: Rc<Findings>, playing: bool) -> Self {
        let whole = findings.duel.clone().unwrap_or_default();
        // The adversary's replies may be those to an earlier version of the picks.
        let rounds = whole
            .outputs
            .iter()
            .zip(scenario.outputs.iter())
            .take(scenario.at as usize)
            .take_while(|(a, b)| **a == b.0)
            .count();
        let mut duel = Duel { over: whole.over && rounds == whole.outputs.len(), ..whole };
        [&mut duel.outputs, &mut duel.printed].into_iter().for_each(|words| words.truncate(rounds));
        duel.forced.truncate(rounds);
        SolveScene { lattice: lattice(scenario, &duel), scenario: scenario.clone(), findings, duel, playing }
    }

    /// Of the length asked about.
    pub fn survey(&self) -> Option<&Survey> {
        self.findings.surveys.iter().find(|survey| survey.n == self.scenario.cube().n())
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }
}

/// Until the game is over, any member that fits will do as the language, because it stays covered.
fn lattice(scenario: &Solve, duel: &Duel) -> Option<GenerateScene> {
    let member = scenario.family().members.get(duel.member)?;
    let run = Generate {
        script: Rc::new(duel.printed.iter().map(|&word| Item::Word(Word(word))).collect()),
        outputs: Some(Rc::new(duel.outputs.iter().copied().map(Word).collect())),
        at: duel.printed.len() as u32,
        ..Generate::new(Language::parse(&member.source, Some(scenario.cube().n())).ok()?)
    };
    let mut played = run.start();
    played.advance_to(run.at).ok()?;
    Some(GenerateScene::new(
        &run,
        Rc::new(played.into()),
        Hide { language: !duel.over, ..Hide::default() },
        Rc::default(),
    ))
}

impl Scene for SolveScene {
    fn views(&self, panel: Panel) -> Vec<View> {
        match panel {
            Panel::Main if self.scenario.outputs.is_empty() => vec![View::Worst, View::Duel],
            Panel::Main => vec![View::Duel, View::Worst],
            Panel::Side => vec![View::Sweep],
            _ => vec![View::Family],
        }
    }

    fn note(&self, view: View, room: usize) -> String {
        match (view, &self.lattice) {
            (View::Worst, _) => "most mistakes, over all members and orders".into(),
            (View::Duel, Some(lattice)) if self.duel.over => lattice.note(View::Lattice, room),
            (View::Duel, _) => "you are the generator: click your output".into(),
            (View::Sweep, _) => "hollow points are lower bounds".into(),
            _ if self.duel.printed.is_empty() => counted(self.scenario.family().members.len() as u64, "language"),
            _ => "your mistakes, if it is the one".into(),
        }
    }

    fn draw(&self, view: View, size: Size, focus: &Focus) -> Figure {
        match (view, &self.lattice) {
            (View::Duel, Some(lattice)) => lattice.draw(View::Lattice, size, focus),
            (View::Sweep, _) => results::sweep(&self.findings.surveys, size, focus.pointed),
            (View::Family, _) => {
                let mut ledger = Ledger::new(self.scenario.family().clone());
                for ((&output, &printed), moment) in self.duel.outputs.iter().zip(&self.duel.printed).zip(1..) {
                    ledger.record(moment, Word(output), Word(printed), |_, _, _| {});
                }
                let word = if let Some(Thing::Word(word)) = focus.pointed { Some(word) } else { None };
                accounts::draw(&ledger.at(self.duel.printed.len() as u32, None), false, word, size)
            }
            _ => results::worst_cases(self.scenario.family(), self.survey(), size, focus.pointed),
        }
    }

    fn stacked_height(&self, view: View) -> Option<f32> {
        match view {
            View::Duel => self.lattice.as_ref()?.stacked_height(View::Lattice),
            View::Worst => Some(480.0),
            View::Sweep => Some(320.0),
            _ => None,
        }
    }

    fn narration(&self) -> Sentence {
        let bounds = self.survey().and_then(|survey| survey.bounds);
        match self.playing {
            true => narration::solve::duel(&self.scenario, &self.duel, bounds),
            false => narration::solve::result(
                self.scenario.family(),
                bounds,
                self.survey().is_some_and(|survey| !survey.cases.is_empty()),
            ),
        }
    }

    fn inspect(&self, view: View, thing: Thing) -> Option<String> {
        match thing {
            Thing::Item(generator) => {
                let case = self.survey()?.cases.iter().find(|case| case.generator == generator as usize)?;
                Some(format!("{} on {}", GENERATORS[case.generator].name, crate::text::excerpt(&case.language)))
            }
            word => self.lattice.as_ref()?.inspect(view, word),
        }
    }
}
