//! The remark after Proposition 4: every sum of an odd number of printed words is safe.

use super::linear::Linear;
use crate::engine::{
    generation::{Bound, GeneratorKind, Line, Promise},
    language::Class,
};

pub const KIND: GeneratorKind = GeneratorKind {
    name: "affine",
    title: "Affine (after Prop. 4)",
    promise: Promise::Class(Class::Affine),
    traits: &[],
    pseudocode: &[
        Line::Plain("span ← the sums of an odd number of marked words"),
        Line::Plain("if the span has an unmarked word:"),
        Line::Safe("  output the first such word"),
        Line::Plain("else:"),
        Line::Crucial("  output the first unmarked word"),
    ],
    bound: |language, _| {
        let dimension = language.classes().affine.ok()?;
        Some(Bound { mistakes: u128::from(dimension) + 1, caption: format!("dimension {dimension} + 1") })
    },
    build: |setup| Ok(Box::new(Linear::affine(setup.cube))),
};
