use super::{Answer, Change, Clock, Effects, Findings, Look, Moments, Packed, Room, Timer, Unready, Workshop};
use crate::link::{LinkError, whole_number};

/// A spec with all that has been worked out from it, at one moment.
#[derive(Clone)]
pub struct Prepared<R: Room> {
    pub spec: R,
    pub ready: R::Ready,
    pub at: u32,
}

impl<R: Room> Prepared<R> {
    /// At `at`, or the last moment if that is earlier. The moment has yet to be reached.
    pub fn new(mut spec: R, at: Option<u32>, workshop: &mut Workshop) -> Result<Self, Unready> {
        workshop.at = at;
        let ready = spec.prepare(workshop)?;
        let moments = spec.moments(&ready);
        Ok(Prepared { at: at.unwrap_or(moments.usual).min(moments.last), spec, ready })
    }

    pub fn moments(&self) -> Moments {
        self.spec.moments(&self.ready)
    }

    /// Refuses a link that asks for a moment that there is not.
    pub fn check_moment(&self, at: u32) -> Result<(), LinkError> {
        let (key, first) = R::MOMENT_KEY;
        let Moments { last, slack, .. } = self.moments();
        let written = (at + first).to_string();
        whole_number(&written, first..=first + last + slack).map(drop).map_err(|reason| LinkError::in_key(key, reason))
    }

    /// Goes to `moment`, or the last if that is earlier. It has yet to be reached.
    pub fn seek(&mut self, moment: u32) {
        let moment = moment.min(self.moments().last);
        self.spec.moved(&self.ready, self.at, moment);
        self.at = moment;
    }

    pub fn reach(&mut self, timer: Timer) -> Result<(), Unready> {
        R::reach(&mut self.ready, self.at, timer)
    }

    /// The spec and the moment after `edits`.
    pub fn edited(
        &self,
        edits: Vec<R::Edit>,
        look: Look,
        has_typo: bool,
    ) -> Result<(R, Option<u32>, Effects), LinkError> {
        let spec = self.spec.clone();
        let mut change = Change { spec, at: Some(self.at), effects: Effects::default(), shown: self, look, has_typo };
        for edit in edits {
            R::apply(&mut change, edit)?;
        }
        Ok((change.spec, change.at, change.effects))
    }

    pub fn investigate(&self, part: usize, clock: Clock, report: &mut dyn FnMut(Packed)) -> Option<Answer> {
        R::investigate(self, part, clock, &mut |findings| report(Packed::new(findings)))
    }

    /// The moment must have been reached.
    pub fn scene(&self, look: Look, findings: &Findings) -> R::Scene {
        let mut all = R::Findings::default();
        for part in findings.0.iter().flatten() {
            R::gather(&mut all, part.get());
        }
        R::scene(self, look, all)
    }
}
