//! The Homework room: setting problems, solving them, and marking what is handed in.

mod edits;
mod hardness;
mod judge;
pub mod marking;
mod problem;
mod spec;
mod variants;
#[cfg(feature = "ui")]
mod view;

pub use edits::Edit;
pub use judge::Verdict;
pub use problem::Problem;
pub use spec::{Homework, Mode};
#[cfg(feature = "ui")]
pub use view::RoomView;

use std::rc::Rc;

use serde::Serialize;

use crate::{
    link::{LinkError, Query, View},
    scenario::{
        Change, Example, Group, Inner, Look, Moments, Options, Prepared, ReportError, Room, Rows, Scene, Setting,
        Timeline, Unready, Workshop,
    },
};
use judge::Extent;

/// One problem, as this student has it.
pub struct Task {
    /// Such as "Force 4 mistakes".
    pub goal: String,
    pub verdict: Verdict,
    /// For the lecturer: why it is a poor problem.
    pub flaw: Option<&'static str>,
    /// Its link without the answer, and with it.
    start: String,
    resumed: String,
}

pub struct Sheet {
    pub homework: Homework,
    pub tasks: Rc<Vec<Task>>,
    /// The problem shown, from 0.
    pub at: u32,
}

impl Room for Homework {
    const NAME: &str = "homework";
    const TITLE: &str = "Homework";
    const GROUP: Group = Group::Learn;
    const HOLDS_OTHERS: bool = true;
    const EXAMPLES: &[Example] = &[];
    const VIEWS: &[View] = &[];
    const MOMENT_KEY: (&str, u32) = ("problem", 1);

    type Edit = Edit;
    type Ready = Rc<Vec<Task>>;
    type Findings = ();
    type Scene = Sheet;

    fn read(query: &mut Query) -> Result<Self, LinkError> {
        spec::read(query)
    }

    fn write(&self, query: &mut Query) {
        spec::write(self, query);
    }

    fn typed(_: &str, text: &str) -> Result<Edit, LinkError> {
        Ok(Edit::Title(text.into()))
    }

    fn apply(change: &mut Change<Self>, edit: Edit) -> Result<(), LinkError> {
        edits::apply(change, edit)
    }

    fn prepare(&mut self, workshop: &mut Workshop) -> Result<Self::Ready, Unready> {
        self.settle(workshop)?;
        let task = |place: usize| {
            let problem = self.variant(place, &self.id, workshop)?;
            let answer = &self.answers[place];
            let start = problem.link().fragment();
            let resumed = problem.answered(answer).map_or(start.clone(), |answered| answered.link().fragment());
            let verdict = judge::judge(&problem, answer, self.par_only, Extent::AsPlayed, workshop)?;
            let flaw = if self.mode == Mode::Set { hardness::flaw(&problem, workshop)? } else { None };
            Ok(Task { goal: problem.goal(self.par_only), verdict, flaw, start, resumed })
        };
        (0..self.problems.len()).map(task).collect::<Result<_, _>>().map(Rc::new)
    }

    fn moments(&self, _: &Self::Ready) -> Moments {
        Moments::new(0, self.problems.len().saturating_sub(1) as u32)
    }

    fn inner(Prepared { spec, ready, at }: &Prepared<Self>) -> Option<Inner<'_>> {
        let task = ready.get(*at as usize).filter(|_| spec.is_under_way())?;
        Some(Inner { link: &task.start, resumed: &task.resumed, setting: Setting::Problem, slide: *at as usize })
    }

    fn played(Prepared { spec, at, .. }: &Prepared<Self>, keys: &Query) -> Option<Edit> {
        let answer = spec.problems[*at as usize].answer_in(keys);
        (!problem::is_within(&answer, &spec.answers[*at as usize])).then_some(Edit::Answer(answer))
    }

    fn shared(&self) -> Option<Self> {
        (self.mode != Mode::Solve).then(|| self.for_students())
    }

    fn scene(Prepared { spec, ready, at }: &Prepared<Self>, _: Look, (): ()) -> Sheet {
        Sheet { homework: spec.clone(), tasks: ready.clone(), at: *at }
    }

    fn report(
        Prepared { spec, .. }: &Prepared<Self>,
        options: Options,
        rows: &mut impl Rows,
    ) -> Result<(), ReportError> {
        #[derive(Serialize)]
        struct Line<'a> {
            problem: usize,
            solved: bool,
            result: &'a str,
        }
        let verdicts = spec.mark(&spec.id, &spec.answers, Extent::AsPlayed, &mut Workshop::unlimited());
        for (Verdict { is_solved, result }, problem) in verdicts.iter().zip(1..).filter(|_| !options.summary) {
            rows.row(&Line { problem, solved: *is_solved, result })?;
        }
        let score = verdicts.iter().filter(|verdict| verdict.is_solved).count();
        Ok(rows.summary(&serde_json::json!({ "score": score, "problems": verdicts.len() }))?)
    }
}

/// The figures and the sentence are those of the problem's scenario.
impl Scene for Sheet {
    fn timeline(&self) -> Timeline {
        let solved = self.tasks.iter().filter(|task| task.verdict.is_solved).count();
        Timeline { status: format!("{solved} of {} solved", self.tasks.len()), ..Timeline::default() }
    }
}
