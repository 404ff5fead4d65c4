//! Monte Carlo. A trial draws counts, not the sample itself, so its cost does not grow with n.

use libm::exp;
use rustc_hash::FxHashMap;

use super::{
    Choices, Labelled, Law, Rate, Tally,
    binomial::{Multinomial, binomial},
    erm, margin, witness,
};
use crate::engine::{
    countable::{Distribution, Set},
    random::Random,
};

/// Runs so many trials, and adds them to one tally for each algorithm.
pub type Trials<'a> = Box<dyn FnMut(u32, &mut Random, &mut [Tally]) + 'a>;

/// The languages of a window, reduced to what decides between them.
pub struct Contest {
    /// The logarithm of each atom's mass.
    pub log_masses: Vec<f64>,
    pub whole: bool,
    /// For each language, the atoms in which it differs from the one before: +1 if it misses them, −1 if it has them.
    changes: Vec<(u32, u32, i32)>,
    misses: Vec<u32>,
    window: u32,
}

impl Contest {
    pub fn new(law: &Distribution, languages: &[Set], window: u32) -> Self {
        let atoms = law.atoms(&languages.iter().collect::<Vec<_>>());
        // An atom in every language or in none moves all the misses alike, so those are one cell, and the last.
        let (mut cells, idle): (Vec<_>, Vec<_>) =
            atoms.cells.iter().partition(|cell| (1..languages.len()).contains(&cell.0.list().len()));
        cells.sort_by(|a, b| law.log(b.1).total_cmp(&law.log(a.1)));
        let mut log_masses: Vec<f64> = cells.iter().map(|cell| law.log(cell.1)).collect();
        log_masses.extend(idle.iter().map(|cell| law.log(cell.1)).reduce(crate::engine::logarithm::add));
        let missed = |atom: usize, language: usize| i32::from(!cells[atom].0.contains(language as u64));
        let change = |(language, atom): (usize, usize)| {
            (
                language as u32,
                atom as u32,
                missed(atom, language) - language.checked_sub(1).map_or(0, |before| missed(atom, before)),
            )
        };
        let pairs = (0..languages.len()).flat_map(|language| (0..cells.len()).map(move |atom| (language, atom)));
        Contest {
            changes: pairs.map(change).filter(|change| change.2 != 0).collect(),
            log_masses,
            whole: atoms.whole,
            misses: vec![0; languages.len()],
            window,
        }
    }

    /// What one call of `choices` costs.
    pub fn cost(&self) -> usize {
        self.changes.len() + self.misses.len()
    }

    /// With so many of the n draws in each atom.
    #[inline]
    pub fn choices(&mut self, counts: &[u32], n: u32) -> Choices {
        self.misses.fill(0);
        for &(language, atom, sign) in &self.changes {
            let miss = &mut self.misses[language as usize];
            *miss = miss.wrapping_add_signed(sign * counts[atom as usize] as i32);
        }
        let mut sum = 0u32;
        for miss in &mut self.misses {
            sum = sum.wrapping_add(*miss);
            *miss = sum;
        }
        [margin(&self.misses, self.window, n), erm(&self.misses)]
    }
}

/// `margin` and `erm`.
pub fn identification<'a>(mut contest: Contest, log_excess: &'a [f64], n: u32) -> Trials<'a> {
    let masses: Vec<f64> = contest.log_masses.iter().copied().map(exp).collect();
    let mut sampler = Multinomial::new(n, &masses);
    let mut counts = vec![0; masses.len()];
    Box::new(move |trials, random, tallies| {
        let mut chosen = vec![[0u32; 2]; contest.misses.len()];
        for _ in 0..trials {
            sampler.draw(&mut counts, random);
            let [by_margin, by_erm] = contest.choices(&counts, n);
            chosen[by_margin][0] += 1;
            chosen[by_erm][1] += 1;
        }
        for (times, &excess) in chosen.iter().zip(log_excess) {
            tallies.iter_mut().zip(times).for_each(|(tally, &times)| tally.add(exp(excess), excess.is_finite(), times));
        }
    })
}

