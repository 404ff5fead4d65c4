//! A report's rows, or a chart's numbers, as CSV that a spreadsheet reads as written.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use super::Rows;

/// The most characters that Excel keeps in a cell.
const MAX_CELL: usize = 32_767;

/// The rows without the summary, and with the link in the first.
pub struct Csv<'a, W: Write> {
    writer: csv::Writer<W>,
    /// Goes into the last column of the first row.
    link: Option<&'a str>,
}

impl<'a, W: Write> Csv<'a, W> {
    pub fn new(out: W, link: &'a str) -> Self {
        Csv { writer: csv::Writer::from_writer(out), link: Some(link) }
    }
}

/// A spreadsheet would run text that starts like a formula.
pub fn as_text(text: &str) -> String {
    if text.encode_utf16().count() >= MAX_CELL {
        "Too long for a spreadsheet's cell.".into()
    } else if text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text.into()
    }
}

/// It would also drop a word's leading zeros, and round its tail.
fn as_cell(text: &str) -> String {
    let is_word = !text.is_empty() && text.bytes().all(|byte| matches!(byte, b'0' | b'1'));
    if is_word { format!("0b{text}") } else { as_text(text) }
}

/// Names and cells; `{"km":{"output":1}}` has the column `km.output`.
fn flatten(name: String, value: Value, cells: &mut Vec<(String, String)>) {
    match value {
        Value::Object(fields) => {
            for (key, value) in fields {
                flatten(if name.is_empty() { key } else { format!("{name}.{key}") }, value, cells);
            }
        }
        Value::Null => cells.push((name, String::new())),
        Value::String(text) => cells.push((name, as_cell(&text))),
        Value::Array(_) => cells.push((name, as_text(&value.to_string()))),
        other => cells.push((name, other.to_string())),
    }
}

impl<W: Write> Rows for Csv<'_, W> {
    fn row(&mut self, row: &impl Serialize) -> io::Result<()> {
        let mut cells = Vec::new();
        flatten(String::new(), serde_json::to_value(row)?, &mut cells);
        cells.push(("link".into(), self.link.map(as_text).unwrap_or_default()));
        if self.link.take().is_some() {
            self.writer.write_record(cells.iter().map(|cell| &cell.0))?;
        }
        Ok(self.writer.write_record(cells.iter().map(|cell| &cell.1))?)
    }

    /// It has other columns, and would spoil the table. So it is written only where there is no row.
    fn summary(&mut self, summary: &impl Serialize) -> io::Result<()> {
        if self.link.is_some() {
            self.row(summary)?;
        }
        self.flush()
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// A chart's numbers, tidy: a row for each point, and a column for each thing that is said of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub columns: &'static [&'static str],
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Cell {
    Text(String),
    Whole(u64),
    Real(f64),
    Flag(bool),
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Cell::Text(text.into())
    }
}

impl From<u32> for Cell {
    fn from(number: u32) -> Self {
        Cell::Whole(number.into())
    }
}

impl Table {
    pub fn write_csv(&self, out: impl Write) -> io::Result<()> {
        let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(out);
        writer.write_record(self.columns)?;
        for row in &self.rows {
            let safe = |cell: &Cell| if let Cell::Text(text) = cell { Cell::Text(as_text(text)) } else { cell.clone() };
            writer.serialize(Vec::from_iter(row.iter().map(safe)))?;
        }
        writer.flush()
    }

    pub fn write_json_lines(&self, mut out: impl Write) -> io::Result<()> {
        for row in &self.rows {
            let fields = self.columns.iter().zip(row).map(|(&name, cell)| (name.into(), serde_json::json!(cell)));
            writeln!(out, "{}", Value::Object(fields.collect()))?;
        }
        out.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::as_cell;

    #[test]
    fn text_stays_text() {
        let cells = ["=1+1", "@sum", "-x1", "0011", "x1", ""].map(as_cell);
        assert_eq!(cells, ["'=1+1", "'@sum", "'-x1", "0b0011", "x1", ""]);
    }
}
