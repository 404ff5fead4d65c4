//! The Board game room: the numbers-on-board game of Lemma 6, played by hand.

mod edits;
mod examples;
mod figures;
mod narration;
mod prepare;
mod report;
mod scene;
mod spec;
mod turn;
#[cfg(feature = "ui")]
mod view;
pub mod views;

pub use edits::Edit;
pub use figures::table;
pub use narration::describe;
pub use spec::Board;
pub use turn::Turn;
#[cfg(feature = "ui")]
pub use view::RoomView;

use crate::{
    link::{LinkError, Query, View},
    scenario::{Change, Example, Group, Look, Moments, Options, Prepared, ReportError, Room, Rows, Unready, Workshop},
};
use prepare::Ready;

impl Room for Board {
    const NAME: &str = "board";
    const TITLE: &str = "Board game";
    const GROUP: Group = Group::Play;
    const EXAMPLES: &[Example] = examples::EXAMPLES;
    const VIEWS: &[View] = views::ALL;
    const UNDO_STEPS_BACK: bool = true;

    type Edit = Edit;
    type Ready = Ready;
    type Findings = ();
    type Scene = Turn;

    fn read(query: &mut Query) -> Result<Self, LinkError> {
        spec::read(query)
    }

    fn write(&self, query: &mut Query) {
        spec::write(self, query);
    }

    fn typed(key: &str, text: &str) -> Result<Edit, LinkError> {
        edits::typed(key, text)
    }

    fn apply(change: &mut Change<Self>, edit: Edit) -> Result<(), LinkError> {
        edits::apply(change, edit)
    }

    fn prepare(&mut self, workshop: &mut Workshop) -> Result<Ready, Unready> {
        prepare::prepare(self, workshop)
    }

    /// A link may count a last raise as a step.
    fn moments(&self, ready: &Ready) -> Moments {
        Moments { slack: ready.last_raise.into(), ..Moments::new(ready.game.steps(), ready.game.steps()) }
    }

    fn moved(&mut self, ready: &Ready, from: u32, to: u32) {
        if to == from + 1 {
            self.hand = Some(ready.hand_after(self.hand.take(), from));
        } else if to != from {
            self.hand = None;
        }
    }

    /// The way back from a run leads to the game that the user has made of it.
    fn yields_to(&self, left: &Self) -> bool {
        // By their keys, since only `left` has been prepared.
        let run = |spec: &Self| spec.origin.as_ref().map(|origin| origin.query());
        self.origin.is_some() && run(self) == run(left) && left.moves.is_some()
    }

    fn scene(prepared: &Prepared<Self>, look: Look, (): ()) -> Turn {
        let mut turn = Turn::of(prepared);
        turn.unassisted = look.display.unassisted;
        turn
    }

    fn report(prepared: &Prepared<Self>, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
        report::report(prepared, options, rows)
    }
}
