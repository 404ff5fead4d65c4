//! What a link of this room says.

use std::rc::Rc;

use super::sweep;
use crate::{
    engine::{
        code::Program,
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
    /// A generator of the user's own, in Python.
    pub code: Option<Rc<str>>,
    /// The series of the sweep that are shown though they usually are not, or the other way round.
    pub switched: Vec<&'static str>,
}

impl Solve {
    pub fn program(&self) -> Option<Program> {
        self.code.as_deref().map(Program::new)
    }
}

pub fn read(query: &mut Query) -> Result<Solve, LinkError> {
    query.allow(&["family", "n", "outputs", "at", "code", "switch"])?;
    let family = query.require("family")?.into();
    let length = query.number("n", 1..=MAX_SOLVER_LENGTH)?;
    let cube = Cube::new(length.or(query.word_length("outputs")).unwrap_or(1));
    let picks = Rc::new(query.words("outputs", cube)?);
    let switched = query.choices("switch", sweep::names().map(|name| (name, name)))?;
    Ok(Solve { family, length, cube, picks, code: query.take("code").map(Rc::from), switched })
}

pub fn write(spec: &Solve, query: &mut Query) {
    query.put_some("n", spec.length);
    query.put("family", &spec.family);
    query.put_list("outputs", spec.picks.iter().map(|&word| spec.cube.show(word)));
    query.put_list("switch", &spec.switched);
    query.put_some("code", spec.code.as_ref());
}
