//! *Agnostic Language Identification and Generation*: the sample comes from any distribution at all.

mod algorithms;
mod binomial;
mod conditions;
mod construction;
pub mod exact;
mod infimum;
mod tally;
pub mod trials;
mod window;

pub use algorithms::{Choices, erm, margin, witness};
pub use conditions::{Conditions, Coverage};
pub use construction::{Construction, Labelled, Rate, candidate_success, halved};
pub use infimum::{Infimum, Standing};
pub use tally::{Estimate, Tally};
pub use window::Window;

use super::Distribution;
use crate::engine::random::Random;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Task {
    #[default]
    Identify,
    Generate,
}

/// Where a sample comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Law {
    Written(Distribution),
    Labelled(Labelled),
}

impl Law {
    pub fn probability(&self, number: u64) -> f64 {
        match self {
            Law::Written(law) => law.probability(number),
            Law::Labelled(law) => law.probability(number),
        }
    }

    /// Exact, where a probability may have underflowed.
    pub fn supports(&self, number: u64) -> bool {
        match self {
            Law::Written(law) => law.support.contains(number),
            Law::Labelled(law) => law.supports(number),
        }
    }

    pub fn draw(&self, random: &mut Random) -> u64 {
        match self {
            Law::Written(law) => law.draw(random),
            Law::Labelled(law) => law.draw(random),
        }
    }

    /// A number, or the pair that it stands for.
    pub fn show(&self, number: u64) -> String {
        match self {
            Law::Written(_) => number.to_string(),
            Law::Labelled(law) => law.show(number),
        }
    }
}
