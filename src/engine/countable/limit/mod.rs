//! Identification and generation in the limit. In round t an algorithm has seen t − 1 numbers and answers; then one
//! more is printed.

mod critical;
mod order;
mod weights;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use order::Order;
pub use weights::WEIGHTED;

use super::Set;
use crate::{
    engine::{generation::Script, language::FormulaError},
    text::grouped,
};

/// Comparisons of two sets that a game may take, counted in runs: a fraction of a second.
const MAX_WORK: usize = 10_000_000;

/// A generator's output, with the verdict that it is never told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub output: u64,
    pub mistake: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Gold's enumeration: the first consistent language, from 0.
    pub guess: usize,
    /// The language that Kleinberg–Mullainathan draws on: the last critical one.
    pub critical: Option<usize>,
    /// Of Kleinberg–Mullainathan, and of weights.
    pub answers: [Answer; 2],
    pub printed: u64,
}

/// A whole game, as logs. A moment counts the numbers printed, so round t is played at moment t − 1.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stream {
    pub languages: Vec<Set>,
    pub target: usize,
    pub rounds: Vec<Round>,
    /// For each language, the moment from which it is inconsistent, and that from which it is critical until then.
    inconsistent: Vec<u32>,
    critical: Vec<u32>,
    /// The moments from which a language's weight is doubled.
    doublings: Vec<(u32, usize)>,
    /// The moment at which each number was printed.
    when: FxHashMap<u64, u32>,
    /// A number that the adversary will never print, if it is known to skip one.
    pub skipped: Option<u64>,
    /// Whether weights' search was cut short before a heavier number that then came.
    pub outweighed: bool,
}

/// The least element from `number` on that has not been printed. The language is infinite.
fn least_unseen(language: &Set, mut number: u64, when: &FxHashMap<u64, u32>) -> u64 {
    loop {
        number = language.first_from(number).expect("it is infinite");
        if !when.contains_key(&number) {
            return number;
        }
        number += 1;
    }
}

impl Stream {
    /// `languages` are infinite, and as many as the rounds and [`WEIGHTED`] where the collection has them.
    /// It gives up once `in_time` is false.
    pub fn play(
        languages: Vec<Set>,
        target: usize,
        order: Order,
        seed: u64,
        script: &Script,
        rounds: u32,
        in_time: &dyn Fn() -> bool,
    ) -> Result<Self, FormulaError> {
        let never = vec![u32::MAX; languages.len()];
        let mut critical = critical::Critical::new(languages.len());
        let mut weights = weights::Weights::new();
        let (mut adversary, mut by_hand) = (order::Adversary::new(order, seed), script.by_hand().iter().peekable());
        let (doublings, when) = Default::default();
        let mut stream = Stream {
            languages,
            target,
            rounds: Vec::new(),
            inconsistent: never.clone(),
            critical: never,
            doublings,
            when,
            skipped: None,
            outweighed: false,
        };
        // For each language, a stretch of its elements that needs no second look.
        let (mut least, mut work, mut runs) = (1, 0, vec![0..0; stream.languages.len()]);
        for moment in 0..rounds {
            least = (least..).find(|number| !stream.when.contains_key(number)).unwrap_or(least);
            let last_critical = critical.update(&mut stream, moment, &mut work);
            if !in_time() {
                return Err(FormulaError::postponed());
            }
            if work > MAX_WORK {
                return Err(FormulaError::new(format!(
                    "Comparing the languages is past the limit of {} steps by round {moment}. Take fewer rounds.",
                    grouped(MAX_WORK as u64)
                )));
            }
            let outputs = [
                last_critical.map(|language| critical.output(&stream, language)),
                weights.output(&stream, moment, &mut 0),
            ];
            let answers = outputs
                .map(|output| output.unwrap_or(least))
                .map(|output| Answer { output, mistake: !stream.languages[target].contains(output) });
            let printed = match by_hand.next_if(|entry| entry.0 == moment) {
                Some(&(_, number)) => stream.check(number.0, moment).map(|()| number.0).map_err(FormulaError::new)?,
                None => adversary.print(&stream, moment),
            };
            let guess = (0..=target).find(|&language| stream.is_consistent(language, moment)).unwrap_or(target);
            stream.rounds.push(Round { guess, critical: last_critical, answers, printed });
            stream.when.insert(printed, moment + 1);
            for ((language, since), run) in stream.languages.iter().zip(&mut stream.inconsistent).zip(&mut runs) {
                if *since == u32::MAX && (printed < run.start || run.end <= printed) {
                    *run = printed..language.seek(printed, false).unwrap_or(u64::MAX);
                    *since = if run.is_empty() { moment + 1 } else { u32::MAX };
                }
            }
            let kept_total = weights.observe(&mut stream, moment, answers[1].output);
            stream.outweighed |= !kept_total;
        }
        stream.skipped = adversary.skipped(&stream);
        Ok(stream)
    }

    /// Whether `number` could be printed at `moment`.
    pub fn check(&self, number: u64, moment: u32) -> Result<(), String> {
        match self.printed_at(number, moment) {
            Some(round) => Err(format!("{number} was already printed, in round {round}, and each number comes once.")),
            None if self.languages[self.target].contains(number) => Ok(()),
            None => Err(format!("{number} is outside the target, and the adversary prints only its elements.")),
        }
    }

    pub fn printed_at(&self, number: u64, moment: u32) -> Option<u32> {
        self.when.get(&number).copied().filter(|&round| round <= moment)
    }

    pub fn is_consistent(&self, language: usize, moment: u32) -> bool {
        moment < self.inconsistent[language]
    }

    pub fn is_critical(&self, language: usize, moment: u32) -> bool {
        self.critical[language] <= moment && self.is_consistent(language, moment)
    }

    /// Its weight times i², if it has joined and is consistent.
    pub fn weight(&self, language: usize, moment: u32) -> Option<u64> {
        let doublings =
            self.doublings.iter().filter(|&&(since, doubled)| doubled == language && since <= moment).count();
        (weights::has_joined(language, moment) && self.is_consistent(language, moment)).then(|| 1 << doublings)
    }

    /// For a generator, over the first `rounds`: its number of mistakes, and the round of the last.
    pub fn score(&self, generator: usize, rounds: usize) -> (u32, Option<u32>) {
        let wrong = self.rounds.iter().take(rounds).zip(1..).filter(|round| round.0.answers[generator].mistake);
        wrong.fold((0, None), |(count, _), (_, round)| (count + 1, Some(round)))
    }

    /// ⌊3·log₂ i + log₂(π²/6)⌋ for weights, while the game stays within what it can see.
    pub fn bound(&self) -> Option<u32> {
        let seen = self.target < WEIGHTED && !self.outweighed;
        seen.then(|| libm::log2(((self.target + 1) as f64).powi(3) * std::f64::consts::PI.powi(2) / 6.0) as u32)
    }
}
