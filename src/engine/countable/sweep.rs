use super::Set;

/// Walks up the numbers, from one place where membership may change to the next.
pub struct Sweep<'a> {
    set: &'a Set,
    /// How many edges are behind it, and how far it is from the stored stretch.
    passed: usize,
    shift: u64,
    /// The edges up to the threshold, which come only once.
    early: usize,
    /// Membership stays the same before this number.
    pub next: u64,
}

impl<'a> Sweep<'a> {
    pub fn new(set: &'a Set) -> Self {
        let early = set.edges.partition_point(|&edge| u64::from(edge) <= set.threshold());
        Sweep { set, early, passed: 0, shift: 0, next: 0 }
    }

    /// Whether `number` is in the set. It must be no later than `next`, except at first.
    pub fn reach(&mut self, number: u64) -> bool {
        if number >= self.next {
            let edges = self.set.edges.as_slice();
            let end = self.set.threshold() + self.set.period();
            if number - self.shift > end {
                (self.passed, self.shift) = (self.early, self.shift + self.set.period());
            }
            while self.passed < edges.len() && u64::from(edges[self.passed]) + self.shift <= number {
                self.passed += 1;
            }
            self.next = match edges.get(self.passed) {
                Some(&edge) => u64::from(edge) + self.shift,
                None if self.set.period() == 1 && number > end => u64::MAX,
                None => end + 1 + self.shift,
            };
        }
        self.passed % 2 == 1
    }
}
