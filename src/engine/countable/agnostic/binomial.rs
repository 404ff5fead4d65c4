//! Binomial draws in time that does not grow with n. They are part of the link format, so they are written here.

use libm::{log, log1p, sqrt};

use crate::engine::{logarithm::choose, random::Random};

/// One draw of Bin(n, p): by inversion where the mean is small, and otherwise by Hörmann's transformed rejection.
pub fn binomial(n: u32, p: f64, random: &mut Random) -> u32 {
    if p > 0.5 {
        return n - binomial(n, (1.0 - p).max(0.0), random);
    }
    let size = f64::from(n);
    let odds = || p / (1.0 - p);
    if size * p < 10.0 {
        let mut left = random.unit();
        // The chance of 0 is at least 1 − np, so most draws of a rare event need no power.
        if left < 0.999 - size * p {
            return 0;
        }
        let mut chance = libm::exp(size * log1p(-p));
        let mut count = 0;
        while left >= chance && count < n && chance > 0.0 {
            left -= chance;
            count += 1;
            chance *= odds() * f64::from(n - count + 1) / f64::from(count);
        }
        return count;
    }
    let spread = sqrt(size * p * (1.0 - p));
    let b = 1.15 + 2.53 * spread;
    let a = -0.0873 + 0.0248 * b + 0.01 * p;
    let mode = ((size + 1.0) * p) as u64;
    loop {
        let u = random.unit() - 0.5;
        let v = random.unit();
        let edge = 0.5 - u.abs();
        let count = libm::floor((2.0 * a / edge + b) * u + size * p + 0.5);
        let ratio = || choose(n.into(), count as u64) - choose(n.into(), mode) + (count - mode as f64) * log(odds());
        let squeezed = edge >= 0.07 && v <= 0.92 - 4.2 / b;
        if (0.0..=size).contains(&count)
            && (squeezed || log(v * (2.83 + 5.1 / b) * spread / (a / (edge * edge) + b)) <= ratio())
        {
            return count as u32;
        }
    }
}

/// Up to this variance a table is short enough to pay for itself.
const MOST_TABLED_VARIANCE: f64 = 2600.0;

/// Entries in all of one sampler's tables: 32 MB.
const MOST_ENTRIES: usize = 4_000_000;

/// Where a table starts among the entries, its length, and the count that its first entry stands for.
#[derive(Clone, Copy, Default)]
struct Table {
    start: u32,
    length: u32,
    least: u32,
}

/// Splits n draws over some cells, as one binomial a cell. Trials meet the same few binomials again and again, so
/// each gets an alias table, and is then one lookup.
pub struct Multinomial {
    n: u32,
    /// For each cell, its chance given that a draw is in no earlier one, and its tables by the draws left.
    cells: Vec<(f64, Vec<Table>)>,
    /// A threshold, and the entry to take above it.
    entries: Vec<(u32, u32)>,
}

impl Multinomial {
    pub fn new(n: u32, masses: &[f64]) -> Self {
        // Summed from the end, so that a small rest is not lost in 1 − Σ.
        let mut rest = 0.0;
        let mut chances: Vec<f64> = masses
            .iter()
            .rev()
            .map(|mass| {
                rest += mass;
                if rest > 0.0 { mass / rest } else { 0.0 }
            })
            .collect();
        chances.reverse();
        let slots = if (n as usize + 1).saturating_mul(masses.len()) <= MOST_ENTRIES / 4 { n as usize + 1 } else { 0 };
        Multinomial {
            n,
            cells: chances.into_iter().map(|chance| (chance, vec![Table::default(); slots])).collect(),
            entries: Vec::new(),
        }
    }

