//! The rows of a table as numbers with their counts.

use std::collections::BTreeMap;

use super::{Column, Layout, List, ListError, cells::whole, table::Row};
use crate::text::{excerpt, grouped};

/// So that the distribution fits a formula.
const MAX_DISTINCT: usize = 10_000;

fn number(row: &Row, column: usize, least: u64) -> Result<u64, ListError> {
    let cell = row.cell(column);
    whole(cell)
        .filter(|&number| number >= least)
        .ok_or_else(|| row.fault(format!("“{}” is not a whole number from {least} on.", excerpt(cell))))
}

pub fn read(rows: &[Row], layout: &Layout) -> Result<List, ListError> {
    let columns = layout.places(Column::Numbers);
    let count_column = match (columns.len(), &layout.places(Column::Counts)[..]) {
        (0, _) => return Err(ListError::Unchosen("numbers".into())),
        (_, []) => None,
        (1, &[counts]) => Some(counts),
        _ => return Err(ListError::Whole("Counts go with one column of numbers, and one of counts.".into())),
    };
    let mut counts = BTreeMap::<u64, u64>::new();
    for row in rows {
        let times = count_column.map_or(Ok(1), |column| number(row, column, 0))?;
        for &column in columns.iter().filter(|&&column| count_column.is_some() || !row.cell(column).is_empty()) {
            let count = counts.entry(number(row, column, 1)?).or_default();
            *count = count.saturating_add(times);
        }
    }
    counts.retain(|_, count| *count > 0);
    match counts.len() {
        0 => Err(ListError::Whole("The list has no number in it. Write one a line.".into())),
        1..=MAX_DISTINCT => Ok(List::Numbers(counts.into_iter().collect())),
        found => Err(ListError::Whole(format!(
            "The list has {} different numbers, and the limit is {}.",
            grouped(found as u64),
            grouped(MAX_DISTINCT as u64)
        ))),
    }
}
