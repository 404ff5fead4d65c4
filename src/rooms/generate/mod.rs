//! The Generate room: an adversary prints a language, and a generator answers each word.

mod edits;
mod examples;
mod exits;
mod figures;
mod narration;
mod numbers;
mod prepare;
mod report;
mod scene;
mod secret;
mod seen;
mod spec;
mod studies;
#[cfg(feature = "ui")]
mod view;
pub mod views;
pub mod worse_order;

pub use edits::Edit;
pub use exits::MAX_BOARD_MOMENTS;
pub use prepare::{Ready, advance, family};
pub use scene::GenerateScene;
pub use spec::{FamilyChoice, Generate};
pub use studies::Measured;
#[cfg(feature = "ui")]
pub use view::RoomView;

use crate::{
    link::{Display, LinkError, Query, View},
    scenario::{
        Answer, Change, Clock, Example, Landmark, Look, Moments, Options, Prepared, ReportError, Room, Rows, Timer,
        Unready, Workshop,
    },
};

impl Room for Generate {
    const NAME: &str = "generate";
    const TITLE: &str = "Generate";
    const EXAMPLES: &[Example] = examples::EXAMPLES;
    const VIEWS: &[View] = views::ALL;
    const COVERED_KEY: Option<&str> = Some("language");

    type Edit = Edit;
    type Ready = Ready;
    type Findings = Measured;
    type Scene = GenerateScene;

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

    fn moments(&self, ready: &Ready) -> Moments {
        match &self.picks {
            Some(picks) => Moments::new(picks.len() as u32, picks.len() as u32),
            None => {
                let language = &ready.matchup.language;
                let last = prepare::last_moment(self, language);
                Moments { is_cut: u128::from(last) < language.size(), ..Moments::new(self.script.length(), last) }
            }
        }
    }

    fn reach(ready: &mut Ready, moment: u32, timer: Timer) -> Result<(), Unready> {
        prepare::reach(ready, moment, timer)
    }

    fn find(prepared: &Prepared<Self>, landmark: Landmark, timer: Timer) -> Result<u32, Unready> {
        prepare::find(prepared, landmark, timer)
    }

    fn is_blind(&self, ready: &Ready) -> bool {
        ready.is_unfinished() && !self.resigned
    }

    fn study(&self, ready: &Ready, display: &Display) -> Option<Self> {
        studies::wanted(ready, display)
    }

    fn investigate(
        prepared: &Prepared<Self>,
        _: usize,
        clock: Clock,
        report: &mut dyn FnMut(&Measured),
    ) -> Option<Answer> {
        studies::investigate(prepared, clock, report)
    }

    fn scene(prepared: &Prepared<Self>, look: Look, measured: Measured) -> GenerateScene {
        GenerateScene::new(seen::Seen::new(prepared, look), measured)
    }

    fn report(prepared: &Prepared<Self>, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
        report::report(prepared, options, rows)
    }
}
