//! The figures of the Board game room.

mod counter;
mod proof;
mod table;

use super::{Figure, Focus, Scene, Size, Thing, coins::Face};
use crate::{
    narration::{self, Sentence},
    scenario::{Board, Panel, View},
    text::{counted, grouped},
};

pub struct BoardScene(pub Board);

impl Scene for BoardScene {
    fn views(&self, panel: Panel) -> Vec<View> {
        match panel {
            Panel::Main => vec![View::Coins, View::Numbers],
            Panel::Side => vec![View::Proof, View::Counter],
            _ => vec![View::Gold],
        }
    }

    fn note(&self, view: View, _: usize) -> String {
        let board = &self.0;
        match (view, board.goal.zip(board.par())) {
            (View::Proof, _) => "the cost of the coins".into(),
            (View::Counter, _) => "the gold, in skew binary".into(),
            (View::Gold, _) => {
                format!("{} after {}", grouped(board.game.gold()[board.at as usize]), counted(board.at, "step"))
            }
            (_, Some((goal, par))) => format!("Goal: make a {goal} appear · par {}", counted(par, "step")),
            _ => "the number m is a stack of m + 1 coins".into(),
        }
    }

    fn draw(&self, view: View, size: Size, focus: &Focus) -> Figure {
        match view {
            View::Coins => table::draw(&self.0, Face::Coins, size, focus.pointed),
            View::Numbers => table::draw(&self.0, Face::Numbers, size, focus.pointed),
            View::Proof => proof::payment(&self.0, size, focus.pointed),
            View::Counter => counter::draw(&self.0, size),
            _ => proof::gold(&self.0, size, focus.pointed),
        }
    }

    fn stacked_height(&self, view: View) -> Option<f32> {
        matches!(view, View::Coins | View::Numbers).then_some(if self.0.hand.slots.len() > 12 { 380.0 } else { 270.0 })
    }

    fn narration(&self) -> Sentence {
        narration::board::narrate(&self.0)
    }

    fn inspect(&self, _: View, thing: Thing) -> Option<String> {
        match thing {
            Thing::Item(place) => {
                let number = self.0.hand.slots.get(place as usize)?.number;
                Some(format!("a {number}: {} that cost {}", counted(number + 1, "coin"), grouped(1u64 << number)))
            }
            Thing::Moment(steps) if steps <= self.0.at => {
                Some(format!("gold {} after {}", grouped(self.0.game.gold()[steps as usize]), counted(steps, "step")))
            }
            _ => None,
        }
    }
}
