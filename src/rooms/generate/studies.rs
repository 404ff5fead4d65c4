//! What is worked out beside a run: a count of L that takes long, and the charts that are the same for every scenario.

use serde::{Deserialize, Serialize};

use super::{Generate, Ready, prepare::diagram_of, views};
use crate::{
    engine::analysis::{
        cost::{self, Cost},
        tightness::{self, Gap},
    },
    link::{Display, View},
    scenario::{Answer, Clock, Prepared},
};

/// A study is about a spec, so each of these goes by a language.
const CHARTS: [(View, &str); 2] = [(views::COST, "true"), (views::TIGHTNESS, "x1")];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Measured {
    pub costs: Vec<Cost>,
    pub gaps: Vec<Gap>,
}

pub fn wanted(ready: &Ready, display: &Display) -> Option<Generate> {
    if ready.awaits_count {
        return Some(Generate::new(ready.matchup.language.source(), Some(ready.matchup.cube().n())));
    }
    let (_, language) = CHARTS.into_iter().find(|(view, _)| display.views.contains(view))?;
    Some(Generate::new(language, Some(1)))
}

pub fn investigate(prepared: &Prepared<Generate>, clock: Clock, report: &mut dyn FnMut(&Measured)) -> Option<Answer> {
    let language = &prepared.ready.matchup.language;
    let mut measured = Measured::default();
    match CHARTS.into_iter().find(|&(_, source)| source == language.source()) {
        Some((view, _)) if view == views::COST => cost::measure(&clock, |cost| {
            measured.costs.push(cost);
            report(&measured);
        }),
        Some(_) => {
            for gap in tightness::measure(prepared.spec.generator) {
                measured.gaps.push(gap);
                report(&measured);
            }
        }
        // Preparing it here has tried the diagram.
        None => return Some(Answer::new(diagram_of(language), Ok(&language.count().and(Some(language))))),
    }
    None
}
