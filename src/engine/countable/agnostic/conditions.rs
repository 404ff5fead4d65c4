//! Whether the theorems apply, and their bounds where they do.

use libm::{exp, log, log1p};
use serde::{Deserialize, Serialize};

use super::{Infimum, Window};
use crate::engine::{
    countable::{Collection, Distribution, Set, Tail},
    logarithm,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Conditions {
    Identification(Infimum),
    Generation(Coverage),
}

/// How the first languages of a collection lie to the support.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coverage {
    /// How many were looked at.
    pub checked: usize,
    /// z, from 0: the first language inside the support.
    pub inside: Option<usize>,
    /// Whether it is proved that no later language is inside the support.
    pub none_later: bool,
    /// W: the largest, over the other languages, of the least element outside the support. 0 if there are none.
    pub witness: u64,
    /// Whether it is proved that no later language raises W.
    pub witness_final: bool,
    /// Whether the second half of them still raised it.
    pub witness_growing: bool,
    pub finite_support: bool,
}

impl Coverage {
    /// `languages` are the first of `collection`.
    pub fn of(law: &Distribution, collection: &Collection, languages: &[Set]) -> Self {
        let escape = |language: &Set| language.first_outside(&law.support, &mut 0);
        let witnesses: Vec<Option<u64>> = languages.iter().map(escape).collect();
        let largest = |count: usize| witnesses[..count].iter().flatten().copied().max().unwrap_or(0);
        let witness = largest(languages.len());

        let tails = collection.tails(languages.len());
        let every_tail = |holds: &dyn Fn(&Tail) -> bool| tails.as_ref().is_some_and(|tails| tails.iter().all(holds));
        let finite_support = !law.support.is_infinite();
        let witness_final = every_tail(&|tail| {
            escape(&tail.around).is_none() || escape(&tail.inside).is_some_and(|number| number <= witness)
        });
        Coverage {
            checked: languages.len(),
            inside: witnesses.iter().position(Option::is_none),
            none_later: finite_support || every_tail(&|tail| escape(&tail.inside).is_some()),
            witness,
            witness_final,
            witness_growing: !witness_final && largest(languages.len() / 2) < witness,
            finite_support,
        }
    }
}

impl Conditions {
    pub fn infimum(&self) -> Option<&Infimum> {
        match self {
            Conditions::Identification(infimum) => Some(infimum),
            Conditions::Generation(_) => None,
        }
    }

    /// The logarithm of Theorem 2.1's bound on `margin` or of Theorem 3.2's on `witness`, where its conditions hold.
    pub fn log_bound(&self, law: &Distribution, languages: &[Set], window: Window, n: u32) -> Option<f64> {
        match self {
            Conditions::Identification(infimum) => {
                let (index, log_gap) = infimum.attained()?;
                let f = f64::from(window.at(n));
                // Δ is often a decimal, whose logarithm is not exact.
                let applies = f > index as f64 && f * exp(log_gap) >= 3.0 - 1e-9;
                applies.then(|| log(2.0 * f) - f64::from(n) / (2.0 * f * f))
            }
            Conditions::Generation(coverage) if coverage.witness_growing => None,
            // The rule reads only the first n languages, and all of those were checked.
            Conditions::Generation(coverage) => {
                let inside = coverage.inside.filter(|&inside| inside < n as usize)?;
                let needed = languages[inside].elements().take_while(|&number| number <= coverage.witness);
                Some(logarithm::sum(needed.map(|number| f64::from(n) * log1p(-law.probability(number)))))
            }
        }
    }
}
