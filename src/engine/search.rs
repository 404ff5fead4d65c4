//! Binary search over numbers, which the standard library has only for slices.

use std::ops::Range;

/// The least number in `range` that `holds`, or the end of `range` if none does. Once true, `holds` must stay true.
pub fn least(mut range: Range<u64>, holds: impl Fn(u64) -> bool) -> u64 {
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        if holds(middle) { range.end = middle } else { range.start = middle + 1 }
    }
    range.start
}
