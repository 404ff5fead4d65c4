//! A link's run as data: JSON Lines for scripts, and the same rows as CSV for spreadsheets.

mod generate;

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::scenario::{LinkError, Scenario};

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The last line alone.
    pub summary: bool,
    /// Stop after this moment.
    pub moments: Option<u32>,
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

fn report(scenario: &Scenario, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
    match scenario {
        Scenario::Generate(scenario) => generate::report(scenario, options, rows),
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
