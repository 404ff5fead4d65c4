//! What the room's fields and clicks do.

use std::rc::Rc;

use super::{Feedback, spec::MAX_WORDS};
use crate::{
    engine::{cube::Word, solver::MAX_SOLVER_LENGTH},
    link::{LinkError, Query},
    scenario,
    text::same_but_for_spacing,
};

#[derive(Clone, Debug)]
pub enum Edit {
    Family(String),
    Length(Option<u32>),
    /// None for one on which halving does worst.
    Language(Option<String>),
    Ask(Word),
    /// One more word of the sample.
    Draw,
    DoubleTheSample,
    NewSample,
}

type Change<'a> = scenario::Change<'a, Feedback>;

pub fn typed(key: &str, text: &str) -> Result<Edit, LinkError> {
    let mut field = Query::of_field(key, text);
    Ok(match key {
        "n" => Edit::Length(field.number(key, 1..=MAX_SOLVER_LENGTH)?),
        "language" => Edit::Language(field.take(key)),
        _ => Edit::Family(text.into()),
    })
}

pub fn apply(change: &mut Change, edit: Edit) -> Result<(), LinkError> {
    let spec = &mut change.spec;
    match edit {
        Edit::Family(source) => {
            if !same_but_for_spacing(&source, &spec.family) {
                start_again(spec, &change.shown.spec);
            }
            spec.family = source.into();
        }
        Edit::Length(length) if length == spec.length => {}
        Edit::Length(length) => {
            start_again(spec, &change.shown.spec);
            spec.length = length;
        }
        // The words stay, and get the new target's labels.
        Edit::Language(source) => spec.language = source.map(Rc::from),
        Edit::Ask(word) => ask(change, word)?,
        Edit::Draw => spec.draws = MAX_WORDS.min(spec.draws + 1),
        Edit::DoubleTheSample => spec.draws = (2 * spec.draws).clamp(1, MAX_WORDS),
        Edit::NewSample => spec.seed = spec.seed.wrapping_add(1),
    }
    Ok(())
}

/// The old target may not be in the new family. One that has been typed with it stays.
fn start_again(spec: &mut Feedback, shown: &Feedback) {
    spec.words = Rc::default();
    spec.language.take_if(|language| Some(&*language) == shown.language.as_ref());
}

/// What came after the moment shown is dropped.
fn ask(change: &mut Change, word: Word) -> Result<(), LinkError> {
    let asked = &change.spec.words[..change.shown.at as usize];
    if word > change.spec.cube.top() {
        return Err(LinkError::new("That word is longer than those of this family."));
    }
    if asked.contains(&word) {
        return Err(LinkError::new(format!("Halving has been told about {} already.", change.spec.cube.show(word))));
    }
    change.spec.words = Rc::new([asked, &[word]].concat());
    change.at = None;
    Ok(())
}
