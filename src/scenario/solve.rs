use std::rc::Rc;

use super::{KnownFamily, LinkError, Query, patience};
use crate::engine::{
    cube::{Cube, Word},
    language::{Family, Parts},
    solver::MAX_SOLVER_LENGTH,
};

/// A family to solve, and the user's picks against its optimal adversary.
#[derive(Clone, Debug, PartialEq)]
pub struct Solve {
    pub known: KnownFamily,
    pub outputs: Rc<Vec<Word>>,
    /// How many of the picks are shown.
    pub at: u32,
}

impl Solve {
    pub(super) fn read(query: &mut Query) -> Result<Self, LinkError> {
        query.allow(&["family", "n", "outputs", "at"])?;
        let (source, n) = (query.require("family")?, query.number("n", 1..=MAX_SOLVER_LENGTH)?);
        let in_family = |error| LinkError::in_text("family", &source, error);
        let n = match n {
            Some(n) => n,
            None => Parts::new(&source).and_then(|parts| parts.least_length()).map_err(in_family)?.unwrap_or(3),
        };
        if n > MAX_SOLVER_LENGTH {
            return Err(LinkError::in_key(
                "family",
                format!("It needs n = {n}, and the solver is limited to {MAX_SOLVER_LENGTH}."),
            ));
        }
        let family = patience::family(&source, n).map_err(in_family)?;
        let outputs = query.words("outputs", family.cube)?;
        if outputs.len() as u128 > family.cube.size() {
            return Err(LinkError::in_key("outputs", "It has more words than the game has moments."));
        }
        let at = query.number("at", 0..=outputs.len() as u32)?.unwrap_or(outputs.len() as u32);
        Ok(Solve { known: KnownFamily::new(family), outputs: Rc::new(outputs), at })
    }

    pub(super) fn write(&self, query: &mut Query) {
        query.put("n", self.cube().n());
        query.put("family", &self.family().source);
        query.put_list("outputs", self.outputs.iter().map(|&word| self.cube().show(word)));
        query.put_unless("at", self.at, self.last_moment());
    }

    pub fn family(&self) -> &Rc<Family> {
        &self.known.family
    }

    pub fn cube(&self) -> Cube {
        self.family().cube
    }

    pub fn last_moment(&self) -> u32 {
        self.outputs.len() as u32
    }

    pub fn seek(&mut self, moment: u32) {
        self.at = moment;
    }
}
