//! What becomes of a session once a scenario has been prepared, or has failed to be.

use super::{
    Session, Source,
    drafts::Drafts,
    history::{Direction, Entry},
    pending::Goal,
    session::Request,
};
use crate::{
    link::{LinkError, Query},
    rooms::{Link, RoomKind, Scenario, Spec},
    scenario::{Effects, Landmark, Undoable},
};

/// What a new scenario is the result of.
#[derive(Clone)]
pub enum Cause {
    /// A link with these keys.
    Opening(Query, Source),
    Edit(Effects),
    Typing,
    History(Direction, Undoable),
    /// The same scenario, further on or more complete. The search for a landmark then goes on.
    Further(Option<Landmark>),
}

impl Session {
    /// Puts a prepared scenario on the screen.
    pub(super) fn arrive(&mut self, mut scenario: Scenario, link: Link, cause: Cause) {
        let before = self.link();
        self.interrupted = None;
        let moment = scenario.at();
        let outcome = scenario.reach(self.first_slice());
        if let Err(unready) = &outcome {
            scenario.seek(unready.moment_reached().unwrap_or(0));
        }
        self.show(scenario);
        if !matches!(cause, Cause::Further(_)) {
            self.refusal = None;
            self.unopened = None;
        }
        let mut landmark = None;
        match cause {
            Cause::Opening(_, source) => {
                // Preparing has filled in the spec, as it had for the one that was left.
                self.history.enter(&self.link());
                self.start_visit(link, source);
                self.opened_at = moment;
            }
            Cause::Typing => {
                self.drafts.accept();
                self.record(before, moment);
            }
            Cause::Edit(effects) => {
                self.outdate_drafts(&before.spec);
                self.record(before, moment);
                self.follow(effects);
            }
            Cause::History(direction, change) => {
                self.drafts = Drafts::default();
                self.history.step(before, direction);
                self.edits += 1;
                if change == Undoable::Opening {
                    self.start_visit(link, Source::Page);
                }
            }
            Cause::Further(sought) => landmark = sought,
        }
        self.follow_study();
        if let Err(unready) = outcome {
            self.go_on(Goal::Reach(moment), unready);
        } else if let Some(landmark) = landmark {
            self.find(landmark);
        }
    }

    fn start_visit(&mut self, link: Link, source: Source) {
        self.display = link.display;
        if !self.lesson_panels.is_empty() {
            self.display.panels.clone_from(&self.lesson_panels);
        }
        self.covered = self.display.hide;
        self.language_revealed_at = None;
        self.camera = None;
        self.drafts = Drafts::default();
        self.source = source;
        self.visit += 1;
    }

    /// Lets Undo come back to `before`, if the edit has changed anything.
    fn record(&mut self, before: Link, moment: u32) {
        self.edits += 1;
        if before.spec != self.scenario.spec() || before.at.unwrap_or(self.scenario.moments().usual) != moment {
            self.history.record(Entry { link: before, change: Undoable::Edit });
        }
    }

    fn outdate_drafts(&mut self, before: &Spec) {
        if !self.drafts.is_empty() {
            self.drafts.outdate(&before.query(), &self.scenario.spec().query());
        }
    }

    fn follow(&mut self, effects: Effects) {
        if let Some(view) = effects.show {
            self.show_view(view);
        }
        if let Some(speed) = effects.play {
            self.play_at(speed);
        }
        self.request = effects.go.map(Request::Go);
    }

    pub(super) fn follow_study(&mut self) {
        let wanted = self.scenario.study(&self.display);
        if wanted != self.study.spec {
            self.start_study(wanted);
        }
    }

    /// Keeps the scenario, and says why.
    pub(super) fn fail(&mut self, room: &'static RoomKind, cause: Cause, problem: LinkError) {
        self.queue.clear();
        self.playing = false;
        match cause {
            Cause::Opening(keys, source) => self.fail_to_open(room, keys, source, problem),
            Cause::Typing => {
                self.drafts.problem = Some(self.discreet(problem));
                // A program is too much work to stay out of the link for a slip in a formula.
                if let Some(Ok(edit)) = self.drafts.held_back("code").map(|source| (room.typed)("code", source)) {
                    self.edit(edit);
                }
            }
            Cause::Edit(_) | Cause::History(..) | Cause::Further(_) => self.refuse(self.discreet(problem)),
        }
    }

    /// Text at fault goes into its field, in its room, where it can be mended.
    fn fail_to_open(&mut self, room: &'static RoomKind, keys: Query, source: Source, problem: LinkError) {
        let is_mendable = problem.typed.is_some();
        if self.visit == 0 || is_mendable && room.name != self.room().name {
            let home = if is_mendable { room.home() } else { self.room().home() };
            self.show(home.open().expect("every example opens"));
            self.start_visit(home, source);
            self.follow_study();
        }
        if is_mendable {
            // A formula that the link covers stays out of sight, right or wrong.
            self.covered.language = Link::read_display(&mut keys.clone()).is_ok_and(|display| display.hide.language);
            self.drafts = Drafts::refused(&keys, problem);
            self.refusal = None;
        } else {
            self.refuse(problem);
        }
        self.unopened = Some((room, keys));
        self.revision += 1;
    }

    /// A fault in a key that was not typed would quote what is covered.
    fn discreet(&self, problem: LinkError) -> LinkError {
        let is_hidden = self.covered.language || self.scenario.is_blind();
        match self.room().covered_key {
            Some(key) if is_hidden && problem.is_in(key) && !self.drafts.is_open(key) => {
                LinkError::new(format!("That does not fit the hidden {key}. Reveal it first."))
            }
            _ => problem,
        }
    }
}
