//! One sample over the number line, and each language's standing on it.

use std::cmp::Reverse;

use libm::log10;

use crate::{
    engine::countable::agnostic::{Law, Task},
    figure::{
        Columns, Figure, Role, Size, Thing,
        legend::{Legend, Swatch},
        number_line::{MOST_WANTED, Number, NumberLine, Row, around},
    },
    link::Detail,
    rooms::agnostic::seen::{Answer, Output, Seen},
    text::{counted, probability},
};

/// The commonest draws, among which a row's reason is looked for.
const MOST_SEARCHED: usize = 1000;

pub fn draw(seen: &Seen, size: Size, pointed: Option<Thing>, held: Option<&Columns>) -> Figure {
    let output = if let Answer::Output(output) = seen.answer { Some(output) } else { None };
    let mut line = NumberLine {
        wanted: Vec::new(),
        held,
        number: &|value| number(seen, value),
        flags: output.into_iter().map(flag).collect(),
        headings: headings(seen, size.is_narrow()),
        pointed,
    };
    let legend = legend(seen, size);
    let places = around(&important_places(seen), line.room(legend.rest()), seen.languages() as u64);
    let rows: Vec<Row> = places.into_iter().map(|place| row(seen, place as usize)).collect();
    line.wanted = wanted(seen, output, &rows);

    let distinct = counted(seen.distinct_numbers() as u64, "distinct number");
    let mut figure = Figure::new(size, format!("A sample of {}, with {distinct}.", counted(seen.n, "draw")));
    line.draw(&rows, legend.rest(), &mut figure);
    legend.draw(&mut figure);
    figure
}

/// The output, each row's pointer or the commonest draw that it lacks, the last draw, and then the commonest of all.
fn wanted(seen: &Seen, output: Option<Output>, rows: &[Row]) -> Vec<u64> {
    let pairs = seen.pairs();
    let is_near = |number: &u64| pairs.as_ref().is_none_or(|pairs| !pairs.is_far(*number));
    let mut commonest: Vec<(Reverse<u32>, u64)> =
        seen.drawn().map(|(number, count)| (Reverse(count), number)).collect();
    if commonest.len() > MOST_SEARCHED {
        commonest.select_nth_unstable(MOST_SEARCHED);
        commonest.truncate(MOST_SEARCHED);
    }
    commonest.sort_unstable();
    let commonest = || commonest.iter().map(|&(_, number)| number).filter(is_near);

    let reason = |row: &Row| match seen.task {
        Task::Generate => row.pointer.map(|(number, _)| number),
        Task::Identify => commonest().find(|&number| !row.set.contains(number)),
    };
    let mut wanted: Vec<u64> =
        output.map(|output| output.number).into_iter().chain(rows.iter().filter_map(reason)).collect();
    wanted.extend(seen.last_drawn().filter(is_near).into_iter().chain(commonest().take(MOST_WANTED)));
    if wanted.is_empty() {
        wanted.push(if let Some(Law::Written(law)) = seen.law() { law.support.first_from(1).unwrap_or(1) } else { 1 });
    }
    wanted
}

/// So many draws as a part of the sample.
fn share(seen: &Seen, draws: u32) -> f64 {
    f64::from(draws) / f64::from(seen.n.max(1))
}

fn decimal(value: f64) -> String {
    probability(log10(value))
}

/// With two bars: its probability, and its share of the sample.
fn number(seen: &Seen, number: u64) -> Number {
    let count = seen.count(number);
    // A probability too small for a double still gets a bar.
    let mass =
        seen.law().filter(|law| law.supports(number)).map_or(0.0, |law| law.probability(number).max(f64::MIN_POSITIVE));
    Number {
        label: seen.show(number).replace(' ', ""),
        seen: count > 0,
        bars: Some((mass, share(seen, count))),
        name: None,
    }
}

fn flag(output: Output) -> (u64, String, Role) {
    match output.is_correct {
        None => (output.number, "output".into(), Role::TextFill),
        Some(true) => (output.number, "output: correct".into(), Role::GoodFill),
        Some(false) => (output.number, "output: error".into(), Role::BadFill),
    }
}

