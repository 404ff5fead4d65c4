//! Mistakes against the bound, the size of the board against n·i, and time against n.

use libm::log10;

use super::Seen;
use crate::{
    engine::{
        analysis::cost::Cost,
        generation::{GENERATORS, Promise, Trait, generators::Stacks},
    },
    figure::{
        Anchor, Figure, Role, Size, Thing,
        legend::{Legend, Swatch},
        plot::{Axis, Plot, Series},
    },
    link::Detail,
    text::{brief, counted, grouped, superscript},
};

/// A bound more than so many times the mistakes would flatten them, so it is named and not drawn.
const MOST_HEADROOM: u128 = 40;

/// The mistakes among which those of a pointed word are looked for.
const MOST_SEARCHED: usize = 1000;

pub fn mistakes(seen: &Seen, size: Size, pointed: Option<Thing>) -> Figure {
    let players = seen.named_records();
    let key = players.iter().enumerate().map(|(place, (name, record))| {
        (Swatch::Line(Series::nth(place).line), format!("{name} {}", grouped(record.mistakes())))
    });
    let legend = Legend::new(key.filter(|_| players.len() > 1), size);

    let most = players.iter().map(|(_, record)| record.mistakes()).fold(3, u32::max);
    let reason = bound_reason(seen);
    let mut plot = axes(seen, legend.rest(), most, &reason);
    for (place, (_, record)) in players.iter().enumerate().rev() {
        let jumps = record.mistake_moments(seen.horizon / plot.frame.width.max(1.0) as u32, usize::MAX);
        let points = [(0, 0)].into_iter().chain(jumps).chain([(seen.index, record.mistakes())]);
        plot.staircase(&points.map(|(x, y)| (x.into(), y.into())).collect::<Vec<_>>(), Series::nth(place).line);
        plot.dot(seen.index.into(), record.mistakes().into(), 5.0, Series::nth(place).fill);
        plot.spot(seen.index.into(), record.mistakes().into(), "mistakes");
    }
    match pointed {
        Some(Thing::Moment(moment)) => plot.guide(moment.into()),
        Some(Thing::Word(word)) => {
            for (moment, count) in seen.record.mistake_moments(1, MOST_SEARCHED) {
                if seen.record.output(moment).is_some_and(|output| output.word == word) {
                    plot.dot(moment.into(), count.into(), 6.0, Role::VioletFill);
                }
            }
        }
        _ => {}
    }

    let scores: Vec<String> =
        players.iter().map(|(name, record)| format!("{name}: {}", counted(record.mistakes(), "mistake"))).collect();
    let mut figure = Figure::new(size, format!("By moment {}, {}; {reason}.", grouped(seen.index), scores.join(", ")));
    plot.pick_moments(&mut figure, seen.index);
    plot.draw(&mut figure);
    legend.draw(&mut figure);
    figure
}

/// With room for `most` mistakes, and with the bound and the goal drawn in.
fn axes(seen: &Seen, size: Size, most: u32, reason: &str) -> Plot {
    let bound = seen.target.as_ref().and_then(|target| target.bound.as_ref()).map(|bound| bound.mistakes);
    let drawn = bound.filter(|&bound| bound <= MOST_HEADROOM * u128::from(seen.record.mistakes().max(2)));
    let least_top = drawn.map_or(f64::from(most) * 1.3, |bound| (bound as f64).max(most.into()));
    let top = least_top.max(seen.lineup.goal.unwrap_or(0).into());
    let tick_width = if seen.horizon < 10_000 { 70.0 } else { 130.0 };
    let x = Axis::whole(0, seen.horizon.into(), f64::from(size.width) / tick_width);
    let mut plot = Plot::new(size, x, Axis::whole(0, top, f64::from(size.height / 32.0).max(2.0)), "i");
    match drawn {
        Some(bound) if 4.0 * bound as f64 >= top => plot.level(bound as f64, reason, Anchor::End),
        _ => plot.mark.text((plot.frame.right(), plot.frame.y + 4.0), 13.0, Anchor::End, reason, Role::Note),
    }
    if let Some(goal) = seen.lineup.goal {
        plot.level(goal.into(), &format!("goal: {}", grouped(goal)), Anchor::Start);
    }
    plot
}

