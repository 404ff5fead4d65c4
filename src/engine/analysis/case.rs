//! One generator's worst run on a family: by exact search where that ends, and otherwise against quick adversaries.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        cube::{Marked, Word},
        generation::{Adversary, Item, Run},
        language::{Family, Language},
        solver::{Duel, Optimal},
    },
    scenario::{ADVERSARIES, GENERATORS, Generate, GeneratorKind, KnownFamily, OPTIMAL_WORK, Promise, Setup},
};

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

pub(super) fn best_play(generator: usize, optimal: Optimal, family: &Rc<Family>, work: u64) -> Option<Case> {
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
pub(super) fn spite(generator: usize, language: &Rc<Language>, setup: Setup) -> Option<Case> {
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
pub(super) fn exhaustive(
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
