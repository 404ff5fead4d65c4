//! Going to another moment of the scenario.

use super::{
    Session,
    arrival::Cause,
    pending::{Goal, SLICE_MS},
};
use crate::{
    link::Hide,
    rooms::{Link, Scenario},
    scenario::{Landmark, Timer, Unready},
};

impl Session {
    /// A language once shown stays shown; the rest is covered again at each moment.
    pub(super) fn show(&mut self, scenario: Scenario) {
        self.scenario = scenario;
        self.covered = Hide { language: self.covered.language, ..self.display.hide };
        self.revision += 1;
    }

    /// For a moment that has been reached.
    pub(super) fn show_moment(&mut self, moment: u32) {
        let mut scenario = self.scenario.clone();
        scenario.seek(moment);
        self.show(scenario);
    }

    pub(super) fn seek(&mut self, moment: u32) {
        self.pending = None;
        self.refusal = None;
        self.unopened.take_if(|_| self.drafts.is_empty());
        self.revision += 1;
        self.reach_within(moment.min(self.scenario.moments().last), self.first_slice());
    }

    pub(super) fn reach_within(&mut self, moment: u32, timer: Timer) {
        let mut scenario = self.scenario.clone();
        scenario.seek(moment);
        match scenario.reach(timer) {
            Ok(()) => self.show(scenario),
            Err(unready) => self.go_on(Goal::Reach(moment), unready),
        }
    }

    pub(super) fn find(&mut self, landmark: Landmark) {
        self.pending = None;
        self.find_within(landmark, Timer::new(self.clock, SLICE_MS));
    }

    pub(super) fn find_within(&mut self, landmark: Landmark, timer: Timer) {
        match self.scenario.find(landmark, timer) {
            Ok(moment) => self.seek(moment),
            Err(unready) => self.go_on(Goal::Find(landmark), unready),
        }
    }

    /// Waits for a moment that takes longer, or says why there is none.
    pub(super) fn go_on(&mut self, goal: Goal, unready: Unready) {
        match unready {
            Unready::NeedsTime(progress) => self.wait(goal, progress),
            Unready::Beyond(moment) => {
                let landmark = if let Goal::Find(landmark) = goal { Some(landmark) } else { None };
                self.prepare(Link { at: Some(moment), ..self.link() }, Cause::Further(landmark));
            }
            unready => {
                self.show_moment(unready.moment_reached().unwrap_or(self.scenario.at()));
                self.queue.clear();
                self.refuse(unready.into_error());
            }
        }
    }
}
