//! A formula that was written as a decision tree.

use super::Formula;
use crate::engine::cube::{Cube, Word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tree {
    One,
    /// With its candidate maxterm: the answers on the way to it, and 1 for every variable that was not asked.
    /// None where those answers contradict each other.
    Zero(Option<Word>),
    /// A variable, and the subtrees for its values 0 and 1.
    Ask(u32, Box<[Tree; 2]>),
}

impl Tree {
    /// None unless `formula` is an `if` whose conditions are literals, and whose leaves are constants or literals.
    pub fn of(formula: &Formula, cube: Cube) -> Option<Tree> {
        matches!(formula, Formula::If(_)).then(|| Self::below(formula, cube, [0, 0])).flatten()
    }

    /// `answers` masks the variables known to be 0, and to be 1.
    fn below(formula: &Formula, cube: Cube, answers: [u64; 2]) -> Option<Tree> {
        let ((index, value), yes, no) = match formula {
            Formula::Constant(true) => return Some(Tree::One),
            Formula::Constant(false) => {
                return Some(Tree::Zero((answers[0] & answers[1] == 0).then(|| Word(cube.top().0 ^ answers[0]))));
            }
            Formula::If(parts) => (parts[0].literal()?, &parts[1], &parts[2]),
            literal => (literal.literal()?, &Formula::Constant(true), &Formula::Constant(false)),
        };
        let branch = |answer: bool| {
            let mut answers = answers;
            answers[usize::from(answer)] |= cube.bit(index);
            Self::below(if answer == value { yes } else { no }, cube, answers)
        };
        Some(Tree::Ask(index, Box::new([branch(false)?, branch(true)?])))
    }

    /// From left to right.
    pub fn leaves(&self) -> Vec<&Tree> {
        match self {
            Tree::Ask(_, halves) => halves.iter().flat_map(Tree::leaves).collect(),
            leaf => vec![leaf],
        }
    }

    pub fn depth(&self) -> u32 {
        match self {
            Tree::Ask(_, halves) => 1 + halves[0].depth().max(halves[1].depth()),
            _ => 0,
        }
    }
}
