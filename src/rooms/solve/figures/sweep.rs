//! The optimum and the worst cases against n. Its legend switches the series.

use libm::log2;

use super::Item;
use crate::{
    engine::{
        analysis::survey::{LAST_SWEPT, Survey},
        generation::GENERATORS,
    },
    figure::{
        Figure, Role, Size, Thing,
        legend::{Legend, Swatch},
        plot::{Axis, Plot, Series},
    },
    rooms::solve::sweep::{self, LOG, OPTIMUM, Point},
};

/// Past this the scale is logarithmic, or a generator outside its class would flatten all the others.
const MOST_LINEAR: u32 = 24;

struct Line {
    title: &'static str,
    roles: Series,
    points: Vec<Point>,
    switch: Thing,
    is_on: bool,
}

fn lines(surveys: &[Survey], switched: &[&str]) -> Vec<Line> {
    let line = |(place, name): (usize, &'static str)| {
        let generator = GENERATORS.iter().position(|kind| kind.name == name);
        let roles = match generator.map(Series::nth) {
            None if name == OPTIMUM => Series { line: Role::HeavyLine, fill: Role::GoldSide, text: Role::Strong },
            None => Series::nth(6),
            // It would pass for the optimum.
            Some(Series { line: Role::GoldLine, .. }) => {
                Series { line: Role::DottedLine, fill: Role::FaintFill, text: Role::Note }
            }
            Some(roles) => roles,
        };
        let is_stranger = generator.is_some_and(|place| surveys.iter().any(|survey| survey.is_stranger(place)));
        Line {
            title: if name == LOG { "⌊log₂ s⌋" } else { name },
            roles,
            points: sweep::series(surveys, name),
            switch: Item::Series(place).into(),
            is_on: is_stranger == switched.contains(&name),
        }
    };
    sweep::names().enumerate().map(line).collect()
}

pub fn draw(surveys: &[Survey], switched: &[&str], size: Size) -> Figure {
    let lines = lines(surveys, switched);
    let shown = || lines.iter().filter(|line| line.is_on);
    let legend = Legend::new(lines.iter().map(|line| (Swatch::Line(line.roles.line), line.title)), size).roomy();
    let most = shown().flat_map(|line| &line.points).map(|point| point.mistakes).fold(4, u32::max);
    let is_linear = most <= MOST_LINEAR;
    let height = |mistakes: u32| if is_linear { mistakes.into() } else { log2(f64::from(mistakes) + 1.0) };
    let mut y = Axis::whole(0, height(most), f64::from(legend.rest().height / 40.0).max(2.0));
    if !is_linear {
        let ticks = [0, 1, 4, 16, 64, 256, 1024].into_iter().filter(|&tick| tick <= most);
        y.ticks = ticks.map(|tick| (height(tick), tick.to_string())).collect();
    }
    let titles = ["length n", if is_linear { "most mistakes" } else { "most mistakes, on a log scale" }];
    let mut plot = Plot::titled(legend.rest(), Axis::whole(1, LAST_SWEPT.into(), 10.0), y, titles);

    let mut said = Vec::new();
    for Line { title, roles, points, .. } in shown() {
        plot.line(points.iter().map(|point| (point.n.into(), height(point.mistakes))), roles.line);
        let mut values = Vec::new();
        for &Point { n, mistakes, exact } in points {
            plot.finding(n.into(), height(mistakes), exact, roles.fill);
            values.push(format!("{}{mistakes} at n = {n}", if exact { "" } else { "at least " }));
        }
        said.push(format!("{title}: {}.", values.join(", ")));
    }
    let mut figure = Figure::new(size, said.join(" "));
    plot.draw(&mut figure);
    legend.draw_switches(&mut figure, lines.iter().map(|line| (line.switch, line.is_on)));
    figure
}
