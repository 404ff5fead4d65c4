//! The Agnostic room: one sample from a distribution, and the error of each algorithm against n.

mod edits;
mod examples;
mod figures;
mod floors;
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
pub use spec::Agnostic;
#[cfg(feature = "ui")]
pub use view::RoomView;

use std::rc::Rc;

use crate::{
    engine::analysis::curves::Curves,
    link::{Display, LinkError, Query, View},
    scenario::{
        Answer, Change, Clock, Example, Look, Moments, Options, Prepared, ReportError, Room, Rows, Timer, Unready,
        Workshop,
    },
};
use prepare::Ready;

/// The size of the sample that a link shows, unless it has typed one.
const USUAL_SIZE: u32 = 10;

/// The least time between two reports of the curves, each of which costs the page a drawing.
const REPORT_MS: f64 = 120.0;

impl Room for Agnostic {
    const NAME: &str = "agnostic";
    const TITLE: &str = "Agnostic";
    const EXAMPLES: &[Example] = examples::EXAMPLES;
    const VIEWS: &[View] = views::ALL;
    const COVERED_KEY: Option<&str> = Some("distribution");

    type Edit = Edit;
    type Ready = Ready;
    type Findings = Curves;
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

    fn moments(&self, ready: &Ready) -> Moments {
        let last = ready.experiment.largest_sample();
        let usual = if self.sample.is_empty() { USUAL_SIZE } else { self.sample.len() as u32 };
        Moments::new(usual.min(last), last)
    }

    fn reach(ready: &mut Ready, size: u32, timer: Timer) -> Result<(), Unready> {
        prepare::draw(ready, size, timer)
    }

    fn study(&self, _: &Self::Ready, _: &Display) -> Option<Self> {
        Some(Agnostic { design: self.design.clone(), sample: Rc::default(), turn: None })
    }

    fn investigate(
        prepared: &Prepared<Self>,
        _: usize,
        clock: Clock,
        report: &mut dyn FnMut(&Curves),
    ) -> Option<Answer> {
        let mut quiet = Timer::new(clock, REPORT_MS);
        let mut is_sampling = true;
        let curves = Curves::of(&prepared.ready.experiment, &mut |curves| {
            // The first sum may take long, so the last sample does not wait for it.
            if quiet.is_up() || is_sampling && curves.progress >= 1.0 {
                quiet = Timer::new(clock, REPORT_MS);
                is_sampling = curves.progress < 1.0;
                report(curves);
            }
        });
        report(&curves);
        None
    }

    fn scene(prepared: &Prepared<Self>, look: Look, curves: Curves) -> Seen {
        Seen::new(prepared, look, curves)
    }

    fn report(prepared: &Prepared<Self>, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
        report::report(prepared, options, rows)
    }
}
