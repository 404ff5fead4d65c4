//! What the room's fields and clicks do.

use std::rc::Rc;

use super::Solve;
use crate::{
    engine::{
        analysis::{case::Case, survey::Survey},
        cube::{Cube, Word},
        generation::{ADVERSARIES, Item, OPTIMAL_WORK, Promise, Refusal, Trait},
        solver::MAX_SOLVER_LENGTH,
    },
    link::{self, LinkError, Query},
    rooms::generate::{FamilyChoice, Generate},
    scenario::{self, Room},
    text::same_but_for_spacing,
};

#[derive(Clone, Debug)]
pub enum Edit {
    Family(String),
    Length(Option<u32>),
    /// None takes the user's generator out.
    Code(Option<String>),
    /// Shows a series of the sweep, or hides it.
    Switch(&'static str),
    Pick(Word),
    /// Leaves for the run with this link.
    OpenRun(String),
}

type Change<'a> = scenario::Change<'a, Solve>;

pub fn typed(key: &str, text: &str) -> Result<Edit, LinkError> {
    Ok(match key {
        "n" => Edit::Length(Query::of_field(key, text).number(key, 1..=MAX_SOLVER_LENGTH)?),
        "code" => Edit::Code(Some(text.into())),
        _ => Edit::Family(text.into()),
    })
}

pub fn apply(change: &mut Change, edit: Edit) -> Result<(), LinkError> {
    match edit {
        Edit::Family(source) => {
            if !same_but_for_spacing(&source, &change.spec.family) {
                change.spec.picks = Rc::default();
            }
            change.spec.family = source.into();
        }
        Edit::Length(length) => {
            if length != change.spec.length {
                change.spec.picks = Rc::default();
            }
            change.spec.length = length;
        }
        Edit::Code(source) => change.spec.code = source.map(Rc::from),
        Edit::Switch(name) if change.spec.switched.contains(&name) => change.spec.switched.retain(|&own| own != name),
        Edit::Switch(name) => change.spec.switched.push(name),
        Edit::Pick(word) => pick(change, word)?,
        Edit::OpenRun(_) if change.look.display.unassisted => {
            return Err(LinkError::new("This link has help turned off, so it shows no worst order."));
        }
        Edit::OpenRun(link) => change.effects.go = Some(link),
    }
    Ok(())
}

/// What came after the moment shown is dropped.
fn pick(change: &mut Change, word: Word) -> Result<(), LinkError> {
    let at = change.shown.at as usize;
    let duel = &change.shown.ready.duel;
    if duel.over && at == duel.printed.len() {
        return Err(LinkError::new("The game is over. Go back to try another word."));
    }
    if word > change.spec.cube.top() {
        return Err(LinkError::new("That word is longer than those of this family."));
    }
    if let Some(place) = duel.printed[..at].iter().position(|&printed| printed == word.0) {
        return Err(LinkError::new(Refusal::Marked { word: change.spec.cube.show(word), moment: place as u32 + 1 }));
    }
    change.spec.picks = Rc::new([&change.spec.picks[..at], &[word]].concat());
    change.at = None;
    Ok(())
}

/// The link of a worst case of `survey` as a run in the Generate room: at its first moment, or at a fault.
pub fn run_link(spec: &Solve, survey: &Survey, case: &Case) -> String {
    let generator = case.kind();
    let run = Generate {
        generator,
        family: (generator.promise == Promise::Family).then(|| FamilyChoice::Given(spec.family.clone())),
        code: spec.code.clone().filter(|_| generator.has(Trait::RunsCode)),
        long_search: generator.has(Trait::Solves) && survey.work > OPTIMAL_WORK,
        adversary: &ADVERSARIES[case.adversary],
        cube: Cube::new(survey.n),
        script: Rc::new(case.order.iter().copied().map(Item::Word).collect()),
        ..Generate::new(&case.language, Some(survey.n))
    };
    let mut query = run.query();
    if case.fault.is_none() {
        query.put_unless("at", 0, run.script.length());
    }
    link::fragment(Generate::NAME, query)
}
