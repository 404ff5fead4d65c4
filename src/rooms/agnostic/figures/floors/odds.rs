//! Theorem 2.2: two laws on two strings, the sample between them, and how often a sample looks like the other one.

use libm::{exp, log};

use super::{Choices, centred};
use crate::{
    engine::{countable::agnostic::Law, logarithm::choose},
    figure::{
        Figure, Mark, Path, Point, Rect, Role, Size,
        legend::{Legend, Swatch},
        plot::{Axis, Plot},
    },
    rooms::agnostic::{
        Seen,
        floors::{self, LAW_NAMES},
    },
    text::{counted, grouped, language_name},
};

const MOST_BARS: u32 = 40;
const LINE: f32 = 19.0;

/// Of each law.
const FILLS: [Role; 2] = [Role::AccentFill, Role::VioletFill];

pub fn draw(choices: Choices, laws: [&Law; 2], size: Size) -> Figure {
    let seen = choices.seen;
    let upper = (0.48 * size.height).min(230.0);
    let card = |column: f32| Rect::new(column * size.width / 3.0, 0.0, size.width / 3.0, upper).grown(-3.0);
    let counts = [1, 2].map(|string| seen.count(string));
    let description = format!(
        "Law A draws 1 and 2 with odds of 3 to 1, and law B with odds of 1 to 3. The sample has {} and {}.",
        counts[0], counts[1]
    );
    let mut figure = Figure::new(size, description);

    for (place, law) in laws.into_iter().enumerate() {
        let frame = card(2.0 * place as f32);
        let is_revealed = seen.guess().is_some() && seen.law_place == Some(place);
        let mut mark = Mark::new(LAW_NAMES[place]);
        mark.add(frame.rounded(8.0), if is_revealed { Role::MintFill } else { Role::GroundFill });
        mark.spot(frame.grown(-8.0), ["laws"]);
        let title = format!("{}{}", LAW_NAMES[place], if is_revealed { ": it drew" } else { "" });
        let foot = format!("best: {}, which lacks {}", language_name(place), 2 - place);
        let masses = [1, 2].map(|string| law.probability(string));
        let values = masses.map(|mass| (mass, format!("{:.0}/4", 4.0 * mass)));
        bars(&mut mark, frame, [&title, &foot], values, FILLS[place]);
        figure.marks.push(mark);
        figure.marks.extend(choices.mark(place as u64 + 1, LAW_NAMES[place].into(), frame));
    }

    let mut sample = Mark::new("sample");
    sample.spot(card(1.0).grown(-8.0), ["sample"]);
    let looks = match counts[0].cmp(&counts[1]) {
        std::cmp::Ordering::Greater => "looks like law A",
        std::cmp::Ordering::Equal => "looks like either",
        std::cmp::Ordering::Less => "looks like law B",
    };
    let values = counts.map(|count| (f64::from(count) / f64::from(seen.n.max(1)), grouped(count)));
    bars(&mut sample, card(1.0), ["the sample", looks], values, Role::TextFill);
    figure.marks.push(sample);

    figure.inset(
        "counts",
        Point { x: 0.0, y: upper + 6.0 },
        overlap(seen, Size { height: size.height - upper - 6.0, ..size }),
    );
    figure
}

/// One bar for each of the two strings, between a title and a line at the foot.
fn bars(mark: &mut Mark, frame: Rect, [title, foot]: [&str; 2], values: [(f64, String); 2], fill: Role) {
    centred(mark, Rect { height: LINE + 6.0, ..frame }, 16.0, title, Role::Strong);
    centred(mark, Rect { y: frame.bottom() - LINE - 2.0, height: LINE, ..frame }, 14.0, foot, Role::Label);
    let base = frame.bottom() - 2.0 * LINE - 2.0;
    let tallest = (base - frame.y - 2.0 * LINE - 4.0).max(1.0);
    let width = (0.26 * frame.width).min(56.0);
    for ((share, text), string) in values.into_iter().zip(1..) {
        let middle = frame.x + frame.width * (0.4 * string as f32 - 0.1);
        let height = (tallest * share as f32).max(1.0);
        mark.add(Rect::new(middle - width / 2.0, base - height, width, height), fill);
        let label = |y| Rect::around((middle, y), 0.4 * frame.width, LINE);
        centred(mark, label(base - height - LINE / 2.0), 14.0, &text, Role::Strong);
        centred(mark, label(base + LINE / 2.0), 14.0, &format!("string {string}"), Role::Note);
    }
}

/// How often string 2 comes under each law. The lower bar of each pair is a sample that misleads.
fn overlap(seen: &Seen, size: Size) -> Figure {
    let n = seen.n;
    let chance = |count: u32, p: f64| {
        exp(choose(n.into(), count.into()) + f64::from(count) * log(p) + f64::from(n - count) * log(1.0 - p))
    };
    let steps = n.min(MOST_BARS);
    let count_at = |step: u32| (u64::from(step) * u64::from(n) / u64::from(steps.max(1))) as u32;
    let points: Vec<(u32, [f64; 2])> =
        (0..=steps).map(count_at).map(|count| (count, [0.25, 0.75].map(|p| chance(count, p)))).collect();

    let misleading = format!("misleading: {}", floors::twice_the_floor(seen));
    let key = [(FILLS[0], "under law A"), (FILLS[1], "under law B"), (Role::GoldSide, &*misleading)];
    let legend = Legend::new(key.map(|(role, name)| (Swatch::Box(role), name)), size);
    let pitch = f64::from(n.max(1)) / f64::from(steps.max(1));
    let x = Axis {
        min: -0.6 * pitch,
        max: f64::from(n) + 0.6 * pitch,
        ..Axis::whole(0, n.into(), f64::from(size.width / 55.0))
    };
    let y = Axis { min: 0.0, max: points.iter().map(|point| point.1[0]).fold(0.0, f64::max), ticks: Vec::new() };
    let title = format!("times that string 2 comes in {}", counted(n, "draw"));
    let mut plot = Plot::titled(legend.rest(), x, y, [&title, "chance"]);
    for (count, chances) in points {
        for place in 0..2 {
            let left = f64::from(count) + pitch * (0.42 * place as f64 - 0.4);
            let (top, foot) = (plot.at(left, chances[place]), plot.at(left + 0.38 * pitch, 0.0));
            let bar = Rect::new(top.x, top.y, foot.x - top.x, foot.y - top.y);
            // A tie is settled by a coin, and so misleads half the time.
            let misled = if 2 * count == n { 0.5 } else { f32::from((2 * count > n) == (place == 0)) };
            plot.mark.add(bar, FILLS[place]);
            if misled * bar.height > 0.2 {
                let part = Rect { y: bar.bottom() - misled * bar.height, height: misled * bar.height, ..bar };
                plot.mark.add(part, Role::GoldSide);
                plot.mark.spot(part, ["misleading"]);
            }
        }
    }
    let middle = f64::from(n) / 2.0;
    plot.line([(middle, 0.0), (middle, plot.y.max)], Role::Bound);
    let own = plot.at(seen.count(2).into(), plot.y.max);
    plot.mark.add(Path::down(Point { y: own.y - 12.0, ..own }, 5.0), Role::TextFill);
    centred(
        &mut plot.mark,
        Rect::around((own.x.clamp(100.0, (size.width - 40.0).max(100.0)), own.y - 20.0), 90.0, LINE),
        13.0,
        "this sample",
        Role::Label,
    );

    let mut figure = Figure::new(size, format!("The chance that a sample is {misleading}."));
    plot.draw(&mut figure);
    legend.draw(&mut figure);
    figure
}
