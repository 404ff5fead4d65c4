//! Proposition 4: every sum of printed words is safe. Each mistake raises the dimension of their span.

use super::linear::Linear;
use crate::engine::{
    generation::{Bound, GeneratorKind, Promise},
    language::Class,
};

pub const KIND: GeneratorKind = GeneratorKind {
    name: "parity",
    title: "Parity (Prop. 4)",
    promise: Promise::Class(Class::Linear),
    traits: &[],
    bound: |language, _| {
        let dimension = language.classes().linear.ok()?;
        Some(Bound { mistakes: dimension.into(), caption: format!("dimension {dimension}") })
    },
    build: |setup| Ok(Box::new(Linear::parity(setup.cube))),
};
