use serde::Serialize;

use super::{Options, ReportError, Rows};
use crate::scenario::Board;

#[derive(Serialize)]
struct Line<'a> {
    step: u32,
    /// The number that appeared.
    raised_to: u32,
    r#move: String,
    /// How many zeros, ones, and so on, after the step.
    counts: &'a [u64],
    gold: u64,
}

#[derive(Serialize)]
struct Summary {
    steps: u32,
    board: Vec<u8>,
    highest: u32,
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

pub fn report(scenario: &Board, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
    let moves = scenario.game.moves().iter().map(Some).chain(scenario.last_raise.then_some(None));
    let (mut position, mut steps, mut highest, mut goal_step) = (scenario.game.after(0), 0, 0, None);
    for choice in moves.take(options.moments.map_or(usize::MAX, |moments| moments as usize)) {
        let raised = match choice {
            Some(choice) => position.step(choice),
            None => position.raise(),
        };
        let raised_to = raised.expect("the link was checked when it was read");
        (steps, highest) = (steps + 1, highest.max(raised_to));
        goal_step = goal_step.or((scenario.goal == Some(raised_to)).then_some(steps));
        if !options.summary {
            let r#move = choice.map_or("r".into(), ToString::to_string);
            rows.row(&Line { step: steps, raised_to, r#move, counts: position.counts(), gold: position.gold() })?;
        }
    }
    let board =
        position.groups().flat_map(|(number, count)| std::iter::repeat_n(number as u8, count as usize)).collect();
    let goal = scenario.goal.map(|_| Goal { goal_met: goal_step.is_some(), goal_step, par: scenario.par() });
    Ok(rows.summary(&Summary { steps, board, highest, gold: position.gold(), goal })?)
}