/// Of the columns beside the rows, each with its width.
fn headings(seen: &Seen, is_narrow: bool) -> Vec<(&'static str, f32)> {
    match (seen.task, is_narrow) {
        (Task::Identify, _) if !seen.shows(Detail::Choices) => vec![("on sample", 72.0), ("true", 58.0)],
        (Task::Identify, false) => vec![("on sample", 64.0), ("to beat", 52.0), ("true", 58.0), ("choice", 78.0)],
        (Task::Identify, true) => vec![("sample", 46.0), ("beat", 44.0), ("true", 44.0), ("choice", 52.0)],
        (Task::Generate, false) => vec![("pointer", 84.0)],
        (Task::Generate, true) => vec![("pointer", 62.0)],
    }
}

fn legend(seen: &Seen, size: Size) -> Legend {
    let mut key = vec![
        (Swatch::Box(Role::WashFill), "probability"),
        (Swatch::Box(Role::AccentFill), "share of the sample"),
        (Swatch::Dot(Role::Marked), "seen"),
        (Swatch::Dot(Role::Unmarked), "unseen"),
    ];
    if seen.looked_at() < seen.languages() {
        key.push((Swatch::Dot(Role::FaintFill), "not yet considered"));
    }
    Legend::new(key, size)
}

/// The languages that must have a row: those chosen, the optimal one, and the two ends of the window.
fn important_places(seen: &Seen) -> Vec<u64> {
    let mut places = match seen.answer {
        Answer::Choices(choices) => choices.map(|choice| choice.place).into(),
        Answer::Output(output) => vec![output.place],
        _ => Vec::new(),
    };
    places.extend(seen.infimum().and_then(|infimum| infimum.attained()).map(|(place, _)| place));
    places.extend([0, seen.looked_at().max(1) - 1]);
    places.into_iter().map(|place| place as u64).collect()
}

fn row(seen: &Seen, place: usize) -> Row<'_> {
    let mut row = Row {
        place,
        name: seen.name(place),
        set: seen.language(place),
        dimmed: seen.n == 0 || place >= seen.looked_at(),
        background: Role::Invisible,
        pointer: None,
        notes: Vec::new(),
    };
    match seen.task {
        Task::Identify => add_errors(seen, &mut row),
        Task::Generate => add_pointer(seen, &mut row),
    }
    row
}

fn add_errors(seen: &Seen, row: &mut Row) {
    let place = row.place;
    let misses = seen.misses().get(place);
    let on_sample = misses.map(|&misses| decimal(share(seen, misses)));
    // The error on the sample under which it beats every earlier language by the margin.
    let to_beat = misses.and_then(|_| seen.misses()[..place].iter().min()).map(|&least| {
        let bar = share(seen, least) - 2.0 / f64::from(seen.window.at(seen.n));
        if bar > 0.0 { decimal(bar) } else { "< 0".into() }
    });
    let is_optimal = seen.infimum().is_some_and(|infimum| infimum.is_optimal(place) == Some(true));

    let mut chosen_by = Vec::new();
    if let Answer::Choices([margin, erm]) = seen.answer
        && seen.shows(Detail::Choices)
    {
        if margin.place == place {
            chosen_by.push("margin");
            row.background = Role::TintFill;
        }
        if erm.place == place {
            chosen_by.push("erm");
        }
    }
    row.notes = vec![
        (on_sample.unwrap_or_default(), Role::Label),
        (to_beat.unwrap_or_default(), Role::Note),
        (seen.true_error(place).map_or("?".into(), decimal), if is_optimal { Role::GoodText } else { Role::Label }),
        (chosen_by.join(", "), Role::AccentText),
    ];
    if !seen.shows(Detail::Choices) {
        row.notes.remove(1);
    }
}

fn add_pointer(seen: &Seen, row: &mut Row) {
    let Some(&pointer) = seen.pointers().get(row.place) else { return };
    if matches!(seen.answer, Answer::Output(output) if output.place == row.place) {
        row.background = Role::TintFill;
    }
    if seen.judging_law().is_some_and(|law| !law.supports(pointer)) {
        row.pointer = Some((pointer, Role::BadRing));
        row.notes = vec![(format!("{} stuck", seen.show(pointer)), Role::BadText)];
    } else {
        row.pointer = Some((pointer, Role::PlainRing));
        row.notes = vec![(seen.show(pointer), Role::Strong)];
    }
}
