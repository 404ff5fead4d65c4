//! The least error that a collection allows, over all of its languages however many there are.

use libm::exp;
use serde::{Deserialize, Serialize};

use super::Window;
use crate::engine::{
    countable::{Collection, Distribution, Set},
    logarithm,
    search::least,
};

/// To find where the infimum is attained, it compares up to so many languages, and numbers of the law in all.
const MOST_COMPARED: usize = 4096;
const MOST_NUMBERS: usize = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    /// At i*, from 0, which leads each earlier language by at least Δ. That is infinite for the first.
    Attained { index: usize, log_gap: f64 },
    /// The later languages approach it, and none of those compared attains it.
    Approached,
    /// A later language may be better than all those compared, by at most `doubt`.
    Undecided { doubt: f64 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Infimum {
    pub standing: Standing,
    /// The infimum itself. Where that is undecided, the least error that is known to be approached.
    pub error: f64,
    /// For each language compared, log(err − `error`).
    pub log_excess: Vec<f64>,
}

/// log(err(`worse`) − err(`better`)), or None if that is negative. It comes from the two set differences, so that
/// nothing small is lost beside what the sets share.
fn log_excess(law: &Distribution, worse: &Set, better: &Set) -> Option<f64> {
    let [gained, lost] = law.differences(better, worse);
    law.log_excess(gained, lost)
}

/// The first set of least error, with its place.
fn best<'a>(law: &Distribution, sets: impl Iterator<Item = &'a Set>) -> (usize, &'a Set) {
    let better = |best: (usize, &'a Set), next: (usize, &'a Set)| match log_excess(law, next.1, best.1) {
        None => next,
        Some(_) => best,
    };
    sets.enumerate().reduce(better).expect("a collection is not empty")
}

impl Infimum {
    /// `languages` are the first of `collection`. It goes on to later ones while those may attain the infimum.
    pub fn of(law: &Distribution, collection: &Collection, languages: &[Set]) -> Self {
        let most = MOST_COMPARED.min(MOST_NUMBERS / law.listed());
        let mut infimum = Self::among(law, collection, languages);
        while infimum.attained().is_none() && 2 * infimum.log_excess.len() <= most {
            // An endless support is approached for ever, and 2⁻¹⁰⁰⁰ is not worth waiting for.
            if infimum.standing == Standing::Approached && law.support.is_infinite() {
                break;
            }
            let Ok(more) = collection.first(2 * infimum.log_excess.len()) else { break };
            infimum = Self::among(law, collection, &more);
        }
        infimum
    }

    fn among(law: &Distribution, collection: &Collection, languages: &[Set]) -> Self {
        let tails = collection.tails(languages.len());
        let limits = tails.iter().flatten().map(|tail| &tail.limit);
        // Errors converge with the languages, so the infimum is at most that of each limit.
        let (index, reference) = best(law, languages.iter().chain(limits));
        let excess = |language| log_excess(law, language, reference).unwrap_or(logarithm::ZERO);
        let log_excesses: Vec<f64> = languages.iter().map(excess).collect();

        // No later language is better than a set around it.
        let hopes = match &tails {
            Some(tails) => tails.iter().map(|tail| &tail.around).collect(),
            None => vec![&law.support],
        };
        let leads = hopes.into_iter().filter_map(|hope| log_excess(law, reference, hope));
        let log_doubt = leads.fold(logarithm::ZERO, f64::max);
        let standing = if log_doubt > logarithm::ZERO {
            Standing::Undecided { doubt: exp(log_doubt) }
        } else if index < languages.len() {
            Standing::Attained { index, log_gap: log_excesses[..index].iter().copied().fold(f64::INFINITY, f64::min) }
        } else {
            Standing::Approached
        };
        Infimum { standing, error: law.error(reference), log_excess: log_excesses }
    }

    /// i* and log Δ.
    pub fn attained(&self) -> Option<(usize, f64)> {
        match self.standing {
            Standing::Attained { index, log_gap } => Some((index, log_gap)),
            _ => None,
        }
    }

    /// How far the infimum may lie below `error`, if it is undecided.
    pub fn doubt(&self) -> Option<f64> {
        match self.standing {
            Standing::Undecided { doubt } => Some(doubt),
            _ => None,
        }
    }

    /// None where the infimum is undecided.
    pub fn is_optimal(&self, language: usize) -> Option<bool> {
        self.doubt().is_none().then(|| self.log_excess[language] == logarithm::ZERO)
    }

    /// The first n, up to `last`, at which the margin 2/f(n) is below Δ.
    pub fn margin_clears(&self, window: Window, last: u32) -> Option<u32> {
        let (index, log_gap) = self.attained()?;
        let clears = |n| f64::from(window.at(n)) * exp(log_gap) > 2.0 + 1e-9;
        let first = least(1..last.into(), |n| clears(n as u32)) as u32;
        (index > 0 && clears(first)).then_some(first)
    }
}
