//! A link's run as data: JSON Lines for scripts, and the same rows as CSV for spreadsheets.

mod agnostic;
mod board;
mod generate;
mod limit;
mod solve;
mod table;

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::{
    scenario::{Link, LinkError, Scenario},
    text::grouped,
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The last line alone.
    pub summary: bool,
    /// Stop after this moment.
    pub moments: Option<u32>,
}

/// As many rows as a spreadsheet has under a header.
const MAX_FILE_MOMENTS: u32 = (1 << 20) - 2;

impl Options {
    /// The whole run if a spreadsheet holds it, or else as far as the moment shown.
    pub fn for_file(scenario: &Scenario) -> Result<Self, String> {
        match [scenario.last_moment(), scenario.at()].into_iter().find(|&last| last <= MAX_FILE_MOMENTS) {
            Some(last) => Ok(Options { summary: false, moments: (last < scenario.last_moment()).then_some(last) }),
            None => Err(format!("A file is limited to {} moments. “unseen run” has more.", grouped(MAX_FILE_MOMENTS))),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ReportError {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Where the rows of a report go.
trait Rows {
    fn row(&mut self, row: &impl Serialize) -> io::Result<()>;
    fn summary(&mut self, summary: &impl Serialize) -> io::Result<()>;
}

struct JsonLines<W>(W);

impl<W: Write> Rows for JsonLines<W> {
    fn row(&mut self, row: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.0, row)?;
        self.0.write_all(b"\n")
    }

    fn summary(&mut self, summary: &impl Serialize) -> io::Result<()> {
        self.row(summary)?;
        self.0.flush()
    }
}

/// Runs `scenario` to its end, whatever moment it shows. A bad scenario fails before anything is written.
pub fn json_lines(scenario: &Scenario, options: Options, out: impl Write) -> Result<(), ReportError> {
    report(scenario, options, &mut JsonLines(out))
}

/// The same rows, without the summary, and with `link` in the first.
pub fn csv(scenario: &Scenario, options: Options, link: &str, out: impl Write) -> Result<(), ReportError> {
    report(scenario, options, &mut table::Table::new(out, link))
}

fn report(scenario: &Scenario, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
    match scenario {
        Scenario::Generate(scenario) => generate::report(scenario, options, rows),
        Scenario::Board(scenario) => board::report(scenario, options, rows),
        Scenario::Solve(scenario) => solve::report(scenario, options, rows),
        Scenario::Limit(scenario) => limit::report(scenario, options, rows),
        Scenario::Agnostic(scenario) => agnostic::report(scenario, options, rows),
        Scenario::Lesson(lesson) => report(&Link::parse(lesson.link())?.scenario, options, rows),
    }
}

/// A number in JSON while a double holds it exactly, and a string past that.
#[derive(Clone, Copy)]
struct Integer(u128);

impl Serialize for Integer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 <= 1 << 53 { serializer.serialize_u64(self.0 as u64) } else { serializer.collect_str(&self.0) }
    }
}