fn bound_reason(seen: &Seen) -> String {
    if !seen.shows(Detail::Bound) {
        return String::new();
    }
    let Some(target) = &seen.target else { return "the bound is covered".into() };
    match &target.bound {
        Some(bound) => format!("bound: {}", bound.caption),
        None if seen.lineup.picks.is_some() => String::new(),
        None if seen.lineup.generator.has(Trait::RunsCode) => String::new(),
        None if target.keeps_promise => "no polynomial bound".into(),
        None if seen.lineup.generator.promise == Promise::Family => "no bound: L is outside the family".into(),
        None => "no bound: L is outside the class".into(),
    }
}

/// Why the generator takes polynomial time: the board stays under n·i, however large 2ⁿ is.
pub fn board_size(seen: &Seen, stacks: &Stacks, size: Size) -> Figure {
    let cube = seen.cube;
    let now = seen.index;
    let n = f64::from(cube.n());
    let all = log10(cube.size() as f64);
    let horizon = f64::from(now.max(4));
    let power = format!("2{}", superscript(cube.n().into()));
    let series = [(Role::AccentLine, "maximal unmarked"), (Role::BadLine, "n·i"), (Role::Bound, &*power)];
    let legend = Legend::new(series.map(|(role, name)| (Swatch::Line(role), name)), size);
    let y = Axis::decades(0.0, all.max(log10(n * horizon)), f64::from(size.height / 45.0).max(2.0));
    let mut plot = Plot::new(legend.rest(), Axis::whole(0, horizon, f64::from(size.width) / 130.0), y, "i");
    plot.line([(0.0, all), (horizon, all)], Role::Bound);
    let moments = (0..=60).map(|k| 1.0 + (horizon - 1.0) * f64::from(k * k) / 3600.0);
    plot.line(moments.map(|i| (i, log10(n * i))), Role::BadLine);
    let sizes = stacks.sizes.iter().copied().chain([(now, stacks.count())]);
    let points: Vec<(f64, f64)> = sizes.map(|(at, count)| (at.into(), log10(count.max(1).into()))).collect();
    plot.staircase(&points, Role::AccentLine);
    plot.spot(now.into(), log10(stacks.count().max(1).into()), "maximal");
    let count = grouped(stacks.count());
    let limit = brief(u64::from(cube.n()) * u64::from(now));
    let mut figure =
        Figure::new(size, format!("{count} maximal unmarked words, against n·i = {limit} and {power} in all."));
    plot.draw(&mut figure);
    legend.draw(&mut figure);
    figure
}

/// Time for a word against n, on a log scale: polynomial time lies flat, and exponential time is a rising line.
pub fn costs(costs: &[Cost], size: Size) -> Figure {
    if costs.is_empty() {
        return Figure::notice(size, "Measuring each generator in this browser…");
    }
    let measured = || GENERATORS.iter().enumerate().filter(|kind| costs.iter().any(|cost| cost.generator == kind.0));
    let legend = Legend::new(measured().map(|(index, kind)| (Swatch::Line(Series::nth(index).line), kind.name)), size);
    let mut y = Axis::decades(1.0, costs.iter().map(|cost| log10(cost.nanoseconds_a_word)).fold(4.0, f64::max), 1.0);
    let times = [(1.0, "10 ns"), (3.0, "1 μs"), (5.0, "0.1 ms"), (7.0, "10 ms")];
    y.ticks = times.into_iter().filter(|tick| tick.0 <= y.max).map(|(power, name)| (power, name.into())).collect();
    let mut plot = Plot::new(legend.rest(), Axis::whole(0, 64.0, f64::from(size.width) / 60.0), y, "n");
    let mut ends = Vec::new();
    for (index, kind) in measured() {
        let own = || costs.iter().filter(move |cost| cost.generator == index);
        plot.line(own().map(|cost| (cost.n.into(), log10(cost.nanoseconds_a_word))), Series::nth(index).line);
        ends.extend(
            own()
                .next_back()
                .map(|last| format!("{} {} ns at n = {}", kind.name, grouped(last.nanoseconds_a_word as u64), last.n)),
        );
    }
    let mut figure = Figure::new(size, format!("Time for a word: {}.", ends.join(", ")));
    plot.draw(&mut figure);
    legend.draw(&mut figure);
    figure
}
