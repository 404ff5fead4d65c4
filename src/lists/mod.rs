//! Lists as people paste or save them. One plain column, or a table under the documented headers, is read at once.
//! Of any other table the user sees a preview, and says which column is what: nothing is guessed in silence.

mod cells;
mod layout;
mod numbers;
mod table;
mod words;

use serde::{Deserialize, Serialize};

pub use layout::{Column, Layout};
pub use table::Separator;

use crate::{
    engine::cube::{Cube, Word},
    text::{counted, excerpt, grouped},
};
use table::{Row, Table};

/// The rows of a preview, at the start of the table and at its end, where a total would be.
const FIRST_SHOWN: usize = 6;
const LAST_SHOWN: usize = 3;

/// Room for 64 bits and a few columns beside them.
const MAX_COLUMNS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    /// With the length in use, which the list may change.
    Words(u32),
    Numbers,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum List {
    Words(Cube, Vec<Word>),
    /// Ascending, each with how often it comes.
    Numbers(Vec<(u64, u64)>),
}

/// Why a text gives no list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum ListError {
    #[error("Line {line}: {reason}")]
    InLine { line: u32, reason: String },
    /// Not a fault: the user has yet to say.
    #[error("Say which column has the {0}.")]
    Unchosen(String),
    #[error("{0}")]
    Whole(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub text: String,
    pub wanted: Wanted,
    /// The user's choices. Those left out are suggested.
    pub separator: Option<Separator>,
    pub layout: Option<Layout>,
}

/// A table as it was read, and the list that it gives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// None for JSON.
    pub separator: Option<Separator>,
    /// Empty if the table has none.
    pub header: Vec<String>,
    /// The first and last rows, and any that an error names, each with its number among the rows and its line.
    pub preview: Vec<PreviewRow>,
    pub layout: Layout,
    pub list: Result<List, ListError>,
    /// Whether it has one reading only, so that the user need not be asked.
    pub is_plain: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PreviewRow {
    /// Among the table's rows, from 0.
    pub place: usize,
    pub line: u32,
    pub cells: Vec<String>,
}

impl Request {
    pub fn new(text: impl Into<String>, wanted: Wanted) -> Self {
        Request { text: text.into(), wanted, separator: None, layout: None }
    }

    /// Fails only where the text is no table at all.
    pub fn read(&self) -> Result<Reading, ListError> {
        let mut table = Table::parse(&self.text, self.separator)?;
        let shape = layout::find_shape(&mut table, self.wanted);
        if shape.width > MAX_COLUMNS {
            let columns = grouped(shape.width as u64);
            return Err(ListError::Whole(format!("The table has {columns} columns, and the limit is {MAX_COLUMNS}.")));
        }
        let (suggested, is_certain) = Layout::suggest(&table, &shape, self.wanted);
        let layout = self.layout.clone().filter(|layout| layout.columns.len() == shape.width).unwrap_or(suggested);
        let list = layout.rows(&table, &shape).and_then(|rows| match self.wanted {
            Wanted::Words(length) => words::read(&rows, &layout, &shape.header, length),
            Wanted::Numbers => numbers::read(&rows, &layout),
        });

        let at_fault = |row: &Row| matches!(list, Err(ListError::InLine { line, .. }) if line == row.line);
        let first_at_fault = table.rows().position(|row| at_fault(&row));
        let is_shown = |place: usize| {
            let at_an_end = place < shape.first_row + FIRST_SHOWN || place + LAST_SHOWN >= table.len();
            at_an_end && place + FIRST_SHOWN >= shape.first_row
                || layout.left_out.contains(&place)
                || first_at_fault == Some(place)
        };
        let shown = table.rows().filter(|row| Some(row.place) != shape.header_row && is_shown(row.place));
        let preview = shown.take(5 * FIRST_SHOWN).map(|row| PreviewRow {
            place: row.place,
            line: row.line,
            cells: row.cells().take(MAX_COLUMNS).map(excerpt).collect(),
        });
        Ok(Reading {
            separator: table.separator,
            preview: preview.collect(),
            is_plain: is_certain && self.layout.is_none() && self.separator.is_none() && list.is_ok(),
            header: shape.header,
            layout,
            list,
        })
    }
}

impl List {
    /// Such as "3 numbers, from 12 to 31".
    pub fn summary(&self) -> String {
        match self {
            List::Words(cube, words) => {
                let [first, last] = [words[0], words[words.len() - 1]].map(|word| cube.show(word));
                format!("{} of length {}, from {first} to {last}", counted(words.len() as u64, "word"), cube.n())
            }
            List::Numbers(counts) => {
                let total: u128 = counts.iter().map(|&(_, count)| u128::from(count)).sum();
                let [least, most] = [counts[0].0, counts[counts.len() - 1].0].map(grouped);
                format!("{}, from {least} to {most}", counted(total, "number"))
            }
        }
    }
}
