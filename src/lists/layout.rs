//! Which rows and columns of a table hold the list.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    ListError, Separator, Wanted,
    cells::{is_value, truth},
    table::{Row, Table},
};
use crate::text::{counted, excerpt};

/// What a column is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
pub enum Column {
    #[strum(serialize = "Leave out")]
    Ignored,
    Words,
    Bit,
    Numbers,
    Counts,
    #[strum(serialize = "Rows where 1")]
    Filter,
}

impl Column {
    pub fn choices(wanted: Wanted) -> [Column; 4] {
        match wanted {
            Wanted::Words(_) => [Column::Ignored, Column::Words, Column::Bit, Column::Filter],
            Wanted::Numbers => [Column::Ignored, Column::Numbers, Column::Counts, Column::Filter],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub columns: Vec<Column>,
    /// By their places among the rows.
    pub left_out: BTreeSet<usize>,
}

/// Where the data of a table starts.
pub struct Shape {
    pub first_row: usize,
    pub header_row: Option<usize>,
    pub header: Vec<String>,
    pub width: usize,
    /// Whether it was one row, which is now a column.
    stood_up: bool,
}

/// The rows that are looked at to tell a table's usual width.
const SAMPLED_ROWS: usize = 200;

/// The data starts at the first row that has a value and is no wider than most. The row above it is the header, if it
/// is as wide. A row with a documented name is the header wherever above it is, and all that follows it is data.
pub fn find_shape(table: &mut Table, wanted: Wanted) -> Shape {
    let has_value = |row: &Row| row.cells().any(is_value);
    let widths: Vec<usize> = table.rows().filter(has_value).take(SAMPLED_ROWS).map(|row| row.width()).collect();
    let how_common = |width: &usize| widths.iter().filter(|&other| other == width).count();
    let usual = widths.iter().copied().max_by_key(how_common).unwrap_or(1);
    // pandas leaves the corner empty, and may number the columns.
    let is_corner = |row: &Row| {
        row.cell(0).is_empty() && row.place + 1 < table.len() && !table.row(row.place + 1).cell(0).is_empty()
    };
    let is_data = |row: Row| has_value(&row) && (row.width() == usual || row.cells().all(is_value)) && !is_corner(&row);
    let first_row = table.rows().position(is_data).unwrap_or(table.len());

    let is_title = |row: &Row| usual == 1 && row.width() > 1 && table.separator == Some(Separator::Space);
    let header_of = |row: Row| row.cells().map(excerpt).collect::<Vec<_>>();

    let narrowest = widths.iter().copied().min().unwrap_or(1);
    let is_documented = |row: &Row| {
        let names_data = row.cells().any(|name| named(name, wanted).is_some_and(|column| column != Column::Ignored));
        names_data && !has_value(row) && row.width() >= narrowest && !is_title(row)
    };
    if let Some(row) = table.rows().take(first_row).filter(is_documented).last() {
        let header_row = Some(row.place);
        return Shape {
            first_row: row.place + 1,
            header_row,
            width: row.width(),
            header: header_of(row),
            stood_up: false,
        };
    }

    let header_row = first_row.checked_sub(1).filter(|&above| {
        let above = table.row(above);
        above.width() >= usual && (is_corner(&above) || !has_value(&above)) && !is_title(&above)
    });
    let header = header_row.map(|place| header_of(table.row(place))).unwrap_or_default();
    let mut shape = Shape { first_row, header_row, width: usual.max(header.len()), header, stood_up: false };

    if first_row + 1 == table.len() && header_row.is_none() && usual > 1 {
        let is_one_word =
            matches!(wanted, Wanted::Words(2..)) && table.row(first_row).cells().all(|cell| cell.len() == 1);
        if !is_one_word {
            table.stand_last_row_up();
            shape.width = 1;
            shape.stood_up = true;
        }
    }
    shape
}

/// The number of the variable that a column is named after.
pub fn variable(name: &str) -> Option<u32> {
    name.strip_prefix(['x', 'X'])?.trim_start_matches('_').parse().ok()
}

/// What a documented header says. Unseen's own CSV has `i` and `printed`.
fn named(name: &str, wanted: Wanted) -> Option<Column> {
    match (&*name.to_ascii_lowercase(), wanted) {
        ("" | "id" | "index" | "row", _) => Some(Column::Ignored),
        ("word" | "printed", Wanted::Words(_)) => Some(Column::Words),
        (name, Wanted::Words(_)) if variable(name).is_some() => Some(Column::Bit),
        ("value" | "number", Wanted::Numbers) => Some(Column::Numbers),
        ("count", Wanted::Numbers) => Some(Column::Counts),
        _ => None,
    }
}

/// Whether the named `columns` give one list: a single column of it, or the bits x1 to xn once each.
fn is_one_list(columns: &[Option<Column>], header: &[String]) -> bool {
    let whole_lists = columns.iter().filter(|column| matches!(column, Some(Column::Words | Column::Numbers))).count();
    if whole_lists > 0 {
        return whole_lists == 1;
    }
    let mut variables: Vec<u32> = header.iter().filter_map(|name| variable(name)).collect();
    variables.sort_unstable();
    variables.iter().zip(1..).all(|(&variable, expected)| variable == expected)
}

impl Layout {
    /// A layout to start from, and whether it is the only one that makes sense. Where several columns could hold the
    /// list it chooses none of them.
    pub(super) fn suggest(table: &Table, shape: &Shape, wanted: Wanted) -> (Self, bool) {
        let cells = |column: usize| {
            table.rows().skip(shape.first_row).map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
        };
        let whole_list = if wanted == Wanted::Numbers { Column::Numbers } else { Column::Words };
        let mut columns: Vec<Option<Column>> =
            (0..shape.width).map(|column| shape.header.get(column).and_then(|name| named(name, wanted))).collect();
        if shape.width == 1 {
            columns[0] = Some(whole_list);
        } else if shape.header.starts_with(&["i".into(), "printed".into(), "output".into()]) {
            columns.iter_mut().for_each(|column| _ = column.get_or_insert(Column::Ignored));
        }
        let all_named = columns.iter().all(Option::is_some) && is_one_list(&columns, &shape.header);

        let has_list = columns.contains(&Some(whole_list)) || columns.contains(&Some(Column::Bit));
        let unnamed: Vec<usize> = (0..shape.width).filter(|&column| columns[column].is_none()).collect();
        let is_yes_or_no =
            |column: usize| cells(column).all(|cell| truth(cell).is_some()) && cells(column).next().is_some();
        let with_values: Vec<usize> = unnamed.iter().copied().filter(|&column| cells(column).any(is_value)).collect();
        match (&with_values[..], wanted) {
            (&[only], _) if !has_list => columns[only] = Some(whole_list),
            ([_, _, ..], Wanted::Words(_)) if !has_list && with_values.iter().all(|&column| is_yes_or_no(column)) => {
                with_values.iter().for_each(|&column| columns[column] = Some(Column::Bit));
            }
            // A truth table.
            (_, Wanted::Words(_)) if has_list => {
                unnamed
                    .iter()
                    .filter(|&&column| is_yes_or_no(column))
                    .for_each(|&column| columns[column] = Some(Column::Filter));
            }
            // Beside another column of numbers, a name such as `value` settles nothing.
            ([_, ..], Wanted::Numbers) if !columns.contains(&Some(Column::Counts)) => columns.fill(None),
            _ => {}
        }

        let above = (0..shape.first_row).filter(|&place| Some(place) != shape.header_row);
        // A line with a digit in it may be damaged data, and not a title.
        let has_digit = |place: usize| table.row(place).cells().any(|cell| cell.contains(char::is_numeric));
        let named_by_digits = shape.width == 1 && shape.header_row.is_some_and(has_digit);
        let has_comma =
            table.rows().skip(shape.first_row).any(|row| row.cells().any(|cell| is_value(cell) && cell.contains(',')));
        // Of two lines of text above the data, the second may be a missing value, unless it is a documented header.
        let is_unexplained = shape.first_row > 1 && !shape.header.iter().any(|name| named(name, wanted).is_some());
        let may_drop_data = above.clone().any(has_digit) || named_by_digits || is_unexplained;
        let is_certain = all_named && !shape.stood_up && !may_drop_data && !has_comma;
        let columns = columns.into_iter().map(|column| column.unwrap_or(Column::Ignored)).collect();
        (Layout { columns, left_out: above.collect() }, is_certain)
    }

    /// The columns that are for `wanted`.
    pub fn places(&self, wanted: Column) -> Vec<usize> {
        (0..self.columns.len()).filter(|&column| self.columns[column] == wanted).collect()
    }

    /// The rows that count.
    pub(super) fn rows<'a>(&self, table: &'a Table, shape: &Shape) -> Result<Vec<Row<'a>>, ListError> {
        let filters = self.places(Column::Filter);
        let mut rows = Vec::new();
        for row in table.rows().filter(|row| Some(row.place) != shape.header_row && !self.left_out.contains(&row.place))
        {
            if row.width() > shape.width {
                let found = counted(row.width() as u64, "cell");
                let usual = counted(shape.width as u64, "column");
                return Err(row.fault(format!("It has {found}, and the table has {usual}.")));
            }
            let mut counts = true;
            for cell in filters.iter().map(|&column| row.cell(column)) {
                counts &= truth(cell).ok_or_else(|| row.fault(format!("“{}” is neither 1 nor 0.", excerpt(cell))))?;
            }
            rows.extend(counts.then_some(row));
        }
        Ok(rows)
    }
}
