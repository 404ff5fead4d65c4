//! Axes and series, for every chart.

use std::rc::Rc;

use super::{Anchor, Figure, Mark, Path, Point, Rect, Role, Shape, Size, Thing, text_width};
use crate::text::{brief, superscript};

const TICK_SIZE: f32 = 13.0;
const TITLE: f32 = 15.0;

/// The roles of a series: its line, its points and its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    pub line: Role,
    pub fill: Role,
    pub text: Role,
}

impl Series {
    /// Told apart by dash as well as colour.
    pub fn nth(index: usize) -> Series {
        let (line, fill, text) = [
            (Role::AccentLine, Role::AccentFill, Role::AccentText),
            (Role::BadLine, Role::BadFill, Role::BadText),
            (Role::GoodLine, Role::GoodFill, Role::GoodText),
            (Role::VioletLine, Role::VioletFill, Role::VioletText),
            (Role::GoldLine, Role::GoldFill, Role::GoldText),
            (Role::TextLine, Role::TextFill, Role::Strong),
            (Role::Bound, Role::FaintFill, Role::Note),
        ][index % 7];
        Series { line, fill, text }
    }
}

/// A linear range with labelled ticks. A log scale is one over exponents.
#[derive(Clone, Debug)]
pub struct Axis {
    pub min: f64,
    pub max: f64,
    pub ticks: Vec<(f64, String)>,
}

/// The least of 1, 2, 5, 10, 20, … that cuts `span` into at most `parts`.
fn round_step(span: f64, parts: f64) -> f64 {
    let steps = (0..38).flat_map(|power| [1, 2, 5].map(|digit| (digit * 10u128.pow(power)) as f64));
    steps.into_iter().find(|step| span <= step * parts).unwrap_or(span)
}

impl Axis {
    /// Whole numbers from `min` to `max`.
    pub fn whole(min: u32, max: f64, parts: f64) -> Self {
        let min = f64::from(min);
        let max = max.max(min + 1.0);
        let step = round_step(max - min, parts);
        let ticks = ((min / step).ceil() as u32..=(max / step) as u32).map(|k| f64::from(k) * step);
        Axis { min, max, ticks: ticks.map(|value| (value, brief(value as u128))).collect() }
    }

    /// Powers of ten, from 10^`min` to 10^`max`.
    pub fn decades(min: f64, max: f64, parts: f64) -> Self {
        let step = round_step(max - min, parts);
        let max = max.max(min + 1.0);
        let label = |power: i64| match power {
            0..=2 => 10u32.pow(power as u32).to_string(),
            _ => format!("10{}", superscript(power)),
        };
        let ticks = ((min / step).ceil() as i64..=(max / step).floor() as i64).map(|k| k * step as i64);
        Axis { min, max, ticks: ticks.map(|power| (power as f64, label(power))).collect() }
    }

    fn fraction(&self, value: f64) -> f32 {
        ((value - self.min) / (self.max - self.min)).clamp(0.0, 1.0) as f32
    }
}

pub struct Plot {
    pub frame: Rect,
    pub x: Axis,
    pub y: Axis,
    /// What is drawn inside the axes.
    pub mark: Mark,
    axes: Mark,
}

impl Plot {
    /// Fills `size`, with `x_name` at the end of the horizontal axis.
    pub fn new(size: Size, x: Axis, y: Axis, x_name: &str) -> Self {
        Self::below(0.0, size, x, y, x_name)
    }

    /// With a title under the horizontal axis, and one over the vertical.
    pub fn titled(size: Size, x: Axis, y: Axis, [x_title, y_title]: [&str; 2]) -> Self {
        let mut plot = Self::below(TITLE, Size { height: size.height - TITLE, ..size }, x, y, "");
        let frame = plot.frame;
        plot.axes.text(
            (frame.centre().x, frame.bottom() + 13.0 + TITLE),
            TICK_SIZE,
            Anchor::Middle,
            x_title,
            Role::Note,
        );
        plot.axes.text((0.0, 8.0), TICK_SIZE, Anchor::Start, y_title, Role::Note);
        plot
    }

