//! Identification and generation in the limit. In round t an algorithm has seen t − 1 numbers and answers; then one
//! more is printed.

mod critical;
mod order;
mod weights;

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use order::{Adversary, Order};
pub use weights::WEIGHTED;

use super::Set;
use crate::{
    engine::{Effort, generation::Script},
    text::grouped,
};
use critical::Critical;
use weights::Weights;

/// Comparisons of two sets that a game may take, counted in runs: a fraction of a second.
const MAX_WORK: usize = 10_000_000;

/// What [`Effort::Brief`] allows, in the same units.
const BRIEF_WORK: usize = 300_000;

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

/// Why a game in the limit cannot be played, or a number printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StreamError {
    #[error("{number} was already printed, in round {round}, and each number comes once.")]
    Printed { number: u64, round: u32 },
    #[error("{0} is outside the target, and the adversary prints only its elements.")]
    Outside(u64),
    #[error("Comparing the languages is past the limit of {} steps by round {round}. Take fewer rounds.", grouped(MAX_WORK as u64))]
    TooHard { round: u32 },
}

impl Stream {
    /// `languages` are infinite, and as many as the rounds and [`WEIGHTED`] where the collection has them.
    pub fn play(
        languages: Vec<Set>,
        target: usize,
        mut adversary: Adversary,
        script: &Script,
        rounds: u32,
        effort: Effort,
    ) -> Result<Option<Self>, StreamError> {
        let mut stream = Stream::new(languages, target);
        let most_work = if effort == Effort::Brief { BRIEF_WORK } else { MAX_WORK };
        let mut critical = Critical::new(stream.languages.len(), most_work);
        let mut weights = Weights::new();
        let mut by_hand = script.by_hand().iter().peekable();
        let mut known_elements = vec![0..0; stream.languages.len()];
        let mut least_unseen = 1;
        for moment in 0..rounds {
            let last_critical = critical.update(&mut stream, moment);
            let bookkeeping = moment as usize * stream.languages.len() / 8;
            match effort {
                Effort::Brief if critical.work + weights.work + bookkeeping > most_work => return Ok(None),
                Effort::Full if critical.work > most_work => return Err(StreamError::TooHard { round: moment }),
                _ => {}
            }
            while stream.when.contains_key(&least_unseen) {
                least_unseen += 1;
            }
            let by_critical = last_critical.map(|language| critical.output(&stream, language));
            let answers = [by_critical, weights.output(&stream, moment)].map(|output| {
                let output = output.unwrap_or(least_unseen);
                Answer { output, mistake: !stream.languages[target].contains(output) }
            });
            let printed = match by_hand.next_if(|entry| entry.0 == moment) {
                Some(&(_, number)) => stream.check(number.0, moment).map(|()| number.0)?,
                None => adversary.print(&stream, moment),
            };
            let guess = (0..=target).find(|&language| stream.is_consistent(language, moment)).unwrap_or(target);
            stream.rounds.push(Round { guess, critical: last_critical, answers, printed });
            stream.record(printed, moment + 1, &mut known_elements);
            let kept_total = weights.observe(&mut stream, moment, answers[1].output);
            stream.outweighed |= !kept_total;
        }
        stream.skipped = adversary.skipped(&stream);
        Ok(Some(stream))
    }

    fn new(languages: Vec<Set>, target: usize) -> Self {
        Stream {
            target,
            rounds: Vec::new(),
            inconsistent: vec![u32::MAX; languages.len()],
            critical: vec![u32::MAX; languages.len()],
            doublings: Vec::new(),
            when: FxHashMap::default(),
            skipped: None,
            outweighed: false,
            languages,
        }
    }

    /// Rules out the languages that lack `printed`. For each, `known` is a stretch of elements that needs no second look.
    fn record(&mut self, printed: u64, moment: u32, known: &mut [Range<u64>]) {
        self.when.insert(printed, moment);
        for ((language, since), known) in self.languages.iter().zip(&mut self.inconsistent).zip(known) {
            if *since == u32::MAX && !known.contains(&printed) {
                *known = printed..language.seek(printed, false).unwrap_or(u64::MAX);
                if known.is_empty() {
                    *since = moment;
                }
            }
        }
    }

    /// Whether `number` could be printed at `moment`.
    pub fn check(&self, number: u64, moment: u32) -> Result<(), StreamError> {
        match self.printed_at(number, moment) {
            Some(round) => Err(StreamError::Printed { number, round }),
            None if self.languages[self.target].contains(number) => Ok(()),
            None => Err(StreamError::Outside(number)),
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
