//! One sample over the number line, and each language's standing on it.

use libm::log10;

use super::AgnosticScene;
use crate::{
    engine::countable::agnostic::Task,
    figure::{
        Figure, Role, Size, Thing,
        legend::{Legend, Swatch},
        number_line::{Number, NumberLine, Row, around},
    },
    text::{counted, probability},
};

pub fn draw(scene: &AgnosticScene, size: Size, pointed: Option<Thing>) -> Figure {
    let (experiment, sample, n, hide) = (&*scene.scenario.experiment, &*scene.sample, scene.scenario.at, scene.hide);
    let (law, identify, narrow) = (&experiment.laws[0], experiment.task == Task::Identify, size.is_narrow());
    let (output, choices) = (sample.output().filter(|_| !hide.output), sample.choices.filter(|_| !hide.output));
    let share = |count: u32| f64::from(count) / f64::from(n.max(1));
    let number = |number: u64| {
        let count = sample.counts.get(&number).copied().unwrap_or(0);
        let mass =
            if hide.language || !law.supports(number) { 0.0 } else { law.probability(number).max(f64::MIN_POSITIVE) };
        Number { label: law.show(number), seen: count > 0, bars: Some((mass, share(count))), name: None }
    };
    let flags = Vec::from_iter(output.map(|(_, output)| match law.supports(output) {
        _ if hide.verdict => (output, "output".into(), Role::TextFill),
        true => (output, "output: correct".into(), Role::GoodFill),
        false => (output, "output: error".into(), Role::BadFill),
    }));
    let headings = match (identify, narrow) {
        (true, false) => vec![("on sample", 64.0), ("to beat", 52.0), ("true", 58.0), ("choice", 78.0)],
        (true, true) => vec![("sample", 46.0), ("beat", 40.0), ("true", 42.0), ("choice", 52.0)],
        (false, _) => vec![("pointer", if narrow { 62.0 } else { 84.0 })],
    };
    let pointers = sample.pointers.iter().copied().take(4).filter(|_| !hide.output);
    let wanted = output.map(|output| output.1).into_iter().chain([1]).chain(pointers).chain(sample.last).collect();
    let line = NumberLine { wanted, number: &number, flags, headings, pointed };
    let mut key = vec![
        (Swatch::Box(Role::WashFill), "probability"),
        (Swatch::Box(Role::AccentFill), "share of the sample"),
        (Swatch::Dot(Role::Marked), "seen"),
    ];
    key.push((Swatch::Dot(Role::Unmarked), "unseen"));
    key.extend(
        (experiment.looked_at(n) < experiment.languages.len())
            .then_some((Swatch::Dot(Role::FaintFill), "not yet considered")),
    );
    let legend = Legend::new(key, size);

    let (window, optimum) = (
        experiment.looked_at(n),
        scene
            .conditions()
            .and_then(|conditions| conditions.infimum())
            .filter(|_| !hide.language && !hide.covers_verdict()),
    );
    let decimal = |value: f64| probability(log10(value));
    let row = |place: usize| {
        let (set, inside) = (&experiment.languages[place], place < sample.misses.len().max(sample.pointers.len()));
        let mut row = Row {
            place,
            name: experiment.name(place),
            set,
            dimmed: !inside,
            background: Role::Invisible,
            pointer: None,
            notes: Vec::new(),
        };
        if identify {
            // The error on the sample under which it beats every earlier language by the margin.
            let to_beat = sample.misses.get(..place).and_then(|earlier| earlier.iter().min()).filter(|_| inside);
            let to_beat = to_beat.map(|&least| share(least) - 2.0 / f64::from(experiment.window.at(n)));
            let by: Vec<&str> = ["margin", "erm"]
                .into_iter()
                .zip(choices.into_iter().flatten())
                .filter(|by| by.1 == place)
                .map(|by| by.0)
                .collect();
            let optimal = optimum.is_some_and(|optimum| optimum.is_optimal(place) == Some(true));
            row.background = if by.contains(&"margin") { Role::TintFill } else { row.background };
            row.notes = vec![
                (sample.misses.get(place).map_or(String::new(), |&misses| decimal(share(misses))), Role::Label),
                (to_beat.map_or(String::new(), |bar| if bar > 0.0 { decimal(bar) } else { "< 0".into() }), Role::Note),
                (
                    scene.error(place).filter(|_| !hide.language && !hide.covers_verdict()).map_or("?".into(), decimal),
                    if optimal { Role::GoodText } else { Role::Label },
                ),
                (by.join(", "), Role::AccentText),
            ];
        } else if let Some(&pointer) = sample.pointers.get(place).filter(|_| !hide.output) {
            let stuck = !law.supports(pointer) && !hide.language && !hide.covers_verdict();
            row.pointer = Some((pointer, if stuck { Role::BadRing } else { Role::PlainRing }));
            row.background =
                if output.is_some_and(|output| output.0 == place) { Role::TintFill } else { row.background };
            row.notes = vec![if stuck {
                (format!("{} stuck", law.show(pointer)), Role::BadText)
            } else {
                (law.show(pointer), Role::Strong)
            }];
        }
        row
    };
    let important = choices
        .into_iter()
        .flatten()
        .chain(output.map(|output| output.0))
        .chain(optimum.and_then(|optimum| Some(optimum.attained()?.0)))
        .chain([0, window.max(1) - 1]);
    let shown = around(
        &important.map(|place| place as u64).collect::<Vec<_>>(),
        line.room(legend.rest()),
        experiment.languages.len() as u64,
    );
    let mut figure = Figure::new(
        size,
        format!("A sample of {}, with {}.", counted(n, "draw"), counted(sample.counts.len() as u64, "distinct number")),
    );
    line.draw(&shown.into_iter().map(|place| row(place as usize)).collect::<Vec<_>>(), legend.rest(), &mut figure);
    legend.draw(&mut figure);
    figure
}