    fn below(top: f32, size: Size, x: Axis, y: Axis, x_name: &str) -> Self {
        let widest = |axis: &Axis| axis.ticks.iter().map(|tick| text_width(&tick.1, TICK_SIZE)).fold(8.0, f32::max);
        let left = widest(&y) + 12.0;
        let right = (widest(&x) / 2.0).max(10.0) + text_width(x_name, TICK_SIZE) + 6.0;
        let frame =
            Rect::new(left, top + 12.0, (size.width - left - right).max(1.0), (size.height - top - 34.0).max(1.0));
        let mut plot = Plot { frame, x, y, mark: Mark::new("plot"), axes: Mark::new("axes") };
        let mut axes = Mark::new("axes");
        let mut grid = Path::default();
        for (value, label) in &plot.y.ticks {
            let y = plot.at(0.0, *value).y;
            grid.polyline([(frame.x, y), (frame.right(), y)]);
            axes.text((frame.x - 7.0, y), TICK_SIZE, Anchor::End, label, Role::Note);
        }
        for (value, label) in &plot.x.ticks {
            axes.text((plot.at(*value, 0.0).x, frame.bottom() + 13.0), TICK_SIZE, Anchor::Middle, label, Role::Note);
        }
        axes.text((size.width - 1.0, frame.bottom() - 1.0), TICK_SIZE, Anchor::End, x_name, Role::Note);
        axes.add(grid, Role::Grid);
        let corner = (frame.x, frame.bottom());
        axes.add(Path::through([(frame.x, frame.y - 5.0), corner, (frame.right(), corner.1)]), Role::Axis);
        plot.axes = axes;
        plot
    }

    /// Held inside the frame.
    pub fn at(&self, x: f64, y: f64) -> Point {
        let frame = self.frame;
        Point { x: frame.x + frame.width * self.x.fraction(x), y: frame.bottom() - frame.height * self.y.fraction(y) }
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = (f64, f64)>, role: Role) {
        let path = Path::through(points.into_iter().map(|(x, y)| self.at(x, y)));
        self.mark.add(path, role);
    }

    /// A line that keeps each height until the next point.
    pub fn staircase(&mut self, points: &[(f64, f64)], role: Role) {
        let corners = points.array_windows().flat_map(|&[from, to]| [(to.0, from.1), to]);
        self.line(points.first().copied().into_iter().chain(corners), role);
    }

    pub fn dot(&mut self, x: f64, y: f64, radius: f32, role: Role) {
        self.mark.add(Shape::circle(self.at(x, y), radius), role);
    }

    /// A dot that is hollow where its value is only a lower bound.
    pub fn finding(&mut self, x: f64, y: f64, is_exact: bool, role: Role) {
        self.dot(x, y, 4.2, role);
        if !is_exact {
            self.dot(x, y, 2.4, Role::PaperFill);
        }
    }

    /// Names a point, so that it can be lit.
    pub fn spot(&mut self, x: f64, y: f64, name: &str) {
        self.mark.spot(Rect::around(self.at(x, y), 10.0, 10.0), [name]);
    }

    /// A dashed line across the chart, named at its right end.
    pub fn level(&mut self, y: f64, name: &str, side: Anchor) {
        self.line([(self.x.min, y), (self.x.max, y)], Role::Bound);
        let (end, inset) =
            if side == Anchor::End { (self.at(self.x.max, y), 0.0) } else { (self.at(self.x.min, y), 8.0) };
        self.mark.spot(Rect::new(self.frame.x, end.y, self.frame.width, 0.0), ["bound"]);
        let below = end.y < self.frame.y + 20.0;
        self.mark.text((end.x + inset, end.y + if below { 12.0 } else { -11.0 }), TICK_SIZE, side, name, Role::Note);
    }

    /// Shows where something pointed at lies on the horizontal axis.
    pub fn guide(&mut self, x: f64) {
        self.line([(x, self.y.min), (x, self.y.max)], Role::Pointed);
    }

    /// Makes pointing at the chart point at the nearest moment up to `last`.
    pub fn pick_moments(&self, figure: &mut Figure, last: u32) {
        let frame = self.frame;
        let min = self.x.min;
        let max = self.x.max;
        figure.picker = Some(Rc::new(move |point| {
            let moment = (min + f64::from((point.x - frame.x) / frame.width) * (max - min)).round() as u32;
            (frame.grown(10.0).contains(point) && moment <= last).then_some(Thing::Moment(moment))
        }));
    }

    pub fn draw(self, figure: &mut Figure) {
        figure.marks.extend([self.axes, self.mark]);
    }
}
