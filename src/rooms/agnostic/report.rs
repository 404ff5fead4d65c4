use std::f64::consts::LN_10;

use serde::Serialize;

use super::Agnostic;
use crate::{
    engine::{
        analysis::curves::{Curves, best_candidate},
        countable::agnostic::{Construction, Task},
    },
    scenario::{Options, Prepared, ReportError, Rows},
};

/// A value of 0 has no logarithm, and JSON writes that as null.
#[derive(Serialize)]
struct Line {
    algorithm: &'static str,
    n: u32,
    estimate: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    exact: Option<f64>,
    bound: Option<f64>,
    floor: Option<f64>,
    log10_exact: Option<f64>,
    log10_bound: Option<f64>,
    log10_floor: Option<f64>,
    /// The chance of a language that is not optimal.
    not_optimal: Option<f64>,
    exact_not_optimal: Option<f64>,
    /// Appendix A's best candidate, whose success is `exact`.
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<u32>,
}

#[derive(Serialize)]
struct Summary {
    trials: u32,
}

pub fn report(prepared: &Prepared<Agnostic>, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
    let experiment = &*prepared.ready.experiment;
    let curves = if options.summary { Curves::default() } else { Curves::of(experiment, &mut |_| {}) };
    for reading in &curves.readings {
        let error = reading.error();
        let logarithms = [reading.exact, reading.bound, reading.floor];
        let [exact, bound, floor] = logarithms.map(|value| value.map(libm::exp));
        let [log10_exact, log10_bound, log10_floor] = logarithms.map(|value| value.map(|value| value / LN_10));
        rows.row(&Line {
            algorithm: experiment.algorithms()[reading.algorithm],
            n: reading.n,
            estimate: error.map(|error| error.mean),
            low: error.map(|error| error.low),
            high: error.map(|error| error.high),
            exact,
            bound,
            floor,
            log10_exact,
            log10_bound,
            log10_floor,
            not_optimal: reading.wrong().filter(|_| experiment.task == Task::Identify).map(|wrong| wrong.mean),
            exact_not_optimal: reading.exact_wrong.map(libm::exp),
            index: (experiment.construction == Some(Construction::Drift)).then(|| best_candidate(reading.n)),
        })?;
    }
    Ok(rows.summary(&Summary { trials: experiment.trials })?)
}
