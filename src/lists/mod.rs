//! Lists as people paste them or save them from a spreadsheet. Whatever the separator, quoting, title or line ending,
//! the result is the clean list's; where two readings remain, the message says which line and why.

mod numbers;
mod words;

pub use numbers::numbers;
pub use words::words;

struct Line<'a> {
    /// From 1.
    number: usize,
    cells: Vec<&'a str>,
}

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// Quotes keep a cell whole. The rest is cut at separators and at spaces.
fn cells(line: &str) -> Vec<&str> {
    let loose = |text| str::split(text, |c: char| SEPARATORS.contains(&c) || c.is_whitespace());
    let pieces = line.split(['"', '“', '”']).enumerate();
    let cells = pieces.flat_map(|(place, piece)| if place % 2 == 1 { vec![piece] } else { loose(piece).collect() });
    // A spreadsheet marks text with a leading ' or as ="…".
    let bare = cells.map(|cell| {
        cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\'' | '=' | '\u{feff}' | '[' | ']' | '{' | '}'))
    });
    bare.filter(|cell| !cell.is_empty()).collect()
}

/// The lines from the first that is all data. Those before it are a title or a header; `#` starts a comment.
fn table(text: &str) -> Vec<Line<'_>> {
    let is_data = |cell: &&str| cell.trim_start_matches(['-', '+', '.']).starts_with(|c: char| c.is_ascii_digit());
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')).zip(1..);
    let lines = lines
        .filter(|line| !line.0.trim_start().starts_with('#'))
        .map(|(line, number)| Line { number, cells: cells(line) });
    let mut lines: Vec<Line> = lines.filter(|line| !line.cells.is_empty()).collect();
    // A first row with one bad cell among good ones is an error to report, not a title to skip.
    let is_title = |line: &Line| {
        2 * line.cells.iter().filter(|cell| is_data(cell)).count() <= line.cells.len()
            && !line.cells.iter().all(is_data)
            || !is_data(&line.cells[0])
    };
    lines.drain(..lines.iter().take_while(|line| is_title(line)).count());
    lines
}
