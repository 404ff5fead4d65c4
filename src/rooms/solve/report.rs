use serde::Serialize;

use super::{Solve, edits::run_link};
use crate::{
    engine::{
        analysis::survey::{Survey, THOROUGH},
        cube::Word,
        feedback::Dimensions,
        solver::{Bounds, Solver},
    },
    link::LinkError,
    scenario::{Options, Prepared, ReportError, Rows},
};

#[derive(Serialize)]
struct Line<'a> {
    generator: &'a str,
    worst: u32,
    /// If not, `worst` is a lower bound.
    exact: bool,
    language: &'a str,
    /// The link of that run.
    run: String,
}

#[derive(Serialize)]
struct Summary<'a> {
    languages: usize,
    optimum: Option<u32>,
    /// What was proved, where the search reached its limit.
    #[serde(flatten)]
    bounds: Option<Bounds>,
    #[serde(flatten)]
    dimensions: Dimensions,
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<Played<'a>>,
}

#[derive(Serialize)]
struct Played<'a> {
    printed: Vec<String>,
    /// The mistakes that the adversary has forced or can force.
    mistakes: Option<u32>,
    /// Null until the game is over.
    language: Option<&'a str>,
}

/// A user's code that fails has no worst case.
pub fn check_code(surveys: &[Survey]) -> Result<(), LinkError> {
    let fault = surveys.iter().find_map(|survey| survey.own_case()?.fault.as_ref());
    fault.map_or(Ok(()), |fault| Err(LinkError::in_key("code", fault)))
}

pub fn report(prepared: &Prepared<Solve>, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
    let family = &prepared.ready.family;
    let duel = &prepared.ready.duel;
    let cube = family.cube;
    let mut survey = Survey::new(cube.n(), Some(family), false);
    if options.summary {
        survey.solve(family, THOROUGH.optimum, &mut |_| {});
    } else {
        survey =
            Survey::of(&family.source, cube.n(), Some(family), prepared.spec.program().as_ref(), THOROUGH, &mut |_| {});
    }
    check_code(std::slice::from_ref(&survey))?;
    for case in &survey.cases {
        let run = run_link(&prepared.spec, &survey, case);
        rows.row(&Line {
            generator: case.kind().name,
            worst: case.mistakes,
            exact: case.exact,
            language: &case.language,
            run,
        })?;
    }
    let played = (!duel.outputs.is_empty()).then(|| Played {
        printed: duel.printed.iter().map(|&word| cube.show(Word(word))).collect(),
        mistakes: duel.forced.last().copied(),
        language: duel.over.then(|| &*family.members[duel.member].source),
    });
    let optimum = survey.bounds.and_then(|bounds| bounds.exact());
    Ok(rows.summary(&Summary {
        languages: family.members.len(),
        optimum,
        bounds: survey.bounds.filter(|_| optimum.is_none()),
        dimensions: survey.dimensions.unwrap_or_else(|| Dimensions::of(&Solver::languages(family))),
        played,
    })?)
}
