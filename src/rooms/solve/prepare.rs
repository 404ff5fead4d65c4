//! From a spec to its family, and the adversary's replies to the picks.

use std::rc::Rc;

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
    scenario::{Unready, Workshop},
};

/// For a family of names alone.
const USUAL_LENGTH: u32 = 3;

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
    let duel = workshop.shared(question, |effort| duel(&family, &spec.picks, effort))?;
    Ok(Ready { family, duel })
}

fn least_length(family: &str) -> Result<u32, LinkError> {
    let least = Parts::new(family).and_then(|parts| parts.least_length());
    match least.map_err(|error| LinkError::in_text("family", family, error))?.unwrap_or(USUAL_LENGTH) {
        n @ ..=MAX_SOLVER_LENGTH => Ok(n),
        n => Err(LinkError::in_key(
            "family",
            format!("It needs n = {n}, and the solver is limited to {MAX_SOLVER_LENGTH}."),
        )),
    }
}

fn duel(family: &Family, picks: &[Word], effort: Effort) -> Result<Option<Duel>, LinkError> {
    let mut solver = Solver::new(if effort == Effort::Brief { BRIEF_SOLVER_WORK } else { MAX_SOLVER_WORK });
    match Duel::play(family, &mut solver, |printed| picks.get(printed.len()).copied()) {
        Ok(duel) if duel.printed.len() < picks.len() => Err(LinkError::in_key(
            "outputs",
            format!("The game is over after {} picks, and the link has more.", duel.printed.len()),
        )),
        Ok(duel) => Ok(Some(duel)),
        Err(_) if effort == Effort::Brief => Ok(None),
        Err(_) => Err(LinkError::in_key("outputs", "The optimal adversary of this family is past the solver's limit.")),
    }
}
