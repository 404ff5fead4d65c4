//! The With-feedback room: the user names words and halving answers, or a PAC sample is drawn.

mod edits;
mod examples;
mod figures;
mod narration;
mod prepare;
mod report;
mod scene;
mod spec;
#[cfg(feature = "ui")]
mod view;
pub mod views;

pub use edits::Edit;
pub use scene::FeedbackScene;
pub use spec::Feedback;
#[cfg(feature = "ui")]
pub use view::RoomView;

use crate::{
    link::{LinkError, Query, View},
    scenario::{Change, Example, Look, Moments, Options, Prepared, ReportError, Room, Rows, Unready, Workshop},
};
use prepare::Ready;

impl Room for Feedback {
    const NAME: &str = "feedback";
    const TITLE: &str = "With feedback";
    const EXAMPLES: &[Example] = examples::EXAMPLES;
    const VIEWS: &[View] = views::ALL;

    type Edit = Edit;
    type Ready = Ready;
    type Findings = ();
    type Scene = FeedbackScene;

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
        Moments::new(self.words.len() as u32, self.words.len() as u32)
    }

    fn scene(prepared: &Prepared<Self>, look: Look, (): ()) -> FeedbackScene {
        FeedbackScene::new(prepared, look.display)
    }

    fn report(prepared: &Prepared<Self>, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
        report::report(prepared, options, rows)
    }
}
