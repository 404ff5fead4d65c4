//! What a link of this room says.

use std::rc::Rc;

use crate::{
    engine::{
        cube::{Cube, Word},
        solver::MAX_SOLVER_LENGTH,
    },
    link::{LinkError, Query},
};

/// A family to solve, and the user's picks against its optimal adversary.
#[derive(Clone, Debug, PartialEq)]
pub struct Solve {
    pub family: Rc<str>,
    /// Without one, preparing writes in the least that fits the family.
    pub length: Option<u32>,
    /// Of the picks.
    pub cube: Cube,
    pub picks: Rc<Vec<Word>>,
}

pub fn read(query: &mut Query) -> Result<Solve, LinkError> {
    query.allow(&["family", "n", "outputs", "at"])?;
    let family = query.require("family")?.into();
    let length = query.number("n", 1..=MAX_SOLVER_LENGTH)?;
    let cube = Cube::new(length.or(query.word_length("outputs")).unwrap_or(1));
    Ok(Solve { family, length, cube, picks: Rc::new(query.words("outputs", cube)?) })
}

pub fn write(spec: &Solve, query: &mut Query) {
    query.put_some("n", spec.length);
    query.put("family", &spec.family);
    query.put_list("outputs", spec.picks.iter().map(|&word| spec.cube.show(word)));
}
