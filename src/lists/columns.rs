//! Which columns of a table hold the list.

use super::{
    Line,
    cells::{SEPARATORS, cells, is_data, is_gap},
};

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

/// Where a header names the columns, drops the row numbers and the columns of text, or all but those of words or bits.
pub fn drop_asides(lines: &mut Vec<Line>) -> Option<()> {
    let has_any = |line: &Line| line.cells.iter().any(is_data);
    let first = 1 + lines
        .windows(2)
        .position(|pair| !has_any(&pair[0]) && has_any(&pair[1]) && pair[1].text.contains(SEPARATORS))?;
    let header = lines[first - 1].text;
    let separator = header.chars().find(|character| SEPARATORS.contains(character))?;
    let names: Vec<String> = fields(header, separator).map(|name| cells(name).join(" ").to_ascii_lowercase()).collect();
    // A spreadsheet pads a title with empty cells.
    if names[1..].iter().any(String::is_empty) || lines[..first].iter().any(|line| line.cells.iter().all(is_data)) {
        return None;
    }
    // A row of another shape stays whole, and is reported later.
    let fits = |line: &Line| fields(line.text, separator).count() == names.len();
    let mut has_data = vec![false; names.len()];
    for line in lines[first..].iter().filter(|line| fits(line)) {
        for (has_data, field) in has_data.iter_mut().zip(fields(line.text, separator)) {
            *has_data = *has_data || cells(field).first().is_some_and(|cell| is_data(cell) || is_gap(cell));
        }
    }
    let count = |holds: fn(&str) -> bool| names.iter().filter(|name| holds(name)).count();
    let (words, variables) = (count(is_word), count(is_variable));
    let wanted = |(name, has_data): (&String, bool)| match (words, variables) {
        (1, _) => is_word(name),
        (_, 2..) => is_variable(name),
        _ => has_data && !ROW_NUMBERS.contains(&name.as_str()),
    };
    let kept: Vec<bool> = names.iter().zip(has_data).map(wanted).collect();
    // Counts of colours, say, are no list of numbers.
    names.iter().zip(&kept).find(|(name, kept)| **kept && !is_count(name))?;
    for line in lines[first - 1..].iter_mut().filter(|line| fits(line)) {
        let fields = fields(line.text, separator).zip(&kept).filter(|field| *field.1);
        line.cells = fields.flat_map(|field| cells(field.0)).collect();
    }
    lines.retain(|line| !line.cells.is_empty());
    Some(())
}
