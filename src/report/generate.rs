use serde::{Serialize, Serializer};

use super::{Integer, Options, ReportError, Rows};
use crate::{
    cube::{Cube, Word},
    generation::MAX_MOMENTS,
    scenario::{Generate, LinkError},
    text::grouped,
};

/// Moments computed between two batches of lines, so that a reader such as `head` need not wait for the end.
const SLICE: u32 = 1 << 16;

struct Shown(Cube, Word);

impl Serialize for Shown {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut digits = [0; 64];
        digits.iter_mut().zip(self.0.digits(self.1)).for_each(|(slot, digit)| *slot = digit);
        serializer.serialize_str(str::from_utf8(&digits[..self.0.n() as usize]).map_err(serde::ser::Error::custom)?)
    }
}

#[derive(Serialize)]
struct Line {
    i: u32,
    printed: Option<Shown>,
    output: Option<Shown>,
    crucial: bool,
    mistake: bool,
}

#[derive(Serialize)]
struct Summary {
    mistakes: u32,
    bound: Option<Integer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal_met: Option<bool>,
}

pub fn report(scenario: &Generate, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
    let (cube, size) = (scenario.cube(), scenario.language.size());
    if options.moments.is_none() && size > MAX_MOMENTS.into() {
        let (size, limit) = (grouped(size), grouped(MAX_MOMENTS));
        let message =
            format!("The run has {size} moments, past the limit of {limit}. Give --moments K to stop after K.");
        return Err(LinkError::new(message).into());
    }
    let last = size.min(options.moments.unwrap_or(MAX_MOMENTS).into()) as u32;
    let mut run = scenario.start();
    let refused = |refusal| LinkError::in_key("words", refusal);
    run.advance_to(if options.summary { last } else { 0 }.max(scenario.script.length())).map_err(refused)?;
    for i in (0..=last).take_while(|_| !options.summary) {
        if i > run.reached() {
            run.advance_to(last.min(i.saturating_add(SLICE))).map_err(refused)?;
        }
        let output = run.output(i);
        rows.row(&Line {
            i,
            printed: run.printed(i).map(|word| Shown(cube, word)),
            output: output.map(|output| Shown(cube, output.word)),
            crucial: output.is_some_and(|output| output.crucial),
            mistake: output.is_some_and(|output| output.mistake),
        })?;
    }
    let mistakes = run.mistakes().through(last);
    let goal_met = scenario.goal.map(|goal| mistakes >= goal);
    Ok(rows.summary(&Summary { mistakes, bound: scenario.bound().map(Integer), goal_met })?)
}
