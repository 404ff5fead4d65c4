//! The decision diagram of a weighted threshold, and its number of maxterms.

use std::collections::BTreeMap;

use biodivine_lib_bdd::{Bdd, BddNode, BddPointer, BddVariable};
use rustc_hash::FxHashMap;

use super::{Formula, FormulaError, Literal, Relation, compile::Budget};
use crate::engine::cube::Cube;

/// Past every sum of weights, and far enough from the end of the type to add one to it.
const ENDLESS: i64 = i64::MAX / 2;

/// A node, which is the right one for every need from `least` to `most`. That keeps large weights from making many nodes.
#[derive(Clone, Copy)]
struct Span {
    least: i64,
    most: i64,
    node: BddPointer,
}

struct Builder<'a> {
    /// Of x1, x2, …, to be won by a 1 if positive and by a 0 if negative.
    weights: Vec<i64>,
    nodes: Vec<BddNode>,
    /// For each variable, by their `most`.
    spans: Vec<BTreeMap<i64, Span>>,
    budget: &'a mut Budget,
}

/// The weight of each variable, and what they must win.
fn by_variable(terms: &[(i64, Literal)], mut need: i64, cube: Cube) -> (Vec<i64>, i64) {
    let mut weights = vec![0; cube.n() as usize];
    for &(weight, (index, value)) in terms {
        weights[index as usize - 1] += if value { weight } else { -weight };
        need -= if value { 0 } else { weight };
    }
    need -= weights.iter().filter(|&&weight| weight < 0).sum::<i64>();
    (weights, need)
}

/// A maxterm falls short by no more than the weight of its lightest 0. None unless `formula` is a monotone threshold
/// with few enough different sums.
pub fn maxterms(formula: &Formula, cube: Cube) -> Option<u64> {
    const MOST_SUMS: usize = 100_000;
    let (mut weights, need) = match formula {
        Formula::Sum(sum) if formula.is_positive() => {
            by_variable(&sum.terms, sum.bound + i64::from(sum.relation == Relation::Greater), cube)
        }
        _ => return None,
    };
    weights.sort_unstable();
    let mut lighter: i64 = weights.iter().sum();
    // In how many ways the heavier variables leave each need, where the others can still meet it.
    let mut ways = FxHashMap::from_iter((need > 0).then_some((need, 1)));
    let mut count = 0;
    for &weight in weights.iter().rev() {
        lighter -= weight;
        for (need, number) in std::mem::take(&mut ways) {
            if need > lighter {
                count += number;
            } else {
                *ways.entry(need).or_default() += number;
            }
            if need > weight {
                *ways.entry(need - weight).or_default() += number;
            }
        }
        if ways.len() > MOST_SUMS {
            return None;
        }
    }
    Some(count)
}

/// The weights of the literals that hold add up to `need` or more.
pub fn at_least(terms: &[(i64, Literal)], need: i64, cube: Cube, budget: &mut Budget) -> Result<Bdd, FormulaError> {
    let n = cube.n() as usize;
    let (weights, need) = by_variable(terms, need, cube);
    let nodes = vec![BddNode::mk_zero(n as u16), BddNode::mk_one(n as u16)];
    let mut builder = Builder { weights, nodes, spans: vec![BTreeMap::new(); n], budget };
    // The library takes the last node for the root.
    let root = builder.span(0, need)?.node;
    Bdd::from_nodes(&builder.nodes[..=root.to_index()]).map_err(FormulaError::new)
}

impl Builder<'_> {
    /// For the variables from the one at `place` on.
    fn span(&mut self, place: usize, need: i64) -> Result<Span, FormulaError> {
        if need <= 0 {
            return Ok(Span { least: -ENDLESS, most: 0, node: BddPointer::one() });
        }
        let Some(&weight) = self.weights.get(place) else {
            return Ok(Span { least: 1, most: ENDLESS, node: BddPointer::zero() });
        };
        if let Some((_, &known)) = self.spans[place].range(need..).next().filter(|(_, span)| span.least <= need) {
            return Ok(known);
        }
        self.budget.charge(4)?;
        let lost = self.span(place + 1, need)?;
        let won = self.span(place + 1, need - weight.abs())?;
        let mut node = lost.node;
        if won.node != lost.node {
            let (low, high) = if weight > 0 { (lost, won) } else { (won, lost) };
            node = BddPointer::from_index(self.nodes.len());
            self.nodes.push(BddNode::mk_node(BddVariable::from_index(place), low.node, high.node));
        }
        let least = lost.least.max(won.least + weight.abs());
        let span = Span { least, most: lost.most.min(won.most + weight.abs()), node };
        self.spans[place].insert(span.most, span);
        Ok(span)
    }
}
