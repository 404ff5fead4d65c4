//! A formula to a binary decision diagram over x1 < x2 < … < xn, under a limit on the work.

use std::cell::Cell;

use biodivine_lib_bdd::{Bdd, BddNode, BddPointer, BddVariable, op_function};

use super::{Formula, FormulaError, List, Literal, Quantity, Relation, Sum, direct, threshold};
use crate::{
    engine::cube::{Cube, Word, bits},
    text::grouped,
};

/// Diagram nodes that one formula may visit while it is compiled and classified: a second or so.
pub const MAX_WORK: u64 = 6_000_000;

/// What [`Effort::Brief`](crate::engine::Effort) allows.
pub const BRIEF_WORK: u64 = 60_000;

/// The work that may still be done on one formula.
pub struct Budget(pub u64);

impl Budget {
    pub fn charge(&mut self, steps: usize) -> Result<(), FormulaError> {
        self.0 = self.0.checked_sub(steps as u64).ok_or_else(too_much_work)?;
        Ok(())
    }
}

/// For a brief attempt, running out of work is no fault.
pub fn unless_out_of_work<T>(result: Result<T, FormulaError>) -> Result<Option<T>, FormulaError> {
    match result {
        Err(error) if error.out_of_work => Ok(None),
        result => result.map(Some),
    }
}

#[cold]
fn too_much_work() -> FormulaError {
    let message = format!(
        "The formula is past the limit of {} steps of compiling. It helps to number the variables so that those \
         which appear together are close. Maxterms, a CNF without negations, equations with “xor” and a tree with \
         “if” have no such limit.",
        grouped(MAX_WORK)
    );
    FormulaError { out_of_work: true, ..FormulaError::new(message) }
}

type Operator = fn(Option<bool>, Option<bool>) -> Option<bool>;
type Compiled = Result<Bdd, FormulaError>;

pub fn compile(formula: &Formula, cube: Cube, budget: &mut Budget) -> Compiled {
    Compiler { cube, budget }.formula(formula)
}

struct Compiler<'a> {
    cube: Cube,
    budget: &'a mut Budget,
}

