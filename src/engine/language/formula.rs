use crate::engine::cube::{Cube, Word};

/// The three ways to give a language by a list of words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    /// Every word that is below none of these.
    Maxterms,
    /// Every word that is above one of these.
    Minterms,
    Words,
}

impl List {
    pub fn name(self) -> &'static str {
        match self {
            List::Maxterms => "maxterms",
            List::Minterms => "minterms",
            List::Words => "words",
        }
    }

    /// The formula with these words.
    pub fn source(self, cube: Cube, words: &[Word]) -> String {
        format!("{}({})", self.name(), words.iter().map(|&word| cube.show(word)).collect::<Vec<_>>().join(", "))
    }
}

/// A variable, and the value that it must have.
pub type Literal = (u32, bool);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    AtLeast(u32),
    AtMost(u32),
    Exactly(u32),
    /// More than half.
    Majority,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

/// The weights of the literals that hold, compared with a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub terms: Vec<(i64, Literal)>,
    pub relation: Relation,
    pub bound: i64,
}

/// A formula as it was written. Variables count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Formula {
    Constant(bool),
    Variable(u32),
    Not(Box<Formula>),
    And(Vec<Formula>),
    Or(Vec<Formula>),
    Xor(Vec<Formula>),
    Equals(Box<[Formula; 2]>),
    /// All but the last together imply the last.
    Implies(Vec<Formula>),
    Iff(Box<[Formula; 2]>),
    /// Condition, then, else.
    If(Box<[Formula; 3]>),
    /// So many of the literals hold; of all n variables where none is listed.
    Count(Quantity, Vec<Literal>),
    Sum(Sum),
    List(List, Vec<Word>),
}

impl From<Literal> for Formula {
    fn from((index, value): Literal) -> Self {
        if value { Formula::Variable(index) } else { Formula::Variable(index).negated() }
    }
}

impl Formula {
    pub fn negated(self) -> Self {
        Formula::Not(Box::new(self))
    }

    /// What it is the conjunction of, however that is bracketed.
    pub(super) fn conjuncts(&self) -> Vec<&Formula> {
        match self {
            Formula::Constant(true) => Vec::new(),
            Formula::And(parts) => parts.iter().flat_map(Formula::conjuncts).collect(),
            other => vec![other],
        }
    }

    /// The variables and the constant whose sum modulo 2 it is, if it is written as such a sum.
    pub(super) fn parity(&self, cube: Cube) -> Option<(u64, bool)> {
        let sum = |parts: &[Formula], constant| {
            parts.iter().try_fold((0, constant), |sum, part| part.parity(cube).map(|p| (sum.0 ^ p.0, sum.1 ^ p.1)))
        };
        match self {
            Formula::Constant(value) => Some((0, *value)),
            Formula::Variable(index) => Some((cube.bit(*index), false)),
            Formula::Not(inner) => sum(std::slice::from_ref(inner), true),
            Formula::Xor(parts) => sum(parts, false),
            Formula::Equals(sides) | Formula::Iff(sides) => sum(&sides[..], true),
            _ => None,
        }
    }

    /// The variable and the value that makes this formula true, if it is a literal.
    pub fn literal(&self) -> Option<Literal> {
        match self {
            Formula::Variable(index) => Some((*index, true)),
            Formula::Not(inner) => inner.literal().map(|(index, value)| (index, !value)),
            Formula::Equals(sides) => match &**sides {
                [side, Formula::Constant(wanted)] | [Formula::Constant(wanted), side] => {
                    side.literal().map(|(index, value)| (index, value == *wanted))
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// Whether its form alone shows it to be monotone.
    pub(super) fn is_positive(&self) -> bool {
        match self {
            Formula::Constant(_) | Formula::Variable(_) => true,
            Formula::And(parts) | Formula::Or(parts) => parts.iter().all(Formula::is_positive),
            Formula::Count(Quantity::AtLeast(_) | Quantity::Majority, literals) => {
                literals.iter().all(|literal| literal.1)
            }
            Formula::Sum(Sum { terms, relation: Relation::AtLeast | Relation::Greater, .. }) => {
                terms.iter().all(|&(weight, (_, value))| (weight > 0) == value)
            }
            Formula::List(list, _) => *list != List::Words,
            _ => false,
        }
    }
}
