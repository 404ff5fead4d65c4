//! The charts that are the same for every scenario, and are worked out only while they are shown.

use serde::{Deserialize, Serialize};

use super::{Generate, views};
use crate::{
    engine::analysis::{
        cost::{self, Cost},
        tightness::{self, Gap},
    },
    link::{Display, View},
    scenario::Clock,
};

/// A study is about a spec, so each of these goes by a language.
const STUDIES: [(View, &str); 2] = [(views::COST, "true"), (views::TIGHTNESS, "x1")];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Measured {
    pub costs: Vec<Cost>,
    pub gaps: Vec<Gap>,
}

pub fn wanted(display: &Display) -> Option<Generate> {
    let (_, language) = STUDIES.into_iter().find(|(view, _)| display.views.contains(view))?;
    Some(Generate::new(language, Some(1)))
}

pub fn investigate(spec: &Generate, clock: Clock, report: &mut dyn FnMut(&Measured)) {
    let mut measured = Measured::default();
    if STUDIES.contains(&(views::COST, &spec.language)) {
        cost::measure(&clock, |cost| {
            measured.costs.push(cost);
            report(&measured);
        });
    } else {
        for gap in tightness::measure(spec.generator) {
            measured.gaps.push(gap);
            report(&measured);
        }
    }
}
