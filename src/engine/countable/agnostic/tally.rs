//! The errors of many trials, and what they say about the mean.

use libm::{pow, sqrt};
use serde::{Deserialize, Serialize};

/// The normal quantile of a 95% interval.
const Z: f64 = 1.959_964;

/// After so few failures, Wilson's lower limit is too high too often.
const FEW_FAILURES: f64 = 30.0;

/// The errors of one algorithm's trials.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub trials: u32,
    /// The trials with any error.
    pub failures: u32,
    sum: f64,
    /// The largest error that a trial could have had, whether or not one did.
    worst: f64,
}

/// A mean with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Tally {
    /// Records an `error` that was possible, and came so many `times`.
    pub fn add(&mut self, error: f64, failed: bool, times: u32) {
        self.trials += times;
        self.failures += times * u32::from(failed);
        self.sum += f64::from(times) * error;
        self.allow_for(error);
    }

    /// Notes that a trial could have this `error`.
    pub fn allow_for(&mut self, error: f64) {
        self.worst = self.worst.max(error);
    }

    /// The mean error. Its interval is Wilson's for an error that is either 0 or the largest possible: no error with
    /// that mean varies more, so the interval leaves room for a large error that is too rare to have come.
    pub fn error(&self) -> Estimate {
        let trials = f64::from(self.trials);
        if self.sum == 0.0 {
            return Estimate { mean: 0.0, low: 0.0, high: self.worst * (1.0 - pow(0.05, 1.0 / trials)) };
        }
        let mean = self.sum / trials;
        let rate = (mean / self.worst).min(1.0);
        let room = Z * Z / trials;
        let reach = sqrt(room * rate * (1.0 - rate) + room * room / 4.0);
        let end = |sign: f64| self.worst * (rate + room / 2.0 + sign * reach) / (1.0 + room);
        let mut low = end(-1.0).clamp(0.0, mean);

        let failures = (self.sum / self.worst).round().max(1.0);
        if failures <= FEW_FAILURES {
            // The lower limit of a Poisson count, by the Wilson–Hilferty formula.
            let expected = failures * pow(1.0 - 1.0 / (9.0 * failures) - Z / (3.0 * sqrt(failures)), 3.0);
            low = low.min(self.worst * expected / trials);
        }
        Estimate { mean, low, high: end(1.0).max(mean) }
    }

    /// The chance of any error.
    pub fn failure(&self) -> Estimate {
        Tally { sum: self.failures.into(), worst: 1.0, ..*self }.error()
    }
}

#[cfg(test)]
mod tests {
    use libm::{exp, log};

    use super::*;
    use crate::engine::logarithm::choose;

    /// Summed over every number of large errors, beside a small error in all the other trials.
    #[test]
    fn the_interval_covers_the_mean_however_rare_a_large_error_is() {
        const TRIALS: u32 = 10_000;
        for (small, step) in [0.0, 1e-5].into_iter().flat_map(|small| (1..800).map(move |step| (small, step))) {
            let chance = f64::from(step) / 1e6;
            let mean = 0.35 * chance + small * (1.0 - chance);
            let covers = |&large: &u32| {
                let mut tally = Tally::default();
                tally.add(0.35, true, large);
                tally.add(small, small > 0.0, TRIALS - large);
                (tally.error().low..=tally.error().high).contains(&mean)
            };
            let likelihood = |large: u32| {
                let ways = choose(TRIALS.into(), large.into());
                exp(ways + f64::from(large) * log(chance) + f64::from(TRIALS - large) * log(1.0 - chance))
            };
            let coverage: f64 = (0..40).filter(covers).map(likelihood).sum();
            // With no failure the limit is one-sided, so it alone may miss 5% of the time.
            assert!(coverage > 0.925, "{coverage} at {chance}");
        }
    }
}
