//! Sorting and searching by a number. Each type that is sorted directly adds a kilobyte to the first download, whereas
//! all of this shares one copy of the library's sort, that of `(u64, usize)`.

/// Stable.
pub fn sort_by<T>(items: &mut [T], key: impl Fn(&T) -> u64) {
    if !items.is_sorted_by_key(&key) {
        items.sort_by_cached_key(key);
    }
}

/// Each number once, ascending, with the sum of its counts.
pub fn tallied(mut counts: Vec<(u64, u64)>) -> Vec<(u64, u64)> {
    sort_by(&mut counts, |entry| entry.0);
    counts.dedup_by(|later, first| {
        first.1 = first.1.saturating_add(if later.0 == first.0 { later.1 } else { 0 });
        later.0 == first.0
    });
    counts
}
