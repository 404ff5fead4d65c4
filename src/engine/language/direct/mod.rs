//! The theorems' own classes, kept as they are written. Their decision diagrams can be exponentially large.

mod clauses;
mod count;
mod equations;
mod leaves;
mod polynomial;
mod subsets;
mod weights;
mod width;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use clauses::Clauses;
pub use equations::{Equations, solve};
pub use leaves::Leaves;

use super::{Classes, Formula, Tree, Walk, classes::Ranked};
use crate::engine::{
    Effort,
    cube::{BitSet, Cube, Word},
};

pub type Words = Box<dyn Iterator<Item = Word>>;

#[derive(Clone, Serialize, Deserialize)]
pub enum Direct {
    Clauses(Rc<Clauses>),
    Equations(Rc<Equations>),
    Leaves(Rc<Leaves>),
}

impl Direct {
    /// None unless `formula` is written as one of these.
    pub fn of(formula: &Formula, cube: Cube) -> Option<Self> {
        let equations = || Some(Direct::Equations(Equations::of(formula, cube)?.into()));
        let clauses = || Some(Direct::Clauses(Clauses::of(formula, cube)?.into()));
        let leaves = || Some(Direct::Leaves(Leaves::of(&Tree::of(formula, cube)?, cube)?.into()));
        equations().or_else(clauses).or_else(leaves)
    }

    /// How many words have 0, 1, …, n ones. Except for a tree, that is #P-hard, so `effort` may not be enough.
    pub fn layer_sizes(&self, effort: Effort) -> Option<Vec<u64>> {
        match self {
            Direct::Clauses(clauses) => clauses.layer_sizes(effort),
            Direct::Equations(equations) => equations.layer_sizes(),
            Direct::Leaves(leaves) => Some(leaves.layer_sizes()),
        }
    }

    pub fn classes(&self) -> Classes {
        match self {
            Direct::Clauses(clauses) => clauses.classes(),
            Direct::Equations(equations) => equations.classes(),
            Direct::Leaves(leaves) => leaves.classes(),
        }
    }

    pub fn contains(&self, word: Word) -> bool {
        match self {
            Direct::Clauses(clauses) => clauses.contains(word),
            Direct::Equations(equations) => equations.contains(word),
            Direct::Leaves(leaves) => leaves.contains(word),
        }
    }

    /// For a dense cube.
    pub fn members(&self, cube: Cube) -> BitSet {
        if let Direct::Clauses(clauses) = self {
            return clauses.members();
        }
        let mut members = BitSet::new(cube.size() as usize);
        self.words(Walk::Dictionary).for_each(|word| members.insert(word.0));
        members
    }

    pub fn offers(&self, walk: Walk) -> bool {
        match (self, walk) {
            (_, Walk::Dictionary) | (Direct::Leaves(_), _) | (Direct::Equations(_), Walk::Ranks) => true,
            (Direct::Clauses(_), _) => matches!(walk, Walk::TopDown | Walk::TopDownBackwards),
            (Direct::Equations(equations), _) => equations.has_layers(walk),
        }
    }

    /// It must offer `walk`.
    pub fn words(&self, walk: Walk) -> Words {
        match self.clone() {
            Direct::Clauses(clauses) => clauses.words(walk),
            Direct::Equations(equations) => equations.words(walk),
            Direct::Leaves(leaves) => leaves.words(walk),
        }
    }

    /// None unless it offers [`Walk::Ranks`].
    pub fn nth(&self, rank: u64) -> Option<Word> {
        match self {
            Direct::Clauses(_) => None,
            Direct::Equations(equations) => Some(equations.nth(rank)),
            Direct::Leaves(leaves) => Some(leaves.nth(rank)),
        }
    }
}
