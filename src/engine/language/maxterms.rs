//! Counts the maxterms of a monotone language without listing them: `atleast(32)` at n = 64 has about 10¹⁸.

use rustc_hash::FxHashMap;

use super::{
    FormulaError,
    compile::Budget,
    diagram::{DEAD, Diagram, ROOT},
};

/// The family with no suffix in it.
const NONE: u32 = 0;
/// The family of the one suffix 1…1.
const ONES: u32 = 1;

/// The suffixes with a 0 at `bit` and only ones before it, and those with a 1 there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Split {
    bit: u64,
    zero: u32,
    one: u32,
}

/// Sets of suffixes as one shared diagram in which a skipped position is a 1. Maxterms are mostly ones or, where
/// they are many, regular, and either keeps it small.
struct Families<'a> {
    splits: Vec<(Split, u64)>,
    unique: FxHashMap<Split, u32>,
    differences: FxHashMap<(u32, u32), u32>,
    budget: &'a mut Budget,
}

impl Families<'_> {
    fn family(&mut self, split: Split) -> u32 {
        if split.zero == NONE {
            return split.one;
        }
        *self.unique.entry(split).or_insert_with(|| {
            self.splits.push((split, self.splits[split.zero as usize].1 + self.splits[split.one as usize].1));
            self.splits.len() as u32 - 1
        })
    }

    fn without(&mut self, family: u32, removed: u32) -> Result<u32, FormulaError> {
        if family == NONE || family == removed {
            return Ok(NONE);
        }
        if removed == NONE {
            return Ok(family);
        }
        if let Some(&known) = self.differences.get(&(family, removed)) {
            return Ok(known);
        }
        self.budget.charge(1)?;
        let ours = self.splits[family as usize].0;
        let theirs = self.splits[removed as usize].0;
        let result = if ours.bit < theirs.bit {
            self.without(family, theirs.one)?
        } else {
            let (zero, one) = if ours.bit == theirs.bit { (theirs.zero, theirs.one) } else { (NONE, removed) };
            let split =
                Split { bit: ours.bit, zero: self.without(ours.zero, zero)?, one: self.without(ours.one, one)? };
            self.family(split)
        };
        self.differences.insert((family, removed), result);
        Ok(result)
    }
}

/// With f₀ ≤ f₁ the two halves of f, a maxterm is 1 and a maxterm of f₁, or 0 and a maxterm of f₀ but not of f₁.
pub fn count(diagram: &Diagram, budget: &mut Budget) -> Result<u64, FormulaError> {
    let leaf = Split { bit: 0, zero: NONE, one: NONE };
    let (unique, differences) = Default::default();
    let mut families = Families { splits: vec![(leaf, 0), (leaf, 1)], unique, differences, budget };
    let mut maxterms = vec![NONE; diagram.nodes.len()];
    maxterms[DEAD as usize] = ONES;
    for (node, bit) in diagram.inner_nodes().rev() {
        let [zero, one] = diagram.node(node).next.map(|child| maxterms[child as usize]);
        let zero = families.without(zero, one)?;
        maxterms[node as usize] = families.family(Split { bit, zero, one });
    }
    Ok(families.splits[maxterms[ROOT as usize] as usize].1)
}
