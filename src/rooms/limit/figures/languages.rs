//! The collection over the number line, with each language's status and weight.

use super::Seen;
use crate::{
    figure::{
        Columns, Figure, Role, Size, Thing,
        legend::{Legend, Swatch},
        number_line::{MOST_WANTED, Number, NumberLine, Row, around},
    },
    link::Detail,
    text::counted,
};

pub fn draw(seen: &Seen, size: Size, pointed: Option<Thing>, held: Option<&Columns>) -> Figure {
    let flags = flags(seen);
    let number = |number: u64| Number {
        label: number.to_string(),
        seen: seen.printed_at(number).is_some(),
        bars: None,
        name: Some(seen.describe(number)),
    };
    let mut line = NumberLine {
        wanted: flags.iter().map(|flag| flag.0).chain(seen.printed.last().copied()).collect(),
        held,
        number: &number,
        flags,
        headings: shown(seen, [("status", if size.is_narrow() { 72.0 } else { 92.0 }), ("weight", 54.0)]),
        pointed,
    };
    let target = seen.target.as_ref().map(|target| target.place);
    let key = [(Swatch::Dot(Role::Marked), "printed"), (Swatch::Dot(Role::Unmarked), "unseen element")];
    let legend = Legend::new(key.into_iter().chain(target.map(|_| (Swatch::Box(Role::MintFill), "the target"))), size);

    let important = [target, seen.guess.as_ref().map(|guess| guess.place), seen.last_critical, Some(0)];
    let important: Vec<u64> = important.into_iter().flatten().map(|place| place as u64).collect();
    let places = around(&important, line.room(legend.rest()), seen.languages as u64);
    let rows: Vec<Row> = places.into_iter().map(|place| row(seen, place as usize)).collect();
    // What has ruled each row out, and then all that was printed, the latest first.
    let reason = |row: &Row| seen.printed.iter().copied().find(|&number| !row.set.contains(number));
    line.wanted.extend(rows.iter().filter_map(reason).chain(seen.printed.iter().rev().take(MOST_WANTED).copied()));
    if seen.printed.is_empty() {
        line.wanted.push(1);
    }
    let mut figure = Figure::new(size, format!("{} printed.", counted(seen.at(), "number")));
    line.draw(&rows, legend.rest(), &mut figure);
    legend.draw(&mut figure);
    figure
}

/// Of the status and the weight, those that the display has not left out.
fn shown<T>(seen: &Seen, columns: [T; 2]) -> Vec<T> {
    let columns = columns.into_iter().zip([Detail::Status, Detail::Weights]);
    columns.filter(|&(_, detail)| seen.shows(detail)).map(|(column, _)| column).collect()
}

/// A tag under each generator's output.
fn flags(seen: &Seen) -> Vec<(u64, String, Role)> {
    let answers = seen.answers.into_iter().flatten().zip([("KM", Detail::Critical), ("weights", Detail::Weights)]);
    let flags = answers.filter(|(_, (_, detail))| seen.shows(*detail)).map(|(answer, (name, _))| {
        let (verdict, fill) = match answer.mistake {
            None => ("", Role::TextFill),
            Some(true) => (": mistake", Role::BadFill),
            Some(false) => (": correct", Role::GoodFill),
        };
        (answer.output, format!("{} by {name}{verdict}", answer.output), fill)
    });
    flags.collect()
}

fn row(seen: &Seen, place: usize) -> Row<'_> {
    let consistent = seen.is_consistent(place);
    let is_last_critical = seen.shows(Detail::Critical) && seen.last_critical == Some(place);
    let (status, role) = if !consistent {
        ("ruled out", Role::Note)
    } else if is_last_critical {
        ("last critical", Role::AccentText)
    } else if seen.shows(Detail::Critical) && seen.is_critical(place) {
        ("critical", Role::AccentText)
    } else {
        ("consistent", Role::Label)
    };
    let weight = match seen.weight(place) {
        Some(doubled) => format!("{doubled}/{}", (place + 1).pow(2)),
        None if consistent => "–".into(),
        None => "0".into(),
    };
    let is_target = seen.target.as_ref().is_some_and(|target| target.place == place);
    Row {
        place,
        name: seen.collection.name(place),
        set: seen.language(place),
        dimmed: !consistent,
        background: if is_target { Role::MintFill } else { Role::Invisible },
        pointer: seen.answers.filter(|_| is_last_critical).map(|[km, _]| (km.output, Role::PlainRing)),
        notes: shown(seen, [(status.into(), role), (weight, Role::GoldText)]),
    }
}
