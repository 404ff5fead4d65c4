//! A family's optimum, and each generator's worst case over all its members and orders.

use std::{cell::RefCell, rc::Rc};

use serde::{Deserialize, Serialize};

use super::case::{Case, Hunt};
use crate::engine::{
    code::Program,
    cube::Cube,
    feedback::Dimensions,
    generation::{GENERATORS, Promise, Setup, Trait, generators::Optimal},
    language::{Family, Language, Parts},
    random::Random,
    solver::{Bounds, MAX_SOLVER_LENGTH, MAX_SOLVER_WORK, Solver},
};

/// What a survey may spend.
#[derive(Clone, Copy)]
pub struct Limits {
    /// On the optimum, in the solver's units.
    pub optimum: u64,
    /// On each generator's exact worst case, in its steps.
    pub steps: u64,
    /// Whether it finds the dimensions too.
    pub has_dimensions: bool,
}

/// For the length asked about: a few seconds on each generator.
pub const THOROUGH: Limits = Limits { optimum: MAX_SOLVER_WORK, steps: 1_500_000, has_dimensions: true };

/// For the other lengths of a sweep.
const QUICK: Limits = Limits { optimum: 8_000_000, steps: 150_000, has_dimensions: false };

/// For a user's code, each of whose calls counts as many: enough for a quick rule without memory at n = 4.
const CODE_STEPS: u64 = 40_000_000;

/// A sweep ends here: a probe then plays 1,024 moments a run.
pub const LAST_SWEPT: u32 = 10;

/// The members that are probed where the exact search ends.
const SAMPLES: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    pub n: u32,
    /// None where there are too many to list.
    pub languages: Option<u32>,
    pub bounds: Option<Bounds>,
    /// The work on the optimum so far.
    pub work: u64,
    /// Whether that search has reached its limit.
    pub gave_up: bool,
    pub cases: Vec<Case>,
    /// The generators whose cases are still to come, by their places.
    pub awaited: Vec<usize>,
    /// For a union of a few named families: each with the bounds on its own optimum.
    pub parts: Vec<(String, Bounds)>,
    /// The generators that some member is outside the class of, by their places. None until that is known.
    pub strangers: Option<Vec<usize>>,
    pub dimensions: Option<Dimensions>,
}

impl Survey {
    /// Before any search. `family` is None if it cannot be listed. A user's code comes first.
    pub fn new(n: u32, family: Option<&Family>, has_code: bool) -> Self {
        let with = |wanted| (0..GENERATORS.len()).filter(move |&place| GENERATORS[place].has(wanted));
        let left_out: Vec<usize> = with(Trait::DrawsLots).chain(with(Trait::RunsCode)).collect();
        let built_in = (0..GENERATORS.len()).filter(|place| !left_out.contains(place));
        Survey {
            n,
            languages: family.map(|family| family.members.len() as u32),
            awaited: with(Trait::RunsCode).filter(|_| has_code).chain(built_in).collect(),
            ..Survey::default()
        }
    }

    /// That of the user's code, once there is one.
    pub fn own_case(&self) -> Option<&Case> {
        self.cases.iter().find(|case| case.kind().has(Trait::RunsCode))
    }

    /// Searches for the optimum, and returns the solver with what it has proved.
    pub fn solve(&mut self, family: &Family, limit: u64, report: &mut dyn FnMut(&Survey)) -> Solver {
        let mut solver = Solver::new(limit);
        let bounds =
            solver.bounds(family, |bounds, work| report(&Survey { bounds: Some(bounds), work, ..self.clone() }));
        self.bounds = Some(bounds);
        self.work = solver.work;
        self.gave_up = bounds.exact().is_none();
        solver
    }

    /// `family` is the family `source` at length n, if it can be listed.
    pub fn of(
        source: &str,
        n: u32,
        family: Option<&Rc<Family>>,
        program: Option<&Program>,
        limits: Limits,
        report: &mut dyn FnMut(&Survey),
    ) -> Self {
        let mut survey = Survey::new(n, family.map(Rc::as_ref), program.is_some());
        let setup = Setup { program, ..Setup::new(Cube::new(n), family) };
        let samples = samples(source, setup.cube);
        survey.strangers = Some(strangers(family.filter(|_| n <= MAX_SOLVER_LENGTH), &samples, setup));
        if program.is_some() {
            // Whoever is typing should hear of a fault before any long search.
            survey.cases.extend(Hunt { generator: survey.awaited[0], setup }.probe(&samples));
            report(&survey);
        }

        let solvable = family.filter(|_| n <= MAX_SOLVER_LENGTH);
        let mut solver = Solver::default();
        if let Some(family) = solvable {
            solver = survey.solve(family, limits.optimum, report);
            survey.parts = parts(source, n);
            report(&survey);
            survey.dimensions = limits.has_dimensions.then(|| Dimensions::of(&Solver::languages(family)));
        }
        report(&survey);

        // What is left to search is no harder than what has been solved.
        solver.limit = u64::MAX;
        let solver = Rc::new(RefCell::new(solver));
        let optimum = solvable.zip(survey.bounds.and_then(Bounds::exact));
        let optimal = optimum.map(|(family, optimum)| Optimal::searching(family.clone(), optimum, solver.clone()));
        let setup = Setup { optimal: optimal.as_ref(), ..setup };
        while !survey.awaited.is_empty() {
            let hunt = Hunt { generator: survey.awaited.remove(0), setup };
            let kind = &GENERATORS[hunt.generator];
            let probed = survey.cases.pop_if(|case| case.generator == hunt.generator);
            let case = if kind.has(Trait::Solves) {
                hunt.best_play(&mut Solver::new(4 * survey.work + 1_000_000))
            } else if probed.as_ref().is_some_and(Case::is_final) {
                probed
            } else {
                let members = solvable.iter().flat_map(|family| &family.members);
                let steps = if kind.has(Trait::RunsCode) { CODE_STEPS } else { limits.steps };
                let searched = hunt.exhaust(members.filter_map(|member| compile(&member.source, n)), steps);
                let at_least = survey.bounds.map_or(0, |bounds| bounds.lower);
                improved(searched, hunt, &samples, at_least, limits.steps / 10, &mut solver.borrow_mut())
            };
            survey.cases.extend(case);
            report(&survey);
        }
        survey
    }

