//! The figures of the Agnostic room.

mod curves;
mod drift;
mod sample;

use std::rc::Rc;

use super::{Anchor, Figure, Findings, Focus, Mark, Path, Point, Role, Scene, Size, Thing};
use crate::{
    engine::{
        analysis::sample::Sample,
        countable::agnostic::{Conditions, Construction, Law, Task},
    },
    narration::{self, Sentence},
    scenario::{Agnostic, Hide, Panel, View},
    text::{counted, grouped, probability, wrapped},
};
use curves::Chart;

pub struct AgnosticScene {
    scenario: Agnostic,
    sample: Rc<Sample>,
    findings: Rc<Findings>,
    /// The language that it covers is the distribution.
    hide: Hide,
}

impl AgnosticScene {
    pub fn new(scenario: &Agnostic, sample: Rc<Sample>, findings: Rc<Findings>, hide: Hide) -> Self {
        AgnosticScene { scenario: scenario.clone(), sample, findings, hide }
    }

    fn conditions(&self) -> Option<&Conditions> {
        self.findings.curves.conditions.as_ref()
    }

    /// err(L) of the language at `place`, once the conditions have been checked: a large support makes it dear.
    fn error(&self, place: usize) -> Option<f64> {
        match &self.scenario.experiment.laws[0] {
            Law::Labelled(law) => Some(law.error(&self.scenario.experiment.languages[place])),
            Law::Written(_) => {
                self.conditions()?.infimum().map(|infimum| infimum.error + libm::exp(infimum.log_excess[place]))
            }
        }
    }

    fn checklist(&self, size: Size) -> Figure {
        let lines = narration::agnostic::conditions(&self.scenario.experiment, self.conditions());
        if lines.is_empty() {
            return Figure::notice(size, "Checking…");
        }
        let lay_out = |type_size: f32| {
            lines
                .iter()
                .map(|line| wrapped(&line.1, ((size.width - 24.0) / (0.53 * type_size)) as usize))
                .collect::<Vec<_>>()
        };
        let fits = |&type_size: &f32| {
            (1.3 * lay_out(type_size).concat().len() as f32 + 0.4 * lines.len() as f32) * type_size <= size.height
        };
        let (type_size, mut mark, mut y) =
            ([15.0, 14.0, 13.0, 12.0].into_iter().find(fits).unwrap_or(11.0), Mark::new("conditions"), 12.0);
        for ((holds, _), rows) in lines.iter().zip(lay_out(type_size)) {
            let (mut sign, at) = (Path::default(), Point { x: 9.0, y });
            holds.iter().for_each(|&holds| if holds { sign.tick(at, 5.5) } else { sign.cross(at, 4.5) });
            mark.add(sign, if *holds == Some(true) { Role::GoodRing } else { Role::BadRing });
            for row in rows {
                mark.text(
                    (22.0, y),
                    type_size,
                    Anchor::Start,
                    row,
                    if holds.is_some() { Role::Label } else { Role::Note },
                );
                y += 1.3 * type_size;
            }
            y += 0.4 * type_size;
        }
        Figure { marks: vec![mark], ..Figure::new(size, lines.into_iter().map(|line| line.1 + " ").collect()) }
    }
}

impl Scene for AgnosticScene {
    fn views(&self, panel: Panel) -> Vec<View> {
        let experiment = &self.scenario.experiment;
        match (panel, experiment.construction) {
            (Panel::Main, Some(Construction::Drift)) => vec![View::Candidates],
            (Panel::Side, Some(Construction::Drift)) => vec![View::Drift],
            (Panel::Main, _) => vec![View::Sample, View::Curves],
            (Panel::Side, _) => {
                [View::Error, View::Tail, View::Wrong][..2 + usize::from(experiment.task == Task::Identify)].into()
            }
            _ => vec![View::Conditions],
        }
    }

    fn note(&self, view: View, _: usize) -> String {
        let (experiment, n) = (&self.scenario.experiment, self.scenario.at);
        match view {
            View::Sample if experiment.task == Task::Identify && n > 0 => {
                let window = experiment.window.at(n);
                format!(
                    "n = {} · window f = {window} · margin 2/f = {}",
                    grouped(n),
                    probability(libm::log10(2.0 / f64::from(window)))
                )
            }
            View::Sample | View::Candidates => format!("n = {}", grouped(n)),
            View::Error | View::Curves | View::Wrong => counted(experiment.trials, "trial"),
            _ => String::new(),
        }
    }

    fn draw(&self, view: View, size: Size, focus: &Focus) -> Figure {
        let chart = |chart, size| curves::draw(self, chart, size, focus.pointed);
        match view {
            View::Sample => sample::draw(self, size, focus.pointed.or(focus.chosen)),
            View::Candidates | View::Drift if self.hide.output => {
                Figure::notice(size, "The best candidate is covered.")
            }
            View::Candidates => drift::candidates(self.scenario.at, size),
            View::Drift => drift::best(self.scenario.at, size),
            _ if self.hide.language => Figure::notice(size, "The distribution is covered."),
            View::Curves if size.width > 600.0 => {
                let (mut figure, part) = (Figure::new(size, String::new()), 0.6 * size.width);
                figure.inset("near", Point::default(), chart(Chart::Error, Size { width: part, ..size }));
                figure.inset(
                    "far",
                    Point { x: part, y: 0.0 },
                    chart(Chart::Tail, Size { width: size.width - part, ..size }),
                );
                figure
            }
            View::Error | View::Curves => chart(Chart::Error, size),
            View::Tail => chart(Chart::Tail, size),
            View::Wrong => chart(Chart::Wrong, size),
            _ => self.checklist(size),
        }
    }

    fn stacked_height(&self, view: View) -> Option<f32> {
        matches!(view, View::Error | View::Tail | View::Wrong).then_some(320.0)
    }

    fn narration(&self) -> Sentence {
        let errors = self.sample.choices.map_or([None; 2], |choices| choices.map(|choice| self.error(choice)));
        narration::agnostic::narrate(&self.scenario, &self.sample, errors, self.conditions(), self.hide)
    }

    fn inspect(&self, view: View, thing: Thing) -> Option<String> {
        let (experiment, law) = (&self.scenario.experiment, &self.scenario.experiment.laws[0]);
        match thing {
            Thing::Word(number) => {
                let drawn = format!(
                    "{}: drawn {}",
                    law.show(number.0),
                    counted(self.sample.counts.get(&number.0).copied().unwrap_or(0), "time")
                );
                Some(if self.hide.language {
                    drawn
                } else {
                    format!("{drawn}, probability {}", probability(libm::log10(law.probability(number.0))))
                })
            }
            Thing::Moment(n) => {
                let chart = if view == View::Wrong { Chart::Wrong } else { Chart::Error };
                let readings = self.findings.curves.readings.iter().filter(|reading| reading.n == n);
                let values: Vec<String> = readings
                    .filter_map(|reading| {
                        Some(format!("{} {}", experiment.algorithms()[reading.algorithm], chart.value(reading)?))
                    })
                    .collect();
                (!values.is_empty())
                    .then(|| format!("{} at n = {}: {}", chart.subject(), grouped(n), values.join(", ")))
            }
            Thing::Item(_) => None,
        }
    }
}
