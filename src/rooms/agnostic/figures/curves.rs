//! Error against n, on logarithmic axes.

use std::{f64::consts::LN_10, rc::Rc};

use libm::log10;

use crate::{
    engine::{analysis::curves::Reading, countable::agnostic::Estimate},
    figure::{
        Anchor, Figure, Path, Rect, Role, Size, Thing,
        legend::{Legend, Swatch},
        plot::{Axis, Plot, Series},
    },
    link::Detail,
    rooms::agnostic::Seen,
    text::{grouped, probability},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Chart {
    /// As far down as sampling sees, and a little further.
    Error,
    /// All the way down: the exact values and the bounds alone.
    Tail,
    /// The chance of a language that is not optimal.
    Wrong,
}

impl Chart {
    pub fn subject(self) -> &'static str {
        if self == Chart::Wrong { "Not optimal" } else { "Error" }
    }

    fn exact(self, reading: &Reading) -> Option<f64> {
        if self == Chart::Wrong { reading.exact_wrong } else { reading.exact }
    }

    fn estimate(self, reading: &Reading) -> Option<Estimate> {
        match self {
            Chart::Error => reading.error(),
            Chart::Tail => None,
            Chart::Wrong => reading.wrong(),
        }
    }

    /// What it draws of `reading`, in words: the exact value, or else the estimate, or else its upper limit.
    pub fn value(self, reading: &Reading) -> Option<String> {
        if let Some(exact) = self.exact(reading) {
            return Some(probability(exact / LN_10));
        }
        let estimate = self.estimate(reading)?;
        let [low, mean, high] = [estimate.low, estimate.mean, estimate.high].map(|value| probability(log10(value)));
        Some(match reading.doubt {
            _ if estimate.mean == 0.0 => format!("≤ {high}"),
            Some(_) => format!("{low} to {high}"),
            None => format!("≈ {mean}"),
        })
    }
}

/// Joins the points that are on the chart, and ends a line where it leaves by the bottom.
fn curve(plot: &mut Plot, points: &[(f64, Option<f64>)], role: Role) {
    let mut path = Path::default();
    for pair in points.windows(2) {
        let (Some(a), Some(b)) = (pair[0].1, pair[1].1) else { continue };
        let end = |(x, y): (f64, f64), (other_x, other_y): (f64, f64)| {
            let part = if y >= plot.y.min {
                0.0
            } else if y.is_finite() {
                (plot.y.min - y) / (other_y - y)
            } else {
                1.0
            };
            plot.at(x + part * (other_x - x), if y.is_finite() { y } else { other_y })
        };
        if a.max(b) >= plot.y.min {
            path.polyline([end((pair[0].0, a), (pair[1].0, b)), end((pair[1].0, b), (pair[0].0, a))]);
        }
    }
    plot.mark.add(path, role);
}

