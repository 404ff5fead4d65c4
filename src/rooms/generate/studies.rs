//! What is worked out beside a run: a count of L that takes long, and the charts that are the same for every scenario.

use serde::{Deserialize, Serialize};

use super::{Generate, Ready, prepare::count_of, views};
use crate::{
    engine::{
        analysis::{
            cost::{self, Cost},
            tightness::{self, Gap},
        },
        generation::ADVERSARIES,
        language::Walk,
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
        let language = &ready.matchup.language;
        // Every language offers this walk. The user's own players are left out, so changing them restarts nothing.
        let adversary = ADVERSARIES.iter().find(|kind| kind.walk == Walk::Dictionary)?;
        return Some(Generate { adversary, ..Generate::new(language.source(), Some(language.cube().n())) });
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
        // Preparing it here has counted it, if that can be done.
        None => return Some(Answer::new(count_of(language), Ok(&(!language.may_be_counted()).then_some(language)))),
    }
    None
}