    /// One length of a sweep. None where the family makes no sense at that length.
    pub fn swept(source: &str, n: u32) -> Option<Self> {
        let least = Parts::new(source).and_then(|parts| parts.least_length()).ok().flatten().unwrap_or(1);
        if n < least {
            return None;
        }
        // `weights` costs the family's size times 2ⁿ a run, so it leaves the sweep first.
        let family = Family::parse(source, n).ok().filter(|family| family.members.len() << n <= 1 << 22);
        let survey = Survey::of(source, n, family.map(Rc::new).as_ref(), None, QUICK, &mut |_| {});
        Some(survey).filter(|survey| !survey.cases.is_empty())
    }

    pub fn is_stranger(&self, generator: usize) -> bool {
        self.strangers.as_ref().is_some_and(|strangers| strangers.contains(&generator))
    }
}

fn strangers(family: Option<&Rc<Family>>, samples: &[Rc<Language>], setup: Setup) -> Vec<usize> {
    let members = family.iter().flat_map(|family| &family.members);
    let mut fitting: Vec<usize> =
        (0..GENERATORS.len()).filter(|&place| matches!(GENERATORS[place].promise, Promise::Class(_))).collect();
    let mut strangers = Vec::new();
    for language in samples.iter().cloned().chain(members.filter_map(|member| compile(&member.source, setup.cube.n())))
    {
        strangers.extend(fitting.extract_if(.., |place| !GENERATORS[*place].is_kept_by(&language, setup)));
        if fitting.is_empty() {
            break;
        }
    }
    strangers
}

fn compile(source: &str, n: u32) -> Option<Rc<Language>> {
    Language::parse(source, Some(n)).ok().map(Rc::new)
}

fn parts(source: &str, n: u32) -> Vec<(String, Bounds)> {
    let names = Parts::new(source).map(|parts| parts.names()).unwrap_or_default();
    let solve =
        |name: &str| Some((name.into(), Solver::new(QUICK.optimum).bounds(&Family::parse(name, n).ok()?, |_, _| {})));
    if (2..=3).contains(&names.len()) { names.into_iter().filter_map(solve).collect() } else { Vec::new() }
}

fn samples(source: &str, cube: Cube) -> Vec<Rc<Language>> {
    let Ok(parts) = Parts::new(source) else { return Vec::new() };
    let mut random = Random::new(cube.n().into());
    (0..SAMPLES).filter_map(|_| compile(&parts.draw(cube, &mut random), cube.n())).collect()
}

/// A search for a worse order on each language that has been tried, where the generator's bound leaves room for one.
fn worsened(mut worst: Case, hunt: Hunt, samples: &[Rc<Language>], steps: u64) -> Case {
    let tried = compile(&worst.language, hunt.setup.cube.n());
    for language in tried.iter().chain(samples) {
        let bound = hunt.kind().bound_on(language, hunt.setup);
        if bound.is_some_and(|bound| bound.mistakes > u128::from(worst.mistakes))
            && hunt.kind().promise != Promise::Family
            && let Some(start) = hunt.spell(language, Vec::new(), 0)
        {
            // What is proved of one member says nothing of the others.
            worst = worst.or_worse(Case { exact: false, ..hunt.worsen_within(language, start, steps) });
        }
    }
    worst
}

/// Where the exact search gave up: the worst of what it found, of the probes, of `steps` more of search on each sample,
/// and of the optimal adversary, who forces `at_least` from every generator.
fn improved(
    searched: Option<Case>,
    hunt: Hunt,
    samples: &[Rc<Language>],
    at_least: u32,
    steps: u64,
    solver: &mut Solver,
) -> Option<Case> {
    if searched.as_ref().is_some_and(Case::is_final) {
        return searched;
    }
    let worst = searched.into_iter().chain(hunt.probe(samples)).reduce(Case::or_worse)?;
    let worst = worsened(worst, hunt, samples, steps);
    if worst.is_final() || worst.mistakes >= at_least {
        return Some(worst);
    }
    let limit = std::mem::replace(&mut solver.limit, solver.work + MAX_SOLVER_WORK);
    let forced = hunt.force(solver, at_least);
    solver.limit = limit;
    Some(forced.unwrap_or(Case { mistakes: at_least, ..worst }))
}
