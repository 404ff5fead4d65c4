//! How a language is held, and which way is chosen.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    Classes, Formula, FormulaError,
    classes::Ranked,
    compile::{self, BRIEF_WORK, Budget, MAX_WORK, unless_out_of_work},
    diagram::Diagram,
    direct::Direct,
};
use crate::engine::{Effort, cube::Cube};

#[derive(Clone, Serialize, Deserialize)]
pub enum Form {
    /// It answers every question quickly, if it can be built.
    Diagram(Rc<Diagram>),
    Direct(Direct),
}

/// What is dear to work out about a formula.
#[derive(Clone, Serialize, Deserialize)]
pub struct Analysis {
    pub form: Form,
    pub count: Option<u128>,
    /// Of a direct form, where they can be counted. A diagram works its own out when it is asked.
    pub layer_sizes: Option<Vec<u64>>,
    pub classes: Classes,
}

impl Analysis {
    /// A diagram if that is quick, or else the formula as it is written, or else a diagram after all. None if that
    /// takes more `effort`.
    pub fn quickest(formula: &Formula, cube: Cube, effort: Effort) -> Result<Option<Self>, FormulaError> {
        if let Some(analysis) = unless_out_of_work(Self::by_diagram(formula, cube, &mut Budget(BRIEF_WORK)))? {
            return Ok(Some(analysis));
        }
        match Direct::of(formula, cube) {
            // A run can start without a count.
            Some(direct) => Self::directly(direct, cube, Effort::Brief).map(Some),
            None if effort == Effort::Brief => Ok(None),
            None => Self::by_diagram(formula, cube, &mut Budget(MAX_WORK)).map(Some),
        }
    }

    pub fn by_diagram(formula: &Formula, cube: Cube, budget: &mut Budget) -> Result<Self, FormulaError> {
        let diagram = Diagram::new(cube, &compile::compile(formula, cube, budget)?, budget)?;
        if diagram.size() == 0 {
            return Err(empty(cube));
        }
        let classes = Classes::of(&diagram, formula, budget)?;
        Ok(Analysis { count: Some(diagram.size()), layer_sizes: None, classes, form: Form::Diagram(diagram.into()) })
    }

    /// With what `effort` can count.
    pub fn directly(direct: Direct, cube: Cube, effort: Effort) -> Result<Self, FormulaError> {
        let layer_sizes = direct.layer_sizes(effort);
        let count = match &direct {
            Direct::Equations(equations) => Some(equations.size()),
            _ => layer_sizes.as_ref().map(|sizes| sizes.iter().copied().map(u128::from).sum()),
        };
        if count == Some(0) {
            return Err(empty(cube));
        }
        Ok(Analysis { count, layer_sizes, classes: direct.classes(), form: Form::Direct(direct) })
    }
}

fn empty(cube: Cube) -> FormulaError {
    FormulaError::new(format!("The language is empty: no word of length {} satisfies the formula.", cube.n()))
}
