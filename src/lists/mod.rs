//! Lists as people paste them or save them from a spreadsheet. Whatever the separator, quoting, title or line ending,
//! the result is the clean list's; where two readings remain, the message says which line and why.

mod cells;
mod columns;
mod numbers;
mod words;

pub use numbers::{distribution, numbers};
pub use words::words;

use cells::{cells, is_data, is_gap, whole};

struct Line<'a> {
    /// From 1.
    number: usize,
    text: &'a str,
    cells: Vec<&'a str>,
}

/// Whether a line above the data is a damaged row, which must be reported, and not a title, which is skipped.
/// A title may have a number in it, but then it is not under a header, and is not shaped like the data.
fn is_damaged(lines: &[Line], place: usize) -> bool {
    let (Line { cells, text, .. }, next) = (&lines[place], lines.get(place + 1).map_or(&[][..], |next| &next.cells));
    let under_header = place > 0 && !lines[place - 1].cells.iter().any(is_data);
    let shaped = next.len() == cells.len() && (cells.len() > 2 || is_data(&cells[0]));
    // Such as `Data: 1, 2, 3`.
    let labelled = text.contains([':', '=']) && cells.iter().rev().take_while(|cell| whole(cell).is_some()).count() > 1;
    let strays = |cell: &str| cell.chars().filter(|digit| !matches!(digit, '0' | '1')).count();
    let resembles = match next.first().filter(|word| word.len() > 2 && strays(word) == 0) {
        // Such as `Words: 0101`, or `O101` alone.
        Some(word) => {
            cells.iter().any(|cell| cell.chars().count() == word.len() && strays(cell) <= usize::from(cells.len() == 1))
        }
        // Such as `5 apples`.
        None => whole(cells[0]).is_some(),
    };
    labelled || resembles || cells.iter().any(|cell| is_gap(cell) || is_data(cell) && (under_header || shaped))
}

/// The header's cells in lower case, if there is one, and the lines of data. `# ` starts a comment.
fn table(text: &str) -> Result<(Vec<String>, Vec<Line<'_>>), String> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')).zip(1..);
    let lines = lines.filter(|line| !["# ", "##", "```"].iter().any(|start| line.0.trim_start().starts_with(start)));
    let mut lines: Vec<Line> = lines
        .map(|(text, number)| Line { number, text, cells: cells(text) })
        .filter(|line| !line.cells.is_empty())
        .collect();
    columns::drop_asides(&mut lines)?;
    columns::drop_unnamed_numbers(&mut lines);
    let find = |holds: fn(&[&str]) -> bool| lines.iter().position(|line| holds(&line.cells));
    let mut first = find(|cells| cells.iter().all(is_data))
        .or_else(|| find(|cells| is_data(&cells[0])))
        .or_else(|| find(|cells| cells.iter().any(is_data)))
        .unwrap_or(lines.len());
    while first > 0 && is_damaged(&lines, first - 1) {
        first -= 1;
    }
    let header =
        lines.drain(..first).next_back().map(|line| line.cells.iter().map(|cell| cell.to_ascii_lowercase()).collect());
    Ok((header.unwrap_or_default(), lines))
}
