use serde::Serialize;

use super::{Options, ReportError, Rows};
use crate::{
    engine::{
        analysis::survey::{self, Survey, THOROUGH},
        cube::Word,
        solver::Bounds,
    },
    scenario::{GENERATORS, LinkError, Solve, fragment_of},
};

#[derive(Serialize)]
struct Line<'a> {
    generator: &'a str,
    worst: u32,
    /// If not, `worst` is a lower bound.
    exact: bool,
    language: &'a str,
    /// The link of that run.
    run: Option<String>,
}

#[derive(Serialize)]
struct Summary<'a> {
    languages: usize,
    optimum: Option<u32>,
    /// What was proved, where the optimum was not found.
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

pub fn report(scenario: &Solve, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
    let (family, cube) = (scenario.family(), scenario.cube());
    let duel = survey::duel(scenario).map_err(|reason| LinkError::in_key("outputs", reason))?;
    let survey = match options.summary {
        true => Survey::optimum(family, THOROUGH.optimum, &mut |_| {}).0,
        false => Survey::of(&family.source, cube.n(), Some(&scenario.known), THOROUGH, &mut |_| {}),
    };
    for case in &survey.cases {
        let run = case.scenario(cube.n(), Some(&scenario.known)).ok().map(fragment_of);
        rows.row(&Line {
            generator: GENERATORS[case.generator].name,
            worst: case.mistakes,
            exact: case.exact,
            language: &case.language,
            run,
        })?;
    }
    let played = (!scenario.outputs.is_empty()).then(|| Played {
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
