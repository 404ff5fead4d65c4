//! Whether the theorems apply, and their bounds where they do. An endless collection is checked as far as it is given.

use libm::{exp, log, log1p};
use serde::{Deserialize, Serialize};

use super::Window;
use crate::{
    countable::{Distribution, Set},
    logarithm,
};

/// For identification.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Optimum {
    /// i*, from 0: the first language of least error.
    pub index: usize,
    pub error: f64,
    /// log Δ: its least lead over an earlier language. Infinite for the first.
    pub log_gap: f64,
    /// For each language, log(err − least err).
    pub log_excess: Vec<f64>,
}

/// For generation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coverage {
    /// z, from 0: the first language inside the support.
    pub inside: Option<usize>,
    /// W: the largest, over the other languages, of the least element outside the support. 0 if there are none.
    pub witness: u64,
    pub finite_support: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conditions {
    /// How many languages were looked at.
    pub checked: usize,
    /// Whether the second half of an endless collection's checked languages still changed i* or W. Then the infimum is
    /// taken to be unattained, or W to be infinite.
    pub unsettled: bool,
    pub optimum: Option<Optimum>,
    pub coverage: Option<Coverage>,
}

impl Conditions {
    pub fn for_identification(law: &Distribution, languages: &[Set], endless: bool) -> Self {
        // From the two set differences, so that nothing small is lost beside what the languages share.
        let excess = |worse: &Set, better: &Set| {
            let [gained, lost] = law.differences(better, worse);
            law.log_excess(gained, lost)
        };
        let index = (1..languages.len())
            .fold(0, |best, next| if excess(&languages[next], &languages[best]).is_none() { next } else { best });
        let log_excess: Vec<f64> =
            languages.iter().map(|language| excess(language, &languages[index]).unwrap_or(logarithm::ZERO)).collect();
        let (error, log_gap) =
            (law.error(&languages[index]), log_excess[..index].iter().copied().fold(f64::INFINITY, f64::min));
        let unsettled = endless && 2 * index >= languages.len() && !law.support.is_subset(&languages[index]);
        Conditions {
            checked: languages.len(),
            unsettled,
            optimum: Some(Optimum { index, error, log_gap, log_excess }),
            coverage: None,
        }
    }

    pub fn for_generation(law: &Distribution, languages: &[Set], endless: bool) -> Self {
        let witnesses: Vec<Option<u64>> =
            languages.iter().map(|language| language.first_outside(&law.support, &mut 0)).collect();
        let largest = |count: usize| witnesses[..count].iter().flatten().copied().max().unwrap_or(0);
        let (inside, witness) = (witnesses.iter().position(Option::is_none), largest(languages.len()));
        let coverage = Coverage { inside, witness, finite_support: !law.support.is_infinite() };
        Conditions {
            checked: languages.len(),
            unsettled: endless && largest(languages.len() / 2) < witness,
            optimum: None,
            coverage: Some(coverage),
        }
    }

    /// The logarithm of Theorem 2.1's bound on `margin` or of Theorem 3.2's on `witness`, where its conditions hold.
    pub fn log_bound(&self, law: &Distribution, languages: &[Set], window: Window, n: u32) -> Option<f64> {
        let f = f64::from(window.at(n));
        match (&self.optimum, &self.coverage) {
            _ if self.unsettled => None,
            // Δ is often a decimal, whose logarithm is not exact.
            (Some(optimum), _) => (f > optimum.index as f64 && f * exp(optimum.log_gap) >= 3.0 - 1e-9)
                .then(|| log(2.0 * f) - f64::from(n) / (2.0 * f * f)),
            (_, coverage) => {
                let (inside, witness) =
                    (coverage.as_ref()?.inside.filter(|&inside| inside < n as usize)?, coverage.as_ref()?.witness);
                let needed = languages[inside].elements().take_while(|&number| number <= witness);
                Some(logarithm::sum(needed.map(|number| f64::from(n) * log1p(-law.probability(number)))))
            }
        }
    }
}

impl Optimum {
    pub fn is_optimal(&self, language: usize) -> bool {
        !self.log_excess[language].is_finite()
    }

    /// The first n, up to `last`, at which the margin 2/f(n) is below Δ.
    pub fn margin_clears(&self, window: Window, last: u32) -> Option<u32> {
        let clears = |n| f64::from(window.at(n)) * exp(self.log_gap) > 2.0 + 1e-9;
        let first = crate::sorting::least(1..last.into(), &|n| clears(n as u32)) as u32;
        (self.index > 0 && clears(first)).then_some(first)
    }
}