/// A sample that is drawn only where it is looked at: each number's count, given the counts so far, is binomial.
#[derive(Default)]
struct LazySample {
    /// For each number that was ever looked at: its mass, the last trial that did, and whether it was seen then.
    looked_at: FxHashMap<u64, (f64, u64, bool)>,
    trial: u64,
    draws_left: u32,
    mass_left: f64,
}

impl LazySample {
    fn restart(&mut self, n: u32) {
        self.trial += 1;
        self.draws_left = n;
        self.mass_left = 1.0;
    }

    fn has(&mut self, number: u64, law: &Law, random: &mut Random) -> bool {
        let (mass, trial, is_seen) =
            self.looked_at.entry(number).or_insert_with(|| (law.probability(number), 0, false));
        // A lighter one is not drawn in any number of trials.
        if *trial != self.trial && *mass > 1e-30 {
            let count = binomial(self.draws_left, (*mass / self.mass_left.max(*mass)).min(1.0), random);
            self.draws_left -= count;
            self.mass_left -= *mass;
            *trial = self.trial;
            *is_seen = count > 0;
        }
        *is_seen
    }
}

/// `witness`; and where the law is labelled, with z afresh in each trial, the rule "least unseen w, label 1".
pub fn generation<'a>(law: &Law, languages: &'a [Set], n: u32) -> Trials<'a> {
    let mut law = law.clone();
    let mut sample = LazySample::default();
    Box::new(move |trials, random, tallies| {
        for _ in 0..trials {
            if let Law::Labelled(labelled) = &mut law {
                labelled.seed = random.bits();
                sample.looked_at.clear();
            }
            sample.restart(n);
            let mut seen = |number| sample.has(number, &law, random);
            let mut outputs = [witness(&languages[..languages.len().min(n as usize)], &mut seen).max(), None];
            if let Law::Labelled(labelled) = &law {
                outputs[1] =
                    (0..).find(|&place| !seen(labelled.pair(place))).map(|place| place * languages.len() as u64 + 1);
            }
            for (tally, output) in tallies.iter_mut().zip(outputs.into_iter().flatten()) {
                tally.add(1.0, true, u32::from(!law.supports(output)));
                tally.add(0.0, false, u32::from(law.supports(output)));
            }
        }
    })
}

/// Theorem 2.3, with z afresh in each trial: `margin`, `erm`, and the rule that copies the labels it saw and guesses 0.
pub fn slow<'a>(rate: Rate, languages: &'a [Set], window: u32, n: u32) -> Trials<'a> {
    let masses: Vec<f64> = rate.masses().chain([rate.rest()]).collect();
    let mut sampler = Multinomial::new(n, &masses);
    let mut counts = vec![0; masses.len()];
    let mut misses = vec![0; languages.len()];
    let labelled = languages.len().ilog2() as usize;
    Box::new(move |trials, random, tallies| {
        for _ in 0..trials {
            sampler.draw(&mut counts, random);
            let law = Labelled::slow(rate, random.bits());
            let pairs: Vec<u64> = (0..labelled as u64).map(|place| law.pair(place)).collect();
            let has = |language: usize| {
                let pairs = &pairs;
                (0..labelled).filter(move |&place| languages[language].contains(pairs[place]))
            };
            misses
                .iter_mut()
                .enumerate()
                .for_each(|(language, miss)| *miss = n - has(language).map(|place| counts[place]).sum::<u32>());
            let error = |language| 1.0 - has(language).map(|place| masses[place]).sum::<f64>();
            // No language reaches the later labels, so a coin can stand for each.
            let is_one = |place: usize, random: &mut Random| {
                pairs.get(place).map_or_else(|| random.bits() & 1 == 1, |pair| pair % 3 == 2)
            };
            let guessed_wrong = (0..masses.len() - 1)
                .filter(|&place| counts[place] == 0 && is_one(place, random))
                .map(|place| masses[place]);
            let errors = [
                error(margin(&misses, window, n)),
                error(erm(&misses)),
                guessed_wrong.sum::<f64>() + rate.rest() / 2.0,
            ];
            for (tally, error) in tallies.iter_mut().zip(errors) {
                tally.allow_for(1.0);
                tally.add(error, true, 1);
            }
        }
    })
}
