//! The In-the-limit room: three algorithms answer one stream of numbers from a countable collection.

mod edits;
mod examples;
mod figures;
mod narration;
mod prepare;
mod report;
mod scene;
mod seen;
mod spec;
#[cfg(feature = "ui")]
mod view;
pub mod views;

pub use edits::Edit;
pub use seen::Seen;
pub use spec::Limit;
#[cfg(feature = "ui")]
pub use view::RoomView;

use crate::{
    link::{LinkError, Query, View},
    scenario::{
        Change, Example, Landmark, Look, Moments, Options, Prepared, ReportError, Room, Rows, Timer, Unready, Workshop,
    },
};
use prepare::Ready;

impl Room for Limit {
    const NAME: &str = "limit";
    const TITLE: &str = "In the limit";
    const EXAMPLES: &[Example] = examples::EXAMPLES;
    const VIEWS: &[View] = views::ALL;
    const COVERED_KEY: Option<&str> = Some("target");

    type Edit = Edit;
    type Ready = Ready;
    type Findings = ();
    type Scene = Seen;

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

    fn moments(&self, _: &Ready) -> Moments {
        Moments::new(self.script.length(), self.rounds)
    }

    fn find(prepared: &Prepared<Self>, _: Landmark, _: Timer) -> Result<u32, Unready> {
        let has_mistake =
            |&moment: &u32| prepared.ready.stream.rounds[moment as usize].answers.iter().any(|answer| answer.mistake);
        Ok((prepared.at + 1..prepared.spec.rounds).find(has_mistake).unwrap_or(prepared.spec.rounds))
    }

    fn scene(prepared: &Prepared<Self>, look: Look, (): ()) -> Seen {
        Seen::new(prepared, look)
    }

    fn report(prepared: &Prepared<Self>, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
        report::report(prepared, options, rows)
    }
}
