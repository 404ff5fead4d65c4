//! Error against n: estimated, exact where it can be, and bounded where a theorem applies.

use libm::log;
use serde::{Deserialize, Serialize};

use crate::{
    engine::analysis::experiment::Experiment,
    engine::{
        countable::agnostic::{
            Conditions, Construction, Coverage, Estimate, Infimum, Law, Tally, Task, candidate_success, exact,
            trials::{self, Contest, Trials},
        },
        logarithm,
        random::Random,
    },
};

/// Trials between two reports. It is fixed, because the laws take turns by batches and share one stream of draws.
const BATCH: u32 = 2000;

/// One algorithm at one n. Probabilities are natural logarithms.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// Its place in [`Experiment::algorithms`].
    pub algorithm: usize,
    pub n: u32,
    pub tally: Tally,
    /// Where the infimum is undecided: by how much the error may be larger than the trials show.
    pub doubt: Option<f64>,
    pub exact: Option<f64>,
    /// The exact chance of a language that is not optimal.
    pub exact_wrong: Option<f64>,
    pub bound: Option<f64>,
    pub floor: Option<f64>,
}

impl Reading {
    /// The sampled error.
    pub fn error(&self) -> Option<Estimate> {
        let estimate = (self.tally.trials > 0).then(|| self.tally.error())?;
        Some(Estimate { high: estimate.high + self.doubt.unwrap_or(0.0), ..estimate })
    }

    /// The sampled chance of a language that is not optimal, where it is known which are.
    pub fn wrong(&self) -> Option<Estimate> {
        (self.tally.trials > 0 && self.doubt.is_none()).then(|| self.tally.failure())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Curves {
    /// Of each law, where they are written ones.
    pub conditions: Vec<Conditions>,
    /// By n, then by algorithm.
    pub readings: Vec<Reading>,
    /// From 0 to 1 while it samples, and on to 2 while it sums.
    pub progress: f64,
}

/// Appendix A: the candidate that is likeliest to succeed after n draws.
pub fn best_candidate(n: u32) -> u32 {
    (1..64).fold(1, |best, index| if candidate_success(index, n) > candidate_success(best, n) { index } else { best })
}

impl Curves {
    /// The result depends on the seed alone: each size has a stream of its own.
    pub fn of(experiment: &Experiment, report: &mut dyn FnMut(&Curves)) -> Curves {
        let languages = &experiment.languages[..];
        let algorithms = experiment.algorithms().len();
        let check = |law: &Law| match (law, experiment.task) {
            (Law::Written(law), Task::Identify) => {
                Some(Conditions::Identification(Infimum::of(law, &experiment.collection, languages)))
            }
            (Law::Written(law), Task::Generate) if !languages.is_empty() => {
                Some(Conditions::Generation(Coverage::of(law, &experiment.collection, languages)))
            }
            _ => None,
        };
        let conditions: Vec<Option<Conditions>> = experiment.laws.iter().map(check).collect();
        let mut curves = Curves { conditions: conditions.iter().flatten().cloned().collect(), ..Curves::default() };
        let cases = || {
            experiment.laws.iter().zip(&conditions).map(|(law, conditions)| Case {
                experiment,
                law,
                conditions: conditions.as_ref(),
            })
        };

        for (place, &n) in experiment.sizes.iter().enumerate() {
            let floor = experiment.construction.and_then(|built| built.log_floor(n));
            let bound = mean(cases().map(|case| case.bound(n)));
            let first = curves.readings.len();
            curves.readings.extend((0..algorithms).map(|algorithm| Reading {
                algorithm,
                n,
                doubt: cases().find_map(|case| case.doubt()),
                floor,
                bound: bound.filter(|_| algorithm == 0),
                ..Reading::default()
            }));
            let mut samplers: Vec<Trials> = cases().filter_map(|case| case.trials(n)).collect();
            let mut random = Random::new(experiment.seed ^ u64::from(n) << 32);
            let mut tallies = vec![Tally::default(); algorithms];
            while !samplers.is_empty() && tallies[0].trials < experiment.trials {
                let batch = BATCH.min(experiment.trials - tallies[0].trials);
                let laws = samplers.len() as u32;
                samplers
                    .iter_mut()
                    .zip(0..)
                    .for_each(|(sampler, turn)| sampler((batch + turn) / laws, &mut random, &mut tallies));
                curves.readings[first..].iter_mut().zip(&tallies).for_each(|(reading, tally)| reading.tally = *tally);
                curves.progress = (place as f64 + f64::from(tallies[0].trials) / f64::from(experiment.trials))
                    / experiment.sizes.len() as f64;
                report(&curves);
            }
        }
        for (place, &n) in experiment.sizes.iter().enumerate() {
            let sums: Vec<_> = cases().map(|case| case.exact(n)).collect();
            for (algorithm, reading) in curves.readings[place * algorithms..][..algorithms].iter_mut().enumerate() {
                reading.exact = mean(sums.iter().map(|sums| sums[algorithm].0));
                reading.exact_wrong = mean(sums.iter().map(|sums| sums[algorithm].1));
            }
            curves.progress = 1.0 + (place + 1) as f64 / experiment.sizes.len() as f64;
            report(&curves);
        }
        curves
    }
}

fn mean(logarithms: impl Iterator<Item = Option<f64>>) -> Option<f64> {
    let logarithms = logarithms.collect::<Option<Vec<f64>>>()?;
    Some(logarithm::sum(logarithms.iter().copied()) - log(logarithms.len() as f64))
}

/// An experiment under one of its laws.
struct Case<'a> {
    experiment: &'a Experiment,
    law: &'a Law,
    conditions: Option<&'a Conditions>,
}

impl<'a> Case<'a> {
    /// For identification under a written law: the window's contest, and each language's excess.
    fn contest(&self, n: u32) -> Option<(Contest, &'a [f64])> {
        let (Law::Written(law), count) = (self.law, self.experiment.looked_at(n)) else { return None };
        let excess = &self.conditions?.infimum()?.log_excess[..count];
        Some((Contest::new(law, &self.experiment.languages[..count], self.experiment.window.at(n)), excess))
    }

