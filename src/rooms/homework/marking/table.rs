//! A table with a column of links, as a form or a course system exports it.

use csv::{ReaderBuilder, StringRecord};

use super::cell::{has_moves, link_in};
use crate::link::LinkError;

/// The first is taken where they do equally well.
const SEPARATORS: [u8; 4] = *b",;\t|";

/// Every row is as long as the header.
pub struct Table {
    pub header: Vec<String>,
    /// The column of links.
    pub links: usize,
    pub rows: Vec<Vec<String>>,
}

fn is_link(cell: &str) -> bool {
    link_in(cell).is_some()
}

fn names_links(cell: &str) -> bool {
    ["link", "url"].iter().any(|name| cell.to_lowercase().contains(name))
}

impl Table {
    pub fn read(text: &str) -> Result<Self, LinkError> {
        let text = text.trim_start_matches('\u{feff}');
        let readings = SEPARATORS.into_iter().rev().map(|separator| (separator, records(text, separator)));
        let (separator, mut rows) = readings.max_by_key(|(_, rows)| regularity(rows)).expect("there are separators");
        let links = link_column(&rows).ok_or_else(|| {
            let hint = if text.contains('\0') { " It is not UTF-8: save it as “CSV UTF-8”." } else { "" };
            LinkError::new(format!("The table has no column of links.{hint}"))
        })?;
        let mut header = take_header(&mut rows, links);
        for row in &mut rows {
            // A link with a separator in it, where nothing has put it in quotes.
            while row.len() > header.len() && is_link(&row[links]) && !row[links].contains("v=1") {
                let next = row.remove(links + 1);
                row[links].extend([char::from(separator)].into_iter().chain(next.chars()));
            }
        }
        let width = rows
            .iter()
            .map(|row| row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1))
            .fold(header.len(), usize::max);
        rows.iter_mut().chain([&mut header]).for_each(|row| row.resize(width, String::new()));
        Ok(Table { header, links, rows })
    }
}

/// Without the blank ones. A quotation mark that is never closed spoils its own line alone.
fn records(mut text: &str, separator: u8) -> Vec<Vec<String>> {
    let reader = |quoting: bool| {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true).quoting(quoting);
        builder
    };
    let mut rows = Vec::new();
    let mut record = StringRecord::new();
    while !text.is_empty() {
        let mut rest = reader(true).from_reader(text.as_bytes());
        let mut start = 0;
        let unclosed = loop {
            if !rest.read_record(&mut record).unwrap_or(false) {
                break "";
            }
            let end = rest.position().byte() as usize;
            let written = text[start..end].trim();
            if has_swallowed_rows(written, separator) {
                break text[start..].trim_start_matches(['\r', '\n']);
            }
            rows.push(Vec::from_iter(record.iter().map(String::from)));
            start = end;
        };
        let (line, after) = unclosed.split_once('\n').unwrap_or_default();
        let alone = reader(false).from_reader(line.as_bytes()).into_records().flatten();
        rows.extend(alone.map(|record| Vec::from_iter(record.iter().map(String::from))));
        text = after;
    }
    rows.retain(|row| row.iter().any(|cell| !cell.trim().is_empty()));
    rows
}

/// Whether a record runs over several lines only because of a stray quotation mark.
fn has_swallowed_rows(record: &str, separator: u8) -> bool {
    let is_row = |line: &&str| line.contains(char::from(separator)) && has_moves(line);
    record.contains('\n') && (record.matches('"').count() % 2 == 1 || record.lines().filter(is_row).count() > 1)
}

/// With the right separator, a link fills its cell, and the rows have several cells.
fn regularity(rows: &[Vec<String>]) -> (usize, usize) {
    let is_whole =
        |cell: &String| is_link(cell) && !cell.split('#').next().unwrap_or_default().contains([',', ';', '\t', '|']);
    let wide = rows.iter().filter(|row| row.len() > 1).count();
    (rows.iter().filter(|row| row.iter().any(is_whole)).count(), wide)
}

/// The one with the most answers, and then the most links. Or else one that is named so.
fn link_column(rows: &[Vec<String>]) -> Option<usize> {
    let mut counts = vec![(0, 0); rows.iter().map(Vec::len).max()?];
    for (column, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        counts[column].0 += usize::from(has_moves(cell));
        counts[column].1 += usize::from(is_link(cell));
    }
    let best = counts.into_iter().enumerate().filter(|&(_, (_, links))| links > 0).max_by_key(|&(_, count)| count);
    best.map(|(column, _)| column).or_else(|| rows.first()?.iter().position(|cell| names_links(cell)))
}

/// Any title above it goes too. A table without one gets numbered columns.
fn take_header(rows: &mut Vec<Vec<String>>, links: usize) -> Vec<String> {
    let filled = |row: &[String]| row.iter().filter(|cell| !cell.trim().is_empty()).count();
    let cell = |row: &[String]| row.get(links).map_or(String::new(), |cell| cell.trim().into());
    // A header may quote the assignment's link in its question.
    let is_students =
        |row: &[String]| row.iter().any(|cell| has_moves(cell)) || is_link(&cell(row)) && !cell(row).contains(' ');
    let is_title = |row: &[String], next: &[String]| match next.len() {
        _ if is_students(row) => false,
        1 if links == 0 => {
            row.len() == 1 && !is_link(&next[0]) && names_links(&next[0]) && next[0].split(' ').count() <= 2
        }
        _ => filled(row) <= 1 || !is_students(next) && row.len() < filled(next) && names_links(&cell(next)),
    };
    let titles = rows.array_windows().take_while(|[row, next]| is_title(row, next)).count();
    rows.drain(..titles);
    let mut header = if is_students(&rows[0]) {
        (1..=rows[0].len()).map(|number| format!("column {number}")).collect()
    } else {
        rows.remove(0)
    };
    header.resize(header.len().max(links + 1), String::new());
    header
}
