//! The long work whose results fill in while a scenario is shown.

use std::rc::Rc;

use super::Ticket;
use crate::{
    rooms::{Link, Spec},
    scenario::{Findings, Job, Reply, StudyStatus},
};

#[derive(Clone, Default)]
pub struct Study {
    /// What it is about.
    pub spec: Option<Spec>,
    pub ticket: Ticket,
    pub findings: Findings,
    job: Option<(Rc<Job>, StudyStatus)>,
}

impl Study {
    pub fn new(spec: Option<Spec>, ticket: Ticket) -> Self {
        let job = spec.clone().map(|spec| (Rc::new(Job::Study(Link::from(spec).fragment())), StudyStatus::Running));
        Study { spec, ticket, findings: Findings::default(), job }
    }

    pub fn status(&self) -> Option<StudyStatus> {
        self.job.as_ref().map(|(_, status)| status.clone())
    }

    pub fn job(&self) -> Option<(Ticket, Rc<Job>)> {
        self.job
            .as_ref()
            .filter(|(_, status)| *status == StudyStatus::Running)
            .map(|(job, _)| (self.ticket, job.clone()))
    }

    /// Ends it, if it is running.
    pub fn end(&mut self, outcome: StudyStatus) {
        if let Some((_, status @ StudyStatus::Running)) = &mut self.job {
            *status = outcome;
        }
    }

    /// Returns whether there are new findings.
    pub fn hear(&mut self, reply: Option<Reply>) -> bool {
        match reply {
            Some(Reply::Findings(findings)) if self.job().is_some() => {
                self.findings = findings;
                return true;
            }
            Some(Reply::Failed(reason)) => self.end(StudyStatus::Failed(reason)),
            Some(_) => {}
            None => self.end(StudyStatus::Done),
        }
        false
    }
}
