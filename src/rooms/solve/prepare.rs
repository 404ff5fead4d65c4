//! From a spec to its family, and the adversary's replies to the picks.

use std::{cell::RefCell, rc::Rc};

use super::Solve;
use crate::{
    engine::{
        Effort,
        cube::{Cube, Word, WordError},
        language::{Family, Parts},
        solver::{BRIEF_SOLVER_WORK, Duel, MAX_SOLVER_LENGTH, MAX_SOLVER_WORK, Solver},
    },
    link::LinkError,
    rooms::generate,
    scenario::{Answer, Unready, Workshop},
};

/// For a family of names alone.
const USUAL_LENGTH: u32 = 3;

/// A few seconds in the worker, and what the page can unpack without being held up for long.
const FORESIGHT_WORK: u64 = 100_000_000;
const MOST_FORESEEN_BYTES: usize = 20_000_000;

/// Under a tenth of a second.
const FORESEEN_REPLY_WORK: u64 = 1_000_000;

#[derive(Clone)]
pub struct Ready {
    pub family: Rc<Family>,
    pub duel: Rc<Duel>,
}

pub fn prepare(spec: &mut Solve, workshop: &mut Workshop) -> Result<Ready, Unready> {
    let n = spec.length.map_or_else(|| least_length(&spec.family), Ok)?;
    if let Some(&first) = spec.picks.first().filter(|_| spec.cube.n() != n) {
        return Err(LinkError::in_item("outputs", 0, WordError::WrongLength { word: spec.cube.show(first), n }).into());
    }
    spec.length = Some(n);
    spec.cube = Cube::new(n);
    let family = generate::family(&spec.family, spec.cube, workshop)?;
    let question = format!("duel {n} {:?} {}", spec.picks, spec.family);
    let foreseen = workshop.foreseen::<RefCell<Solver>>(proofs_of(&family));
    let duel = workshop.shared(question, |effort| {
        let (solver, work) = match (foreseen, effort) {
            (Some(solver), _) => (solver, FORESEEN_REPLY_WORK),
            (None, Effort::Brief) => (Rc::default(), BRIEF_SOLVER_WORK),
            (None, Effort::Full) => (Rc::default(), MAX_SOLVER_WORK),
        };
        let solver = &mut solver.borrow_mut();
        solver.limit = solver.work + work;
        duel(&family, &spec.picks, solver, effort)
    })?;
    Ok(Ready { family, duel })
}

pub fn least_length(family: &str) -> Result<u32, LinkError> {
    let least = Parts::new(family).and_then(|parts| parts.least_length());
    match least.map_err(|error| LinkError::in_text("family", family, error))?.unwrap_or(USUAL_LENGTH) {
        n @ ..=MAX_SOLVER_LENGTH => Ok(n),
        n => Err(LinkError::in_key(
            "family",
            format!("It needs n = {n}, and the solver is limited to {MAX_SOLVER_LENGTH}."),
        )),
    }
}

fn proofs_of(family: &Family) -> String {
    format!("proofs {} {}", family.cube.n(), family.source)
}

/// What the solver proves about the start of every duel. With that the page can reply by itself.
pub fn foresee(family: &Family) -> Option<Answer> {
    let mut solver = Solver::new(FORESIGHT_WORK);
    Duel::foresee(family, &mut solver).ok()?;
    (solver.bytes() <= MOST_FORESEEN_BYTES).then(|| Answer::new(proofs_of(family), Ok(&RefCell::new(solver))))
}

fn duel(family: &Family, picks: &[Word], solver: &mut Solver, effort: Effort) -> Result<Option<Duel>, LinkError> {
    match Duel::play(family, solver, |printed| picks.get(printed.len()).copied()) {
        Ok(duel) if duel.printed.len() < picks.len() => Err(LinkError::in_key(
            "outputs",
            format!("The game is over after {} picks, and the link has more.", duel.printed.len()),
        )),
        Ok(duel) => Ok(Some(duel)),
        Err(_) if effort == Effort::Brief => Ok(None),
        Err(_) => Err(LinkError::in_key("outputs", "The optimal adversary of this family is past the solver's limit.")),
    }
}
