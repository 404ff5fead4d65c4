//! What a chart says in words: all that is known at one n, and why a line is missing.

use std::f64::consts::LN_10;

use libm::log10;

use super::curves::Chart;
use crate::{
    engine::{analysis::curves::Reading, countable::agnostic::Construction},
    figure::{Role, plot::Series},
    link::Detail,
    rooms::agnostic::Seen,
    text::{grouped, listed, probability},
};

fn readings(seen: &Seen) -> &[Reading] {
    seen.readings.as_deref().unwrap_or_default()
}

/// The estimate, its interval and the exact value for each algorithm, and then the bound and the floor.
pub fn at(seen: &Seen, chart: Chart, n: u32) -> Vec<(String, Role)> {
    let mut lines = vec![(format!("{} at n = {}", chart.subject(), grouped(n)), Role::Strong)];
    let here: Vec<&Reading> = readings(seen).iter().filter(|reading| reading.n == n).collect();
    for reading in &here {
        let name = seen.algorithms()[reading.algorithm];
        let exact = chart.exact(reading).map(|exact| format!(": exactly {}", probability(exact / LN_10)));
        lines.push((format!("{name}{}", exact.unwrap_or_default()), Series::nth(reading.algorithm).text));
        if let Some(estimate) = if chart == Chart::Wrong { reading.wrong() } else { reading.error() } {
            let [low, mean, high] = [estimate.low, estimate.mean, estimate.high].map(|value| probability(log10(value)));
            lines.push((format!("sampled {mean} ({low} to {high})"), Role::Label));
        }
    }
    if let Some(first) = here.first().filter(|_| chart != Chart::Wrong && seen.shows(Detail::Bound)) {
        let limits = [("bound", first.bound, Role::Note), ("floor", first.floor, Role::GoldText)];
        lines.extend(
            limits
                .into_iter()
                .filter_map(|(name, value, role)| Some((format!("{name} {}", probability(value? / LN_10)), role))),
        );
    }
    lines
}

/// Where an exact value is 0, which a log scale cannot show, and where there is none.
pub fn remarks(seen: &Seen, chart: Chart) -> Vec<String> {
    let readings = readings(seen);
    // The sums come last.
    if seen.progress < 2.0 {
        return Vec::new();
    }
    let sizes_where = |algorithm: usize, exact: Option<f64>| -> Vec<u32> {
        let own = readings.iter().filter(|reading| reading.algorithm == algorithm && chart.exact(reading) == exact);
        own.map(|reading| reading.n).collect()
    };
    let mut remarks = Vec::new();
    for (algorithm, name) in seen.algorithms().iter().enumerate() {
        let zeros = sizes_where(algorithm, Some(f64::NEG_INFINITY));
        if !zeros.is_empty() {
            remarks.push(format!("{name} is exactly 0 {}.", among(&zeros, &seen.sizes)));
        }
    }
    let missing = sizes_where(0, None);
    if !missing.is_empty() {
        let why = match seen.construction {
            Some(Construction::Slow(_) | Construction::NoFreeLunch(_)) => {
                let only_sampled = &seen.algorithms()[..seen.algorithms().len() - 1];
                return vec![format!(
                    "Only sampled: {}, whose error depends on the labels.",
                    listed(only_sampled, "and")
                )];
            }
            _ if readings.iter().any(|reading| reading.doubt.is_some()) => "the infimum is undecided",
            _ => "its sum is too long",
        };
        remarks.push(format!("No exact line {}: {why}.", among(&missing, &seen.sizes)));
    }
    remarks
}

/// Some of the `sizes`, in a few words.
fn among(some: &[u32], sizes: &[u32]) -> String {
    match some {
        _ if some == sizes && sizes.len() > 1 => "at these n".into(),
        [first, _, ..] if sizes.ends_with(some) => format!("from n = {} on", grouped(*first)),
        [first, second, third, _, ..] => {
            format!("at n = {}, {}, {} and others", grouped(*first), grouped(*second), grouped(*third))
        }
        _ => format!("at n = {}", listed(some.iter().map(|&n| grouped(n)), "and")),
    }
}
