use num_integer::Integer;

use super::Sweep;
use crate::text::grouped;

/// The longest period, and the latest threshold.
pub const MAX_SPAN: u64 = 1_000_000;

/// An eventually periodic set of numbers from 1 on, so that inclusion is decidable. It is kept as runs, and most
/// operations cost as much as it has runs in one period, however long that is.
///
/// ```
/// use unseen::engine::countable::Set;
/// let set = Set::residue(6, 0).unwrap();
/// assert_eq!(set.elements().take(3).collect::<Vec<_>>(), [6, 12, 18]);
/// assert!(set.is_subset(&Set::residue(3, 0).unwrap()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Set {
    /// Past it, x and x + period are alike.
    threshold: u64,
    period: u64,
    /// Ascending, up to threshold + period: where membership changes, starting from "out".
    pub(super) edges: Vec<u32>,
}

fn within_limit(what: &str, span: u64) -> Result<u64, String> {
    if span > MAX_SPAN {
        Err(format!("A set's {what} is limited to {}, and this needs {}.", grouped(MAX_SPAN), grouped(span)))
    } else {
        Ok(span)
    }
}

impl Set {
    /// `first` to `last`, or for ever.
    pub fn range(first: u64, last: Option<u64>) -> Result<Set, String> {
        let first = first.max(1);
        let edges = [first]
            .into_iter()
            .chain(last.map(|last| last.saturating_add(1)))
            .filter(|_| last.is_none_or(|last| first <= last));
        Ok(Set {
            threshold: within_limit("threshold", last.unwrap_or(first - 1))?,
            period: 1,
            edges: edges.map(|edge| edge as u32).collect(),
        })
    }

    pub fn residue(modulus: u64, remainder: u64) -> Result<Set, String> {
        let first = remainder.checked_rem(modulus).ok_or("A modulus is at least 1.")?;
        let first = if first == 0 { modulus } else { first };
        let edges = (first..=first.saturating_add(1).min(modulus)).map(|edge| edge as u32).collect();
        Ok(Set { threshold: 0, period: within_limit("period", modulus)?, edges })
    }

    pub fn finite(mut numbers: Vec<u64>) -> Result<Set, String> {
        numbers.sort_unstable();
        numbers.dedup();
        if numbers.first() == Some(&0) {
            return Err("The numbers start at 1.".into());
        }
        let threshold = within_limit("threshold", numbers.last().copied().unwrap_or(0))?;
        let runs = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| [run[0] as u32, run[run.len() - 1] as u32 + 1]);
        Ok(Set { threshold, period: 1, edges: runs.collect() })
    }

    pub fn threshold(&self) -> u64 {
        self.threshold
    }

    pub fn period(&self) -> u64 {
        self.period
    }

    /// What it costs to keep and to walk.
    pub fn intricacy(&self) -> usize {
        self.edges.len() + 1
    }

    /// The number in the stored stretch that `number` is like, and how many edges are at or before it.
    #[inline]
    fn fold(&self, number: u64) -> (u64, usize) {
        let like = if number <= self.threshold + self.period {
            number
        } else {
            self.threshold + 1 + (number - self.threshold - 1) % self.period
        };
        (like, self.edges.partition_point(|&edge| u64::from(edge) <= like))
    }

    #[inline]
    pub fn contains(&self, number: u64) -> bool {
        self.fold(number).1 % 2 == 1
    }

    /// The least number from `number` on whose membership is `wanted`.
    pub fn seek(&self, mut number: u64, wanted: bool) -> Option<u64> {
        // The rest of this period, and then a whole one.
        for _ in 0..2 {
            let (like, passed) = self.fold(number);
            if (passed % 2 == 1) == wanted {
                return Some(number);
            }
            match self.edges.get(passed) {
                Some(&edge) => return Some(number + (u64::from(edge) - like)),
                None => number += self.threshold + self.period + 1 - like,
            }
        }
        None
    }

    pub fn first_from(&self, number: u64) -> Option<u64> {
        self.seek(number, true)
    }

    pub fn elements(&self) -> impl Iterator<Item = u64> + '_ {
        // Not `successors`, which works out the next element before anyone asks for it.
        let mut last = 0;
        std::iter::from_fn(move || self.first_from(last + 1).inspect(|&number| last = number))
    }

    /// Its elements up to the end of the first period after the threshold.
    pub fn listed(&self) -> Vec<u64> {
        let mut listed = Vec::new();
        let end = self.threshold + self.period + 1;
        for run in self.edges.chunks(2) {
            listed.extend(u64::from(run[0])..run.get(1).map_or(end, |&edge| edge.into()));
        }
        listed
    }

    pub fn is_infinite(&self) -> bool {
        self.first_from(self.threshold + 1).is_some()
    }

    /// Membership in the result is `rule` of membership in the two.
    pub fn combine(&self, other: &Set, rule: fn(bool, bool) -> bool) -> Result<Set, String> {
        // A finite set has period 1, which keeps the common case cheap.
        let threshold = self.threshold.max(other.threshold);
        let period = within_limit("period", self.period.lcm(&other.period))?;
        let mut edges = Vec::new();
        let mut number = 1;
        let mut a = Sweep::new(self);
        let mut b = Sweep::new(other);
        while number <= threshold + period {
            if rule(a.reach(number), b.reach(number)) != (edges.len() % 2 == 1) {
                edges.push(number as u32);
            }
            number = a.next.min(b.next);
        }
        Ok(Set { threshold, period, edges })
    }

    /// The least element that `other` lacks. `work` counts the runs that it looks at.
    pub fn first_outside(&self, other: &Set, work: &mut usize) -> Option<u64> {
        let settled = self.threshold.max(other.threshold);
        let quick = settled + self.period.max(other.period);
        let all = settled + self.period.lcm(&other.period);
        let mut number = 1;
        let mut certain = false;
        loop {
            *work += 1;
            number = other.seek(self.first_from(number)?, false).filter(|&number| number <= all)?;
            if self.contains(number) {
                return Some(number);
            }
            // A common period can be 10¹² long, so first make sure that there is something to find.
            if number > quick && !std::mem::replace(&mut certain, true) && !self.escapes(other, settled, work) {
                return None;
            }
        }
    }

    /// Whether it has a late element outside `other`: exactly if both happen in one class modulo the periods' gcd.
    fn escapes(&self, other: &Set, settled: u64, work: &mut usize) -> bool {
        *work += (self.period + other.period) as usize;
        let divisor = self.period.gcd(&other.period);
        let mut met = vec![false; divisor as usize];
        (settled + 1..=settled + self.period)
            .filter(|&x| self.contains(x))
            .for_each(|x| met[(x % divisor) as usize] = true);
        (settled + 1..=settled + other.period).any(|x| met[(x % divisor) as usize] && !other.contains(x))
    }

    pub fn is_subset(&self, other: &Set) -> bool {
        self.first_outside(other, &mut 0).is_none()
    }
}
