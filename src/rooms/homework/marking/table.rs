//! A table with a column of links, as a form or a course system exports it.

use csv::{ReaderBuilder, StringRecord};

use crate::link::LinkError;

/// The first is taken where they do equally well.
const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// Every row is as long as the header.
pub struct Table {
    pub header: Vec<String>,
    /// The column of links.
    pub links: usize,
    pub rows: Vec<Vec<String>>,
}

/// One that was cut off counts too.
pub fn is_link(cell: &str) -> bool {
    cell.contains("#/")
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
            if written.contains('\n') && written.matches('"').count() % 2 == 1 {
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

/// With the right separator, a link fills its cell, and the rows have several cells.
fn regularity(rows: &[Vec<String>]) -> (usize, usize) {
    let is_whole =
        |cell: &String| is_link(cell) && !cell.split('#').next().unwrap_or_default().contains([',', ';', '\t', '|']);
    let wide = rows.iter().filter(|row| row.len() > 1).count();
    (rows.iter().filter(|row| row.iter().any(is_whole)).count(), wide)
}

/// The one with the most links, or else one that is named so.
fn link_column(rows: &[Vec<String>]) -> Option<usize> {
    let mut counts = vec![0; rows.iter().map(Vec::len).max()?];
    for (column, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        counts[column] += usize::from(is_link(cell));
    }
    let most = counts.iter().copied().enumerate().rev().max_by_key(|&(_, count)| count).filter(|&(_, count)| count > 0);
    most.map(|(column, _)| column).or_else(|| rows.first()?.iter().position(|cell| names_links(cell)))
}

/// Any title above it goes too. A table without one gets numbered columns.
fn take_header(rows: &mut Vec<Vec<String>>, links: usize) -> Vec<String> {
    let first = rows.iter().position(|row| row.get(links).is_some_and(|cell| is_link(cell))).unwrap_or(rows.len());
    let filled = |row: &[String]| row.iter().filter(|cell| !cell.trim().is_empty()).count();
    let merit = |&place: &usize| {
        let name = rows[place].get(links).map_or("", |cell| cell.trim());
        (!name.is_empty(), filled(&rows[place]), names_links(name))
    };
    let mut header = match (0..first).rev().max_by_key(merit) {
        Some(place) => rows.drain(..=place).next_back().unwrap_or_default(),
        None => (1..=rows[0].len()).map(|number| format!("column {number}")).collect(),
    };
    header.resize(header.len().max(links + 1), String::new());
    header
}
