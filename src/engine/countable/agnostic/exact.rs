//! Exact errors, as logarithms. Sampling loses sight of an exponential rate near 1/trials; these go on.

use libm::{exp, log, log1p};
use rustc_hash::FxHashMap;

use super::{trials::Contest, witness};
use crate::engine::{
    countable::{Distribution, Set},
    logarithm::{self, ZERO, add, choose, factorial},
};

/// Terms in one sum: a fraction of a second.
const MAX_TERMS: f64 = 1.05e7;

/// Ways in which `witness` can find its strings seen or unseen, and strings seen in one of them.
const MAX_BRANCHES: usize = 1 << 13;
const MAX_SEEN: usize = 20;

/// For `margin` and `erm`: the error, and the chance of a language that is not optimal.
pub fn identification(contest: &mut Contest, log_excess: &[f64], n: u32) -> Option<[(f64, f64); 2]> {
    let atoms = contest.log_masses.len();
    let terms = exp(choose(u64::from(n) + atoms as u64 - 1, atoms as u64 - 1));
    if !contest.whole || terms > MAX_TERMS || terms * contest.cost() as f64 > 60.0 * MAX_TERMS {
        return None;
    }
    let factorials = if atoms > 1 { (0..=n.into()).map(factorial).collect() } else { Vec::new() };
    let mut sum = Sum { chances: vec![[ZERO; 2]; log_excess.len()], counts: vec![0; atoms], contest, factorials, n };
    sum.split(0, n, if atoms > 1 { factorial(n.into()) } else { 0.0 });
    let over = |algorithm: usize, weight: fn(f64) -> f64| {
        logarithm::sum(sum.chances.iter().zip(log_excess).map(|(chances, &excess)| chances[algorithm] + weight(excess)))
            .min(0.0)
    };
    Some([0, 1].map(|algorithm| {
        (over(algorithm, |excess| excess), over(algorithm, |excess| if excess == ZERO { ZERO } else { 0.0 }))
    }))
}

/// Over every way to split the n draws among the atoms.
struct Sum<'a> {
    contest: &'a mut Contest,
    factorials: Vec<f64>,
    counts: Vec<u32>,
    n: u32,
    /// Of each language being chosen, by each algorithm.
    chances: Vec<[f64; 2]>,
}

impl Sum<'_> {
    fn split(&mut self, atom: usize, left: u32, chance: f64) {
        if atom == self.counts.len() || left == 0 {
            let choices = self.contest.choices(&self.counts, self.n);
            return (0..2).for_each(|by| self.chances[choices[by]][by] = add(self.chances[choices[by]][by], chance));
        }
        for count in if atom + 1 == self.counts.len() { left } else { 0 }..=left {
            self.counts[atom] = count;
            let own =
                f64::from(count) * self.contest.log_masses[atom] - self.factorials.get(count as usize).unwrap_or(&0.0);
            self.split(atom + 1, left - count, chance + own);
        }
        self.counts[atom] = 0;
    }
}

/// The error of `witness`, by following it down every branch of seen and unseen. Only strings up to W decide it.
pub fn generation(law: &Distribution, languages: &[Set], n: u32) -> Option<f64> {
    let languages = &languages[..languages.len().min(n as usize)];
    let last = languages.iter().filter_map(|language| language.first_outside(&law.support, &mut 0)).max().unwrap_or(0);
    // A branch is its answers so far; what it has not answered is unseen.
    let mut branches = vec![Vec::<(u64, bool)>::new()];
    let mut error = ZERO;
    let mut doubt = ZERO;
    let mut terms = 0.0;
    for followed in 0..MAX_BRANCHES {
        if followed + branches.len() >= MAX_BRANCHES {
            return None;
        }
        let Some(mut answers) = branches.pop() else {
            return (doubt < error - 16.0 || doubt == ZERO).then_some(error.min(0.0));
        };
        let mut escaped = false;
        let mut known: FxHashMap<u64, bool> = answers.iter().copied().collect();
        let has_draws_left = answers.iter().filter(|answer| answer.1).count() < n as usize;
        let seen = |number: u64| {
            escaped |= number > last;
            if let Some(&is_seen) = known.get(&number) {
                return is_seen;
            }
            if !escaped && law.support.contains(number) {
                branches.extend(has_draws_left.then(|| [&answers[..], &[(number, true)]].concat()));
                answers.push((number, false));
                known.insert(number, false);
            }
            false
        };
        if law.support.contains(witness(languages, seen).max()?) {
            continue;
        }
        let masses =
            |seen: bool| answers.iter().filter(move |answer| answer.1 == seen).map(|answer| law.probability(answer.0));
        // Where the unseen strings are the whole support, rounding must not leave a little room.
        let whole =
            !law.support.is_infinite() && law.support.elements().all(|number| answers.contains(&(number, false)));
        let absent = if whole { 1.0 } else { masses(false).sum::<f64>().min(1.0) };
        let present: Vec<f64> = masses(true).map(|mass| mass / (1.0 - absent)).collect();
        terms += if n <= SMALL { f64::from(n * n) * present.len() as f64 } else { libm::exp2(present.len() as f64) };
        if present.len() > MAX_SEEN || terms > MAX_TERMS || absent == 1.0 && !whole {
            return None;
        }
        let avoided = f64::from(n) * log1p(-absent);
        let (all_seen, rounding) = all_seen(&present, n);
        (error, doubt) = (add(error, avoided + log(all_seen.max(0.0))), add(doubt, avoided + log(rounding)));
    }
    None
}

/// Up to this n, a sum of positive terms is cheap enough.
const SMALL: u32 = 60;

/// The chance that n draws hit each of these masses, and how much rounding may have moved it.
fn all_seen(masses: &[f64], n: u32) -> (f64, f64) {
    if n > SMALL {
        let subsets = masses.iter().fold(vec![(0.0, 1.0)], |subsets: Vec<(f64, f64)>, mass| {
            subsets.iter().flat_map(|&(sum, sign)| [(sum, sign), (sum + mass, -sign)]).collect()
        });
        let terms = subsets.iter().map(|(sum, sign)| sign * exp(f64::from(n) * log1p(-sum.min(1.0))));
        return terms.fold((0.0, 0.0), |(sum, rounding), term| (sum + term, rounding + 1e-15 * term.abs()));
    }
    // The coefficient of tⁿ/n! in e^(rest·t) ∏ (e^(mass·t) − 1).
    let series = |mass: f64| {
        (0..=n)
            .scan(1.0, move |term, k| Some(std::mem::replace(term, *term * mass / f64::from(k + 1))))
            .collect::<Vec<f64>>()
    };
    let product = masses.iter().fold(series((1.0 - masses.iter().sum::<f64>()).max(0.0)), |product, &mass| {
        let own = series(mass);
        (0..=n as usize).map(|degree| (1..=degree).map(|k| own[k] * product[degree - k]).sum()).collect()
    });
    (product[n as usize] * exp(factorial(n.into())), 0.0)
}
