//! How close Theorem 5's bound is: the worst order found, as n grows and as the number k of maxterms does.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::case::Hunt;
use crate::engine::{
    generation::{GeneratorKind, Setup},
    language::Language,
};

pub const LONGEST: u32 = 12;
pub const MOST_MAXTERMS: u32 = 6;

/// The positions that stay free as k grows, so that every language has 64 words.
const FREE: u32 = 6;

/// Of a search, for each word of its language, and at least. Counting steps makes the chart the same on every machine.
const STEPS_A_WORD: u64 = 300;
const LEAST_STEPS: u64 = 150_000;

/// The language x1 and … and xk at length n, which has k maxterms.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gap {
    pub n: u32,
    pub k: u32,
    pub worst: u32,
    /// If not, `worst` is a lower bound.
    pub exact: bool,
    pub bound: u32,
}

impl Gap {
    pub fn is_over_n(&self) -> bool {
        self.k == 1
    }

    pub fn is_over_k(&self) -> bool {
        self.n == self.k + FREE
    }
}

/// `kind` has a bound on monotone languages.
pub fn measure(kind: &GeneratorKind) -> impl Iterator<Item = Gap> {
    let over_n = (2..=LONGEST).map(|n| (n, 1));
    let over_k = (2..=MOST_MAXTERMS).map(|k| (k + FREE, k));
    over_n.chain(over_k).filter_map(|(n, k)| {
        let source = Vec::from_iter((1..=k).map(|index| format!("x{index}"))).join(" and ");
        let language = Rc::new(Language::parse(&source, Some(n)).ok()?);
        let hunt = Hunt::new(kind, Setup::new(language.cube(), None));
        let steps = LEAST_STEPS.max(STEPS_A_WORD * language.size() as u64);
        let case = hunt.worsen_within(&language, hunt.spell(&language, Vec::new(), 0)?, steps);
        let bound = kind.bound_on(&language, hunt.setup)?.mistakes as u32;
        Some(Gap { n, k, worst: case.mistakes, exact: case.exact, bound })
    })
}
