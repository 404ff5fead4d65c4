//! Mistakes against the bound, the size of the board against n·i, and time against n.

use libm::log10;

use super::GenerateScene;
use crate::{
    engine::{
        analysis::cost::Cost,
        generation::{Player, Run, generators::Stacks},
        language::Class,
    },
    figure::{
        Anchor, Figure, Role, Size, Thing,
        legend::{Legend, Swatch},
        plot::{Axis, Plot, Series},
    },
    scenario::{GENERATORS, Promise},
    text::{brief, counted, grouped, superscript},
};

/// A bound more than so many times the mistakes would flatten them, so it is named and not drawn.
const MOST_HEADROOM: u128 = 40;

pub fn mistakes(scene: &GenerateScene, run: &Run, size: Size, pointed: Option<Thing>) -> Figure {
    let (scenario, now, made) = (&scene.scenario, scene.moment.index, scene.mistakes());
    let known = scene.judged();
    let names = scenario.outputs.iter().map(|_| "you").chain(scenario.players().map(|kind| kind.name));
    let players: Vec<_> =
        names.zip([run.mistakes()].into_iter().chain(run.rivals().iter().map(Player::mistakes))).collect();
    let most = players.iter().map(|player| player.1.before(known)).fold(3, u32::max);
    let bound = scenario.bound().filter(|_| !scene.hide.language);
    let drawn = bound.filter(|&bound| bound <= MOST_HEADROOM * u128::from(made.max(2)));
    let least_top = drawn.map_or(f64::from(most) * 1.3, |bound| (bound as f64).max(most.into()));
    let top = least_top.max(scenario.goal.unwrap_or(0).into());
    let key = players.iter().enumerate().map(|(place, (name, flags))| {
        (Swatch::Line(Series::nth(place).line), format!("{name} {}", grouped(flags.before(known))))
    });
    let (legend, whole) = (Legend::new(key.filter(|_| players.len() > 1), size), size);
    let size = legend.rest();
    let horizon = scene.horizon();
    let x = Axis::whole(0, horizon.into(), f64::from(size.width) / if horizon < 10_000 { 70.0 } else { 130.0 });
    let mut plot = Plot::new(size, x, Axis::whole(0, top, f64::from(size.height / 32.0).max(2.0)), "i");

    let reason = bound_reason(scene, bound);
    match drawn {
        Some(bound) if 4.0 * bound as f64 >= top => plot.level(bound as f64, &reason, Anchor::End),
        _ => plot.mark.text((plot.frame.right(), plot.frame.y + 4.0), 13.0, Anchor::End, &reason, Role::Note),
    }
    if let Some(goal) = scenario.goal {
        plot.level(goal.into(), &format!("goal: {}", grouped(goal)), Anchor::Start);
    }
    for (place, (_, flags)) in players.iter().enumerate().rev() {
        let jumps = flags
            .spaced(now, horizon / plot.frame.width.max(1.0) as u32)
            .filter(|&at| at < known)
            .map(|at| (at, flags.through(at)));
        let points = [(0, 0)].into_iter().chain(jumps).chain([(now, flags.before(known))]);
        plot.staircase(&points.map(|(x, y)| (x.into(), y.into())).collect::<Vec<_>>(), Series::nth(place).line);
        plot.dot(now.into(), flags.before(known).into(), 5.0, Series::nth(place).fill);
    }
    let flags = run.mistakes();
    match pointed {
        Some(Thing::Moment(moment)) => plot.guide(moment.into()),
        Some(Thing::Word(word)) => {
            // The moments at which this word was a mistake.
            let known = (0..made.min(1000)).filter_map(|k| Some((flags.nth(k)?, k + 1)));
            for (at, count) in known.filter(|&(at, _)| run.output(at).is_some_and(|output| output.word == word)) {
                plot.dot(at.into(), count.into(), 6.0, Role::VioletFill);
            }
        }
        _ => {}
    }
    let scores = players.iter().map(|(name, flags)| format!("{name}: {}", counted(flags.before(known), "mistake")));
    let mut figure =
        Figure::new(whole, format!("By moment {}, {}; {reason}.", grouped(now), scores.collect::<Vec<_>>().join(", ")));
    plot.pick_moments(&mut figure, now);
    plot.draw(&mut figure);
    legend.draw(&mut figure);
    figure
}

fn bound_reason(scene: &GenerateScene, bound: Option<u128>) -> String {
    let (scenario, classes) = (&scene.scenario, scene.scenario.language.classes());
    match (bound, scenario.generator.promise) {
        _ if scene.hide.language => "the bound is covered".into(),
        _ if scenario.outputs.is_some() => String::new(),
        (None, Promise::Family) => "no bound: L is outside the family".into(),
        (None, _) if scenario.witness().is_some() => "no bound: L is outside the class".into(),
        (None, _) => "no polynomial bound".into(),
        (Some(_), Promise::Class(Class::Monotone)) => {
            let maxterms = counted(classes.maxterms.unwrap_or(0), "maxterm");
            format!("bound: {maxterms} × {}", scenario.language.size().ilog2() + 1)
        }
        (Some(bound @ 1..), Promise::Class(Class::Conjunction)) => format!("bound: n − k + 1 = {bound}"),
        (Some(bound), Promise::Class(Class::Linear)) => format!("bound: dimension {bound}"),
        (Some(bound), Promise::Class(Class::Affine)) => format!("bound: dimension {} + 1", bound - 1),
        (Some(bound), _) if scenario.generator.name == "weights" => format!("bound: ⌊log₂ s⌋ = {bound}"),
        (Some(bound), _) => format!("bound: {bound}"),
    }
}

/// Why the generator takes polynomial time: the board stays under n·i, however large 2ⁿ is.
pub fn board_size(scene: &GenerateScene, stacks: &Stacks, size: Size) -> Figure {
    let (cube, now) = (scene.scenario.cube(), scene.moment.index);
    let (n, all, horizon) = (f64::from(cube.n()), log10(cube.size() as f64), f64::from(now.max(4)));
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
    let (count, limit) = (grouped(stacks.count()), brief(u64::from(cube.n()) * u64::from(now)));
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
