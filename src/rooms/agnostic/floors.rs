//! Why each lower bound holds, in words, and what became of the user's own guess.

use std::f64::consts::{LN_2, LN_10};

use libm::log10;

use super::Seen;
use crate::{
    engine::countable::agnostic::{Construction, Labelled, Law, Rate, halved},
    text::{counted, language_name, probability},
};

pub const LAW_NAMES: [&str; 2] = ["law A", "law B"];

/// The floor at the size of the sample.
pub fn floor(seen: &Seen) -> String {
    probability(log_floor(seen) / LN_10)
}

/// The chance of a sample that leaves any algorithm an error of one half.
pub fn twice_the_floor(seen: &Seen) -> String {
    probability((log_floor(seen) + LN_2) / LN_10)
}

fn log_floor(seen: &Seen) -> f64 {
    match seen.construction {
        // An empty sample shows no shared string, even where one stands in for none.
        Some(Construction::Shared(_)) if seen.n == 0 => f64::NEG_INFINITY,
        built => built.and_then(|built| built.log_floor(seen.n)).unwrap_or(f64::NEG_INFINITY),
    }
}

/// The label, from 0, that the sample has shown for a point.
pub fn shown_label(seen: &Seen, pairs: &Labelled, place: u64, labels: u64) -> Option<u64> {
    (0..labels).find(|&label| seen.count(pairs.join(place, label)) > 0)
}

/// One block of Theorem 2.3.
pub struct Block {
    /// Its points, from 0.
    pub places: std::ops::Range<u64>,
    pub mass: f64,
    pub unseen: u64,
}

impl Block {
    pub fn unseen_mass(&self) -> f64 {
        self.mass * self.unseen as f64 / self.places.clone().count() as f64
    }
}

pub fn blocks(seen: &Seen, pairs: &Labelled, rate: Rate) -> Vec<Block> {
    let mut end = 0;
    let block = |(half, number): (&u64, u32)| {
        let places = end..end + 2 * half;
        end = places.end;
        let unseen = places.clone().filter(|&place| shown_label(seen, pairs, place, 2).is_none()).count() as u64;
        Block { places, mass: halved(number), unseen }
    };
    rate.blocks().iter().zip(1..).map(block).collect()
}

/// The heaviest point whose bit is still hidden.
pub fn first_unseen(seen: &Seen, pairs: &Labelled) -> u64 {
    (0..).find(|&place| shown_label(seen, pairs, place, 2).is_none()).expect("a sample is finite")
}

/// Whether Theorem 3.4's sample has every shared string and no other.
pub fn tells_nothing(seen: &Seen, construction: Construction) -> bool {
    let shared = construction.shared_strings();
    shared.clone().all(|string| seen.count(string) > 0) && seen.distinct_numbers() == shared.count()
}

pub fn narrate(seen: &Seen, construction: Construction) -> String {
    match (seen.guess(), seen.law_place.zip(seen.law())) {
        _ if seen.is_guessing() => format!("«You are the algorithm.» {}", question(seen, construction)),
        (Some(guess), Some(law)) => {
            format!("{} {}", verdict(seen, construction, guess, law), reason(seen, construction))
        }
        _ => reason(seen, construction),
    }
}

fn question(seen: &Seen, construction: Construction) -> String {
    match (construction, seen.pairs()) {
        (Construction::Slow(_), Some(pairs)) => {
            format!("The sample has not shown point {}. ⟪Guess its bit: click 0 or 1.⟫", first_unseen(seen, &pairs) + 1)
        }
        (Construction::Signatures, _) => {
            "A coin has picked one law. ⟪Click the one that you think drew this sample.⟫".into()
        }
        (Construction::Shared(_), _) => {
            "A coin has picked one law. ⟪Click a string that is not in the sample, and that you think it can draw.⟫"
                .into()
        }
        _ => "Each point hides one label. ⟪Click a pair that is not in the sample, and that you think can be drawn.⟫"
            .into(),
    }
}

fn verdict(seen: &Seen, construction: Construction, guess: u64, (place, law): (usize, &Law)) -> String {
    let judged = |is_right| if is_right { "⟨You were right.⟩" } else { "⟦You were wrong.⟧" };
    match law {
        _ if construction == Construction::Signatures => {
            format!(
                "{} It was {}, under which {} is best.",
                judged(guess == place as u64 + 1),
                LAW_NAMES[place],
                language_name(place)
            )
        }
        _ if seen.count(guess) > 0 => format!("⟦{} is in the sample⟧, and so is no guess.", seen.show(guess)),
        Law::Labelled(hidden) => {
            format!("{} The pair was {}.", judged(law.supports(guess)), seen.show(hidden.pair(hidden.split(guess).0)))
        }
        Law::Written(_) => format!("{} It was {}.", judged(law.supports(guess)), LAW_NAMES[place]),
    }
}

fn reason(seen: &Seen, construction: Construction) -> String {
    let draws = counted(seen.n, "draw");
    let floor = floor(seen);
    match (construction, seen.pairs()) {
        (Construction::Slow(rate), Some(pairs)) => {
            let hidden = blocks(seen, &pairs, rate).iter().map(Block::unseen_mass).sum::<f64>() + rate.rest();
            format!(
                "Each bit is a fair coin, so any guess of an unseen one is wrong half the time. This sample leaves a mass of {} \
                 unseen, and on average {draws} leave {}. So no algorithm's mean error is under «{floor}».",
                probability(log10(hidden)),
                twice_the_floor(seen)
            )
        }
        (Construction::NoFreeLunch(labels), _) => format!(
            "A seen point has shown its only pair, so a new pair needs an unseen point. Its label is one of {labels}, and the \
             sample says nothing of it. So any generator fails with probability «1 − 1/{labels} = {floor}», at every n."
        ),
        (Construction::Shared(_), _) => format!(
            "With chance {}, {draws} show every shared string and no other, which is as likely under either law. Any new \
             string then fails under one of the two. So no generator's mean error is under half of that, «{floor}».",
            twice_the_floor(seen)
        ),
        _ => format!(
            "With chance {}, {draws} look more like the wrong law, and the best that any algorithm can do is to believe \
             them. The wrong language costs 3/4 − 1/4. So no algorithm's mean error is under half of that chance, «{floor}».",
            twice_the_floor(seen)
        ),
    }
}
