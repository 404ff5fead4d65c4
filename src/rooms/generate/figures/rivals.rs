//! More than one generator on the same words.

use super::{super::seen::Record, Seen, knowledge};
use crate::{
    engine::cube::Word,
    figure::{Anchor, Figure, Mark, Point, Role, Size, mono_width, plot::Series},
    scenario::short_word,
    text::{counted, grouped},
};

/// Each generator's own panel, side by side.
pub fn boards(seen: &Seen, size: Size, pointed: Option<Word>) -> Figure {
    let scenes: Vec<Seen> = seen.records().into_iter().map(|record| seen.by(record)).collect();
    let columns = if scenes.len() > 4 { scenes.len().div_ceil(2) } else { 2 };
    let cell = Size { width: size.width / columns as f32, height: size.height / scenes.len().div_ceil(columns) as f32 };
    let mut figure = Figure::new(size, String::new());
    let mut names = Mark::new("names");
    for (place, (kind, own)) in seen.lineup.players().zip(&scenes).enumerate() {
        let corner = Point { x: cell.width * (place % columns) as f32, y: cell.height * (place / columns) as f32 };
        let title = format!("{}: {}", kind.name, counted(own.record.mistakes(), "mistake"));
        let type_size = crate::figure::fitted(&title, cell.width - 8.0, 14.0);
        names.text(
            (corner.x + cell.width / 2.0, corner.y + 10.0),
            type_size,
            Anchor::Middle,
            &title,
            Series::nth(place).text,
        );
        figure.description += &format!(" {title}.");
        if cell.height >= 90.0 {
            let inner = knowledge(own, Size { width: cell.width - 12.0, height: cell.height - 22.0 }, pointed);
            figure.inset(kind.name, Point { x: corner.x + 6.0, y: corner.y + 22.0 }, inner);
        }
    }
    figure.marks.push(names);
    figure
}

/// The user's latest picks. The verdicts, and the rival's outputs, are there once the game is over.
pub fn picks(seen: &Seen, size: Size) -> Figure {
    const ROW: f32 = 22.0;
    let cube = seen.cube;
    let records = seen.records();
    let made = seen.lineup.picks.unwrap_or(0).min(seen.index + 1);
    if made == 0 {
        return Figure::notice(size, "The words that you output are listed here.");
    }
    let mut mark = Mark::new("picks");
    let mut said = Vec::new();
    let x = |column: f32| 34.0 + (size.width - 34.0) * (column + 0.5) / 3.0;
    for (column, name) in
        [(0.0, "you"), (1.0, if records.len() > 1 { seen.lineup.generator.name } else { "" }), (2.0, "then printed")]
    {
        mark.text((x(column), 11.0), 13.0, Anchor::Middle, name, Role::Note);
    }
    let rows = ((size.height / ROW) as u32).saturating_sub(1).max(1);
    let type_size = (((size.width - 34.0) / 3.0 - 8.0) / mono_width(cube.n().min(24) as usize + 2, 1.0)).min(15.0);
    for (row, moment) in (made.saturating_sub(rows)..made).enumerate() {
        let y = ROW * (row as f32 + 1.5);
        let cell = |record: &Record| {
            let output = record.output(moment)?;
            let word = short_word(cube, output.word);
            Some(if output.mistake == Some(true) { (format!("× {word}"), Role::BadText) } else { (word, Role::Code) })
        };
        let printed = seen.marked().printed(moment + 1).map(|word| (short_word(cube, word), Role::CodeMuted));
        let cells = [cell(&records[0]), records.get(1).and_then(cell), printed];
        mark.text((26.0, y), 12.0, Anchor::End, grouped(moment), Role::Note);
        said.extend(cells[0].as_ref().map(|cell| cell.0.clone()));
        for (column, (text, role)) in cells.into_iter().enumerate().filter_map(|(column, cell)| Some((column, cell?))) {
            mark.text((x(column as f32), y), type_size, Anchor::Middle, text, role);
        }
    }
    Figure { marks: vec![mark], ..Figure::new(size, format!("Your latest picks: {}.", said.join(", "))) }
}
