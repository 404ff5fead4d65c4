//! A family's optimum, and each generator's worst case over all its members and orders.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    cube::{Cube, Marked, Word},
    generation::{Adversary, Item, Run},
    language::{Family, Language, Parts},
    random::Random,
    scenario::{ADVERSARIES, GENERATORS, Generate, GeneratorKind, KnownFamily, OPTIMAL_WORK, Promise, Setup, Solve},
    solver::{Bounds, Duel, MAX_SOLVER_LENGTH, Optimal, Solver},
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

/// The worst run that was found for one generator.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// Its place in [`GENERATORS`].
    pub generator: usize,
    pub mistakes: u32,
    /// Whether no run is worse. If not, it is a lower bound.
    pub exact: bool,
    pub language: String,
    /// Its place in [`ADVERSARIES`]. It prints what `order` does not.
    pub adversary: usize,
    pub order: Vec<u64>,
    /// For an `optimal` that is too slow to work out while a link opens: its outputs, to be replayed by hand.
    pub outputs: Option<Vec<u64>>,
}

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

impl Case {
    /// As a run in the Generate room, at its first moment.
    pub fn scenario(&self, n: u32, family: Option<&KnownFamily>) -> Result<Generate, String> {
        let (generator, language) =
            (&GENERATORS[self.generator], Language::parse(&self.language, Some(n)).map_err(|error| error.message)?);
        let weights = GENERATORS.iter().find(|kind| self.outputs.is_some() && kind.name == "weights");
        Ok(Generate {
            generator: weights.unwrap_or(generator),
            outputs: self.outputs.as_ref().map(|outputs| Rc::new(outputs.iter().copied().map(Word).collect())),
            family: family.filter(|_| generator.promise == Promise::Family).cloned(),
            adversary: &ADVERSARIES[self.adversary],
            script: Rc::new(self.order.iter().map(|&word| Item::Word(Word(word))).collect()),
            ..Generate::new(language)
        })
    }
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
        for (generator, kind) in GENERATORS.iter().enumerate().filter(|kind| kind.1.promise != Promise::Nothing) {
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

fn best_play(generator: usize, optimal: Optimal, family: &Rc<Family>, work: u64) -> Option<Case> {
    let (mistakes, duel) = (optimal.optimum(), Duel::against(optimal, family).ok()?);
    Some(Case {
        generator,
        mistakes,
        exact: true,
        language: family.members[duel.member].source.clone(),
        adversary: 0,
        order: duel.printed,
        outputs: (work > OPTIMAL_WORK).then_some(duel.outputs),
    })
}

fn finish(kind: &GeneratorKind, language: &Rc<Language>, setup: Setup, adversary: Box<dyn Adversary>) -> Option<Run> {
    let mut run = Run::new(
        language.clone(),
        Marked::new(setup.cube),
        vec![(kind.build)(setup).ok()?],
        adversary,
        Default::default(),
    );
    run.advance_to(u32::MAX).ok().map(|()| run)
}

/// The worse of two runs: `spiteful` is greedy, and on some families dictionary order does more harm.
fn spite(generator: usize, language: &Rc<Language>, setup: Setup) -> Option<Case> {
    let kind = &GENERATORS[generator];
    let play = |adversary: usize| {
        let run = finish(kind, language, setup, (ADVERSARIES[adversary].build)(language, kind, setup).ok()?)?;
        let (mistakes, language) = (run.mistakes().total(), language.source().into());
        Some(Case { generator, mistakes, exact: false, language, adversary, order: Vec::new(), outputs: None })
    };
    let tried = (0..ADVERSARIES.len()).filter(|&place| matches!(ADVERSARIES[place].name, "dictionary" | "spiteful"));
    tried.filter_map(play).max_by_key(|case| case.mistakes)
}

/// Stops when the steps run out, with the worst found so far.
fn exhaustive(
    generator: usize,
    members: impl Iterator<Item = Rc<Language>>,
    setup: Setup,
    mut steps: u64,
) -> Option<Case> {
    let (kind, mut worst, mut exact) = (&GENERATORS[generator], None, true);
    for language in members {
        let most = kind.bound(&language, setup).unwrap_or(language.size());
        if worst.as_ref().is_some_and(|(mistakes, _, _)| most <= u128::from(*mistakes)) {
            continue;
        }
        let mut search = kind.worst_case(&language, setup, steps).ok()?;
        let (allowed, found) = (search.allowance.max(1), search.mistakes());
        // The search counts a large generator's steps as more than one.
        steps = steps * search.allowance / allowed;
        match found {
            Ok(mistakes) if worst.as_ref().is_none_or(|worst| mistakes > worst.0) => {
                worst = Some((mistakes, language, search))
            }
            Ok(_) => {}
            Err(_) => {
                exact = false;
                break;
            }
        }
    }
    let (mistakes, language, search) = worst?;
    let run = finish(kind, &language, setup, Box::new(search.adversary()))?;
    let order = run.marked().until(run.reached()).map(|word| word.0).collect();
    Some(Case { generator, mistakes, exact, language: language.source().into(), adversary: 0, order, outputs: None })
}
