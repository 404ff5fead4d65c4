//! A text as rows of cells.

use std::ops::Range;

use csv::StringRecord;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::{Deserializer, Value};

use super::{ListError, cells::bare};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray, strum::IntoStaticStr)]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
    Bar,
    Space,
    None,
}

impl Separator {
    fn byte(self) -> u8 {
        match self {
            Separator::Tab => b'\t',
            Separator::Semicolon => b';',
            Separator::Comma => b',',
            Separator::Bar => b'|',
            Separator::Space => b' ',
            Separator::None => 0,
        }
    }

    /// The first that the last line has outside quotes. A title is never the last line.
    fn of(text: &str) -> Self {
        let last = text.lines().rfind(|line| !line.trim().is_empty()).unwrap_or("");
        let has =
            |separator: &Separator| last.split('"').step_by(2).any(|part| part.contains(char::from(separator.byte())));
        [Separator::Tab, Separator::Semicolon, Separator::Comma, Separator::Bar]
            .into_iter()
            .find(has)
            .unwrap_or(Separator::Space)
    }
}

/// Without blank rows and comments. A file can have millions of rows, so all cells share one buffer.
#[derive(Default)]
pub struct Table {
    pub separator: Option<Separator>,
    cells: StringRecord,
    /// Each row's line, from 1, and its cells.
    rows: Vec<(u32, Range<usize>)>,
}

#[derive(Clone)]
pub struct Row<'a> {
    /// Among the rows, from 0.
    pub place: usize,
    pub line: u32,
    all: &'a StringRecord,
    own: Range<usize>,
}

impl<'a> Row<'a> {
    /// Up to its last cell that is not empty.
    pub fn width(&self) -> usize {
        self.own.len()
    }

    pub fn cell(&self, column: usize) -> &'a str {
        if column < self.width() { &self.all[self.own.start + column] } else { "" }
    }

    pub fn cells(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let all = self.all;
        self.own.clone().map(move |index| &all[index])
    }

    pub fn fault(&self, reason: String) -> ListError {
        ListError::InLine { line: self.line, reason }
    }
}

/// Where something starts in a text.
#[derive(Clone, Copy)]
struct Place {
    start: usize,
    line: u32,
}

/// The items of the JSON array at byte `start`, or the names and values of the object there. A [`Value`] has no places.
fn json_items(source: &str, start: usize) -> Vec<Place> {
    let skip = |from: usize| source.len() - source[from..].trim_start_matches([' ', '\t', '\n', ',', ':']).len();
    let mut items = Vec::new();
    let mut last = Place { start: 0, line: 1 };
    let mut next = skip(start) + 1;
    loop {
        let start = skip(next);
        let mut values = Deserializer::from_str(&source[start..]).into_iter::<IgnoredAny>();
        if !matches!(values.next(), Some(Ok(_))) {
            return items;
        }
        last = Place { start, line: last.line + source[last.start..start].matches('\n').count() as u32 };
        items.push(last);
        next = start + values.byte_offset();
    }
}

impl Table {
    pub fn parse(text: &str, separator: Option<Separator>) -> Result<Self, ListError> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        if text.trim_start().starts_with(['[', '{']) {
            match serde_json::from_str(&text) {
                Ok(value) => return Ok(Table::from_json(&value, &text, 0)),
                // Rows or names in brackets can be nothing else, whereas `{0101, 1100}` is a set.
                Err(error) if text.contains("],") || text.contains("\":") => {
                    return Err(ListError::InLine {
                        line: error.line() as u32,
                        reason: format!("It is not JSON: {error}."),
                    });
                }
                Err(_) => {}
            }
        }
        let is_comment = |line: &str| ["# ", "##", "```"].iter().any(|start| line.trim_start().starts_with(start));
        let text: String = text.split_inclusive('\n').map(|line| if is_comment(line) { "\n" } else { line }).collect();
        Table::from_separated(&text, separator.unwrap_or_else(|| Separator::of(&text)))
    }

    fn from_separated(text: &str, separator: Separator) -> Result<Self, ListError> {
        let mut table = Table { separator: Some(separator), ..Table::default() };
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator.byte())
            .from_reader(text.as_bytes());
        let mut record = StringRecord::new();
        while reader.read_record(&mut record).map_err(|error| ListError::Whole(error.to_string()))? {
            let start = record.position().expect("a reader notes it");
            // The reader notes the position before it skips blank lines.
            let blank = text.as_bytes()[start.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count();
            let cells = record.iter().map(bare).filter(|cell| separator != Separator::Space || !cell.is_empty());
            table.push(start.line() as u32 + blank as u32, cells);
        }
        Ok(table)
    }

    /// An array has a row for each item, and an object for each name. Objects as items give a header. `value`
    /// starts at byte `start` of `source`, or after white space there.
    fn from_json(value: &Value, source: &str, start: usize) -> Self {
        let mut items = json_items(source, start);
        let text = |value: &Value| match value {
            Value::String(text) => text.clone(),
            Value::Null => String::new(),
            other => other.to_string(),
        };
        let mut rows: Vec<Vec<String>> = Vec::new();
        match value {
            Value::Object(fields) => match fields.values().collect::<Vec<_>>()[..] {
                [only @ Value::Array(_)] => return Table::from_json(only, source, items[items.len() - 1].start),
                _ => {
                    rows.extend(fields.iter().map(|(name, value)| vec![name.clone(), text(value)]));
                    items = items.into_iter().step_by(2).collect();
                }
            },
            Value::Array(values) => {
                let names: Vec<String> = values
                    .iter()
                    .take(1)
                    .filter_map(Value::as_object)
                    .flat_map(|first| first.keys().cloned())
                    .collect();
                if !names.is_empty() {
                    rows.push(names.clone());
                    items.insert(0, items[0]);
                }
                rows.extend(values.iter().map(|item| match item {
                    Value::Array(cells) => cells.iter().map(text).collect(),
                    Value::Object(_) => names.iter().map(|name| text(&item[name])).collect(),
                    single => vec![text(single)],
                }));
            }
            _ => {}
        }
        let mut table = Table::default();
        for (row, item) in rows.iter().zip(items) {
            table.push(item.line, row.iter().map(String::as_str));
        }
        table
    }

    fn push<'a>(&mut self, line: u32, cells: impl Iterator<Item = &'a str>) {
        let start = self.cells.len();
        let mut end = start;
        for cell in cells {
            self.cells.push_field(cell);
            if !cell.is_empty() {
                end = self.cells.len();
            }
        }
        self.cells.truncate(end);
        if end > start {
            self.rows.push((line, start..end));
        }
    }

    /// Makes a row of each cell of the last row.
    pub fn stand_last_row_up(&mut self) {
        if let Some((line, cells)) = self.rows.pop() {
            self.rows.extend(cells.map(|index| (line, index..index + 1)));
        }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, place: usize) -> Row<'_> {
        let (line, own) = self.rows[place].clone();
        Row { place, line, all: &self.cells, own }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        (0..self.len()).map(|place| self.row(place))
    }
}
