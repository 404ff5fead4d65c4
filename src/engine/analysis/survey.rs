//! A family's optimum, and each generator's worst case over all its members and orders.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::case::{Case, best_play, exhaustive, spite};
use crate::{
    engine::{
        cube::Cube,
        language::{Family, Language, Parts},
        random::Random,
        solver::{Bounds, Duel, MAX_SOLVER_LENGTH, Optimal, Solver},
    },
    scenario::{GENERATORS, KnownFamily, Setup, Solve},
};

/// What a survey may spend.
#[derive(Clone, Copy)]
pub struct Limits {
    /// On the optimum, in the solver's units.
    pub optimum: u64,
    /// On each generator's exact worst case, in its steps.
    pub steps: u64,
}

/// For the length asked about: up to a minute on the optimum, and a few seconds on each generator.
pub const THOROUGH: Limits = Limits { optimum: 600_000_000, steps: 1_500_000 };

/// For the other lengths of a sweep.
const BRIEF: Limits = Limits { optimum: 8_000_000, steps: 150_000 };

/// A sweep ends here: `spiteful` then plays 1,024 moments a run.
pub const LAST_SWEPT: u32 = 10;

/// The members that `spiteful` is tried on where the exact search ends.
const SAMPLES: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    pub n: u32,
    /// None where there are too many to list.
    pub languages: Option<u32>,
    pub bounds: Option<Bounds>,
    /// The solver's work so far.
    pub work: u64,
    pub cases: Vec<Case>,
    /// For a union of a few named families: each with the bounds on its own optimum.
    pub parts: Vec<(String, Bounds)>,
}

impl Survey {
    fn new(n: u32, family: Option<&Family>) -> Self {
        Survey {
            n,
            languages: family.map(|family| family.members.len() as u32),
            bounds: None,
            work: 0,
            cases: Vec::new(),
            parts: Vec::new(),
        }
    }

    /// The optimum alone, with its generator if it was found.
    pub fn optimum(family: &Rc<Family>, limit: u64, report: &mut dyn FnMut(&Survey)) -> (Self, Option<Optimal>) {
        let (mut survey, mut solver) = (Survey::new(family.cube.n(), Some(family)), Solver::new(limit));
        let bounds =
            solver.bounds(family, |bounds, work| report(&Survey { bounds: Some(bounds), work, ..survey.clone() }));
        (survey.bounds, survey.work) = (Some(bounds), solver.work);
        (survey, bounds.exact().map(|optimum| Optimal::knowing(family.clone(), optimum, solver)))
    }

    /// `known` is the family `source` at length n, if it can be listed.
    pub fn of(
        source: &str,
        n: u32,
        known: Option<&KnownFamily>,
        limits: Limits,
        report: &mut dyn FnMut(&Survey),
    ) -> Self {
        let solvable = known.map(|known| &known.family).filter(|_| n <= MAX_SOLVER_LENGTH);
        let (mut survey, optimal) = match solvable {
            Some(family) => Survey::optimum(family, limits.optimum, report),
            None => (Survey::new(n, known.map(|known| &*known.family)), None),
        };
        if let Some(names) =
            Parts::new(source).ok().map(|parts| parts.names()).filter(|names| (2..=3).contains(&names.len()))
        {
            let solve = |name: &str| {
                Some((name.into(), Solver::new(BRIEF.optimum).bounds(&Family::parse(name, n).ok()?, |_, _| {})))
            };
            survey.parts = names.into_iter().filter(|_| solvable.is_some()).filter_map(solve).collect();
        }
        report(&survey);
        let work = survey.work;
        let compile = |source: &str| Language::parse(source, Some(n)).ok().map(Rc::new);
        let (setup, mut random) = (Setup { cube: Cube::new(n), seed: 1, family: known }, Random::new(n.into()));
        let drawn = Parts::new(source)
            .into_iter()
            .flat_map(|parts| [(); SAMPLES].map(|()| parts.draw(setup.cube, &mut random)));
        let samples: Vec<Rc<Language>> = drawn.filter_map(|source| compile(&source)).collect();
        for (generator, kind) in GENERATORS.iter().enumerate().filter(|kind| !kind.1.draws_lots()) {
            survey.cases.extend(match kind.name {
                "optimal" => optimal
                    .clone()
                    .zip(solvable)
                    .and_then(|(optimal, family)| best_play(generator, optimal, family, work)),
                _ => {
                    let members = solvable
                        .into_iter()
                        .flat_map(|family| &family.members)
                        .filter_map(|member| compile(&member.source));
                    let searched = exhaustive(generator, members, setup, limits.steps);
                    let sampled = samples.iter().filter(|_| searched.as_ref().is_none_or(|case| !case.exact));
                    let sampled: Vec<Case> = sampled.filter_map(|language| spite(generator, language, setup)).collect();
                    searched
                        .into_iter()
                        .chain(sampled)
                        .reduce(|best, case| if case.mistakes > best.mistakes { case } else { best })
                }
            });
            report(&survey);
        }
        survey
    }

    /// Each length up to [`LAST_SWEPT`] but `except`, where the family makes sense.
    pub fn sweep(source: &str, except: u32, mut report: impl FnMut(Survey)) {
        let least = Parts::new(source).and_then(|parts| parts.least_length()).ok().flatten().unwrap_or(1);
        for n in (least..=LAST_SWEPT).filter(|&n| n != except) {
            // `weights` costs the family's size times 2ⁿ a run, so it leaves the sweep first.
            let known = Family::parse(source, n)
                .ok()
                .filter(|family| family.members.len() << n <= 1 << 22)
                .map(KnownFamily::new);
            let survey = Survey::of(source, n, known.as_ref(), BRIEF, &mut |_| {});
            if !survey.cases.is_empty() {
                report(survey);
            }
        }
    }
}

/// The optimal adversary's replies to the user's picks.
pub fn duel(scenario: &Solve) -> Result<Duel, String> {
    let pick = |printed: &[u64]| scenario.outputs.get(printed.len()).copied();
    match Duel::play(scenario.family(), &mut Solver::new(THOROUGH.optimum), pick) {
        Ok(duel) if duel.printed.len() < scenario.outputs.len() => {
            Err(format!("The game is over after {} picks, and the link has more.", duel.printed.len()))
        }
        Ok(duel) => Ok(duel),
        Err(_) => Err("The optimal adversary of this family is past the solver's limit.".into()),
    }
}