pub fn draw(seen: &Seen, chart: Chart, size: Size, pointed: Option<Thing>) -> Figure {
    let readings = seen.readings.as_deref().unwrap_or_default();
    if chart == Chart::Wrong && readings.iter().any(|reading| reading.doubt.is_some()) {
        return Figure::notice(size, "The infimum is undecided, so it is not known which languages are optimal.");
    }
    let own = |algorithm: usize| readings.iter().filter(move |reading| reading.algorithm == algorithm);
    let line = |algorithm, value: &dyn Fn(&Reading) -> Option<f64>| -> Vec<(f64, Option<f64>)> {
        own(algorithm).map(|reading| (log10(reading.n.into()), value(reading).map(|value| value / LN_10))).collect()
    };
    let mut lines: Vec<_> = seen
        .algorithms()
        .iter()
        .enumerate()
        .map(|(place, &name)| (name, Series::nth(place).line, line(place, &|reading| chart.exact(reading))))
        .collect();
    let limits = [
        ("bound", Role::Bound, line(0, &|reading| reading.bound)),
        ("floor", Role::HeavyLine, line(0, &|reading| reading.floor)),
    ];
    let has_limits = chart != Chart::Wrong && seen.shows(Detail::Bound);
    lines.extend(limits.into_iter().filter(|line| has_limits && line.2.iter().any(|point| point.1.is_some())));
    let sampled = || readings.iter().filter_map(|reading| Some((reading, chart.estimate(reading)?)));

    let values = lines.iter().flat_map(|line| &line.2).filter_map(|point| point.1);
    let estimates =
        sampled().map(|(_, estimate)| log10(if estimate.mean > 0.0 { estimate.mean } else { estimate.high }));
    let lowest = values.chain(estimates).filter(|value| value.is_finite()).fold(-1.0, f64::min);
    let bottom = if chart == Chart::Tail { lowest } else { lowest.max(-log10(seen.trials.into()) - 3.0) };
    let mut key: Vec<_> = lines.iter().map(|line| (Swatch::Line(line.1), line.0)).collect();
    key.extend((chart != Chart::Tail).then_some((Swatch::Dot(Role::FaintFill), "sampled (lines: exact)")));
    key.extend(sampled().any(|(_, estimate)| estimate.mean == 0.0).then_some((Swatch::Down, "no failure: at most")));
    let legend = Legend::new(key, size);
    let [first, last] = [seen.sizes[0], seen.sizes[seen.sizes.len() - 1]].map(|n| log10(n.into()));
    let x = Axis::decades(libm::floor(first) - 0.05, last + 0.05, f64::from(size.width) / 70.0);
    let mut plot = Plot::new(
        legend.rest(),
        x,
        Axis::decades(libm::floor(bottom), 0.0, f64::from(legend.rest().height / 34.0).max(2.0)),
        "n",
    );

    let clears = seen.infimum().filter(|_| seen.shows(Detail::Bound));
    if let Some(n) = clears.and_then(|optimum| optimum.margin_clears(seen.window, seen.sizes[seen.sizes.len() - 1])) {
        let foot = plot.at(log10(n.into()), plot.y.min);
        let top = plot.at(log10(n.into()), 0.0);
        plot.mark.add(Path::through([foot, top]), Role::Support);
        // The curves fall to the right, so the foot of the line is free, and the label goes where it has room.
        let (shift, anchor) = if foot.x < plot.frame.centre().x { (5.0, Anchor::Start) } else { (-5.0, Anchor::End) };
        let label = format!("2/f < Δ from n = {}", grouped(n));
        plot.mark.text((foot.x + shift, foot.y - 10.0), 12.0, anchor, label, Role::GoodText);
    }
    for &n in &seen.sizes {
        let x = plot.at(log10(n.into()), 0.0).x;
        plot.mark.spot(Rect::new(x - 1.0, plot.frame.y, 2.0, plot.frame.height - 8.0), [format!("n-{n}")]);
    }
    let guided = match pointed {
        Some(Thing::Moment(n)) => (n, Role::Pointed),
        _ => (seen.n.max(1), Role::Edge),
    };
    plot.line([(log10(guided.0.into()), plot.y.min), (log10(guided.0.into()), 0.0)], guided.1);
    lines.iter().rev().for_each(|line| curve(&mut plot, &line.2, line.1));
    for (reading, estimate) in sampled() {
        let x = log10(reading.n.into());
        let fill = Series::nth(reading.algorithm).fill;
        // Side by side, so that equal values hide nothing.
        let shift = 4.0 * (reading.algorithm as f32 - (seen.algorithms().len() - 1) as f32 / 2.0);
        let [low, mean, high] = [estimate.low, estimate.mean, estimate.high]
            .map(|value| plot.at(x, log10(value)))
            .map(|at| (at.x + shift, at.y));
        if estimate.mean > 0.0 {
            plot.mark.add(Path::through([low, high]), Role::TextLine);
            plot.mark.add(crate::figure::Shape::circle(mean, 3.5), fill);
        } else if estimate.high > 0.0 {
            plot.mark.add(Path::down(high.into(), 4.5), fill);
        }
    }
    let said = readings.iter().filter_map(|reading| {
        Some(format!("{} at n = {}: {}", seen.algorithms()[reading.algorithm], reading.n, chart.value(reading)?))
    });
    let mut figure =
        Figure::new(size, format!("{} against n. {}.", chart.subject(), said.collect::<Vec<_>>().join("; ")));
    let places: Vec<(f32, u32)> = seen.sizes.iter().map(|&n| (plot.at(log10(n.into()), 0.0).x, n)).collect();
    figure.picker = Some(Rc::new(move |point| {
        places.iter().min_by_key(|place| (place.0 - point.x).abs() as u32).map(|place| Thing::Moment(place.1))
    }));
    plot.draw(&mut figure);
    legend.draw(&mut figure);
    figure
}
