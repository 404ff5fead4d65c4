//! Tells in milliseconds that the diagram of a monotone CNF would be too large.
//!
//! Two prefixes lead to the same node exactly if they leave the same minimal clauses. So by the birthday bound, many
//! random prefixes without a repeat mean a wide level, however they are drawn.

use rustc_hash::FxHashSet;

use super::clauses::minimal;
use crate::engine::{
    cube::{Cube, low_bits},
    random::Random,
};

/// On a level of half a million nodes, these all differ at most once in 8,000 tries. That is about the widest that is
/// within the limit: 19 crossed pairs reach it, and 20 are refused.
const PREFIXES: usize = 3000;

/// A prefix that leaves fewer clauses is passed over, since many others leave the same.
const FEWEST_CLAUSES: usize = 5;

/// The levels near the middle are the widest. Long clauses survive few ones, and short clauses need many.
pub fn is_too_wide(clauses: &[u64], cube: Cube) -> bool {
    let depths = [6, 5, 4].map(|eighths| cube.n() * eighths / 8);
    let draws = depths.into_iter().flat_map(|depth| [5, 6, 7, 9, 12, 16].map(|ones| (depth, ones)));
    draws.filter(|&(depth, ones)| 2 * ones <= depth).any(|(depth, ones)| all_differ(clauses, cube, depth, ones))
}

fn all_differ(clauses: &[u64], cube: Cube, depth: u32, ones: u32) -> bool {
    let mut random = Random::new(1);
    let mut draw = || {
        let mut prefix = 0u64;
        while prefix.count_ones() < ones {
            prefix |= cube.bit(1 + random.up_to(u64::from(depth) - 1) as u32);
        }
        left_by(prefix, clauses, low_bits(cube.n() - depth))
    };
    let nodes = (0..3 * PREFIXES).map(|_| draw()).filter(|left| left.len() >= FEWEST_CLAUSES);
    let mut seen = FxHashSet::default();
    nodes.take(PREFIXES).map(|left| seen.insert(left)).take_while(|&is_new| is_new).count() == PREFIXES
}

/// The clauses on the `unread` variables. `prefix` first gets a 1 in each clause that it would falsify.
fn left_by(mut prefix: u64, clauses: &[u64], unread: u64) -> Vec<u64> {
    for clause in clauses {
        if clause & (prefix | unread) == 0 {
            prefix |= clause.isolate_lowest_one();
        }
    }
    minimal(clauses.iter().filter(|&clause| clause & prefix == 0).map(|clause| clause & unread).collect())
}
