//! Which figure each view shows, and what stands beside it.

use super::{
    Seen,
    figures::{languages, scores},
    narration, views,
};
use crate::{
    engine::cube::Word,
    figure::{Figure, Focus, Size, Thing},
    link::{Panel, View},
    scenario::{Scene, Sentence, Tick, Timeline},
    text::{clipped, grouped},
};

/// The number that a thing stands for: a round stands for what was printed in it.
fn number_of(seen: &Seen, thing: Thing) -> Option<u64> {
    match thing {
        Thing::Word(number) => Some(number.0),
        Thing::Moment(round) => seen.printed.get(round.checked_sub(1)? as usize).copied(),
        Thing::Item(_) => None,
    }
}

impl Scene for Seen {
    fn views(&self, panel: Panel) -> Vec<View> {
        match panel {
            Panel::Main => vec![views::LANGUAGES],
            Panel::Side => vec![views::SCORES],
            _ => vec![views::MISTAKES],
        }
    }

    fn note(&self, view: View, room: usize) -> String {
        match (view, &self.target) {
            (views::LANGUAGES, None) => "the target is covered".into(),
            (views::LANGUAGES, Some(target)) => {
                format!("target: {}", clipped(&self.collection.name(target.place), room))
            }
            (views::SCORES, _) => format!("round {}", grouped(self.rounds.min(self.at() + 1))),
            _ => String::new(),
        }
    }

    fn caption(&self, view: View) -> String {
        let round = grouped(self.rounds.min(self.at() + 1));
        format!("{} in round {round}", view.title)
    }

    fn draw(&self, view: View, size: Size, focus: &Focus) -> Figure {
        let pointed = focus.pointed.or(focus.chosen);
        match view {
            views::LANGUAGES => {
                let number = pointed.and_then(|thing| number_of(self, thing));
                languages::draw(self, size, number.map(|number| Thing::Word(Word(number))), focus.columns.as_ref())
            }
            views::SCORES => scores::cards(self, size),
            _ => scores::mistakes(self, size, pointed),
        }
    }

    fn stacked_height(&self, view: View) -> Option<f32> {
        (view == views::LANGUAGES).then_some(400.0)
    }

    fn narration(&self) -> Sentence {
        narration::narrate(self)
    }

    fn timeline(&self) -> Timeline {
        let mut moments: Vec<u32> =
            self.mistakes.iter().flatten().map(|round| round - 1).filter(|&moment| moment < self.at()).collect();
        moments.sort_unstable();
        moments.dedup_by_key(|moment| *moment / Timeline::gap(self.rounds));
        Timeline {
            horizon: self.rounds,
            ticks: moments.into_iter().map(|moment| (moment, Tick::Cross)).collect(),
            status: format!("{} of {} printed", grouped(self.at()), grouped(self.rounds)),
        }
    }

    fn inspect(&self, _: View, thing: Thing) -> Option<String> {
        number_of(self, thing).map(|number| self.describe(number))
    }
}
