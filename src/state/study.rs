//! The long work whose results fill in while a scenario is shown.

use std::rc::Rc;

use super::Ticket;
use crate::{
    rooms::{Link, Spec},
    scenario::{Findings, Job, Packed, StudyStatus},
};

#[derive(Clone, Default)]
pub struct Study {
    /// What it is about.
    pub spec: Option<Spec>,
    pub findings: Findings,
    /// Those that are not done, each with its number.
    parts: Vec<(Ticket, usize, Rc<Job>)>,
    pub status: Option<StudyStatus>,
}

impl Study {
    pub fn new(spec: Option<Spec>, mut next_ticket: impl FnMut() -> Ticket) -> Self {
        let Some(about) = &spec else { return Study::default() };
        let link = Link::from(about.clone()).fragment();
        let count = about.room().study_parts;
        let parts = (0..count).map(|part| (next_ticket(), part, Rc::new(Job::Study(link.clone(), part)))).collect();
        Study { spec, findings: Findings(vec![None; count]), parts, status: Some(StudyStatus::Running) }
    }

    /// The most urgent first.
    pub fn jobs(&self) -> impl Iterator<Item = (Ticket, Rc<Job>)> {
        let first_is_alone =
            matches!(self.parts[..], [(_, 0, _), ..]) && self.spec.as_ref().is_some_and(Spec::is_urgent);
        let count = if first_is_alone { 1 } else { self.parts.len() };
        self.parts[..count].iter().map(|(ticket, _, job)| (*ticket, job.clone()))
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.parts.iter().any(|(own, ..)| *own == ticket)
    }

    /// Ends it, if it is running.
    pub fn end(&mut self, outcome: StudyStatus) {
        self.parts.clear();
        if self.status == Some(StudyStatus::Running) {
            self.status = Some(outcome);
        }
    }

    pub fn record(&mut self, ticket: Ticket, found: Packed) {
        if let Some(&(_, part, _)) = self.parts.iter().find(|(own, ..)| *own == ticket) {
            self.findings.0[part] = Some(found);
        }
    }

    pub fn finish(&mut self, ticket: Ticket) {
        self.parts.retain(|(own, ..)| *own != ticket);
        if self.parts.is_empty() {
            self.end(StudyStatus::Done);
        }
    }
}
