//! Theorem 5's generator without its counts. It can repeat one mistake exponentially often.

use super::monotone::Monotone;
use crate::engine::{
    generation::{GeneratorKind, Line, Promise},
    language::Class,
};

pub const KIND: GeneratorKind = GeneratorKind {
    name: "stubborn",
    title: "Stubborn (no counts)",
    promise: Promise::Class(Class::Monotone),
    traits: &[],
    pseudocode: &[
        Line::Plain("if an unmarked word is above a marked one:"),
        Line::Safe("  output the first such word"),
        Line::Plain("else:"),
        Line::Crucial("  M ← the maximal unmarked words"),
        Line::Crucial("  output the first word of M"),
    ],
    bound: |_, _| None,
    build: |setup| Ok(Box::new(Monotone::stubborn(setup.cube))),
};
