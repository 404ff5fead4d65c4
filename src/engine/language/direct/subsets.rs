//! Sets of positions of one size, as masks in numeric order.

use crate::engine::cube::low_bits;

struct Branch {
    set: u64,
    /// The positions that may come next. All are lower than those of `set`.
    untried: u64,
}

/// A depth-first walk that adds the positions of a set from the highest down.
pub struct Subsets {
    size: u32,
    is_descending: bool,
    branches: Vec<Branch>,
    /// How many sets it has asked about.
    pub steps: u64,
}

impl Subsets {
    /// Of the positions below `n`.
    pub fn new(n: u32, size: u32, is_descending: bool) -> Self {
        Subsets { size, is_descending, branches: vec![Branch { set: 0, untried: low_bits(n) }], steps: 0 }
    }

    /// It skips every set that starts with one that is not `viable`.
    pub fn next(&mut self, viable: impl Fn(u64) -> bool) -> Option<u64> {
        if self.size == 0 {
            return self.branches.pop().map(|root| root.set);
        }
        loop {
            let missing = self.size - self.branches.len().checked_sub(1)? as u32;
            let branch = self.branches.last_mut()?;
            // There must be room for the rest below it.
            let choices = branch.untried & !low_bits(missing - 1);
            if choices == 0 {
                self.branches.pop();
                continue;
            }
            let bit = if self.is_descending { choices.isolate_highest_one() } else { choices.isolate_lowest_one() };
            branch.untried ^= bit;
            let set = branch.set | bit;
            self.steps += 1;
            match (viable(set), missing) {
                (false, _) => {}
                (true, 1) => return Some(set),
                (true, _) => self.branches.push(Branch { set, untried: bit - 1 }),
            }
        }
    }
}
