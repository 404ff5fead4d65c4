//! From a spec to its target, its par and its rounds.

use std::rc::Rc;

use super::Feedback;
use crate::{
    engine::{
        Effort,
        cube::{Cube, WordError},
        feedback::{
            MAX_DIMENSION_WORK, Prover,
            halving::{self, Round},
        },
        language::{Family, FormulaError, Language},
        solver::{BRIEF_SOLVER_WORK, Solver},
    },
    link::LinkError,
    rooms::{generate, solve},
    scenario::{Unready, Workshop},
};

#[derive(Clone)]
pub struct Ready {
    pub family: Rc<Family>,
    /// Each member's words.
    pub languages: Rc<Vec<u64>>,
    /// Its place in the family.
    pub target: usize,
    /// The most mistakes that halving can be made to make on it. None where that search has reached its limit.
    pub par: Option<u32>,
    pub rounds: Rc<Vec<Round>>,
}

pub fn prepare(spec: &mut Feedback, workshop: &mut Workshop) -> Result<Ready, Unready> {
    let n = spec.length.map_or_else(|| solve::least_length(&spec.family), Ok)?;
    if let Some(&first) = spec.words.first().filter(|_| spec.cube.n() != n) {
        return Err(LinkError::in_item("words", 0, WordError::WrongLength { word: spec.cube.show(first), n }).into());
    }
    spec.length = Some(n);
    spec.cube = Cube::new(n);
    let family = generate::family(&spec.family, spec.cube, workshop)?;
    let languages = Solver::languages(&family);

    let named = spec.language.as_deref().map(|source| member(&family, source)).transpose()?;
    let worst = *workshop.shared(format!("halving {n} {named:?} {}", spec.family), |effort| {
        let work = if effort == Effort::Brief { BRIEF_SOLVER_WORK } else { MAX_DIMENSION_WORK };
        let worst = Prover::new(work).halving(&languages, named.map(|place| languages[place])).ok();
        Ok((worst.is_some() || effort == Effort::Full).then_some(worst))
    })?;
    let hardest = worst.and_then(|(_, words)| languages.iter().position(|&language| language == words));
    let target = named.or(hardest).unwrap_or(0);
    spec.language.get_or_insert_with(|| family.members[target].source.as_str().into());

    let rounds = Rc::new(halving::play(&languages, languages[target], &spec.words));
    Ok(Ready { family, languages: Rc::new(languages), target, par: worst.map(|(mistakes, _)| mistakes), rounds })
}

fn member(family: &Family, source: &str) -> Result<usize, LinkError> {
    let in_language = |error| LinkError::in_text("language", source, error);
    let language = Language::parse(source, Some(family.cube.n())).map_err(in_language)?;
    family.find(&language).ok_or_else(|| in_language(FormulaError::new("The target must be a language of the family.")))
}
