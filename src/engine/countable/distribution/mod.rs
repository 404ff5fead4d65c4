//! Distributions over the numbers: weighted sums of finite and geometric parts.

mod text;

use libm::{exp, expm1, log, log1p};
use num_integer::Integer;

use super::{MAX_SPAN, Set};
use crate::engine::{cube::BitSet, logarithm::add, random::Random};

/// A probability: an exact fraction from the finite parts, and the logarithm of the rest. Two that agree in the first
/// can still be told apart by 2⁻¹⁰⁰⁰ in the second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mass {
    /// Over the distribution's denominator.
    pub exact: u128,
    pub log_tail: f64,
}

impl Mass {
    pub const ZERO: Mass = Mass { exact: 0, log_tail: f64::NEG_INFINITY };
}

#[derive(Clone, Debug, PartialEq)]
enum Shape {
    /// Each number, ascending, with the sum of the counts up to it.
    Counts(Vec<(u64, u64)>),
    /// The set's elements up to the end of its first period, how many of them come before the periodic part, and p.
    Geometric { set: Set, listed: Vec<u64>, early: usize, p: f64 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    pub source: String,
    /// Each with its weight over the denominator.
    parts: Vec<(u128, Shape)>,
    denominator: u128,
    /// What a draw needs of each part: its probability, and log(1 − p) if it is geometric.
    odds: Vec<(f64, f64)>,
    pub support: Set,
}

/// The support, cut by which of some languages a number is in.
pub struct Atoms {
    pub cells: Vec<(BitSet, Mass)>,
    /// Whether no tail was cut off. If one was, it weighs less than 10⁻³⁰.
    pub whole: bool,
}

impl Shape {
    fn total(&self) -> u128 {
        if let Shape::Counts(sums) = self { sums[sums.len() - 1].1.into() } else { 1 }
    }

    /// Of a geometric part: its element with `rank` before it.
    fn element(set: &Set, listed: &[u64], early: usize, rank: u64) -> u64 {
        let (turns, place) = rank.saturating_sub(early as u64).div_rem(&((listed.len() - early) as u64));
        listed[if rank < early as u64 { rank as usize } else { early + place as usize }] + turns * set.period()
    }
}

impl Distribution {
    fn new(source: &str, parts: Vec<(u128, Shape)>, denominator: u128, support: Set) -> Self {
        let law = Distribution { source: source.into(), parts, denominator, odds: Vec::new(), support };
        let log_miss = |shape: &Shape| if let Shape::Geometric { p, .. } = shape { log1p(-p) } else { 0.0 };
        Distribution { odds: law.parts.iter().map(|part| (law.share(part.0), log_miss(&part.1))).collect(), ..law }
    }

    /// How many numbers its parts list, which is what a sum over it costs.
    pub fn listed(&self) -> usize {
        let listed = |(_, shape): &(u128, Shape)| match shape {
            Shape::Counts(sums) => sums.len(),
            Shape::Geometric { listed, .. } => listed.len(),
        };
        self.parts.iter().map(listed).sum()
    }

    fn share(&self, exact: u128) -> f64 {
        exact as f64 / self.denominator as f64
    }

    pub fn log(&self, mass: Mass) -> f64 {
        add(log(self.share(mass.exact)), mass.log_tail)
    }

    /// The logarithm of `more` − `less`: −∞ if they are equal, and None if that is negative.
    pub fn log_excess(&self, more: Mass, less: Mass) -> Option<f64> {
        let shared = more.exact.min(less.exact);
        let [more, less] = [more, less].map(|mass| self.log(Mass { exact: mass.exact - shared, ..mass }));
        // What is left is rounded, so a tie between a fraction and a geometric sum needs this much room.
        let tied = more == less || (more - less).abs() < 1e-12;
        if tied { Some(f64::NEG_INFINITY) } else { (more > less).then(|| more + log(-expm1(less - more))) }
    }

