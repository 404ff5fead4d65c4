//! Who prints the words. None of them lists the language: memory goes with the words printed.

mod fixed;
mod shuffle;
mod spiteful;

pub use fixed::{InOrder, Order};
pub use shuffle::Shuffle;
pub use spiteful::Spiteful;

use super::{AdversaryKind, Method};
use crate::engine::language::{Language, Walk};

/// For `worst`: a few seconds, and about 100 MB of remembered states.
const WORST_STEPS: u64 = 5_000_000;

/// In the order of the menu. The first is the default.
pub static ADVERSARIES: &[AdversaryKind] = &[
    AdversaryKind {
        name: "top-down",
        title: "Top-down",
        method: Method::Fixed,
        probes: false,
        walk: Walk::TopDown,
        build: |words, _, _, _| Ok(Box::new(InOrder(words))),
    },
    AdversaryKind {
        name: "bottom-up",
        title: "Bottom-up",
        method: Method::Fixed,
        probes: false,
        walk: Walk::BottomUp,
        build: |words, _, _, _| Ok(Box::new(InOrder(words))),
    },
    AdversaryKind {
        name: "dictionary",
        title: "Dictionary",
        method: Method::Fixed,
        probes: true,
        walk: Walk::Dictionary,
        build: |words, _, _, _| Ok(Box::new(InOrder(words))),
    },
    AdversaryKind {
        name: "random",
        title: "Random",
        method: Method::Seeded,
        probes: false,
        walk: Walk::Ranks,
        build: |_, language, _, setup| Ok(Box::new(InOrder(Shuffle::new(language.size(), setup.cube, setup.seed)))),
    },
    AdversaryKind {
        name: "spiteful",
        title: "Spiteful",
        method: Method::Watching,
        probes: true,
        walk: Walk::TopDownBackwards,
        build: |words, language, _, setup| Ok(Box::new(Spiteful::new(words, language, setup.cube))),
    },
    AdversaryKind {
        name: "worst",
        title: "Worst",
        method: Method::Searching,
        probes: false,
        walk: Walk::Dictionary,
        build: |_, language, generator, setup| {
            Ok(Box::new(generator.worst_case(language, setup, WORST_STEPS)?.adversary()))
        },
    },
];

/// The places of those that can print `language` without a search.
pub fn feasible(language: &Language) -> impl Iterator<Item = usize> {
    let can_print = |kind: &AdversaryKind| kind.method != Method::Searching && language.offers(kind.walk);
    (0..ADVERSARIES.len()).filter(move |&place| can_print(&ADVERSARIES[place]))
}

/// The place of the default, or of the next that can print `language`.
pub fn usual(language: &Language) -> usize {
    feasible(language).next().expect("“dictionary” prints every language")
}
