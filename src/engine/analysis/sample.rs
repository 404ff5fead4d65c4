//! One sample, and what the algorithms make of it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::{
    engine::{
        countable::agnostic::{Choices, Task, erm, margin, witness},
        random::Random,
    },
    scenario::Agnostic,
};

#[derive(Clone, Default)]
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

/// Makes a [`Sample`] a little at a time: the typed numbers and then the seed's draws, so that a larger one extends a
/// smaller one.
pub struct Sampler {
    scenario: Agnostic,
    random: Random,
    drawn: u32,
    sample: Rc<Sample>,
}

/// About a millisecond's worth.
const DRAWS_A_STEP: u32 = 4096;

impl Sampler {
    pub fn new(scenario: &Agnostic) -> Self {
        let random = Random::new(scenario.experiment.seed);
        Sampler { scenario: scenario.clone(), random, drawn: 0, sample: Rc::default() }
    }

    /// Makes the sample of `scenario` from now on, with the draws so far if they are a part of it.
    pub fn aim(&mut self, scenario: &Agnostic) {
        if (Agnostic { at: scenario.at, ..self.scenario.clone() }) != *scenario || scenario.at < self.drawn {
            *self = Sampler::new(scenario);
        } else if scenario.at != std::mem::replace(&mut self.scenario.at, scenario.at) {
            let sample = Rc::make_mut(&mut self.sample);
            (sample.misses, sample.pointers, sample.choices) = Default::default();
        }
    }

    /// Draws some numbers or looks at one language. With nothing left to do, it returns the sample.
    pub fn step(&mut self) -> Option<Rc<Sample>> {
        let (experiment, n) = (&*self.scenario.experiment, self.scenario.at);
        let languages = &experiment.languages[..if n == 0 { 0 } else { experiment.looked_at(n) }];
        let next = languages.get(self.sample.misses.len() + self.sample.pointers.len());
        if self.drawn == n && next.is_none() {
            return Some(self.sample.clone());
        }
        let sample = Rc::make_mut(&mut self.sample);
        match (next.filter(|_| self.drawn == n), experiment.task) {
            (None, _) => {
                for place in self.drawn..n.min(self.drawn + DRAWS_A_STEP) {
                    let typed = self.scenario.sample.get(place as usize).copied();
                    let number = typed.unwrap_or_else(|| experiment.laws[0].draw(&mut self.random));
                    *sample.counts.entry(number).or_default() += 1;
                    (sample.last, self.drawn) = (Some(number), place + 1);
                }
            }
            (Some(language), Task::Identify) => {
                sample
                    .misses
                    .push(sample.counts.iter().filter(|entry| !language.contains(*entry.0)).map(|entry| entry.1).sum());
                sample.choices = Some([margin(&sample.misses, experiment.window.at(n), n), erm(&sample.misses)]);
            }
            (Some(language), Task::Generate) => {
                sample
                    .pointers
                    .extend(witness(std::slice::from_ref(language), |number| sample.counts.contains_key(&number)));
            }
        }
        None
    }
}

impl Sample {
    pub fn of(scenario: &Agnostic) -> Rc<Self> {
        let mut sampler = Sampler::new(scenario);
        loop {
            if let Some(sample) = sampler.step() {
                return sample;
            }
        }
    }

    /// The output of `witness`, with the first language that points at it.
    pub fn output(&self) -> Option<(usize, u64)> {
        self.pointers.iter().copied().enumerate().rev().max_by_key(|pointer| pointer.1)
    }
}
