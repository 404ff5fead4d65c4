//! Every generator and adversary, under the name that links use.

use super::{
    Adversary, Generator,
    adversaries::{ByLayer, Dictionary, Shuffle},
    generators::{Conjunction, Linear, Monotone},
};
use crate::{
    cube::Cube,
    language::{Class, Language},
};

pub struct GeneratorKind {
    pub name: &'static str,
    pub title: &'static str,
    /// The languages on which its safe words are really safe.
    pub class: Option<Class>,
    /// The most mistakes that it can make on a language, where a theorem says so.
    pub bound: fn(&Language) -> Option<u128>,
    pub build: fn(Cube) -> Box<dyn Generator>,
}

/// The first is the default.
pub static GENERATORS: &[GeneratorKind] = &[
    GeneratorKind {
        name: "monotone",
        title: "Monotone (Theorem 5)",
        class: Some(Class::Monotone),
        bound: |language| Some(u128::from(language.classes().maxterms.ok()?) * u128::from(language.size().ilog2() + 1)),
        build: |cube| Box::new(Monotone::least_used(cube)),
    },
    GeneratorKind {
        name: "conjunction",
        title: "Conjunction (Prop. 3)",
        class: Some(Class::Conjunction),
        bound: |language| {
            let literals = language.classes().literals.ok()?;
            Some(if literals == 0 { 0 } else { (language.cube().n() - literals + 1).into() })
        },
        build: |cube| Box::new(Conjunction::new(cube)),
    },
    GeneratorKind {
        name: "parity",
        title: "Parity (Prop. 4)",
        class: Some(Class::Linear),
        bound: |language| language.classes().linear.ok().map(u128::from),
        build: |cube| Box::new(Linear::parity(cube)),
    },
    GeneratorKind {
        name: "affine",
        title: "Affine (after Prop. 4)",
        class: Some(Class::Affine),
        bound: |language| language.classes().affine.ok().map(|dimension| u128::from(dimension) + 1),
        build: |cube| Box::new(Linear::affine(cube)),
    },
    GeneratorKind {
        name: "stubborn",
        title: "Stubborn (no counts)",
        class: Some(Class::Monotone),
        bound: |_| None,
        build: |cube| Box::new(Monotone::stubborn(cube)),
    },
];

pub struct AdversaryKind {
    pub name: &'static str,
    pub title: &'static str,
    /// From the language, the storage to use, and a seed.
    pub build: fn(&Language, Cube, u64) -> Box<dyn Adversary>,
}

/// The first is the default.
pub static ADVERSARIES: &[AdversaryKind] = &[
    AdversaryKind {
        name: "top-down",
        title: "Top-down",
        build: |language, _, _| Box::new(ByLayer::top_down(language)),
    },
    AdversaryKind {
        name: "bottom-up",
        title: "Bottom-up",
        build: |language, _, _| Box::new(ByLayer::bottom_up(language)),
    },
    AdversaryKind { name: "dictionary", title: "Dictionary", build: |_, _, _| Box::new(Dictionary::default()) },
    AdversaryKind {
        name: "random",
        title: "Random",
        build: |language, cube, seed| Box::new(Shuffle::new(language.size(), cube, seed)),
    },
];

macro_rules! known_by_name {
    ($($kind:ty),*) => {$(
        impl PartialEq for $kind {
            fn eq(&self, other: &Self) -> bool {
                self.name == other.name
            }
        }

        impl std::fmt::Debug for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(self.name)
            }
        }
    )*};
}
known_by_name!(GeneratorKind, AdversaryKind);
