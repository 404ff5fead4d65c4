//! The Puzzles room: levels in three chapters, each of which is the game of another room.

mod deal;
mod edits;
mod levels;
mod scene;
mod spec;
mod tables;
#[cfg(feature = "ui")]
mod view;

pub use deal::Difficulty;
pub use edits::{Act, Edit};
pub use levels::{CHAPTERS, Chapter, Level, levels};
pub use scene::{PlayScene, Playing};
pub use spec::{Game, HOST_KEY, KEY, Play, Puzzle};
pub use tables::{Outcome, Standing};
#[cfg(feature = "ui")]
pub use view::RoomView;

use std::rc::Rc;

use crate::{
    link::{LinkError, Query, View},
    rooms::Link,
    scenario::{Change, Example, Group, Look, Moments, Options, Prepared, ReportError, Room, Rows, Unready, Workshop},
};
use tables::Table;

const PUZZLE: View = View::new("puzzle", "Puzzle");

impl Room for Play {
    const NAME: &str = "play";
    const TITLE: &str = "Puzzles";
    const GROUP: Group = Group::Play;
    const EXAMPLES: &[Example] = &[];
    const VIEWS: &[View] = &[PUZZLE];

    type Edit = Edit;
    /// None for the list of levels.
    type Ready = Option<Rc<dyn Table>>;
    type Findings = ();
    type Scene = PlayScene;

    fn read(query: &mut Query) -> Result<Self, LinkError> {
        spec::read(query)
    }

    fn write(&self, query: &mut Query) {
        spec::write(self, query);
    }

    /// A puzzle is always at its last move.
    fn read_moment(query: &mut Query) -> Result<Option<u32>, LinkError> {
        query.moment(Self::MOMENT_KEY).map(|_| None)
    }

    fn typed(_: &str, _: &str) -> Result<Edit, LinkError> {
        Err(LinkError::new("A puzzle has no fields. Mend its link in the address bar."))
    }

    fn apply(change: &mut Change<Self>, edit: Edit) -> Result<(), LinkError> {
        edits::apply(change, edit)
    }

    fn prepare(&mut self, workshop: &mut Workshop) -> Result<Self::Ready, Unready> {
        if let Play::Dealing(difficulty, seed) = *self {
            *self = Play::Puzzle(deal::puzzle(difficulty, seed, workshop)?.into());
        }
        match self {
            Play::Puzzle(puzzle) => tables::prepare(puzzle, workshop).map(Some),
            _ => Ok(None),
        }
    }

    fn moments(&self, _: &Self::Ready) -> Moments {
        Moments::new(0, 0)
    }

    fn scene(Prepared { spec, ready, .. }: &Prepared<Self>, look: Look, (): ()) -> PlayScene {
        let playing = match (spec, ready) {
            (Play::Puzzle(puzzle), Some(table)) => Some(Playing::new(puzzle, table.clone(), look.display)),
            _ => None,
        };
        PlayScene { playing }
    }

    /// The rows are those of the game in its own room.
    fn report(prepared: &Prepared<Self>, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
        let Play::Puzzle(puzzle) = &prepared.spec else {
            return Err(LinkError::new("This is the list of puzzles, and has no run. Open one of them.").into());
        };
        Link::from(puzzle.game.spec()).report(options, rows)
    }
}
