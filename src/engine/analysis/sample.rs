//! One sample, and what the algorithms make of it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::experiment::Experiment;
use crate::engine::{
    countable::agnostic::{Choices, Task, erm, margin, witness},
    random::Random,
};

#[derive(Clone, Default)]
pub struct Sample {
    /// How many draws it has.
    pub size: u32,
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
    experiment: Rc<Experiment>,
    /// The place of the law that it draws from.
    law: usize,
    typed: Rc<Vec<u64>>,
    random: Random,
    sample: Rc<Sample>,
}

/// About a millisecond's worth.
const DRAWS_A_STEP: u32 = 4096;

impl Sampler {
    pub fn new(experiment: Rc<Experiment>, law: usize, typed: Rc<Vec<u64>>) -> Self {
        Sampler { random: Random::new(experiment.seed), experiment, law, typed, sample: Rc::default() }
    }

    pub fn drawn(&self) -> u32 {
        self.sample.size
    }

    /// Draws some numbers towards a sample of `n`, or looks at one language. With nothing left to do, it returns the sample.
    pub fn step(&mut self, n: u32) -> Option<Rc<Sample>> {
        if n < self.drawn() {
            *self = Sampler::new(self.experiment.clone(), self.law, self.typed.clone());
        }
        let looked_at = self.sample.misses.len() + self.sample.pointers.len();
        if self.drawn() < n {
            self.draw_up_to(n.min(self.drawn() + DRAWS_A_STEP));
        } else if n > 0 && looked_at < self.experiment.looked_at(n) {
            self.look_at(looked_at);
        } else {
            return Some(self.sample.clone());
        }
        None
    }

    fn draw_up_to(&mut self, n: u32) {
        let sample = Rc::make_mut(&mut self.sample);
        for place in sample.size..n {
            let typed = self.typed.get(place as usize).copied();
            let number = typed.unwrap_or_else(|| self.experiment.laws[self.law].draw(&mut self.random));
            *sample.counts.entry(number).or_default() += 1;
            sample.last = Some(number);
        }
        sample.size = n;
        sample.misses.clear();
        sample.pointers.clear();
        sample.choices = None;
    }

    fn look_at(&mut self, place: usize) {
        let sample = Rc::make_mut(&mut self.sample);
        let language = &self.experiment.languages[place];
        match self.experiment.task {
            Task::Identify => {
                let outside = sample.counts.iter().filter(|(number, _)| !language.contains(**number));
                sample.misses.push(outside.map(|(_, count)| count).sum());
                let window = self.experiment.window.at(sample.size);
                sample.choices = Some([margin(&sample.misses, window, sample.size), erm(&sample.misses)]);
            }
            Task::Generate => {
                let pointer = witness(std::slice::from_ref(language), |number| sample.counts.contains_key(&number));
                sample.pointers.extend(pointer);
            }
        }
    }
}

impl Sample {
    /// The output of `witness`, with the first language that points at it.
    pub fn output(&self) -> Option<(usize, u64)> {
        self.pointers.iter().copied().enumerate().rev().max_by_key(|pointer| pointer.1)
    }
}
