//! The paper's lower bounds: what each builds, and the floor that no algorithm gets under.

use libm::{log, log1p, pow};

use crate::engine::{
    countable::{MAX_NUMBER, Set},
    logarithm::{self, choose},
    random::Random,
};

/// The rate R of Theorem 2.3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
pub enum Rate {
    #[default]
    #[strum(serialize = "n")]
    Linear,
    #[strum(serialize = "sqrt")]
    Root,
    #[strum(serialize = "log")]
    Log,
}

/// 2 to the power −`times`.
pub fn halved(times: u32) -> f64 {
    libm::scalbn(1.0, -(times as i32))
}

impl Rate {
    /// k₁, k₂, …: block i has 2kᵢ points that share the mass 2⁻ⁱ.
    pub fn blocks(self) -> &'static [u64] {
        match self {
            Rate::Linear => &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
            Rate::Root => &[1, 2, 4, 8, 16, 32],
            Rate::Log => &[1, 2, 4, 32, 4096],
        }
    }

    /// The mass of each point of the blocks. What is left stands for the later blocks.
    pub fn masses(self) -> impl Iterator<Item = f64> {
        self.blocks()
            .iter()
            .zip(1..)
            .flat_map(|(&k, i)| std::iter::repeat_n(halved(i) / (2 * k) as f64, 2 * k as usize))
    }

    /// R(n).
    pub fn at(self, n: u32) -> f64 {
        let n = f64::from(n);
        1.0 / match self {
            Rate::Linear => n,
            Rate::Root => libm::sqrt(n),
            Rate::Log => libm::log2(n + 1.0),
        }
    }

    /// The points of all its blocks.
    pub fn points(self) -> u64 {
        2 * self.blocks().iter().sum::<u64>()
    }

    pub fn rest(self) -> f64 {
        halved(self.blocks().len() as u32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Construction {
    /// Theorem 2.2: two laws that differ only in their odds.
    Signatures,
    /// Theorem 2.3: the infimum is not attained.
    Slow(Rate),
    /// Theorem 3.1, with M labels.
    NoFreeLunch(u32),
    /// Theorem 3.4, with m shared strings.
    Shared(u32),
    /// Appendix A.
    Drift,
}

impl Construction {
    /// The collection, and those laws that the syntax can say.
    pub fn sources(self) -> (String, Vec<String>) {
        let halves =
            |shared: &str, sets: [&str; 2]| sets.map(|set| format!("1/2 {shared} + 1/2 geometric({set}, 1/2)")).into();
        match self {
            Construction::Signatures => {
                ("not {2}; not {1}".into(), vec!["counts(1:3, 2:1)".into(), "counts(1:1, 2:3)".into()])
            }
            Construction::Shared(0) => ("mod(3, 1); mod(3, 2)".into(), halves("point(3)", ["mod(3, 1)", "mod(3, 2)"])),
            Construction::Shared(m) => {
                let [even, odd] = [0, 1].map(|remainder| format!("from({}) and mod(2, {remainder})", m + 1));
                (
                    format!("range(1, {m}) or mod(2, 0); range(1, {m}) or mod(2, 1)"),
                    halves(&format!("uniform(range(1, {m}))"), [&even, &odd]),
                )
            }
            Construction::NoFreeLunch(labels) => {
                ((1..=labels).map(|label| format!("mod({labels}, {label});")).collect(), Vec::new())
            }
            Construction::Slow(_) => ("{i}".into(), Vec::new()),
            Construction::Drift => ("{i}".into(), vec!["geometric(all, 1/2)".into()]),
        }
    }

    /// In Theorem 3.4, those that both laws have. Without any in both languages, one string outside them stands in.
    pub fn shared_strings(self) -> std::ops::Range<u64> {
        match self {
            Construction::Shared(0) => 3..4,
            Construction::Shared(shared) => 1..u64::from(shared) + 1,
            _ => 0..0,
        }
    }

    /// The logarithm of the least mean error, over its laws, that any algorithm can have.
    pub fn log_floor(self, n: u32) -> Option<f64> {
        let size = f64::from(n);
        let half = log(0.5);
        Some(match self {
            // ½[P(B > n/2) + ½P(B = n/2)] for B ~ Bin(n, ¼). Each term is under a third of the one before.
            Construction::Signatures => {
                let term =
                    |k: u32| choose(n.into(), k.into()) + f64::from(k) * log(0.25) + f64::from(n - k) * log(0.75);
                half + logarithm::sum(
                    (n.div_ceil(2)..=n).take(60).map(|k| term(k) + if 2 * k == n { half } else { 0.0 }),
                )
            }
            Construction::Slow(rate) => {
                half + log(rate.masses().map(|mass| mass * pow(1.0 - mass, size)).sum::<f64>() + rate.rest())
            }
            Construction::NoFreeLunch(labels) => log1p(-1.0 / f64::from(labels)),
            // Half the chance that the sample is the shared strings, all of them and nothing else.
            Construction::Shared(m) if n < m => logarithm::ZERO,
            Construction::Shared(m) => {
                let lacking =
                    |k: u32| libm::exp(choose(m.into(), k.into())) * pow(1.0 - f64::from(k) / f64::from(m), size);
                (size + 1.0) * half
                    + log(1.0 + (1..m).map(|k| if k % 2 == 1 { -lacking(k) } else { lacking(k) }).sum::<f64>())
            }
            Construction::Drift => return None,
        })
    }
}

/// Appendix A: the logarithm of candidate i's success, 2⁻ⁱ(1 − 2⁻ⁱ)ⁿ.
pub fn candidate_success(index: u32, n: u32) -> f64 {
    f64::from(index) * log(0.5) + f64::from(n) * log1p(-halved(index))
}

/// D_z of Theorems 2.3 and 3.1: a point w with its hidden label z_w. The pair is the number (w − 1)·M + label + 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Labelled {
    /// None for the masses 2⁻ʷ of Theorem 3.1.
    rate: Option<Rate>,
    /// M. Theorem 2.3 has the labels 0 and 1, and a third that pads the languages.
    labels: u64,
    /// z is drawn from it, a label at a time.
    pub seed: u64,
}

impl Labelled {
    pub fn slow(rate: Rate, seed: u64) -> Self {
        Labelled { rate: Some(rate), labels: 3, seed }
    }

    pub fn halving(labels: u32, seed: u64) -> Self {
        Labelled { rate: None, labels: labels.into(), seed }
    }

    /// The pair that the point `place`, from 0, is drawn as.
    pub fn pair(&self, place: u64) -> u64 {
        let label = Random::new(self.seed ^ place.wrapping_mul(0x9e37_79b9_7f4a_7c15)).up_to(if self.rate.is_some() {
            1
        } else {
            self.labels - 1
        });
        self.join(place, label)
    }

    pub fn supports(&self, number: u64) -> bool {
        self.pair((number - 1) / self.labels) == number
    }

    pub fn probability(&self, number: u64) -> f64 {
        let place = (number - 1) / self.labels;
        let mass = self
            .rate
            .map_or(halved(1 + place.min(2000) as u32), |rate| rate.masses().nth(place as usize).unwrap_or(0.0));
        if self.supports(number) { mass } else { 0.0 }
    }

    pub fn draw(&self, random: &mut Random) -> u64 {
        let block = u64::from(random.bits().trailing_zeros());
        let Some(blocks) = self.rate.map(Rate::blocks) else { return self.pair(block) };
        let before = 2 * blocks.iter().take(block as usize).sum::<u64>();
        // After the last block, every draw is a fresh point.
        self.pair(before + random.up_to(blocks.get(block as usize).map_or(1 << 40, |k| 2 * k - 1)))
    }

    /// For a language of Theorem 2.3, whose pairs with a label end at its threshold.
    pub fn error(&self, language: &Set) -> f64 {
        1.0 - language
            .elements()
            .take_while(|&number| number <= language.threshold())
            .map(|number| self.probability(number))
            .sum::<f64>()
    }

    /// The point of a pair, from 0, and its label, from 0.
    pub fn split(&self, number: u64) -> (u64, u64) {
        ((number - 1) / self.labels, (number - 1) % self.labels)
    }

    pub fn join(&self, place: u64, label: u64) -> u64 {
        place * self.labels + label + 1
    }

    /// Whether it is of a block past those that are listed, whose points have no mass to speak of.
    pub fn is_far(&self, number: u64) -> bool {
        self.rate.is_some_and(|rate| self.split(number).0 >= rate.points())
    }

    /// Bits and the padding in Theorem 2.3, and numbers from 1 in Theorem 3.1.
    fn label(&self, label: u64) -> String {
        match self.rate {
            Some(_) if label == 2 => "–".into(),
            Some(_) => label.to_string(),
            None => (label + 1).to_string(),
        }
    }

    /// Such as `(3, 1)`.
    pub fn show(&self, number: u64) -> String {
        let (place, label) = self.split(number);
        format!("({}, {})", place + 1, self.label(label))
    }

    /// The pair that is shown with this point and this label.
    pub fn read(&self, point: &str, label: &str) -> Option<u64> {
        let place = point.parse::<u64>().ok()?.checked_sub(1).filter(|&place| place < MAX_NUMBER / self.labels)?;
        let label = (0..self.labels).find(|&own| self.label(own) == label.replace('-', "–"))?;
        Some(self.join(place, label))
    }

    /// The y of the language at `place`, from 0: bit strings by length, then in dictionary order.
    pub fn bits(place: usize) -> String {
        format!("{:b}", place + 1)[1..].into()
    }

    /// L_y: the pairs (w, y_w) up to the length of y, and padding from there on.
    pub fn language(place: usize) -> Result<Set, String> {
        let pairs: Vec<u64> =
            Self::bits(place).bytes().zip(0..).map(|(bit, w)| 3 * w + u64::from(bit - b'0') + 1).collect();
        let padding = Set::residue(3, 0)?.combine(&Set::range(3 * pairs.len() as u64 + 1, None)?, |a, b| a && b)?;
        Set::finite(pairs)?.combine(&padding, |a, b| a || b)
    }
}
