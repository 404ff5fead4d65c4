use super::{
    Line,
    cells::whole,
    columns::{are_numbered, is_count},
    table,
};
use crate::text::{counted, excerpt, grouped};

/// So that the distribution fits a formula.
const MAX_DISTINCT: usize = 10_000;

/// Each number with how often it comes: from a column or a row of numbers, or from two columns, number and count.
pub fn numbers(text: &str) -> Result<Vec<(u64, u64)>, String> {
    let (header, mut lines) = table(text)?;
    let is_value = |name: &str| matches!(name, "value" | "number");
    match &header[..] {
        [_, second] if is_count(second) => {}
        [first, _] if is_count(first) => lines.iter_mut().for_each(|line| line.cells.reverse()),
        [first, second]
            if lines.iter().any(|line| line.cells.len() == 2)
                && (is_value(second) || !is_value(first) && lines.len() > 1 && are_numbered(&lines)) =>
        {
            let (first, second) = (excerpt(first), excerpt(second));
            return Err(format!(
                "Of the columns “{first}” and “{second}”, call one “count”, or keep only the numbers."
            ));
        }
        _ => {}
    }
    // `3:10`, as `counts` writes a pair, is a line of its own.
    if lines.iter().all(|line| line.cells.iter().all(|cell| cell.contains(':'))) {
        lines = text_pairs(&lines);
    }
    // Beside semicolons a comma is a decimal point, so `5;2,5` is no row of three numbers.
    let mixed =
        matches!(&lines[..], [line] if line.cells.len() > 2 && line.text.contains(';') && line.text.contains(','));
    let paired = mixed
        || lines.iter().any(|line| line.cells.len() == 2)
            && (lines.len() > 1 || text.contains(':') || text.lines().count() > 1);
    let mut counts = Vec::new();
    for line in &lines {
        let read = |cell: &str, least| {
            whole(cell).filter(|&number| number >= least).ok_or_else(|| {
                let thousands =
                    cell.len() >= 3 && cell.starts_with(|c: char| c.is_ascii_digit()) && !cell.contains(['e', 'E']);
                let hint = if thousands { " Write thousands without a separator." } else { "" };
                format!("Line {}: “{}” is not a whole number from {least} on.{hint}", line.number, excerpt(cell))
            })
        };
        let entries = match line.cells[..] {
            [number, count] if paired => vec![(read(number, 1)?, read(count, 0)?)],
            _ if paired || lines.len() > 1 && line.cells.len() > 1 => {
                return Err(format!(
                    "Line {} has {}. Give one column of numbers, or two: number and count.",
                    line.number,
                    counted(line.cells.len() as u64, "cell")
                ));
            }
            _ => line.cells.iter().map(|cell| Ok((read(cell, 1)?, 1))).collect::<Result<_, String>>()?,
        };
        counts.extend(entries.into_iter().filter(|entry| entry.1 > 0));
    }
    let one_number = |line: &Line| match line.cells[..] {
        [head, tail] => head.len() <= 3 && tail.len() == 3 && line.text.contains(&format!("{head},{tail}")),
        _ => false,
    };
    match lines.first() {
        _ if counts.is_empty() => {
            Err("The list has no number in it. Write one a line, with its count after it if you like.".into())
        }
        Some(line) if paired && lines.iter().all(one_number) => Err(format!(
            "Line {}: “{}” may be one number, or a number and its count. Drop the comma, or separate by a semicolon.",
            line.number,
            line.cells.join(",")
        )),
        _ => {
            let mut sums = std::collections::BTreeMap::<u64, u64>::new();
            for (number, count) in counts {
                let sum = sums.entry(number).or_default();
                *sum = sum.saturating_add(count);
            }
            Ok(sums.into_iter().collect())
        }
    }
}

/// The same as the text of a distribution.
pub fn distribution(text: &str) -> Result<String, String> {
    let counts = numbers(text)?;
    if counts.len() > MAX_DISTINCT {
        let (found, limit) = (grouped(counts.len() as u64), grouped(MAX_DISTINCT as u64));
        return Err(format!("The list has {found} different numbers, and the limit is {limit}."));
    }
    let pairs: Vec<String> = counts.iter().map(|(number, count)| format!("{number}:{count}")).collect();
    Ok(format!("counts({})", pairs.join(",")))
}

fn text_pairs<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let pair = |number, cell: &'a str| Line { number, text: cell, cells: cell.split(':').collect() };
    lines.iter().flat_map(|line| line.cells.iter().map(|cell| pair(line.number, cell))).collect()
}
