use std::{cell::LazyCell, collections::BTreeMap, rc::Rc};

use serde::{Serialize, Serializer};

use super::{Generate, Ready, prepare::most_moments};
use crate::{
    engine::{
        cube::{Cube, FlagColumn, Word},
        generation::{Bound, Matchup, Output, Refusal},
    },
    link::LinkError,
    scenario::{Integer, Options, Prepared, ReportError, Rows},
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
struct Answer {
    output: Option<Shown>,
    crucial: bool,
    mistake: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    i: u32,
    printed: Option<Shown>,
    output: Option<Shown>,
    crucial: bool,
    mistake: bool,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    versus: BTreeMap<&'static str, Answer>,
    /// What a user's code has printed.
    #[serde(skip_serializing_if = "Option::is_none")]
    print: Option<&'a str>,
}

#[derive(Serialize)]
struct Score {
    mistakes: u32,
    bound: Option<Integer>,
}

#[derive(Serialize)]
struct Summary {
    #[serde(flatten)]
    score: Score,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    versus: BTreeMap<&'static str, Score>,
    /// For `role=generator`: whether every moment has its pick.
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal_met: Option<bool>,
}

/// With L counted, if it can be. That may take seconds.
fn counted(Ready { matchup, awaits_count, .. }: &Ready) -> Matchup {
    let language = &matchup.language;
    let counted = (*awaits_count && language.count().is_none()).then(|| language.counted()).flatten();
    Matchup { language: counted.map_or(language.clone(), Rc::new), ..Matchup::clone(matchup) }
}

pub fn report(prepared: &Prepared<Generate>, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
    let counted = LazyCell::new(|| counted(&prepared.ready));
    // Rows up to a given moment need not wait for the count.
    let matchup: &Matchup = if options.moments.is_some() { &prepared.ready.matchup } else { &counted };
    let cube = matchup.cube();
    let rivals = matchup.rivals();
    let most = most_moments(&prepared.spec);
    if let Some(moments) = options.moments {
        // Where L is not counted, this finds out whether it ends by then.
        matchup.language.size_up_to(moments.saturating_add(1));
    }
    let size = matchup.picks.as_ref().map_or(matchup.language.size(), |picks| picks.len() as u128);
    if options.moments.is_none() && size > u128::from(most) {
        let length = match matchup.language.count() {
            Some(_) => format!("The run has {} moments,", grouped(size)),
            None => "The language is too hard to count, so the run may go".into(),
        };
        let message = format!("{length} past the limit of {}. Give --moments K to stop after K.", grouped(most));
        return Err(LinkError::new(message).into());
    }
    let last = size.min(options.moments.unwrap_or(most).into()) as u32;
    // Moments with an output: a user's last moment has none yet.
    let answered = size.min(u128::from(last) + 1) as u32;
    let mut run = prepared.ready.run.borrow_mut();
    let refused = |refusal: Refusal| {
        LinkError::in_key(if matches!(refusal, Refusal::TooHard(_)) { "adversary" } else { "words" }, refusal)
    };
    // A user's code can fail at any moment, and then nothing must have been written.
    let is_streamed = !options.summary && matchup.program.is_none();
    run.advance_to(if is_streamed { last.min(1) } else { last }.max(matchup.script.length())).map_err(refused)?;
    if let Some(fault) = run.fault() {
        return Err(LinkError::in_key("code", fault).into());
    }
    for i in (0..=last).take_while(|_| !options.summary) {
        if i > run.reached() {
            run.advance_to(last.min(i.saturating_add(SLICE))).map_err(refused)?;
        }
        let answer = |output: Option<Output>| match output.filter(|_| i < answered) {
            Some(Output { word, crucial, mistake }) => Answer { output: Some(Shown(cube, word)), crucial, mistake },
            None => Answer { output: None, crucial: false, mistake: false },
        };
        let Answer { output, crucial, mistake } = answer(run.output(i));
        let versus =
            rivals.iter().zip(run.rivals()).map(|(kind, rival)| (kind.name, answer(rival.output(i)))).collect();
        let print = run.transcript().map(|said| said.turns.get(i as usize).map_or("", |turn| &turn.printed));
        let printed = run.printed(i).map(|word| Shown(cube, word));
        rows.row(&Line { i, printed, output, crucial, mistake, versus, print })?;
    }
    rows.flush()?;
    let score = |flags: &FlagColumn, bound: Option<Bound>| Score {
        mistakes: flags.before(answered),
        bound: bound.map(|bound| Integer(bound.mistakes)),
    };
    let bounds = rivals.iter().map(|kind| (kind.name, counted.bound_of(kind)));
    Ok(rows.summary(&Summary {
        score: score(run.mistakes(), counted.bound()),
        versus: bounds.zip(run.rivals()).map(|((name, bound), rival)| (name, score(rival.mistakes(), bound))).collect(),
        finished: matchup.picks.as_ref().map(|_| !prepared.ready.is_unfinished()),
        goal_met: prepared.spec.goal.map(|goal| run.mistakes().before(answered) >= goal),
    })?)
}
