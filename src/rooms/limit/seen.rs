//! A game as the viewer may see it. The figures, the sentence and the controls are all built from a [`Seen`], which
//! lacks whatever is covered, and everything after the moment shown.

use std::rc::Rc;

use super::Limit;
use crate::{
    engine::countable::{
        Collection, Set,
        limit::{Order, Stream, WEIGHTED},
    },
    link::Detail,
    scenario::{Look, Prepared},
};

/// The target, and what follows from it.
pub struct Target {
    /// From 0.
    pub place: usize,
    /// On the mistakes of weights.
    pub bound: Option<u32>,
    /// A number of it that the adversary never prints.
    pub skipped: Option<u64>,
    /// Whether weights has lost its bound to a search that was cut short.
    pub outweighed: bool,
}

/// A generator's output.
#[derive(Clone, Copy)]
pub struct Said {
    pub output: u64,
    /// None while the verdict is covered.
    pub mistake: Option<bool>,
}

/// What enumeration guesses.
pub struct Guess {
    pub place: usize,
    /// The round since which it has guessed that.
    pub since: usize,
    /// None while the target or the verdict is covered.
    pub is_target: Option<bool>,
}

pub struct Seen {
    omitted: Vec<Detail>,
    pub collection: Rc<Collection>,
    pub order: Order,
    pub seed: u64,
    pub rounds: u32,
    /// None while it is covered.
    pub target: Option<Target>,
    /// The numbers printed so far.
    pub printed: Vec<u64>,
    /// These three are None while the answers are covered. After the last round only the guess stays.
    pub guess: Option<Guess>,
    /// Of Kleinberg–Mullainathan, and of weights.
    pub answers: Option<[Said; 2]>,
    pub last_critical: Option<usize>,
    /// How many rounds have their verdicts shown.
    pub judged: u32,
    /// For each generator, those of them in which it made a mistake.
    pub mistakes: [Vec<u32>; 2],
    /// How many languages there are to show.
    pub languages: usize,
    stream: Rc<Stream>,
}

impl Seen {
    pub fn new(Prepared { spec, ready, at }: &Prepared<Limit>, Look { display, covered }: Look) -> Self {
        let stream = &ready.stream;
        let round = stream.rounds.get(*at as usize).filter(|_| !covered.output);
        let judged = at + u32::from(round.is_some() && !covered.verdict);
        let wrong_rounds = |generator: usize| {
            (1..=judged).filter(|&round| stream.rounds[round as usize - 1].answers[generator].mistake).collect()
        };
        let target = (!covered.language).then(|| Target {
            place: stream.target,
            bound: stream.bound(),
            skipped: stream.skipped,
            outweighed: stream.outweighed,
        });
        let guess = (!covered.output).then(|| guess(stream, *at, !covered.language && !covered.verdict));
        // A late target makes the game list more languages than it otherwise would.
        let named = [target.as_ref().map(|target| target.place), guess.as_ref().map(|guess| guess.place)];
        let usual = stream.languages.len().min(WEIGHTED.max(spec.rounds as usize));
        Seen {
            omitted: display.omit.clone(),
            collection: ready.collection.clone(),
            order: spec.order,
            seed: spec.seed,
            rounds: spec.rounds,
            target,
            printed: stream.rounds[..*at as usize].iter().map(|round| round.printed).collect(),
            guess,
            answers: round.map(|round| {
                round
                    .answers
                    .map(|answer| Said { output: answer.output, mistake: (!covered.verdict).then_some(answer.mistake) })
            }),
            last_critical: round.and_then(|round| round.critical),
            judged,
            mistakes: [0, 1].map(wrong_rounds),
            languages: named.into_iter().flatten().fold(usual, |count, place| count.max(place + 1)),
            stream: stream.clone(),
        }
    }

    /// How many numbers are printed.
    pub fn shows(&self, detail: Detail) -> bool {
        !self.omitted.contains(&detail)
    }

    pub fn at(&self) -> u32 {
        self.printed.len() as u32
    }

    pub fn is_over(&self) -> bool {
        self.at() == self.rounds
    }

    pub fn language(&self, place: usize) -> &Set {
        &self.stream.languages[place]
    }

    /// The round in which `number` was printed.
    pub fn printed_at(&self, number: u64) -> Option<u32> {
        self.stream.printed_at(number, self.at())
    }

    pub fn is_consistent(&self, place: usize) -> bool {
        self.stream.is_consistent(place, self.at())
    }

    pub fn is_critical(&self, place: usize) -> bool {
        !self.is_over() && self.stream.is_critical(place, self.at())
    }

    /// Its weight times i², if it has joined and is consistent.
    pub fn weight(&self, place: usize) -> Option<u64> {
        self.stream.weight(place, self.at())
    }

    /// All that is known of a number, in words.
    pub fn describe(&self, number: u64) -> String {
        match (self.printed_at(number), &self.target) {
            (Some(round), _) => format!("{number}, printed in round {round}"),
            (None, None) => format!("{number}, unseen"),
            (None, Some(target)) if self.language(target.place).contains(number) => {
                format!("{number}, unseen, in the target")
            }
            (None, Some(_)) => format!("{number}, unseen, outside the target"),
        }
    }
}

fn guess(stream: &Stream, at: u32, is_judged: bool) -> Guess {
    let rounds = &stream.rounds[..stream.rounds.len().min(at as usize + 1)];
    let place = rounds[rounds.len() - 1].guess;
    let since = rounds.iter().rposition(|round| round.guess != place).map_or(1, |earlier| earlier + 2);
    let [guessed, target] = [place, stream.target].map(|place| &stream.languages[place]);
    Guess { place, since, is_target: is_judged.then(|| guessed.is_subset(target) && target.is_subset(guessed)) }
}
