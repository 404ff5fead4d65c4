//! Which figure each view shows, and what stands beside it.

use libm::log10;

use super::{
    figures::{
        conditions,
        curves::{self, Chart},
        drift, sample,
    },
    narration,
    seen::{Answer, Seen},
    views,
};
use crate::{
    engine::countable::agnostic::{Construction, Task},
    figure::{Figure, Focus, Point, Size, Thing},
    link::{Panel, View},
    scenario::{Scene, Sentence, Timeline},
    text::{counted, grouped, probability},
};

impl Scene for Seen {
    fn views(&self, panel: Panel) -> Vec<View> {
        let drifts = self.construction == Some(Construction::Drift);
        match panel {
            Panel::Main if drifts => vec![views::CANDIDATES],
            Panel::Side if drifts => vec![views::DRIFT],
            Panel::Main => vec![views::SAMPLE, views::CURVES],
            Panel::Side if self.task == Task::Identify => vec![views::ERROR, views::TAIL, views::WRONG],
            Panel::Side => vec![views::ERROR, views::TAIL],
            _ => vec![views::CONDITIONS],
        }
    }

    fn note(&self, view: View, _: usize) -> String {
        match view {
            views::SAMPLE if self.task == Task::Identify && self.n > 0 => {
                let window = self.window.at(self.n);
                let margin = probability(log10(2.0 / f64::from(window)));
                format!("n = {} · window f = {window} · margin 2/f = {margin}", grouped(self.n))
            }
            views::SAMPLE | views::CANDIDATES => format!("n = {}", grouped(self.n)),
            views::ERROR | views::CURVES | views::WRONG => counted(self.trials, "trial"),
            _ => String::new(),
        }
    }

    fn caption(&self, view: View) -> String {
        match view {
            views::SAMPLE => format!("A sample of {}", counted(self.n, "draw")),
            views::WRONG => "The chance of a language that is not optimal".into(),
            _ => view.title.into(),
        }
    }

    fn draw(&self, view: View, size: Size, focus: &Focus) -> Figure {
        let chart = |chart, size| curves::draw(self, chart, size, focus.pointed);
        match view {
            views::SAMPLE => sample::draw(self, size, focus.pointed.or(focus.chosen)),
            views::CANDIDATES | views::DRIFT if matches!(self.answer, Answer::Covered) => {
                Figure::notice(size, "The best candidate is covered.")
            }
            views::CANDIDATES => drift::candidates(self.n, size),
            views::DRIFT => drift::best(self.n, size),
            _ if self.law().is_none() => Figure::notice(size, "The distribution is covered."),
            views::CURVES if size.width > 600.0 => {
                let near = 0.6 * size.width;
                let mut figure = Figure::new(size, String::new());
                figure.inset("near", Point::default(), chart(Chart::Error, Size { width: near, ..size }));
                figure.inset(
                    "far",
                    Point { x: near, y: 0.0 },
                    chart(Chart::Tail, Size { width: size.width - near, ..size }),
                );
                figure
            }
            views::ERROR | views::CURVES => chart(Chart::Error, size),
            views::TAIL => chart(Chart::Tail, size),
            views::WRONG => chart(Chart::Wrong, size),
            _ => conditions::draw(self, size),
        }
    }

    fn stacked_height(&self, view: View) -> Option<f32> {
        matches!(view, views::ERROR | views::TAIL | views::WRONG).then_some(320.0)
    }

    fn narration(&self) -> Sentence {
        narration::narrate(self)
    }

    fn timeline(&self) -> Timeline {
        let next_power_of_ten = 10u32.pow(self.n.max(9).ilog10() + 1);
        Timeline { horizon: self.largest.min(next_power_of_ten), ticks: Vec::new(), status: counted(self.n, "draw") }
    }

    fn inspect(&self, view: View, thing: Thing) -> Option<String> {
        match thing {
            Thing::Word(number) => {
                let chance =
                    self.law().map(|law| format!(", probability {}", probability(log10(law.probability(number.0)))));
                Some(format!(
                    "{}: drawn {}{}",
                    self.show(number.0),
                    counted(self.count(number.0), "time"),
                    chance.unwrap_or_default()
                ))
            }
            Thing::Moment(n) => {
                let chart = if view == views::WRONG { Chart::Wrong } else { Chart::Error };
                let readings = self.readings.as_ref()?.iter().filter(|reading| reading.n == n);
                let values: Vec<String> = readings
                    .filter_map(|reading| {
                        Some(format!("{} {}", self.algorithms()[reading.algorithm], chart.value(reading)?))
                    })
                    .collect();
                (!values.is_empty())
                    .then(|| format!("{} at n = {}: {}", chart.subject(), grouped(n), values.join(", ")))
            }
            Thing::Item(_) => None,
        }
    }

    fn reads_out(&self, view: View) -> bool {
        view == views::WRONG
    }
}
