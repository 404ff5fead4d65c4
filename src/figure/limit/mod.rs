//! The figures of the In-the-limit room.

mod languages;
mod scores;

use super::{Figure, Focus, Scene, Size, Thing};
use crate::{
    engine::{countable::limit::Round, cube::Word},
    narration::{self, Sentence},
    scenario::{Hide, Limit, Panel, View},
    text::{clipped, grouped},
};

pub struct LimitScene {
    pub scenario: Limit,
    /// The language that it covers is the target.
    pub hide: Hide,
}

impl LimitScene {
    /// The round in progress, unless its answers are covered.
    fn round(&self) -> Option<&Round> {
        self.scenario.stream.rounds.get(self.scenario.at as usize).filter(|_| !self.hide.output)
    }

    /// The rounds whose verdicts are shown.
    fn judged(&self) -> usize {
        (self.scenario.at + u32::from(!self.hide.covers_verdict())).min(self.scenario.last_moment()) as usize
    }

    fn state(&self, number: u64) -> String {
        let stream = &self.scenario.stream;
        match stream.printed_at(number, self.scenario.at) {
            Some(round) => format!("{number}, printed in round {round}"),
            None if self.hide.language => format!("{number}, unseen"),
            None => format!(
                "{number}, unseen, {} the target",
                if stream.languages[stream.target].contains(number) { "in" } else { "outside" }
            ),
        }
    }
}

impl Scene for LimitScene {
    fn views(&self, panel: Panel) -> Vec<View> {
        vec![[View::Languages, View::Scores, View::Mistakes][panel as usize]]
    }

    fn note(&self, view: View, room: usize) -> String {
        match view {
            View::Languages if self.hide.language => "the target is covered".into(),
            View::Languages => {
                format!("target: {}", clipped(&self.scenario.collection.name(self.scenario.stream.target), room))
            }
            View::Scores => format!("round {}", grouped((self.scenario.at + 1).min(self.scenario.last_moment()))),
            _ => String::new(),
        }
    }

    fn draw(&self, view: View, size: Size, focus: &Focus) -> Figure {
        let pointed = match focus.pointed.or(focus.chosen) {
            Some(Thing::Moment(round @ 1..)) if view == View::Languages => {
                Some(Thing::Word(Word(self.scenario.stream.rounds[round as usize - 1].printed)))
            }
            other => other,
        };
        match view {
            View::Languages => languages::draw(self, size, pointed),
            View::Scores => scores::cards(self, size),
            _ => scores::mistakes(self, size, pointed),
        }
    }

    fn stacked_height(&self, view: View) -> Option<f32> {
        (view == View::Languages).then_some(400.0)
    }

    fn narration(&self) -> Sentence {
        narration::limit::narrate(&self.scenario, self.hide)
    }

    fn inspect(&self, _: View, thing: Thing) -> Option<String> {
        match thing {
            Thing::Word(number) => Some(self.state(number.0)),
            Thing::Moment(round) if (1..=self.scenario.at).contains(&round) => {
                Some(self.state(self.scenario.stream.rounds[round as usize - 1].printed))
            }
            _ => None,
        }
    }
}
