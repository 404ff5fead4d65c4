//! Theorem 5's generator without its counts. It can repeat one mistake exponentially often.

use super::monotone::Monotone;
use crate::engine::{
    generation::{GeneratorKind, Promise},
    language::Class,
};

pub const KIND: GeneratorKind = GeneratorKind {
    name: "stubborn",
    title: "Stubborn (no counts)",
    promise: Promise::Class(Class::Monotone),
    traits: &[],
    bound: |_, _| None,
    build: |setup| Ok(Box::new(Monotone::stubborn(setup.cube))),
};
