//! One sample, and what the algorithms make of it.

use rustc_hash::FxHashMap;

use crate::{
    countable::agnostic::{Choices, Task, erm, margin, witness},
    random::Random,
    scenario::Agnostic,
};

pub struct Sample {
    /// How often each number came.
    pub counts: FxHashMap<u64, u32>,
    pub last: Option<u64>,
    /// For identification: the draws outside each language of the window.
    pub misses: Vec<u32>,
    pub choices: Option<Choices>,
    /// For generation: each language's least unseen element.
    pub pointers: Vec<u64>,
}

impl Sample {
    /// The typed numbers and then the seed's draws, so that a larger sample extends a smaller one.
    pub fn of(scenario: &Agnostic) -> Self {
        let (experiment, n) = (&*scenario.experiment, scenario.at);
        let (mut random, mut counts, mut last) = (Random::new(experiment.seed), FxHashMap::<u64, u32>::default(), None);
        for number in scenario
            .sample
            .iter()
            .copied()
            .chain(std::iter::repeat_with(|| experiment.laws[0].draw(&mut random)))
            .take(n as usize)
        {
            *counts.entry(number).or_default() += 1;
            last = Some(number);
        }
        let languages = &experiment.languages[..if n == 0 { 0 } else { experiment.looked_at(n) }];
        let (mut misses, mut pointers) = (Vec::new(), Vec::new());
        match experiment.task {
            Task::Identify => misses.extend(languages.iter().map(|language| {
                counts.iter().filter(|entry| !language.contains(*entry.0)).map(|entry| entry.1).sum::<u32>()
            })),
            Task::Generate => pointers.extend(witness(languages, |number| counts.contains_key(&number))),
        }
        let choices = (!misses.is_empty()).then(|| [margin(&misses, experiment.window.at(n), n), erm(&misses)]);
        Sample { counts, last, misses, choices, pointers }
    }

    /// The output of `witness`, with the first language that points at it.
    pub fn output(&self) -> Option<(usize, u64)> {
        self.pointers.iter().copied().enumerate().rev().max_by_key(|pointer| pointer.1)
    }
}
