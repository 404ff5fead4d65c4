//! The collection over the number line, with each language's status and weight.

use super::LimitScene;
use crate::{
    figure::{
        Figure, Role, Size, Thing,
        legend::{Legend, Swatch},
        number_line::{Number, NumberLine, Row, around},
    },
    scenario::Limit,
    text::counted,
};

pub fn draw(scene: &LimitScene, size: Size, pointed: Option<Thing>) -> Figure {
    let (Limit { stream, at, collection, .. }, round, narrow) = (&scene.scenario, scene.round(), size.is_narrow());
    let flag = |(generator, name): (usize, &str)| {
        let answer = round?.answers[generator];
        let (verdict, fill) = match answer.mistake {
            _ if scene.hide.verdict => ("", Role::TextFill),
            true => (": mistake", Role::BadFill),
            false => (": correct", Role::GoodFill),
        };
        Some((answer.output, format!("{} by {name}{verdict}", answer.output), fill))
    };
    let flags: Vec<_> = ["KM", "weights"].into_iter().enumerate().filter_map(flag).collect();
    let last = at.checked_sub(1).map(|before| stream.rounds[before as usize].printed);
    let number = |number: u64| Number {
        label: number.to_string(),
        seen: stream.printed_at(number, *at).is_some(),
        bars: None,
        name: Some(scene.state(number)),
    };
    let wanted = flags.iter().map(|flag| flag.0).chain(last).chain([1]).collect();
    let line = NumberLine {
        wanted,
        number: &number,
        flags,
        headings: vec![("status", if narrow { 62.0 } else { 92.0 }), ("weight", 54.0)],
        pointed,
    };
    let target = (!scene.hide.language).then_some(stream.target);
    let key = [(Swatch::Dot(Role::Marked), "printed"), (Swatch::Dot(Role::Unmarked), "unseen element")];
    let legend = Legend::new(key.into_iter().chain(target.map(|_| (Swatch::Box(Role::MintFill), "the target"))), size);

    let important = [target, round.map(|round| round.guess), round.and_then(|round| round.critical), Some(0)];
    let important: Vec<u64> = important.into_iter().flatten().map(|place| place as u64).collect();
    let row = |place: usize| {
        let (consistent, critical) =
            (stream.is_consistent(place, *at), stream.is_critical(place, *at) && *at < scene.scenario.last_moment());
        let status = match () {
            () if !consistent => ("ruled out", Role::Note),
            () if round.is_some_and(|round| round.critical == Some(place)) => ("last critical", Role::AccentText),
            () if critical => ("critical", Role::AccentText),
            () => ("consistent", Role::Label),
        };
        let weight = stream.weight(place, *at).map(|doubled| format!("{doubled}/{}", (place + 1).pow(2)));
        Row {
            place,
            name: collection.name(place),
            set: &stream.languages[place],
            dimmed: !consistent,
            background: if target == Some(place) { Role::MintFill } else { Role::Invisible },
            pointer: round
                .filter(|round| round.critical == Some(place))
                .map(|round| (round.answers[0].output, Role::PlainRing)),
            notes: vec![
                (status.0.into(), status.1),
                (weight.unwrap_or_else(|| if consistent { "–" } else { "0" }.into()), Role::GoldText),
            ],
        }
    };
    let rows: Vec<Row> = around(&important, line.room(legend.rest()), stream.languages.len() as u64)
        .into_iter()
        .map(|place| row(place as usize))
        .collect();
    let mut figure = Figure::new(size, format!("{} printed.", counted(*at, "number")));
    line.draw(&rows, legend.rest(), &mut figure);
    legend.draw(&mut figure);
    figure
}
