//! Which columns of a table hold the list.

use super::{
    Line,
    cells::{SEPARATORS, cells, is_data, is_gap, whole},
};
use crate::text::excerpt;

/// Lines above a header.
const MOST_TITLES: usize = 10;

/// What pandas, R and people call a column of row numbers.
const ROW_NUMBERS: [&str; 4] = ["", "id", "index", "row"];

/// `printed` is in Unseen's own CSV.
fn is_word(name: &str) -> bool {
    matches!(name, "word" | "printed")
}

fn is_variable(name: &str) -> bool {
    name.strip_prefix('x').is_some_and(|index| index.trim_start_matches('_').parse::<u8>().is_ok())
}

pub fn is_count(name: &str) -> bool {
    ["count", "freq", "weight", "times"].iter().any(|start| name.starts_with(start))
}

/// Empty ones included, so that a column keeps its place.
fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    line.split(move |character| {
        quoted ^= character == '"';
        character == separator && !quoted
    })
}

/// Whether the rows start 0, 1, 2, … or 1, 2, 3, ….
pub fn are_numbered(rows: &[Line]) -> bool {
    (0..=1).any(|start| rows.iter().zip(start..).all(|(row, number)| whole(row.cells[0]) == Some(number)))
}

/// Drops the row numbers under a header that is a cell short, as pandas and R write one.
pub fn drop_unnamed_numbers(lines: &mut [Line]) {
    let is_header = |&place: &usize| {
        let (header, rows) = (&lines[place], &lines[place + 1..]);
        let starts = |line: &Line, with: char| line.text.starts_with(with);
        let printed = starts(header, ' ') || starts(header, '"') && starts(&rows[0], '"');
        (header.text.starts_with(SEPARATORS) || printed && !rows[0].text.contains(SEPARATORS))
            && header.cells.iter().zip(0..).all(|(name, number)| !is_data(name) || whole(name) == Some(number))
            && rows.iter().all(|row| row.cells.len() == header.cells.len() + 1)
            && are_numbered(rows)
    };
    if let Some(place) = (0..lines.len().saturating_sub(1).min(MOST_TITLES)).find(is_header) {
        lines[place + 1..].iter_mut().for_each(|row| _ = row.cells.remove(0));
        // pandas numbers the columns too.
        lines[place].cells.iter_mut().filter(|name| is_data(name)).for_each(|name| *name = "column");
    }
}

/// The place of a header whose names are set apart by a separator, the separator, and the names in lower case.
fn header(lines: &[Line]) -> Option<(usize, char, Vec<String>)> {
    let has_data = |line: &Line| line.cells.iter().any(is_data);
    let is_start = |pair: &[Line]| !has_data(&pair[0]) && has_data(&pair[1]) && pair[1].text.contains(SEPARATORS);
    let place = lines.windows(2).position(is_start)?;
    let separator = lines[place].text.chars().find(|character| SEPARATORS.contains(character))?;
    let names = fields(lines[place].text, separator).map(|name| cells(name).join(" ").to_ascii_lowercase());
    let names: Vec<String> = names.collect();
    // A spreadsheet pads a title with empty cells.
    let is_title = names[1..].iter().any(String::is_empty);
    (!is_title && !lines[..place].iter().any(|line| line.cells.iter().all(is_data)))
        .then_some((place, separator, names))
}

/// Whether a column says yes to some rows and no to others.
fn is_verdict(column: &[&str]) -> bool {
    let among = |cell: &str, spellings: [&str; 3]| spellings.iter().any(|word| word.eq_ignore_ascii_case(cell));
    let [yes, no] = [["1", "yes", "true"], ["0", "no", "false"]]
        .map(|spellings| column.iter().filter(|cell| among(cell, spellings)).count());
    no > 0 && yes + no == column.len()
}

/// Where a header names the columns, drops the row numbers and the columns of text, or all but those of words or bits.
pub fn drop_asides(lines: &mut Vec<Line>) -> Result<(), String> {
    let Some((place, separator, names)) = header(lines) else { return Ok(()) };
    // A row of another shape stays whole, and is reported later.
    let fits = |line: &Line| fields(line.text, separator).count() == names.len();
    let mut columns = vec![Vec::new(); names.len()];
    for line in lines[place + 1..].iter().filter(|line| fits(line)) {
        let firsts = fields(line.text, separator).map(|field| cells(field).first().copied());
        columns.iter_mut().zip(firsts).for_each(|(column, first)| column.extend(first));
    }
    let count = |holds: fn(&str) -> bool| names.iter().filter(|name| holds(name)).count();
    let (words, variables) = (count(is_word), count(is_variable));
    let mut kept = Vec::new();
    for (name, column) in names.iter().zip(&columns) {
        let numbers_rows = ROW_NUMBERS.contains(&name.as_str());
        let wanted = match (words, variables) {
            (1, _) => is_word(name),
            (_, 2..) => is_variable(name),
            _ => !numbers_rows && name != "label" && column.iter().any(|cell| is_data(cell) || is_gap(cell)),
        };
        if !wanted && !numbers_rows && is_verdict(column) && !names.contains(&"printed".into()) {
            return Err(format!(
                "The column “{}” may say which rows count. Keep those rows, and delete it.",
                excerpt(name)
            ));
        }
        kept.push(wanted);
    }
    // Counts of colours, say, are no list of numbers.
    if names.iter().zip(&kept).any(|(name, &kept)| kept && !is_count(name)) {
        for line in lines[place..].iter_mut().filter(|line| fits(line)) {
            let fields = fields(line.text, separator).zip(&kept).filter(|field| *field.1);
            line.cells = fields.flat_map(|field| cells(field.0)).collect();
        }
        lines.retain(|line| !line.cells.is_empty());
    }
    Ok(())
}