    /// D(`number`).
    pub fn probability(&self, number: u64) -> f64 {
        let part = |(weight, shape): &(u128, Shape)| match shape {
            Shape::Counts(sums) => sums.binary_search_by_key(&number, |entry| entry.0).map_or(0.0, |place| {
                self.share(
                    weight / shape.total()
                        * u128::from(sums[place].1 - place.checked_sub(1).map_or(0, |before| sums[before].1)),
                )
            }),
            Shape::Geometric { set, listed, early, p } => {
                let turns = number.saturating_sub(set.threshold() + 1) / set.period();
                let rank = listed
                    .binary_search(&(number - turns * set.period()))
                    .map(|place| place as u64 + turns * (listed.len() - early) as u64);
                rank.map_or(0.0, |rank| self.share(*weight) * p * exp(rank as f64 * log1p(-p)))
            }
        };
        self.parts.iter().map(part).sum()
    }

    pub fn draw(&self, random: &mut Random) -> u64 {
        let mut left = random.unit();
        let place = self.odds.iter().position(|odds| {
            left -= odds.0;
            left < 0.0
        });
        let place = place.unwrap_or(0);
        match &self.parts[place].1 {
            Shape::Counts(sums) => {
                let drawn = random.up_to(sums[sums.len() - 1].1 - 1);
                sums[sums.partition_point(|entry| entry.1 <= drawn)].0
            }
            Shape::Geometric { set, listed, early, .. } => {
                Shape::element(set, listed, *early, (log1p(-random.unit()) / self.odds[place].1) as u64)
            }
        }
    }

    /// A geometric part is summed in closed form over a common period, if that is within the limit.
    pub fn atoms(&self, languages: &[&Set]) -> Atoms {
        let mut cells = Vec::<(BitSet, Mass)>::new();
        let mut whole = true;
        let mut places = rustc_hash::FxHashMap::<BitSet, usize>::default();
        let mut signature = BitSet::new(languages.len());
        let mut count = |number: u64, exact: u128, log_tail: f64| {
            signature.0.fill(0);
            (0..languages.len())
                .filter(|&place| languages[place].contains(number))
                .for_each(|place| signature.insert(place as u64));
            let place = places.get(&signature).copied().unwrap_or_else(|| {
                places.insert(signature.clone(), cells.len());
                cells.push((signature.clone(), Mass::ZERO));
                cells.len() - 1
            });
            cells[place].1 =
                Mass { exact: cells[place].1.exact + exact, log_tail: add(cells[place].1.log_tail, log_tail) };
        };
        for (weight, shape) in &self.parts {
            match shape {
                Shape::Counts(sums) => {
                    let unit = weight / shape.total();
                    let mut before = 0;
                    sums.iter().for_each(|&(number, sum)| {
                        count(number, unit * u128::from(sum - std::mem::replace(&mut before, sum)), f64::NEG_INFINITY)
                    });
                }
                Shape::Geometric { set, listed, early, p } => {
                    let threshold =
                        languages.iter().map(|language| language.threshold()).fold(set.threshold(), u64::max);
                    let period = languages.iter().try_fold(set.period(), |period, other| {
                        Some(period.lcm(&other.period())).filter(|&p| p <= MAX_SPAN)
                    });
                    let step = log1p(-p);
                    // Each later period weighs a fixed fraction of the one before.
                    let repeats = period.map_or(0.0, |period| {
                        -log(-expm1(step * (period / set.period() * (listed.len() - early) as u64) as f64))
                    });
                    let ranks = (0..).map(|rank| (rank as f64 * step, Shape::element(set, listed, *early, rank)));
                    for (decay, number) in ranks.take_while(|&(decay, number)| {
                        period.map_or(decay > -70.0, |period| number <= threshold + period)
                    }) {
                        count(
                            number,
                            0,
                            log(self.share(*weight) * p) + decay + if number > threshold { repeats } else { 0.0 },
                        );
                    }
                    whole &= period.is_some();
                }
            }
        }
        Atoms { cells, whole }
    }

    /// D(`first` ∖ `second`) and D(`second` ∖ `first`).
    pub fn differences(&self, first: &Set, second: &Set) -> [Mass; 2] {
        let atoms = self.atoms(&[first, second]);
        [1, 2]
            .map(|signature| atoms.cells.iter().find(|cell| cell.0.0[0] == signature).map_or(Mass::ZERO, |cell| cell.1))
    }

    /// err(`language`) = D(x ∉ `language`).
    pub fn error(&self, language: &Set) -> f64 {
        self.atoms(&[language]).cells.iter().filter(|cell| cell.0.is_empty()).map(|cell| exp(self.log(cell.1))).sum()
    }
}
