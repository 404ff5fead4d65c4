//! The same question at every length, as series and as a table.

use crate::{
    engine::{
        analysis::survey::Survey,
        generation::{GENERATORS, Trait},
    },
    scenario::{Cell, Table},
};

pub const OPTIMUM: &str = "optimum";

/// ⌊log₂ s⌋.
pub const LOG: &str = "log";

/// Of every series that a sweep can have.
pub fn names() -> impl Iterator<Item = &'static str> + Clone {
    [OPTIMUM, LOG].into_iter().chain(GENERATORS.iter().filter(|kind| kind.is_charted()).map(|kind| kind.name))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub n: u32,
    pub mistakes: u32,
    /// If not, it is a lower bound.
    pub exact: bool,
}

fn point(survey: &Survey, name: &str) -> Option<Point> {
    let (mistakes, exact) = match name {
        OPTIMUM => survey.bounds.map(|bounds| (bounds.lower, bounds.exact().is_some()))?,
        LOG => (survey.languages?.ilog2(), true),
        _ => survey.cases.iter().find(|case| case.kind().name == name).map(|case| (case.mistakes, case.exact))?,
    };
    Some(Point { n: survey.n, mistakes, exact })
}

/// A lower bound under an earlier point shows only that its search was short, so it is left out.
pub fn series(surveys: &[Survey], name: &str) -> Vec<Point> {
    let mut points: Vec<Point> = surveys.iter().filter_map(|survey| point(survey, name)).collect();
    points.sort_by_key(|point| point.n);
    let mut highest = 0;
    points.retain(|point| {
        highest = highest.max(point.mistakes);
        point.exact || point.mistakes == highest
    });
    points
}

/// A row for each length and generator. The optimum is the worst case of the generator that solves.
pub fn table(family: &str, surveys: &[Survey]) -> Table {
    let mut surveys: Vec<&Survey> = surveys.iter().collect();
    surveys.sort_by_key(|survey| survey.n);
    let mut rows = Vec::new();
    for survey in surveys {
        for kind in GENERATORS {
            let name = if kind.has(Trait::Solves) { OPTIMUM } else { kind.name };
            if let Some(Point { n, mistakes, exact }) = point(survey, name) {
                rows.push(vec![family.into(), n.into(), kind.name.into(), mistakes.into(), Cell::Flag(exact)]);
            }
        }
    }
    Table { columns: &["family", "n", "generator", "worst", "exact"], rows }
}
