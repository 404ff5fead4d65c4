use serde::Serialize;

use super::Limit;
use crate::scenario::{Options, Prepared, ReportError, Rows};

#[derive(Serialize)]
struct Answer {
    output: u64,
    mistake: bool,
}

#[derive(Serialize)]
struct Line {
    round: u32,
    guess: usize,
    km: Answer,
    weights: Answer,
    printed: u64,
}

#[derive(Serialize)]
struct Score {
    mistakes: u32,
    last: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<Option<u32>>,
}

#[derive(Serialize)]
struct Summary {
    km: Score,
    weights: Score,
}

pub fn report(prepared: &Prepared<Limit>, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
    let stream = &prepared.ready.stream;
    let rounds = options.moments.unwrap_or(u32::MAX) as usize;
    for (played, round) in stream.rounds.iter().take(rounds).zip(1..).filter(|_| !options.summary) {
        let [km, weights] = played.answers.map(|answer| Answer { output: answer.output, mistake: answer.mistake });
        rows.row(&Line { round, guess: played.guess + 1, km, weights, printed: played.printed })?;
    }
    let [km, weights] = [0, 1].map(|generator| {
        let (mistakes, last) = stream.score(generator, rounds);
        Score { mistakes, last, bound: (generator == 1).then(|| stream.bound()) }
    });
    Ok(rows.summary(&Summary { km, weights })?)
}