    #[inline]
    pub fn draw(&mut self, counts: &mut [u32], random: &mut Random) {
        let mut left = self.n;
        for (count, (chance, tables)) in counts.iter_mut().zip(&mut self.cells) {
            let settled = *chance >= 1.0 || left == 0;
            let table = tables.get_mut(left as usize).filter(|_| !settled);
            *count = match table
                .and_then(|table| (table.length > 0 || table.build(left, *chance, &mut self.entries)).then_some(*table))
            {
                None if settled => left,
                Some(table) => {
                    let bits = random.bits();
                    let place = (((bits >> 32) * u64::from(table.length)) >> 32) as u32;
                    let (threshold, alias) = self.entries[(table.start + place) as usize];
                    table.least + if (bits as u32) < threshold { place } else { alias }
                }
                None => binomial(left, *chance, random),
            };
            left -= *count;
        }
    }
}

impl Table {
    /// Vose's construction, over the counts within 2⁻³⁶ of the likeliest. Returns whether it was worth making.
    #[cold]
    fn build(&mut self, n: u32, p: f64, entries: &mut Vec<(u32, u32)>) -> bool {
        if f64::from(n) * p * (1.0 - p) > MOST_TABLED_VARIANCE || entries.len() > MOST_ENTRIES {
            return false;
        }
        let mode = ((f64::from(n) + 1.0) * p) as u32;
        let odds = p / (1.0 - p);
        let rise = |count: u32| odds * f64::from(n - count + 1) / f64::from(count);
        let fading = |chance: &mut f64, factor: f64| {
            *chance *= factor;
            Some(*chance).filter(|&chance| chance > 1.5e-11)
        };
        let mut chances: Vec<f64> =
            (1..=mode).rev().scan(1.0, |chance, count| fading(chance, 1.0 / rise(count))).collect();
        let least = mode - chances.len() as u32;
        chances.reverse();
        chances.extend([1.0].into_iter().chain((mode + 1..=n).scan(1.0, |chance, count| fading(chance, rise(count)))));
        *self = Table { start: entries.len() as u32, length: chances.len() as u32, least };

        let scale = chances.len() as f64 / chances.iter().sum::<f64>();
        chances.iter_mut().for_each(|chance| *chance *= scale);
        entries.extend((0..self.length).map(|place| (0, place)));
        let (mut large, mut small): (Vec<u32>, Vec<u32>) =
            (0..self.length).partition(|&place| chances[place as usize] >= 1.0);
        while let (Some(poor), Some(&rich)) = (small.pop(), large.last()) {
            entries[(self.start + poor) as usize] = ((chances[poor as usize] * 4_294_967_296.0) as u32, rich);
            chances[rich as usize] -= 1.0 - chances[poor as usize];
            small.extend(large.pop_if(|_| chances[rich as usize] < 1.0));
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each count's frequency is within five standard errors of its probability, by either method.
    #[test]
    fn draws_follow_the_binomial_law() {
        const DRAWS: usize = 200_000;
        let mut random = Random::new(1);
        for (n, p) in [(1, 0.3), (7, 0.9), (30, 0.3), (25, 0.45), (200, 0.5), (3000, 0.002), (5000, 0.7)] {
            let mut tabled = Multinomial::new(n, &[p, 1.0 - p]);
            for by_table in [false, true] {
                let mut seen = vec![0.0; n as usize + 1];
                let mut counts = [0; 2];
                for _ in 0..DRAWS {
                    if by_table {
                        tabled.draw(&mut counts, &mut random)
                    } else {
                        counts[0] = binomial(n, p, &mut random)
                    }
                    seen[counts[0] as usize] += 1.0;
                }
                for (count, seen) in (0..).zip(seen) {
                    let log_chance =
                        choose(n.into(), count) + count as f64 * log(p) + (u64::from(n) - count) as f64 * log1p(-p);
                    let expected = DRAWS as f64 * log_chance.exp();
                    assert!(
                        (seen - expected).abs() < 5.0 * expected.sqrt() + 2.0,
                        "Bin({n}, {p}) = {count}: {seen}, not {expected}"
                    );
                }
            }
        }
    }
}
