//! One generator's worst run on a family: by exact search where that ends, and otherwise against quicker adversaries.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::orders::MAX_ORDER_WORDS;
use crate::engine::{
    code::Fault,
    cube::{Marked, Word},
    generation::{ADVERSARIES, Adversary, GENERATORS, GeneratorKind, Item, Run, Script, Setup, Trait, adversaries},
    language::Language,
    solver::{Duel, Solver, WorstCase},
};

const LONGEST_DENSE_RUN: u32 = 1 << 20;
const LONGEST_HASHED_RUN: u32 = 1 << 16;
const LONGEST_CODE_RUN: u32 = 256;

/// The worst run that was found for one generator.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// Its place in [`GENERATORS`].
    pub generator: usize,
    pub mistakes: u32,
    /// Whether no run is worse. If not, the search reached its limit, and this is a lower bound.
    pub exact: bool,
    pub language: String,
    /// Its place in [`ADVERSARIES`]. It prints what `order` does not.
    pub adversary: usize,
    pub order: Vec<Word>,
    /// Where a user's code fails in this run. Such a run is worse than any other.
    pub fault: Option<Fault>,
}

impl Case {
    pub fn kind(&self) -> &'static GeneratorKind {
        &GENERATORS[self.generator]
    }

    /// Whether there is no need to look further.
    pub(super) fn is_final(&self) -> bool {
        self.exact || self.fault.is_some()
    }

    /// Itself on a tie.
    pub(super) fn or_worse(self, other: Case) -> Case {
        if (other.fault.is_some(), other.mistakes) > (self.fault.is_some(), self.mistakes) { other } else { self }
    }
}

/// Looks for the worst run of one generator.
#[derive(Clone, Copy)]
pub struct Hunt<'a> {
    /// Its place in [`GENERATORS`].
    pub generator: usize,
    pub setup: Setup<'a>,
}

impl<'a> Hunt<'a> {
    pub fn new(kind: &GeneratorKind, setup: Setup<'a>) -> Self {
        Hunt { generator: GENERATORS.iter().position(|other| other == kind).expect("every kind is listed"), setup }
    }

