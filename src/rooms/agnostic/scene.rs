//! Which figure each view shows, and what stands beside it.

use libm::log10;

use super::{
    figures::{
        conditions,
        curves::{self, Chart},
        drift, floors, sample,
    },
    narration,
    seen::{Answer, Seen},
    views,
};
use crate::{
    engine::countable::agnostic::{Construction, Law, Task},
    figure::{Figure, Focus, Size, Thing},
    link::{Panel, View},
    scenario::{Scene, Sentence, Table, Timeline},
    text::{counted, grouped, probability},
};

impl Scene for Seen {
    fn views(&self, panel: Panel) -> Vec<View> {
        let drifts = self.construction == Some(Construction::Drift);
        match panel {
            Panel::Main if drifts => vec![views::CANDIDATES],
            Panel::Side if drifts => vec![views::DRIFT],
            Panel::Main if self.construction.is_some() => vec![views::WHY, views::SAMPLE, views::CURVES],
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
            views::WHY | views::SAMPLE | views::CANDIDATES => format!("n = {}", grouped(self.n)),
            views::ERROR | views::CURVES | views::WRONG => counted(self.trials, "trial"),
            _ => String::new(),
        }
    }

    fn caption(&self, view: View) -> String {
        match view {
            views::WHY | views::SAMPLE => format!("A sample of {}", counted(self.n, "draw")),
            views::WRONG => "The chance of a language that is not optimal".into(),
            _ => view.title.into(),
        }
    }

    fn draw(&self, view: View, size: Size, focus: &Focus) -> Figure {
        let pointed = focus.pointed.or(focus.chosen);
        let chart = |chart, size| curves::draw(self, chart, size, pointed);
        match view {
            views::WHY => floors::draw(self, size, pointed),
            views::SAMPLE => sample::draw(self, size, pointed, focus.columns.as_ref()),
            views::CANDIDATES | views::DRIFT if matches!(self.answer, Answer::Covered) => {
                Figure::notice(size, "The best candidate is covered.")
            }
            views::CANDIDATES => drift::candidates(self.n, size, pointed),
            views::DRIFT => drift::best(self.n, size, pointed),
            _ if self.readings.is_none() => Figure::notice(size, "The distribution is covered."),
            views::CURVES if size.width > 600.0 => {
                let near = chart(Chart::Error, Size { width: 0.6 * size.width, ..size });
                let far = chart(Chart::Tail, Size { width: size.width - near.size.width, ..size });
                Figure::side_by_side(near, far)
            }
            views::ERROR | views::CURVES => chart(Chart::Error, size),
            views::TAIL => chart(Chart::Tail, size),
            views::WRONG => chart(Chart::Wrong, size),
            _ => conditions::draw(self, size),
        }
    }

    fn numbers(&self, view: View) -> Option<Table> {
        let is_shown = self.construction == Some(Construction::Drift) && !matches!(self.answer, Answer::Covered);
        (view == views::CANDIDATES && is_shown).then(|| drift::successes(self.n))
    }

    fn stacked_height(&self, view: View) -> Option<f32> {
        match view {
            views::WHY => Some(440.0),
            views::ERROR | views::TAIL | views::WRONG => Some(360.0),
            _ => None,
        }
    }

    fn takes_clicks(&self, view: View) -> bool {
        view == views::WHY && self.is_guessing()
    }

    fn narration(&self) -> Sentence {
        narration::narrate(self)
    }

    fn timeline(&self) -> Timeline {
        let next_power_of_ten = 10u32.pow(self.n.max(9).ilog10() + 1);
        Timeline { horizon: self.largest.min(next_power_of_ten), ticks: Vec::new(), status: counted(self.n, "draw") }
    }

    fn inspect(&self, view: View, thing: Thing) -> Option<String> {
        let drifts = self.construction == Some(Construction::Drift);
        match thing {
            Thing::Word(_) if view == views::WHY => self.is_guessing().then(|| "your guess".into()),
            Thing::Word(number) => {
                let chance = match self.law() {
                    Some(Law::Labelled(law)) if law.is_far(number.0) => ", in a later block".into(),
                    Some(law) => format!(", probability {}", probability(log10(law.probability(number.0)))),
                    None => String::new(),
                };
                Some(format!("{}: drawn {}{chance}", self.show(number.0), counted(self.count(number.0), "time")))
            }
            // The chart itself has the values, beside the point.
            Thing::Moment(n) => (drifts || self.sizes.contains(&n)).then(|| self.note(view, 0)),
            Thing::Item(_) => drifts.then(|| self.note(view, 0)),
        }
    }
}
