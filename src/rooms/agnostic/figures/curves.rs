//! Error against n, on logarithmic axes.

use std::{f64::consts::LN_10, rc::Rc};

use libm::log10;

use super::readings;
use crate::{
    engine::{
        analysis::curves::Reading,
        countable::agnostic::{Construction, Estimate},
    },
    figure::{
        Anchor, Figure, Path, Rect, Role, Shape, Size, Thing, fitted,
        legend::{Legend, Swatch},
        plot::{Axis, Plot, Series},
        readout,
    },
    link::Detail,
    rooms::agnostic::Seen,
    text::{grouped, probability},
};

/// The height of a line of text under the chart.
const REMARK: f32 = 16.0;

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

    pub fn exact(self, reading: &Reading) -> Option<f64> {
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

/// A line's points as powers of ten. One without a value breaks the line.
type Points = Vec<(f64, Option<f64>)>;

/// A value with no neighbour has no line to lie on.
fn lone_dots(plot: &mut Plot, points: &Points, role: Role) {
    let has_value = |place: Option<usize>| place.and_then(|place| points.get(place)?.1).is_some_and(f64::is_finite);
    for (place, &(x, y)) in points.iter().enumerate() {
        if let Some(y) =
            y.filter(|&y| y >= plot.y.min && !has_value(place.checked_sub(1)) && !has_value(Some(place + 1)))
        {
            plot.dot(x, y, 5.5, role);
        }
    }
}

/// The exact errors, and then what a theorem says of them.
fn lines(seen: &Seen, chart: Chart) -> Vec<(&'static str, Series, Points)> {
    let readings = seen.readings.as_deref().unwrap_or_default();
    let line = |algorithm, value: &dyn Fn(&Reading) -> Option<f64>| -> Points {
        let own = readings.iter().filter(|reading| reading.algorithm == algorithm);
        own.map(|reading| (log10(reading.n.into()), value(reading).map(|value| value / LN_10))).collect()
    };
    let exact = |(place, &name)| (name, Series::nth(place), line(place, &|reading| chart.exact(reading)));
    let mut lines: Vec<_> = seen.algorithms().iter().enumerate().map(exact).collect();
    if chart == Chart::Wrong || !seen.shows(Detail::Bound) {
        return lines;
    }
    // These two are wide, and lie under the others, so that they show where they are equal to them.
    let roles = |line, fill| Series { line, fill, text: Role::Note };
    let mut limits = vec![
        ("floor", roles(Role::HeavyLine, Role::GoldFill), line(0, &|reading| reading.floor)),
        ("bound", roles(Role::Band, Role::FaintFill), line(0, &|reading| reading.bound)),
    ];
    if let Some(Construction::Slow(rate)) = seen.construction {
        for (name, role, part) in [("R(n)", Role::TextLine, 1.0), ("R(n)/8", Role::Bound, 0.125)] {
            limits.push((
                name,
                roles(role, Role::FaintFill),
                line(0, &|reading| Some(libm::log(part * rate.at(reading.n)))),
            ));
        }
    }
    lines.extend(limits.into_iter().filter(|line| line.2.iter().any(|point| point.1.is_some())));
    lines
}

pub fn draw(seen: &Seen, chart: Chart, size: Size, pointed: Option<Thing>) -> Figure {
    let readings = seen.readings.as_deref().unwrap_or_default();
    if chart == Chart::Wrong && readings.iter().any(|reading| reading.doubt.is_some()) {
        return Figure::notice(size, "The infimum is undecided, so it is not known which languages are optimal.");
    }
    let lines = lines(seen, chart);
    let sampled: Vec<_> = readings.iter().filter_map(|reading| Some((reading, chart.estimate(reading)?))).collect();
    let mut key: Vec<_> = lines.iter().map(|line| (Swatch::Line(line.1.line), line.0)).collect();
    key.extend((chart != Chart::Tail).then_some((Swatch::Dot(Role::FaintFill), "sampled (lines: exact)")));
    key.extend(
        sampled.iter().any(|(_, estimate)| estimate.mean == 0.0).then_some((Swatch::Down, "no failure: upper limit")),
    );
    let legend = Legend::new(key, size);
    let remarks = readings::remarks(seen, chart);
    let room = Size { height: legend.rest().height - REMARK * remarks.len() as f32, ..size };

    let values = lines.iter().flat_map(|line| &line.2).filter_map(|point| point.1);
    let estimates =
        sampled.iter().map(|(_, estimate)| log10(if estimate.mean > 0.0 { estimate.mean } else { estimate.high }));
    let lowest = values.chain(estimates).filter(|value| value.is_finite()).fold(-1.0, f64::min);
    // Sampling sees no further down, but a chart with no line in it would say nothing.
    let highest = lines.iter().flat_map(|line| &line.2).filter_map(|point| point.1).fold(f64::NEG_INFINITY, f64::max);
    let seen_by_sampling = -log10(seen.trials.into()) - 3.0;
    let goes_down = chart == Chart::Tail || highest.is_finite() && highest < seen_by_sampling;
    let mut plot = axes(seen, room, if goes_down { lowest } else { lowest.max(seen_by_sampling) });

    let pointed = if let Some(Thing::Moment(n)) = pointed { Some(n) } else { None };
    let guide = log10(pointed.unwrap_or(seen.n.max(1)).into());
    plot.line([(guide, plot.y.min), (guide, 0.0)], if pointed.is_some() { Role::Pointed } else { Role::Edge });
    for (_, roles, points) in lines.iter().rev() {
        curve(&mut plot, points, roles.line);
        lone_dots(&mut plot, points, roles.fill);
    }
    for &(reading, estimate) in &sampled {
        draw_estimate(&mut plot, reading, estimate, seen.algorithms().len());
    }
    for (remark, place) in remarks.iter().zip(0..) {
        let at = (size.width / 2.0, room.height + REMARK * (place as f32 + 0.6));
        plot.mark.text(at, fitted(remark, size.width, 13.0), Anchor::Middle, remark, Role::Label);
    }

    let said = readings.iter().filter_map(|reading| {
        Some(format!("{} at n = {}: {}", seen.algorithms()[reading.algorithm], reading.n, chart.value(reading)?))
    });
    let description =
        format!("{} against n. {}. {}", chart.subject(), said.collect::<Vec<_>>().join("; "), remarks.join(" "));
    let mut figure = Figure::new(size, description.trim_end().into());
    let places: Vec<(f32, u32)> = seen.sizes.iter().map(|&n| (plot.at(log10(n.into()), 0.0).x, n)).collect();
    figure.picker = Some(Rc::new(move |point| {
        places.iter().min_by_key(|place| (place.0 - point.x).abs() as u32).map(|place| Thing::Moment(place.1))
    }));
    let first = readings.iter().find(|reading| Some(reading.n) == pointed);
    let height = first.and_then(|first| {
        chart.exact(first).map(|exact| exact / LN_10).or(chart.estimate(first).map(|estimate| log10(estimate.mean)))
    });
    let point = plot.at(guide, height.unwrap_or(0.0));
    plot.draw(&mut figure);
    legend.draw(&mut figure);
    if let Some(first) = first {
        readout::draw(&mut figure, point, &readings::at(seen, chart, first.n));
    }
    figure
}

/// Down to the power `bottom`, with a name for each size and a line where the margin starts to tell.
fn axes(seen: &Seen, size: Size, bottom: f64) -> Plot {
    let largest = seen.sizes[seen.sizes.len() - 1];
    let [first, last] = [seen.sizes[0], largest].map(|n| log10(n.into()));
    let x = Axis::decades(libm::floor(first) - 0.05, last + 0.05, f64::from(size.width) / 70.0);
    let y = Axis::decades(libm::floor(bottom), 0.0, f64::from(size.height / 34.0).max(2.0));
    let mut plot = Plot::new(size, x, y, "n");
    let infimum = seen.infimum().filter(|_| seen.shows(Detail::Bound));
    if let Some(n) = infimum.and_then(|infimum| infimum.margin_clears(seen.window, largest)) {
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
    plot
}

fn draw_estimate(plot: &mut Plot, reading: &Reading, estimate: Estimate, algorithms: usize) {
    let x = log10(reading.n.into());
    let fill = Series::nth(reading.algorithm).fill;
    // Side by side, so that equal values hide nothing.
    let shift = 4.0 * (reading.algorithm as f32 - (algorithms - 1) as f32 / 2.0);
    let place = |value: f64| plot.at(x, log10(value));
    let [low, mean, high] = [estimate.low, estimate.mean, estimate.high].map(place).map(|at| (at.x + shift, at.y));
    if estimate.mean > 0.0 {
        plot.mark.add(Path::through([low, high]), Role::TextLine);
        plot.mark.add(Shape::circle(mean, 3.5), fill);
    } else if estimate.high > 0.0 {
        plot.mark.add(Path::down(high.into(), 4.5), fill);
    }
}
