//! What a link of this room says.

use std::rc::Rc;

use crate::{
    engine::{
        cube::{Cube, Word},
        solver::MAX_SOLVER_LENGTH,
    },
    link::{LinkError, Query},
};

/// Of the words asked, and of a sample. Each is a pass over the family.
pub const MAX_WORDS: u32 = 1000;

/// A family, a target in it, and the words that have been asked. Its moments count those.
#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub family: Rc<str>,
    /// Preparing fills these two in. The target is then one on which halving does worst.
    pub length: Option<u32>,
    pub language: Option<Rc<str>>,
    /// Of the words.
    pub cube: Cube,
    pub words: Rc<Vec<Word>>,
    /// The size of the PAC sample.
    pub draws: u32,
    pub seed: u64,
}

pub fn read(query: &mut Query) -> Result<Feedback, LinkError> {
    query.allow(&["family", "n", "language", "words", "at", "draws", "seed"])?;
    let family = query.require("family")?.into();
    let length = query.number("n", 1..=MAX_SOLVER_LENGTH)?;
    let cube = Cube::new(length.or(query.word_length("words")).unwrap_or(1));
    let words = query.words("words", cube)?;
    if words.len() > MAX_WORDS as usize {
        return Err(LinkError::in_key("words", format!("A game is limited to {MAX_WORDS} words.")));
    }
    Ok(Feedback {
        family,
        length: length.or((!words.is_empty() && cube.n() <= MAX_SOLVER_LENGTH).then_some(cube.n())),
        language: query.take("language").map(Rc::from),
        cube,
        words: Rc::new(words),
        draws: query.number("draws", 0..=MAX_WORDS)?.unwrap_or(0),
        seed: query.seed()?,
    })
}

pub fn write(spec: &Feedback, query: &mut Query) {
    query.put_some("n", spec.length);
    query.put("family", &spec.family);
    query.put_some("language", spec.language.as_ref());
    query.put_list("words", spec.words.iter().map(|&word| spec.cube.show(word)));
    query.put_unless("draws", spec.draws, 0);
    query.put_seed(spec.seed);
}