    fn doubt(&self) -> Option<f64> {
        self.conditions?.infimum()?.doubt()
    }

    fn trials(&self, n: u32) -> Option<Trials<'a>> {
        let Experiment { construction, task, languages, window, .. } = self.experiment;
        match (construction, task) {
            (Some(Construction::Drift), _) => None,
            (Some(Construction::Slow(rate)), _) => {
                Some(trials::slow(*rate, &languages[..self.experiment.looked_at(n)], window.at(n), n))
            }
            (_, Task::Identify) => self.contest(n).map(|(contest, excess)| trials::identification(contest, excess, n)),
            (_, Task::Generate) => Some(trials::generation(self.law, languages, n)),
        }
    }

    fn bound(&self, n: u32) -> Option<f64> {
        let Law::Written(law) = self.law else { return None };
        self.conditions?.log_bound(law, &self.experiment.languages, self.experiment.window, n)
    }

    /// For each algorithm, its error and its chance of a language that is not optimal.
    fn exact(&self, n: u32) -> Vec<(Option<f64>, Option<f64>)> {
        let floor = self.experiment.construction.and_then(|built| built.log_floor(n));
        match (self.experiment.construction, self.law, self.contest(n)) {
            (Some(Construction::Drift), ..) => vec![(Some(candidate_success(best_candidate(n), n)), None)],
            // The last rule of each meets the floor: its guesses are fair, and it errs nowhere else.
            (Some(Construction::Slow(_)), ..) => vec![(None, None), (None, None), (floor, None)],
            (_, Law::Labelled(_), _) => vec![(None, None), (floor, None)],
            (_, Law::Written(law), None) => vec![(exact::generation(law, &self.experiment.languages, n), None)],
            (.., Some((mut contest, excess))) => {
                let sums = if self.doubt().is_some() { None } else { exact::identification(&mut contest, excess, n) };
                (0..2).map(|algorithm| sums.map(|sums| sums[algorithm]).unzip()).collect()
            }
        }
    }
}
