//! Appendix A: the best candidate changes with the size of the sample.

use std::{f64::consts::LN_10, rc::Rc};

use libm::{exp, log10};

use crate::{
    engine::{analysis::curves::best_candidate, countable::agnostic::candidate_success},
    figure::{
        Anchor, Figure, Rect, Role, Size, Thing,
        plot::{Axis, Plot},
        readout,
    },
    scenario::{Cell, Table},
    text::{grouped, probability},
};

const CANDIDATES: u32 = 24;

pub fn candidates(n: u32, size: Size, pointed: Option<Thing>) -> Figure {
    let best = best_candidate(n);
    let success = |index| exp(candidate_success(index, n));
    let ticks = [0.0, 0.5 * success(best), success(best)].map(|value| (value, probability(log10(value))));
    let x = Axis { min: 0.4, ..Axis::whole(1, f64::from(CANDIDATES) + 0.6, f64::from(size.width) / 50.0) };
    let mut plot = Plot::new(size, x, Axis { min: 0.0, max: 1.12 * success(best), ticks: ticks.into() }, "i");
    for index in 1..=CANDIDATES {
        let top = plot.at(f64::from(index) - 0.4, success(index));
        let foot = plot.at(f64::from(index) + 0.4, 0.0);
        plot.mark.add(
            Rect::new(top.x, top.y, foot.x - top.x, foot.y - top.y),
            if index == best { Role::GoldSide } else { Role::WashFill },
        );
    }
    let peak = plot.at(best.into(), success(best));
    plot.mark.text((peak.x, peak.y - 14.0), 15.0, Anchor::Middle, format!("best: {best}"), Role::Strong);
    let mut figure = Figure::new(
        size,
        format!(
            "Each candidate's chance of an unseen number of the support. Candidate {best} has the most, {}.",
            probability(log10(success(best)))
        ),
    );
    let places: Vec<f32> = (1..=CANDIDATES).map(|index| plot.at(index.into(), 0.0).x).collect();
    figure.picker = Some(Rc::new(move |point| {
        (1..).zip(&places).min_by_key(|(_, x)| (*x - point.x).abs() as u32).map(|(index, _)| Thing::Item(index))
    }));
    let pointed = if let Some(Thing::Item(index)) = pointed {
        Some((index, plot.at(index.into(), success(index))))
    } else {
        None
    };
    plot.draw(&mut figure);
    if let Some((index, point)) = pointed {
        readout::draw(&mut figure, point, &[(describe(index, n), Role::Strong)]);
    }
    figure
}

/// What [`candidates`] plots.
pub fn successes(n: u32) -> Table {
    let row = |index: u32| vec![n.into(), index.into(), Cell::Real(exp(candidate_success(index, n)))];
    Table { columns: &["n", "index", "success"], rows: (1..=CANDIDATES).map(row).collect() }
}

pub fn describe(index: u32, n: u32) -> String {
    format!("n = {}: candidate {index} has success {}", grouped(n), probability(candidate_success(index, n) / LN_10))
}

pub fn best(n: u32, size: Size, pointed: Option<Thing>) -> Figure {
    let mut plot = Plot::new(size, Axis::decades(0.0, 6.0, 6.0), Axis::whole(0, 20.0, 4.0), "n");
    let sizes = (0..=240).map(|step| exp(LN_10 * f64::from(step) / 40.0));
    plot.staircase(&sizes.map(|n| (log10(n), best_candidate(n as u32).into())).collect::<Vec<_>>(), Role::AccentLine);
    plot.dot(log10(n.max(1).into()), best_candidate(n).into(), 6.0, Role::GoldSide);
    let mut figure =
        Figure::new(size, format!("The best index grows as log₂ n. At n = {n} it is {}.", best_candidate(n)));
    let frame = plot.frame;
    figure.picker = Some(Rc::new(move |point| {
        let power = 6.0 * f64::from(((point.x - frame.x) / frame.width).clamp(0.0, 1.0));
        Some(Thing::Moment(exp(LN_10 * (4.0 * power).round() / 4.0).round() as u32))
    }));
    let at = |n: u32| plot.at(log10(n.into()), best_candidate(n).into());
    let pointed = if let Some(Thing::Moment(n)) = pointed { Some((n, at(n))) } else { None };
    plot.draw(&mut figure);
    if let Some((n, point)) = pointed {
        readout::draw(&mut figure, point, &[(describe(best_candidate(n), n), Role::Strong)]);
    }
    figure
}
