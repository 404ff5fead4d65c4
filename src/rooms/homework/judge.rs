//! Replaying an answer on its problem.

use super::{Homework, Problem};
use crate::{
    engine::board::steps_needed,
    link::LinkError,
    rooms::{
        board::{Board, Turn},
        generate::{Generate, advance},
        play::{Game, Outcome, Play, Puzzle},
    },
    scenario::{Prepared, Timer, Unready, Workshop},
    text::{counted, grouped},
};

/// Of a run, however large its language. It keeps a sheet of long answers quick.
pub const MAX_MOMENTS: u32 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub is_solved: bool,
    /// Such as "Forces 3 of 4 mistakes."
    pub result: String,
}

/// How far a run is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// What the student has seen, so that a homework's ticks are its marks.
    AsPlayed,
    /// For a link of the Generate room: the problem's adversary prints the rest, as it does for `unseen run`.
    ToTheEnd,
}

impl Verdict {
    pub fn zero(reason: impl ToString) -> Self {
        Verdict { is_solved: false, result: reason.to_string() }
    }
}

impl Homework {
    /// One for each problem. `workshop` has no limit.
    pub fn mark(&self, id: &str, answers: &[String], extent: Extent, workshop: &mut Workshop) -> Vec<Verdict> {
        let verdict = |(place, answer): (usize, &String)| {
            let problem = self.variant(place, id, workshop);
            let verdict = problem.and_then(|problem| judge(&problem, answer, self.par_only, extent, workshop));
            verdict.unwrap_or_else(|unready| Verdict::zero(unready.into_error()))
        };
        answers.iter().enumerate().map(verdict).collect()
    }
}

/// An answer that cannot be played is a zero, and no error.
pub fn judge(
    problem: &Problem,
    answer: &str,
    par_only: bool,
    extent: Extent,
    workshop: &mut Workshop,
) -> Result<Verdict, Unready> {
    if answer.is_empty() {
        return Ok(Verdict::zero("No moves were made."));
    }
    let verdict =
        problem.answered(answer).map_err(Unready::from).and_then(|Problem { puzzle, .. }| match puzzle.game {
            Game::Board(board) => on_the_board(board, puzzle.given, par_only, workshop),
            Game::Adversary(run) => as_the_adversary(run, extent, workshop),
            Game::Generator(_) => as_the_generator(puzzle, workshop),
        });
    match verdict {
        Err(Unready::Invalid(reason) | Unready::Ends { reason, .. }) => {
            Ok(Verdict::zero(format!("The moves do not fit the problem. {reason}")))
        }
        other => other,
    }
}

fn on_the_board(board: Board, given: u32, par_only: bool, workshop: &mut Workshop) -> Result<Verdict, Unready> {
    let goal = board.goal.unwrap_or(1);
    let turn = Turn::of(&Prepared::new(board, None, workshop)?);
    let Some(step) = turn.won() else {
        return Ok(Verdict::zero(format!("Makes a {}, and no {goal}.", turn.appeared().len())));
    };
    let steps = step.saturating_sub(given);
    let par = steps_needed(&turn.game.after(given), goal).unwrap_or(0);
    let result = format!("Makes a {goal} in {}; par is {}.", counted(steps, "step"), grouped(par));
    Ok(Verdict { is_solved: !par_only || u64::from(steps) == par, result })
}

fn as_the_adversary(run: Generate, extent: Extent, workshop: &mut Workshop) -> Result<Verdict, Unready> {
    let goal = run.goal.unwrap_or(0);
    let prepared = Prepared::new(run, None, workshop)?;
    if prepared.at > MAX_MOMENTS {
        return Err(LinkError::new(format!("An answer is limited to {} words.", grouped(MAX_MOMENTS))).into());
    }
    let last = if extent == Extent::ToTheEnd { prepared.moments().last.min(MAX_MOMENTS) } else { prepared.at };
    // In one go: each slice would find the run rewound for the problem without its answer.
    let run = &mut prepared.ready.run.borrow_mut();
    advance(run, prepared.at, Timer::ENDLESS, |_| false)?;
    advance(run, last, Timer::ENDLESS, |run| run.mistakes().total() >= goal)?;
    let made = run.mistakes().through(last).min(goal);
    Ok(Verdict { is_solved: made == goal, result: format!("Forces {made} of {}.", counted(goal, "mistake")) })
}

fn as_the_generator(puzzle: Puzzle, workshop: &mut Workshop) -> Result<Verdict, Unready> {
    let table = Prepared::new(Play::Puzzle(puzzle.into()), None, workshop)?.ready.expect("a puzzle has a table");
    let standing = table.standing();
    let result = match standing.outcome {
        None => "The game is not finished.".into(),
        Some(_) => format!("Makes {}; the optimum is {}.", counted(standing.score, "mistake"), standing.par),
    };
    Ok(Verdict { is_solved: standing.outcome == Some(Outcome::Par), result })
}
