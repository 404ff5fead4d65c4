//! The Solver room: a family's optimum, each generator's worst case, and a game against the optimal adversary.

mod edits;
mod examples;
mod figures;
mod narration;
mod prepare;
mod report;
mod scene;
mod spec;
pub mod study;
pub mod sweep;
#[cfg(feature = "ui")]
mod view;
pub mod views;

pub use edits::{Edit, run_link};
pub use prepare::least_length;
pub use scene::SolveScene;
pub use spec::Solve;
#[cfg(feature = "ui")]
pub use view::RoomView;

use std::rc::Rc;

use crate::{
    engine::analysis::survey::Survey,
    link::{Display, LinkError, Query, View},
    scenario::{
        Answer, Change, Clock, Example, Look, Moments, Options, Prepared, ReportError, Room, Rows, Unready, Workshop,
    },
};
use prepare::Ready;

impl Room for Solve {
    const NAME: &str = "solve";
    const TITLE: &str = "Solver";
    const EXAMPLES: &[Example] = examples::EXAMPLES;
    const VIEWS: &[View] = views::ALL;
    const STUDY_PARTS: usize = study::PARTS;

    type Edit = Edit;
    type Ready = Ready;
    /// One for each length.
    type Findings = Vec<Survey>;
    type Scene = SolveScene;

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
        Moments::new(self.picks.len() as u32, self.picks.len() as u32)
    }

    fn study(&self, _: &Self::Ready, _: &Display) -> Option<Self> {
        Some(Solve { picks: Rc::default(), switched: Vec::new(), ..self.clone() })
    }

    /// Someone is typing code, and waits for its row.
    fn is_urgent(&self) -> bool {
        self.code.is_some()
    }

    fn investigate(
        prepared: &Prepared<Self>,
        part: usize,
        _: Clock,
        report: &mut dyn FnMut(&Vec<Survey>),
    ) -> Option<Answer> {
        study::investigate(prepared, part, report)
    }

    fn gather(surveys: &mut Vec<Survey>, later: Vec<Survey>) {
        surveys.extend(later);
    }

    fn scene(prepared: &Prepared<Self>, look: Look, surveys: Vec<Survey>) -> SolveScene {
        SolveScene::new(prepared, look.display, surveys)
    }

    fn report(prepared: &Prepared<Self>, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
        report::report(prepared, options, rows)
    }
}
