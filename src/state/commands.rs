//! What each command and edit asks of a session.

use super::{
    Session,
    arrival::Cause,
    drafts::Drafts,
    history::Direction,
    pending::Pending,
    session::{Input, Source},
};
use crate::{
    link::{Cover, LinkError, Panel, View},
    rooms::{Edit, Link},
    scenario::{Command, SPEEDS, StudyStatus, Undoable},
};

/// A slow frame takes a longer stride, but a tab that has slept does not catch up.
const LONGEST_TICK_MS: f64 = 100.0;

impl Session {
    pub(super) fn obey(&mut self, command: Command) {
        if command.pauses() {
            self.playing = false;
        }
        match command {
            Command::Type(key, text) => self.type_text(key, text),
            // Whatever was typed has been tried on the way here.
            Command::Try => {}
            Command::Commit => self.drafts.leave(),
            Command::Set(key, text) => {
                self.type_text(key, text);
                self.drafts.leave();
                self.try_drafts();
            }
            Command::Dismiss => {
                if self.refusal.take().is_none() {
                    self.drafts = Drafts::default();
                }
            }
            Command::Refuse(reason) => self.refuse(LinkError::new(reason)),

            Command::Seek(moment) => self.seek(moment),
            Command::Shift(moments) => self.seek(self.at().saturating_add_signed(moments)),
            Command::Forward => self.forward(),
            Command::Backward => self.backward(),
            Command::Conclude => self.conclude(),
            Command::End => self.seek(self.scene().figures().timeline().horizon),
            Command::Multiply(factor) => self.seek(self.at().max(1).saturating_mul(factor)),
            Command::Find(landmark) => self.find(landmark),

            Command::PlayOrPause if self.playing => self.pause(),
            Command::Play | Command::PlayOrPause => self.play(),
            Command::Pause => self.pause(),
            Command::Speed(speed) => self.speed = speed.min(SPEEDS.len() - 1),
            Command::Faster => self.obey(Command::Speed(self.speed + 1)),
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Tick(milliseconds) => self.tick(milliseconds),

            Command::Undo => self.undo(),
            Command::Redo => self.travel(Direction::Redo),
            Command::Stop => self.stop(),
            Command::StopStudy => self.study.end(StudyStatus::Stopped),
            Command::RestartStudy => self.start_study(self.study.spec.clone()),

            Command::Show(view) => self.show_view(view),
            Command::Cover(cover, on) => {
                self.display.hide = self.display.hide.with(cover, on);
                self.set_cover(cover, on);
            }
            Command::RevealLanguage => self.set_cover(Cover::Language, false),
            Command::RevealAnswer => self.reveal_answer(),
            Command::Present(on) => {
                self.display.present = on;
                self.revision += 1;
            }
            Command::Aim { view, area, factor, about, shift } => {
                let camera = self.desk().camera_of(view);
                self.camera = Some((view, camera.zoomed(factor, about, area).moved(shift.x, shift.y, area)));
            }
        }
    }

    /// Playing on would only repeat whatever was refused.
    pub(super) fn refuse(&mut self, problem: LinkError) {
        self.refusal = Some(problem);
        self.playing = false;
    }

    fn type_text(&mut self, key: String, text: String) {
        if self.pending.take_if(|pending| Pending::is_typing(pending)).is_some() {
            self.queue.clear();
        }
        self.drafts.put(key, text);
        self.refusal = None;
    }

    pub(super) fn try_drafts(&mut self) {
        let typed = self.drafts.start_trying();
        if let Some((room, _)) = self
            .unopened
            .clone()
            .filter(|(_, keys)| keys.keys().all(|key| typed.get(key).is_some()) && !keys.is_empty())
        {
            return self.open_keys(room, typed.without_blanks(), Source::Page);
        }
        let room = self.room();
        match typed.pairs().map(|(key, text)| (room.typed)(key, text)).collect() {
            Ok(edits) => self.change(edits, true),
            Err(problem) => self.fail(room, Cause::Typing, problem),
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.change(vec![edit], false);
    }

    /// An edit is made to what is on the screen. If it keeps the moment, it keeps the one that is wanted.
    fn change(&mut self, edits: Vec<Edit>, is_typed: bool) {
        self.playing = false;
        match self.scenario.edited(edits, self.look(), !is_typed && self.drafts.problem.is_some()) {
            Ok((spec, at, effects)) => {
                let at = at.map(|at| if at == self.scenario.at() { self.at() } else { at });
                let cause = if is_typed { Cause::Typing } else { Cause::Edit(effects) };
                self.prepare(Link { spec, at, display: self.display.clone() }, cause);
            }
            Err(problem) if is_typed => self.fail(self.room(), Cause::Typing, problem),
            Err(problem) => self.refuse(problem),
        }
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.at() >= self.scenario.moments().last
    }

    fn play(&mut self) {
        if self.is_at_end() {
            self.seek(0);
        }
        self.playing = true;
    }

    /// At the first speed that is no slower.
    pub(super) fn play_at(&mut self, moments_a_second: f64) {
        self.speed = SPEEDS.iter().position(|&speed| speed >= moments_a_second).unwrap_or(SPEEDS.len() - 1);
        self.playing = true;
    }

    fn pause(&mut self) {
        self.queue.retain(|input| !matches!(input, Input::Command(Command::Play)));
        if self.playing && self.pending.as_ref().is_some_and(|pending| pending.wanted_moment().is_some()) {
            self.stop();
        }
        self.playing = false;
    }

    fn tick(&mut self, milliseconds: f64) {
        if self.playing && self.pending.is_none() {
            let stride = (SPEEDS[self.speed] * milliseconds.min(LONGEST_TICK_MS) / 1000.0).round() as u32;
            self.seek(self.at() + stride.max(1));
            self.playing &= !self.is_at_end();
        }
    }

    pub(super) fn show_view(&mut self, view: View) {
        let scene = self.scene().figures();
        if let Some(views) = Panel::FIGURES.map(|panel| scene.views(panel)).iter().find(|views| views.contains(&view)) {
            self.display.choose(view, views);
            self.revision += 1;
            self.follow_study();
        }
    }

    /// A game that came in a link is taken back a step at a time.
    fn steps_back(&self) -> bool {
        let next = self.history.next(self.room(), Direction::Undo);
        self.room().undo_steps_back && self.at() > 0 && next.is_none_or(|entry| entry.change == Undoable::Opening)
    }

    pub(super) fn undoable(&self) -> Option<Undoable> {
        if self.steps_back() {
            Some(Undoable::Edit)
        } else {
            self.history.next(self.room(), Direction::Undo).map(|entry| entry.change)
        }
    }

    fn undo(&mut self) {
        if self.steps_back() {
            self.history.step_back(self.link());
            self.seek(self.at() - 1);
        } else {
            self.travel(Direction::Undo);
        }
    }

    fn travel(&mut self, direction: Direction) {
        if let Some(entry) = self.history.next(self.room(), direction).cloned() {
            self.prepare(entry.link, Cause::History(direction, entry.change));
        }
    }
}