    pub(super) fn kind(self) -> &'static GeneratorKind {
        &GENERATORS[self.generator]
    }

    /// How many moments of a run are counted: all, unless that would take more than a moment's time or much memory.
    pub fn moments(self, language: &Language) -> u32 {
        let most = match language.cube().dense_size() {
            _ if self.kind().has(Trait::RunsCode) => LONGEST_CODE_RUN,
            Some(_) => LONGEST_DENSE_RUN,
            None => LONGEST_HASHED_RUN,
        };
        language.size_up_to(most)
    }

    fn finish(self, language: &Rc<Language>, adversary: Box<dyn Adversary>, script: Script) -> Option<Run> {
        let generator = (self.kind().build)(self.setup).ok()?;
        let mut run =
            Run::new(language.clone(), Marked::new(self.setup.cube), vec![generator], adversary, script.into());
        run.advance_to(self.moments(language)).ok()?;
        Some(run)
    }

    /// The run in which `order` is printed, and then the words of the adversary at that place.
    fn run(self, language: &Rc<Language>, order: &[Word], adversary: usize) -> Option<Run> {
        let printer = ADVERSARIES[adversary].start(language, self.kind(), self.setup).ok()?;
        self.finish(language, printer, order.iter().copied().map(Item::Word).collect())
    }

    fn play(self, language: &Rc<Language>, order: Vec<Word>, adversary: usize) -> Option<Case> {
        Some(self.case(&self.run(language, &order, adversary)?, order, adversary))
    }

    /// The same run, with all its words written out if they are few enough.
    pub fn spell(self, language: &Rc<Language>, order: Vec<Word>, adversary: usize) -> Option<Case> {
        let run = self.run(language, &order, adversary)?;
        if run.reached() > MAX_ORDER_WORDS {
            return Some(self.case(&run, order, adversary));
        }
        Some(self.case(&run, run.marked().until(run.reached()).collect(), adversaries::usual(language)))
    }

    /// The worst order, from a `search` that has ended.
    pub(super) fn order_of(self, language: &Rc<Language>, search: WorstCase) -> Option<Vec<Word>> {
        let run = self.finish(language, Box::new(search.adversary()), Script::default())?;
        Some(run.marked().until(run.reached()).collect())
    }

    fn case(self, run: &Run, order: Vec<Word>, adversary: usize) -> Case {
        let fault = run.fault().cloned();
        Case {
            generator: self.generator,
            mistakes: run.mistakes().total(),
            exact: false,
            language: run.language().source().into(),
            adversary,
            order: fault.as_ref().map_or(order, |fault| fault.words.clone()),
            fault,
        }
    }

    /// The worst of a few quick runs on each of `languages`.
    pub fn probe(self, languages: &[Rc<Language>]) -> Option<Case> {
        let mut worst: Option<Case> = None;
        for language in languages {
            for adversary in (0..ADVERSARIES.len()).rev().filter(|&place| ADVERSARIES[place].probes) {
                if worst.as_ref().is_some_and(Case::is_final) {
                    return worst;
                }
                worst = worst.into_iter().chain(self.play(language, Vec::new(), adversary)).reduce(Case::or_worse);
            }
        }
        worst
    }

    /// A run with at least so many `mistakes`, which `solver` has proved that no generator avoids.
    pub fn force(self, solver: &mut Solver, mistakes: u32) -> Option<Case> {
        let family = self.setup.family?;
        let mut generator = (self.kind().build)(self.setup).ok()?;
        let (member, order) = Duel::force(family, solver, mistakes, &mut *generator).ok()?;
        let language = Language::parse(&family.members[member].source, Some(family.cube.n())).ok()?;
        self.play(&Rc::new(language), order, 0)
    }

    /// For a generator that solves: both sides play their best, which gives exactly the optimum.
    pub fn best_play(self, solver: &mut Solver) -> Option<Case> {
        let family = self.setup.family?;
        let duel = Duel::against(family, solver, &mut *(self.kind().build)(self.setup).ok()?).ok()?;
        Some(Case {
            generator: self.generator,
            mistakes: self.setup.optimal?.optimum(),
            exact: true,
            language: family.members[duel.member].source.clone(),
            adversary: 0,
            order: duel.printed.into_iter().map(Word).collect(),
            fault: None,
        })
    }

    /// Every order of every member. It stops when the `steps` run out, with the worst found so far.
    pub fn exhaust(self, members: impl Iterator<Item = Rc<Language>>, mut steps: u64) -> Option<Case> {
        let mut worst: Option<(u32, Rc<Language>, WorstCase)> = None;
        let mut exact = true;
        for language in members {
            let so_far = worst.as_ref().map(|(mistakes, ..)| *mistakes);
            let most = self.kind().bound_on(&language, self.setup).map_or(language.size(), |bound| bound.mistakes);
            if so_far.is_some_and(|mistakes| most <= u128::from(mistakes)) {
                continue;
            }
            let mut search = self.kind().worst_case(&language, self.setup, steps).ok()?;
            let allowed = search.allowance.max(1);
            let Ok(mistakes) = search.mistakes() else {
                if let Some(fault) = search.fault {
                    return self.play(&language, fault.words, 0);
                }
                exact = false;
                break;
            };
            // The search counts a large generator's steps as more than one.
            steps = steps * search.allowance / allowed;
            if Some(mistakes) > so_far {
                worst = Some((mistakes, language, search));
            }
        }
        let (mistakes, language, search) = worst?;
        let case = self.play(&language, self.order_of(&language, search)?, 0)?;
        debug_assert!(case.fault.is_some() || case.mistakes == mistakes);
        Some(Case { exact: exact && case.fault.is_none(), ..case })
    }
}
