//! The Solver room: a family's optimum, each generator's worst case, and a game against the optimal adversary.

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

pub use edits::{Edit, run_link};
pub use scene::SolveScene;
pub use spec::Solve;
#[cfg(feature = "ui")]
pub use view::RoomView;

use std::rc::Rc;

use crate::{
    engine::analysis::survey::{Survey, THOROUGH},
    link::{Display, LinkError, Query, View},
    scenario::{Change, Clock, Example, Look, Moments, Options, Prepared, ReportError, Room, Rows, Unready, Workshop},
};
use prepare::Ready;

impl Room for Solve {
    const NAME: &str = "solve";
    const TITLE: &str = "Solver";
    const EXAMPLES: &[Example] = examples::EXAMPLES;
    const VIEWS: &[View] = views::ALL;

    type Edit = Edit;
    type Ready = Ready;
    /// The length asked about first, then the rest of the sweep.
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

    fn study(&self, _: &Display) -> Option<Self> {
        Some(Solve { picks: Rc::default(), ..self.clone() })
    }

    fn investigate(prepared: &Prepared<Self>, _: Clock, report: &mut dyn FnMut(&Vec<Survey>)) {
        let family = &prepared.ready.family;
        let n = family.cube.n();
        let program = prepared.spec.program();
        let mut report_asked = |so_far: &Survey| report(&vec![so_far.clone()]);
        let asked = Survey::of(&family.source, n, Some(family), program.as_ref(), THOROUGH, &mut report_asked);
        let mut surveys = vec![asked];
        Survey::sweep(&family.source, n, |survey| {
            surveys.push(survey);
            report(&surveys);
        });
    }

    fn scene(prepared: &Prepared<Self>, look: Look, surveys: Vec<Survey>) -> SolveScene {
        SolveScene::new(prepared, look.display, surveys)
    }

    fn report(prepared: &Prepared<Self>, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
        report::report(prepared, options, rows)
    }
}
