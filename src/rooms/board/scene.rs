//! Which figure each view shows, and what stands beside it.

use super::{
    Turn,
    figures::{counter, proof, table},
    narration, views,
};
use crate::{
    figure::{Figure, Focus, Size, Thing, coins::Face},
    link::{Panel, View},
    scenario::{Scene, Sentence, Tick, Timeline},
    text::{counted, grouped},
};

impl Scene for Turn {
    fn views(&self, panel: Panel) -> Vec<View> {
        match panel {
            Panel::Main => vec![views::COINS, views::NUMBERS],
            // The counter is the best strategy.
            Panel::Side if self.unassisted => vec![views::PROOF],
            Panel::Side => vec![views::PROOF, views::COUNTER],
            _ => vec![views::GOLD],
        }
    }

    fn note(&self, view: View, _: usize) -> String {
        match (view, self.goal.zip(self.par())) {
            (views::PROOF, _) => "the cost of the coins".into(),
            (views::COUNTER, _) => "the gold, in skew binary".into(),
            (views::GOLD, _) => {
                format!("{} after {}", grouped(self.game.gold()[self.at as usize]), counted(self.at, "step"))
            }
            (_, Some((goal, par))) => format!("Goal: make a {goal} appear · par {}", counted(par, "step")),
            _ => "the number m is a stack of m + 1 coins".into(),
        }
    }

    fn caption(&self, view: View) -> String {
        match view {
            views::COINS | views::NUMBERS if self.hand.raised().is_some() => {
                format!("Step {}, just after its raise", grouped(self.at + 1))
            }
            views::GOLD => format!("Gold: {}", self.note(view, 0)),
            _ => view.title.into(),
        }
    }

    fn draw(&self, view: View, size: Size, focus: &Focus) -> Figure {
        match view {
            views::COINS => table::draw(self, Face::Coins, size, focus.pointed),
            views::NUMBERS => table::draw(self, Face::Numbers, size, focus.pointed),
            views::PROOF => proof::payment(self, size, focus.pointed),
            views::COUNTER => counter::draw(self, size),
            _ => proof::gold(self, size, focus.pointed),
        }
    }

    fn stacked_height(&self, view: View) -> Option<f32> {
        matches!(view, views::COINS | views::NUMBERS).then_some(if self.hand.slots.len() > 12 { 380.0 } else { 270.0 })
    }

    fn narration(&self) -> Sentence {
        narration::narrate(self)
    }

    fn timeline(&self) -> Timeline {
        Timeline {
            horizon: self.game.steps(),
            ticks: self.game.appeared(self.at).iter().map(|&step| (step, Tick::Dot)).collect(),
            status: format!("{} of {} played", grouped(self.at), grouped(self.game.steps())),
        }
    }

    fn inspect(&self, _: View, thing: Thing) -> Option<String> {
        match thing {
            Thing::Item(place) => {
                let number = self.hand.slots.get(place as usize)?.number;
                Some(format!("a {number}: {} that cost {}", counted(number + 1, "coin"), grouped(1u64 << number)))
            }
            Thing::Moment(steps) if steps <= self.at => {
                Some(format!("gold {} after {}", grouped(self.game.gold()[steps as usize]), counted(steps, "step")))
            }
            _ => None,
        }
    }
}
