//! The parts of a scenario that can take long to work out. The page gives each a moment; one that needs more becomes a
//! [`Question`] for the worker, and the page tries again with the answer. Everywhere else they are simply worked out.

use std::{cell::RefCell, rc::Rc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Limit, OPTIMAL_WORK, Query};
use crate::engine::{
    language::{Family, FormulaError, Language, MAX_WORK},
    solver::Solver,
};

/// What a caller in a hurry allows. Neither amount of work takes a browser more than about 20 ms.
const HURRIED_MS: f64 = 28.0;
const HURRIED_COMPILING: u64 = 60_000;
const HURRIED_SOLVING: u64 = 150_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// A formula, and the length if one is given.
    Language(String, Option<u32>),
    /// These take a family and its length.
    Family(String, u32),
    Optimum(String, u32),
    /// The keys of a game in the limit.
    Stream(String),
}

impl Question {
    /// As bytes for [`hurried`]. A refusal is an answer too: the caller may have something else to try.
    pub fn answer(&self) -> Vec<u8> {
        match self {
            Question::Language(source, n) => encoded(language(source, *n)),
            Question::Family(source, n) => encoded(family(source, *n)),
            Question::Optimum(source, n) => encoded(family(source, *n).and_then(|family| optimum(&family))),
            Question::Stream(keys) => {
                encoded(Query::parse(keys).and_then(|mut query| Limit::read(&mut query)).map(|game| game.stream))
            }
        }
    }
}

fn encoded(result: Result<impl Serialize, impl ToString>) -> Vec<u8> {
    postcard::to_allocvec(&result.map_err(|error| error.to_string())).expect("an answer is plain data")
}

pub type Answers = Vec<(Question, Rc<[u8]>)>;

struct Hurry {
    answers: Answers,
    clock: fn() -> f64,
    deadline: f64,
    unanswered: Option<Question>,
}

thread_local! {
    /// Not an argument, since every reading and every edit of a scenario would have to pass it on.
    static HURRY: RefCell<Option<Hurry>> = const { RefCell::new(None) };
}

/// Runs `act` in a hurry, by `clock` in milliseconds. If a question comes back, `act` has failed for want of its answer.
pub fn hurried(answers: Answers, clock: fn() -> f64, act: &dyn Fn()) -> Option<Question> {
    HURRY.set(Some(Hurry { answers, clock, deadline: clock() + HURRIED_MS, unanswered: None }));
    act();
    HURRY.take()?.unanswered
}

/// For what is known to be quick, and must not fail.
pub(super) fn unhurried<T>(act: impl FnOnce() -> T) -> T {
    let hurry = HURRY.take();
    let result = act();
    HURRY.set(hurry);
    result
}

/// False once a caller in a hurry has waited long enough.
pub(super) fn in_time() -> bool {
    HURRY.with_borrow(|hurry| hurry.as_ref().is_none_or(|hurry| (hurry.clock)() < hurry.deadline))
}

fn allowance(hurried: u64, full: u64) -> u64 {
    if HURRY.with_borrow(Option::is_some) { hurried } else { full }
}

/// The answer if it is known, or else what `work` makes of it.
pub(super) fn ask<T: DeserializeOwned>(
    question: Question,
    work: impl FnOnce() -> Result<T, FormulaError>,
) -> Result<T, FormulaError> {
    match known(&question)?.and_then(|bytes| postcard::from_bytes::<Result<T, String>>(&bytes).ok()) {
        Some(answer) => answer.map_err(FormulaError::new),
        None => work().inspect_err(|error| postpone(question, error)),
    }
}

/// After one question has gone unanswered all fail, or a caller might take a second choice for the result.
fn known(question: &Question) -> Result<Option<Rc<[u8]>>, FormulaError> {
    HURRY.with_borrow(|hurry| match hurry {
        Some(Hurry { unanswered: Some(_), .. }) => Err(FormulaError::postponed()),
        Some(Hurry { answers, .. }) => {
            Ok(answers.iter().find(|known| known.0 == *question).map(|known| known.1.clone()))
        }
        None => Ok(None),
    })
}

fn postpone(question: Question, error: &FormulaError) {
    HURRY.with_borrow_mut(|hurry| {
        hurry.iter_mut().for_each(|hurry| hurry.unanswered = error.out_of_work.then(|| question.clone()))
    });
}

pub(super) fn language(source: &str, n: Option<u32>) -> Result<Language, FormulaError> {
    ask(Question::Language(source.into(), n), || {
        Language::parse_within(source, n, allowance(HURRIED_COMPILING, MAX_WORK))
    })
}

pub(super) fn family(source: &str, n: u32) -> Result<Family, FormulaError> {
    ask(Question::Family(source.into(), n), || {
        Family::parse_within(source, n, allowance(HURRIED_COMPILING, MAX_WORK), &in_time)
    })
}

/// With the solver that proved it. None if it is past [`OPTIMAL_WORK`].
pub(super) fn optimum(family: &Family) -> Result<Option<(u32, Solver)>, FormulaError> {
    ask(Question::Optimum(family.source.clone(), family.cube.n()), || {
        let mut solver = Solver::new(allowance(HURRIED_SOLVING, OPTIMAL_WORK));
        match solver.bounds(family, |_, _| {}).exact() {
            None if solver.limit < OPTIMAL_WORK => Err(FormulaError::postponed()),
            optimum => Ok(optimum.map(|optimum| (optimum, solver))),
        }
    })
}
