use serde::Serialize;

use super::{Board, Turn};
use crate::scenario::{Options, Prepared, ReportError, Rows};

#[derive(Serialize)]
struct Line<'a> {
    step: u32,
    /// The number that appeared.
    raised_to: u32,
    r#move: String,
    /// How many zeros, ones, and so on, after the step.
    counts: &'a [u64],
    /// The lemma is about whole steps, so a raise alone has none.
    gold: Option<u64>,
}

#[derive(Serialize)]
struct Summary {
    steps: u32,
    board: Vec<u8>,
    highest: u32,
    /// After the last whole step.
    gold: u64,
    #[serde(flatten)]
    goal: Option<Goal>,
}

#[derive(Serialize)]
struct Goal {
    goal_met: bool,
    goal_step: Option<u32>,
    par: Option<u64>,
}

pub fn report(prepared: &Prepared<Board>, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
    let game = &prepared.ready.game;
    let moves = game.moves().iter().map(Some).chain(prepared.ready.last_raise.then_some(None));
    let mut position = game.after(0);
    let mut summary = Summary { steps: 0, board: Vec::new(), highest: 0, gold: 0, goal: None };
    let mut goal_step = None;
    for choice in moves.take(options.moments.map_or(usize::MAX, |moments| moments as usize)) {
        let raised = match choice {
            Some(choice) => position.step(choice),
            None => position.raise(),
        };
        let raised_to = raised.expect("the game was replayed when it was prepared");
        let gold = choice.map(|_| position.gold());
        summary.steps += 1;
        summary.highest = summary.highest.max(raised_to);
        summary.gold = gold.unwrap_or(summary.gold);
        if prepared.spec.goal == Some(raised_to) {
            goal_step.get_or_insert(summary.steps);
        }
        if !options.summary {
            let r#move = choice.map_or("r".into(), ToString::to_string);
            rows.row(&Line { step: summary.steps, raised_to, r#move, counts: position.counts(), gold })?;
        }
    }
    summary.board =
        position.groups().flat_map(|(number, count)| std::iter::repeat_n(number as u8, count as usize)).collect();
    summary.goal =
        prepared.spec.goal.map(|_| Goal { goal_met: goal_step.is_some(), goal_step, par: Turn::of(prepared).par() });
    Ok(rows.summary(&summary)?)
}