impl Compiler<'_> {
    fn formula(&mut self, formula: &Formula) -> Compiled {
        match formula {
            Formula::Constant(value) => self.at_least(u32::from(!value), 0, 0),
            Formula::Variable(index) => self.at_least(1, self.cube.bit(*index), 0),
            Formula::Not(inner) => {
                let inner = self.formula(inner)?;
                self.budget.charge(inner.size() / 16)?;
                Ok(inner.into_not())
            }
            Formula::And(parts) => self.conjunction(parts),
            Formula::Or(parts) => self.fold(parts, op_function::or, &Self::formula),
            Formula::Xor(parts) => self.fold(parts, op_function::xor, &Self::formula),
            Formula::Equals(sides) | Formula::Iff(sides) => self.fold(&sides[..], op_function::iff, &Self::formula),
            Formula::Implies(parts) => {
                let (conclusion, premises) = parts.split_last().expect("it has two sides");
                let premises = self.conjunction(premises)?;
                let conclusion = self.formula(conclusion)?;
                self.apply(&premises, &conclusion, op_function::imp)
            }
            Formula::If(parts) => {
                let condition = self.formula(&parts[0])?;
                let yes = self.formula(&parts[1])?;
                let no = self.formula(&parts[2])?;
                let yes = self.apply(&yes, &condition, op_function::and)?;
                let no = self.apply(&no, &condition, op_function::and_not)?;
                self.apply(&yes, &no, op_function::or)
            }
            Formula::Count(quantity, literals) => self.count(*quantity, literals),
            Formula::Sum(sum) => self.sum(sum),
            Formula::List(list, words) => self.list(*list, words),
        }
    }

    /// The library has no limit on work, but it asks the operator about every pair of nodes that it meets. Once
    /// the budget is spent the answer is always "false", which unwinds the operation at once.
    fn apply(&mut self, left: &Bdd, right: &Bdd, operator: Operator) -> Compiled {
        // It asks about both children of a pair, and visits most pairs twice.
        const ASKS_A_STEP: u64 = 3;
        let asks = Cell::new(0);
        let allowed = ASKS_A_STEP * (self.budget.0 + 1);
        let result = Bdd::binary_op(left, right, |a, b| {
            asks.set(asks.get() + 1);
            if asks.get() > allowed { Some(false) } else { operator(a, b) }
        });
        self.budget.charge((asks.get() / ASKS_A_STEP) as usize + left.size().max(right.size()) / 16)?;
        Ok(result)
    }

    /// Combines halves, not one item after another, so that a large diagram is rebuilt O(log) times.
    fn fold<T>(&mut self, items: &[T], operator: Operator, compile: &dyn Fn(&mut Self, &T) -> Compiled) -> Compiled {
        match items {
            [] => self.at_least(u32::from(operator(Some(true), Some(false)) == Some(true)), 0, 0),
            [item] => compile(self, item),
            _ => {
                let (left, right) = items.split_at(items.len() / 2);
                let left = self.fold(left, operator, compile)?;
                let right = self.fold(right, operator, compile)?;
                self.apply(&left, &right, operator)
            }
        }
    }

    fn count(&mut self, quantity: Quantity, literals: &[Literal]) -> Compiled {
        let mask = |value| literals.iter().filter(|l| l.1 == value).map(|l| self.cube.bit(l.0)).sum();
        let (ones, zeros) = if literals.is_empty() { (self.cube.top().0, 0) } else { (mask(true), mask(false)) };
        let (relation, count) = match quantity {
            Quantity::AtLeast(count) => (Relation::AtLeast, count),
            Quantity::AtMost(count) => (Relation::AtMost, count),
            Quantity::Exactly(count) => (Relation::Equal, count),
            Quantity::Majority => (Relation::Greater, (ones | zeros).count_ones() / 2),
        };
        self.compare(relation, &|this, more| this.at_least(count.saturating_add(more), ones, zeros))
    }

    fn sum(&mut self, Sum { terms, relation, bound }: &Sum) -> Compiled {
        self.compare(*relation, &|this, more| {
            threshold::at_least(terms, bound + i64::from(more), this.cube, this.budget)
        })
    }

    /// `reaches` compiles that the left side is at least the right side and so much more.
    fn compare(&mut self, relation: Relation, reaches: &dyn Fn(&mut Self, u32) -> Compiled) -> Compiled {
        let holds = match relation {
            Relation::AtLeast | Relation::Less => reaches(self, 0)?,
            Relation::Greater | Relation::AtMost => reaches(self, 1)?,
            Relation::Equal | Relation::Unequal => {
                let meets = reaches(self, 0)?;
                let passes = reaches(self, 1)?;
                self.apply(&meets, &passes, op_function::and_not)?
            }
        };
        let is_opposite = matches!(relation, Relation::Less | Relation::AtMost | Relation::Unequal);
        Ok(if is_opposite { holds.into_not() } else { holds })
    }

    fn list(&mut self, list: List, words: &[Word]) -> Compiled {
        let mut words = words.to_vec();
        words.sort_unstable();
        let cube = self.cube;
        match list {
            List::Maxterms => self.fold(&words, op_function::and, &|this, &w| this.at_least(1, cube.zeros(w), 0)),
            List::Minterms => self.fold(&words, op_function::or, &|this, &w| this.at_least(w.ones(), w.0, 0)),
            List::Words => self.fold(&words, op_function::or, &|this, &w| this.at_least(cube.n(), w.0, cube.zeros(w))),
        }
    }

    /// Solves the parity equations among `parts` first. In reduced form, k of them never need a diagram wider
    /// than 2^min(k, n−k), whereas half of the equations as written can need 2^(k/2).
    fn conjunction(&mut self, parts: &[Formula]) -> Compiled {
        let Some((equations, others)) = direct::solve(parts, self.cube) else { return self.at_least(1, 0, 0) };
        let solved = self.fold(equations.rows(), op_function::and, &|this, &(row, sum)| {
            let variables: Vec<u64> = bits(row.reverse_bits()).collect();
            let odd = this.fold(&variables, op_function::xor, &|this, &bit| this.at_least(1, bit, 0))?;
            Ok(if sum == 1 { odd } else { odd.into_not() })
        })?;
        if others.is_empty() {
            return Ok(solved);
        }
        let others = self.fold(&others, op_function::and, &|this, part| this.formula(part))?;
        if solved.is_true() { Ok(others) } else { self.apply(&solved, &others, op_function::and) }
    }

    /// At least `count` of the literals hold, where `ones` and `zeros` mask the variables wanted to be 1 and 0.
    /// Constants, variables, clauses and single words are all special cases.
    fn at_least(&mut self, count: u32, ones: u64, zeros: u64) -> Compiled {
        let n = self.cube.n();
        let total = (ones | zeros).count_ones();
        let mut nodes = vec![BddNode::mk_zero(n as u16)];
        if count <= total {
            nodes.push(BddNode::mk_one(n as u16));
            // By how many literals are still needed: the node that decides the variables passed so far.
            let mut needing = vec![BddPointer::zero(); count as usize + 1];
            needing[0] = BddPointer::one();
            for (bit, passed) in bits(ones | zeros).zip(1..) {
                let variable = BddVariable::from_index((n - 1 - bit.trailing_zeros()) as usize);
                for needed in (count.saturating_sub(total - passed).max(1)..=count.min(passed)).rev() {
                    let fails = needing[needed as usize];
                    let holds = needing[needed as usize - 1];
                    let (low, high) = if ones & bit != 0 { (fails, holds) } else { (holds, fails) };
                    needing[needed as usize] = BddPointer::from_index(nodes.len());
                    nodes.push(BddNode::mk_node(variable, low, high));
                }
            }
        }
        self.budget.charge(nodes.len())?;
        Bdd::from_nodes(&nodes).map_err(FormulaError::new)
    }
}
