//! The rows of a table as words.

use super::{Column, Layout, List, ListError, cells::truth, layout::variable, table::Row};
use crate::{
    engine::cube::{Cube, MAX_LENGTH},
    text::excerpt,
};

const SPREADSHEET: &str =
    "A spreadsheet may have read the words as numbers: format the column as text, and enter them again.";

/// A word's digits, and the row that has them.
type Spelt<'a> = (&'a Row<'a>, String);

/// `expected` is the length in use.
pub fn read(rows: &[Row], layout: &Layout, header: &[String], expected: u32) -> Result<List, ListError> {
    let mut bits = layout.places(Column::Bit);
    // Columns that are named x1, x2, … may come in any order.
    let index = |&column: &usize| variable(header.get(column)?);
    if bits.iter().all(|column| index(column).is_some()) {
        bits.sort_by_key(index);
    }
    let words = match (&layout.places(Column::Words)[..], &bits[..]) {
        ([], []) => return Err(ListError::Unchosen("words, or which have their bits".into())),
        ([], bits) => rows.iter().map(|row| from_bits(row, bits)).collect::<Result<Vec<_>, _>>()?,
        (columns, []) => from_cells(rows, columns, expected)?,
        _ => return Err(ListError::Whole("Choose columns of words or columns of bits, but not both.".into())),
    };
    let length = words.iter().map(|(_, word)| word.len()).max();
    let n =
        length.ok_or_else(|| ListError::Whole("The list has no word in it. Write one a line, such as 0101.".into()))?;
    if n > MAX_LENGTH as usize {
        return Err(ListError::Whole(format!("The list has a word of length {n}, and the limit is {MAX_LENGTH}.")));
    }
    let cube = Cube::new(n as u32);
    let parse = |(row, word): &Spelt| {
        cube.parse(word)
            .map_err(|_| row.fault(format!("{word} has length {}, but other words have length {n}.", word.len())))
    };
    Ok(List::Words(cube, words.iter().map(parse).collect::<Result<_, _>>()?))
}

fn from_bits<'a>(row: &'a Row<'a>, columns: &[usize]) -> Result<Spelt<'a>, ListError> {
    let digit = |cell: &str| match truth(cell) {
        Some(bit) => Ok(if bit { '1' } else { '0' }),
        None if cell.is_empty() => Err(row.fault("A bit is missing.".into())),
        None => Err(row.fault(format!("“{}” is not a bit.", excerpt(cell)))),
    };
    Ok((row, columns.iter().map(|&column| digit(row.cell(column))).collect::<Result<_, _>>()?))
}

fn from_cells<'a>(rows: &'a [Row<'a>], columns: &[usize], expected: u32) -> Result<Vec<Spelt<'a>>, ListError> {
    let mut words = Vec::new();
    for (row, cell) in rows.iter().flat_map(|row| columns.iter().map(move |&column| (row, row.cell(column)))) {
        // Unseen's own CSV starts each word with `0b`.
        let word = cell.trim_start_matches("0b");
        if !word.bytes().all(|byte| matches!(byte, b'0' | b'1')) {
            let cause = if cell.starts_with("1.") && cell.contains(['E', 'e']) { SPREADSHEET } else { "" };
            return Err(row.fault(format!("“{}” is not a word of 0s and 1s. {cause}", excerpt(cell)).trim_end().into()));
        }
        words.extend((!word.is_empty()).then(|| (row, word.to_owned())));
    }
    check_leading_zeros(&words, expected)?;
    Ok(words)
}

/// Words of which none starts with 0 may have been through a spreadsheet as numbers.
fn check_leading_zeros(words: &[Spelt], expected: u32) -> Result<(), ListError> {
    let Some(n) = words.iter().map(|(_, word)| word.len()).max() else { return Ok(()) };
    if words.iter().any(|(_, word)| word != "0" && word.starts_with('0')) {
        return Ok(());
    }
    if let Some((row, word)) = words.iter().find(|(_, word)| word.len() < n) {
        return Err(
            row.fault(format!("{word} is shorter than {n}, as if its leading zeros were dropped. {SPREADSHEET}"))
        );
    }
    if n < expected as usize {
        return Err(ListError::Whole(format!(
            "The words have length {n}, not {expected}, and none starts with 0, as if leading zeros were dropped. \
             If they are right, set the length to {n} first."
        )));
    }
    Ok(())
}
