//! Who prints the words. None of them lists the language: memory goes with the words printed.

mod fixed;
mod shuffle;
mod spiteful;

pub use fixed::{Dictionary, InOrder, Order};
pub use shuffle::Shuffle;
pub use spiteful::Spiteful;

use super::{AdversaryKind, Method};
use crate::engine::language::Layers;

/// For `worst`: a few seconds, and about 100 MB of remembered states.
const WORST_STEPS: u64 = 5_000_000;

/// In the order of the menu. The first is the default.
pub static ADVERSARIES: &[AdversaryKind] = &[
    AdversaryKind {
        name: "top-down",
        title: "Top-down",
        method: Method::Fixed,
        probes: false,
        build: |language, _, _| Ok(Box::new(InOrder(Layers::top_down(language)))),
    },
    AdversaryKind {
        name: "bottom-up",
        title: "Bottom-up",
        method: Method::Fixed,
        probes: false,
        build: |language, _, _| Ok(Box::new(InOrder(Layers::bottom_up(language)))),
    },
    AdversaryKind {
        name: "dictionary",
        title: "Dictionary",
        method: Method::Fixed,
        probes: true,
        build: |_, _, _| Ok(Box::new(InOrder(Dictionary::default()))),
    },
    AdversaryKind {
        name: "random",
        title: "Random",
        method: Method::Seeded,
        probes: false,
        build: |language, _, setup| Ok(Box::new(InOrder(Shuffle::new(language.size(), setup.cube, setup.seed)))),
    },
    AdversaryKind {
        name: "spiteful",
        title: "Spiteful",
        method: Method::Watching,
        probes: true,
        build: |language, _, setup| Ok(Box::new(Spiteful::new(language, setup.cube))),
    },
    AdversaryKind {
        name: "worst",
        title: "Worst",
        method: Method::Searching,
        probes: false,
        build: |language, generator, setup| {
            Ok(Box::new(generator.worst_case(language, setup, WORST_STEPS)?.adversary()))
        },
    },
];
