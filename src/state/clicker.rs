//! The two buttons of a clicker. Each `backward` undoes exactly one `forward`.

use super::{
    Session,
    session::{Input, Request},
};
use crate::{
    link::Cover,
    rooms::Link,
    scenario::{Command, Setting, Way},
};

/// A slide that does not say `until` goes to the end of a run with so many moments left.
const SHORT_RUN: u32 = 16;

/// Of a longer run it shows so many.
const FIRST_FEW: u32 = 3;

impl Session {
    /// Whether the clicker goes through this scenario's moments, and then turns its lesson's slide.
    pub(super) fn turns_slides(&self) -> bool {
        self.setting == Setting::Slide || self.setting == Setting::Illustration && self.display.until.is_some()
    }

    fn turning_moment(&self) -> u32 {
        let last = self.scenario.moments().last;
        let usual = if last <= self.opened_at + SHORT_RUN { last } else { self.opened_at + FIRST_FEW };
        self.display.until.unwrap_or(usual).max(self.opened_at).min(last)
    }

    /// What a moment can cover, in the order of revealing. The last moment has no output and no verdict.
    fn answer_covers(&self) -> &'static [Cover] {
        if self.is_at_end() { &[] } else { &[Cover::Output, Cover::Verdict] }
    }

    pub(super) fn set_cover(&mut self, cover: Cover, on: bool) {
        self.covered = self.covered.with(cover, on);
        self.revision += 1;
    }

    /// Reveals one thing, or else steps, or else moves on to what comes next.
    pub(super) fn forward(&mut self) {
        if let Some(&cover) = self.answer_covers().iter().find(|&&cover| self.covered.has(cover)) {
            self.set_cover(cover, false);
        } else if self.covered.language {
            self.reveal_language();
        } else if self.turns_slides() && self.at() >= self.turning_moment() {
            self.request = Some(Request::Turn(Way::Forward));
        } else if self.is_at_end() {
            self.go_beyond(Way::Forward);
        } else {
            self.seek(self.at() + 1);
        }
    }

    pub(super) fn backward(&mut self) {
        let at = self.at();
        let was_revealed = |&&cover: &&Cover| self.display.hide.has(cover) && !self.covered.has(cover);
        let last_revealed = self.answer_covers().iter().rfind(was_revealed);
        if self.language_revealed_at.take_if(|moment| *moment == at).is_some() && self.display.hide.language {
            self.set_cover(Cover::Language, true);
        } else if let Some(&cover) = last_revealed {
            self.set_cover(cover, true);
        } else if self.turns_slides() && at <= self.opened_at {
            self.request = Some(Request::Turn(Way::Backward));
        } else if at == 0 {
            self.go_beyond(Way::Backward);
        } else {
            self.seek_revealed(at - 1);
        }
    }

    pub(super) fn conclude(&mut self) {
        if self.turns_slides() {
            if self.covered.language {
                self.reveal_language();
            }
            self.seek_revealed(self.turning_moment());
        }
    }

    pub(super) fn reveal_answer(&mut self) {
        for &cover in self.answer_covers() {
            self.set_cover(cover, false);
        }
    }

    fn reveal_language(&mut self) {
        self.language_revealed_at = Some(self.at());
        self.set_cover(Cover::Language, false);
    }

    /// Shows a moment as the clicker leaves it.
    fn seek_revealed(&mut self, moment: u32) {
        self.seek(moment);
        self.queue.push_front(Input::Command(Command::RevealAnswer));
    }

    fn go_beyond(&mut self, way: Way) {
        if let Some((spec, at)) = self.scenario.spec().beyond(way) {
            let link = Link { spec, at: Some(at).filter(|&at| at > 0), display: self.display.clone() };
            self.request = Some(Request::Go(link.fragment()));
        }
    }
}
