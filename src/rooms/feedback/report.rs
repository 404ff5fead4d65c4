use serde::Serialize;

use super::Feedback;
use crate::scenario::{Options, Prepared, ReportError, Rows};

#[derive(Serialize)]
struct Line {
    i: u32,
    word: String,
    predicted: bool,
    label: bool,
    mistake: bool,
    left: usize,
}

#[derive(Serialize)]
struct Summary {
    mistakes: usize,
    bound: u32,
}

pub fn report(prepared: &Prepared<Feedback>, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
    let ready = &prepared.ready;
    let rounds = || ready.rounds.iter().take(options.moments.unwrap_or(u32::MAX) as usize);
    for (round, i) in rounds().zip(1..).filter(|_| !options.summary) {
        rows.row(&Line {
            i,
            word: prepared.spec.cube.show(round.word),
            predicted: round.predicted(),
            label: round.label,
            mistake: round.is_mistake(),
            left: round.left(),
        })?;
    }
    let mistakes = rounds().filter(|round| round.is_mistake()).count();
    Ok(rows.summary(&Summary { mistakes, bound: ready.languages.len().ilog2() })?)
}
