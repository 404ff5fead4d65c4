//! Proposition 4: every sum of printed words is safe. Each mistake raises the dimension of their span.

use super::linear::Linear;
use crate::engine::{
    generation::{Bound, GeneratorKind, Line, Promise},
    language::Class,
};

pub const KIND: GeneratorKind = GeneratorKind {
    name: "parity",
    title: "Parity (Prop. 4)",
    promise: Promise::Class(Class::Linear),
    traits: &[],
    pseudocode: &[
        Line::Plain("span ← the sums of marked words"),
        Line::Plain("if the span has an unmarked word:"),
        Line::Safe("  output the first such word"),
        Line::Plain("else:"),
        Line::Crucial("  output the first unmarked word"),
    ],
    bound: |language, _| {
        let dimension = language.classes().linear.ok()?;
        Some(Bound { mistakes: dimension.into(), caption: format!("dimension {dimension}") })
    },
    build: |setup| Ok(Box::new(Linear::parity(setup.cube))),
};
