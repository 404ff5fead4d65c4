use serde::Serialize;

use super::{Solve, edits::run_link};
use crate::{
    engine::{
        analysis::survey::{Survey, THOROUGH},
        cube::Word,
        solver::Bounds,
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
    if let Some(fault) = survey.own_case().and_then(|case| case.fault.as_ref()) {
        return Err(LinkError::in_key("code", fault).into());
    }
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
        played,
    })?)
}
