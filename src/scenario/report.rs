//! A link's run as data: JSON Lines for scripts, and the same rows as CSV for spreadsheets.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::Moments;
use crate::{link::LinkError, text::grouped};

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
    /// The whole run if that can be played and a spreadsheet holds it, or else as far as the moment shown.
    pub fn for_file(at: u32, moments: Moments) -> Result<Self, LinkError> {
        if moments.last <= MAX_FILE_MOMENTS && !moments.is_cut {
            Ok(Options::default())
        } else if at <= MAX_FILE_MOMENTS {
            Ok(Options { summary: false, moments: Some(at) })
        } else {
            Err(LinkError::new(format!(
                "A file is limited to {} moments. “unseen run” has more.",
                grouped(MAX_FILE_MOMENTS)
            )))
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
pub trait Rows {
    fn row(&mut self, row: &impl Serialize) -> io::Result<()>;
    fn summary(&mut self, summary: &impl Serialize) -> io::Result<()>;
    fn flush(&mut self) -> io::Result<()>;
}

pub struct JsonLines<W>(pub W);

impl<W: Write> Rows for JsonLines<W> {
    fn row(&mut self, row: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.0, row)?;
        self.0.write_all(b"\n")
    }

    fn summary(&mut self, summary: &impl Serialize) -> io::Result<()> {
        self.row(summary)?;
        self.flush()
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A number in JSON while a double holds it exactly, and a string past that.
#[derive(Clone, Copy)]
pub struct Integer(pub u128);

impl Serialize for Integer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 <= 1 << 53 { serializer.serialize_u64(self.0 as u64) } else { serializer.collect_str(&self.0) }
    }
}
