use super::{cells::whole, table};
use crate::{
    engine::cube::{Cube, MAX_LENGTH, Word},
    text::excerpt,
};

const SPREADSHEET: &str =
    "A spreadsheet may have read the words as numbers: format the column as text, and enter them again.";

/// The words of a list, in order, and their cube. `expected` is the length in use, which the list may change.
pub fn words(text: &str, expected: u32) -> Result<(Cube, Vec<Word>), String> {
    let (mut header, mut lines) = table(text)?;
    header.truncate(MAX_LENGTH as usize + 1);
    // Columns that are named x1, x2, … may come in any order.
    let columns: Option<Vec<usize>> = (1..=header.len())
        .map(|index| header.iter().position(|name| name.replace('_', "") == format!("x{index}")))
        .collect();
    for line in lines.iter_mut().filter(|line| line.cells.len() == header.len()) {
        line.cells = columns
            .as_ref()
            .map_or(line.cells.clone(), |columns| columns.iter().map(|&column| line.cells[column]).collect());
    }
    // NumPy and pandas write a bit as 1.0 or 1.000e+00.
    for cell in lines.iter_mut().filter(|line| line.cells.len() > 1).flat_map(|line| &mut line.cells) {
        if let (true, Some(bit @ 0..=1)) = (cell.contains(['.', 'e', 'E']), whole(cell)) {
            *cell = ["0", "1"][bit as usize];
        }
    }
    let bit_a_cell = lines.iter().all(|line| line.cells.len() > 1 && line.cells.iter().all(|cell| cell.len() == 1));
    let mut words: Vec<(usize, String)> = Vec::new();
    for line in &lines {
        match bit_a_cell && (expected > 1 || lines.len() > 1) {
            true => words.push((line.number, line.cells.concat())),
            false => {
                words.extend(line.cells.iter().flat_map(|cell| split(cell)).map(|word| (line.number, word.into())))
            }
        }
    }
    if let Some((line, cell)) = words.iter().find(|word| !word.1.bytes().all(|byte| matches!(byte, b'0' | b'1'))) {
        let cause = if cell.contains(['E', 'e', '.']) && cell.starts_with('1') {
            SPREADSHEET
        } else {
            "Keep only the column of words."
        };
        return Err(format!("Line {line}: “{}” is not a word of 0s and 1s. {cause}", excerpt(cell)));
    }
    let n = words
        .iter()
        .map(|word| word.1.len())
        .max()
        .ok_or("The list has no word in it. Write one a line, such as 0101.")?;
    if n > MAX_LENGTH as usize {
        return Err(format!("The list has a word of length {n}, and the limit is {MAX_LENGTH}."));
    }
    let as_numbers = words.iter().all(|word| word.1 == "0" || word.1.starts_with('1')) && !bit_a_cell;
    match words.iter().find(|word| word.1.len() < n) {
        Some((line, word)) if as_numbers => {
            Err(format!("Line {line}: {word} is shorter than {n}, as if its leading zeros were dropped. {SPREADSHEET}"))
        }
        Some((line, word)) => {
            Err(format!("Line {line}: {word} has length {}, but other words have length {n}.", word.len()))
        }
        None if as_numbers && n < expected as usize => Err(format!(
            "The words have length {n}, not {expected}, and none starts with 0, as if leading zeros were dropped. If they are right, set the length to {n} first."
        )),
        None => {
            let cube = Cube::new(n as u32);
            Ok((cube, words.iter().filter_map(|word| cube.parse(&word.1).ok()).collect()))
        }
    }
}

/// A link separates words by dots, and an exported table starts each with `0b`. `1.0` is a number, and stays whole.
fn split(cell: &str) -> Vec<&str> {
    let parts: Vec<&str> = cell.trim_start_matches("0b").split_terminator('.').collect();
    if parts.iter().all(|part| part.len() == parts[0].len() && (part.len() > 1 || parts.len() == 1)) {
        parts
    } else {
        vec![cell]
    }
}
