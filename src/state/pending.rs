//! Getting from what was asked for to a scenario that can be shown. Most of it is done at once. The rest is pending,
//! and goes on in slices or in the worker while the scenario from before stays on the screen.

use std::rc::Rc;

use super::{
    Session, Source, Ticket,
    drafts::Drafts,
    history::{Direction, Entry},
    session::Request,
    study::Study,
};
use crate::{
    link::{Hide, LinkError, Query},
    rooms::{Link, RoomKind, Scenario, Spec},
    scenario::{Effects, Job, Landmark, Progress, Reply, Timer, Undoable, Unready, Workshop},
};

/// Under the 50 ms at which a browser calls a task long, with room for drawing.
const SLICE_MS: f64 = 16.0;

/// For a slice that shares its task with drawing a whole room.
const FIRST_SLICE_MS: f64 = 5.0;

/// How often the picture catches up with a long computation.
const CATCH_UP_MS: f64 = 250.0;

/// A longer link is read once its progress is on the screen.
const QUICK_LINK_BYTES: usize = 200_000;

/// A scenario asks the worker a few questions, and these last for some edits and their undoing.
const MOST_ANSWERS: usize = 16;

/// A moment this close is waited for, so that a click meets the moment that the user meant. The largest lattice with
/// labels has so many words.
const NEAR_MOMENTS: u32 = 64;

/// What a new scenario is the result of.
#[derive(Clone)]
pub enum Cause {
    /// A link with these keys.
    Opening(Query, Source),
    Edit(Effects),
    Typing,
    History(Direction, Undoable),
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a session has one at most")]
enum Goal {
    Read(Rc<str>, Source),
    Prepare { link: Link, cause: Cause, worker: Option<(Ticket, Rc<Job>)> },
    Reach(u32),
    Find(Landmark),
}

#[derive(Clone)]
pub struct Pending {
    goal: Goal,
    progress: Progress,
    /// The progress that is on the screen, and since when. Drawing it after every slice would slow the work down.
    pub told: Progress,
    told_at: f64,
}

impl Pending {
    pub fn wanted_moment(&self) -> Option<u32> {
        if let Goal::Reach(moment) = self.goal { Some(moment) } else { None }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.goal, Goal::Prepare { cause: Cause::Typing, .. })
    }
}

impl Session {
    /// Whether the page should keep sending [`Input::Work`](super::Input::Work).
    pub fn needs_time(&self) -> bool {
        self.pending.is_some() && self.preparation().is_none()
    }

    /// The job that the scenario waits for.
    pub fn preparation(&self) -> Option<(Ticket, Rc<Job>)> {
        if let Goal::Prepare { worker, .. } = &self.pending.as_ref()?.goal { worker.clone() } else { None }
    }

    pub fn is_opening(&self) -> bool {
        let goal = self.pending.as_ref().map(|pending| &pending.goal);
        matches!(goal, Some(Goal::Read(..) | Goal::Prepare { cause: Cause::Opening(..), .. }))
    }

    /// Whether what the user does now must wait for what they did last. A far moment is not worth waiting for.
    pub(super) fn is_held(&self) -> bool {
        match self.pending.as_ref().map(|pending| &pending.goal) {
            Some(Goal::Read(..) | Goal::Prepare { .. }) => true,
            Some(&Goal::Reach(moment)) => moment.abs_diff(self.scenario.at()) <= NEAR_MOMENTS && !self.playing,
            Some(Goal::Find(_)) | None => false,
        }
    }

    /// The moment that the scenario has yet to reach, if there is one.
    pub(super) fn wanted_moment(&self) -> Option<u32> {
        self.pending.as_ref().and_then(Pending::wanted_moment).or(self.interrupted)
    }

    /// Goes on to the moment that was wanted before a preparation that has come to nothing.
    pub(super) fn resume(&mut self) {
        if self.pending.is_none()
            && let Some(moment) = self.interrupted.take()
        {
            self.wait(Goal::Reach(moment), preparing());
        }
    }

    fn wait(&mut self, goal: Goal, progress: Progress) {
        self.pending = Some(Pending { goal, told: progress.clone(), progress, told_at: (self.clock)() });
    }

    fn first_slice(&self) -> Timer {
        Timer::new(self.clock, FIRST_SLICE_MS)
    }

    pub(super) fn work(&mut self) {
        let Some(pending) =
            self.pending.take_if(|pending| !matches!(pending.goal, Goal::Prepare { worker: Some(_), .. }))
        else {
            return;
        };
        let timer = Timer::new(self.clock, SLICE_MS);
        match pending.goal {
            Goal::Read(text, source) => self.read(&text, source),
            Goal::Prepare { link, cause, .. } => self.prepare_within(link, cause, timer, Timer::ENDLESS),
            Goal::Find(landmark) => self.find_within(landmark, timer),
            Goal::Reach(moment) => self.reach_within(moment, timer),
        }
        self.catch_up(pending.told, pending.told_at);
    }

    /// Lets the screen follow the work, unless it was `told` only a moment ago.
    fn catch_up(&mut self, told: Progress, told_at: f64) {
        let Some(pending) = &mut self.pending else { return };
        if (self.clock)() <= told_at + CATCH_UP_MS {
            pending.told = told;
            pending.told_at = told_at;
        } else if let (Goal::Reach(_), Some((reached, _))) = (&pending.goal, pending.progress.moments) {
            self.show_moment(reached);
        }
    }

    /// Gives up what is pending, and shows as much of it as is done.
    pub(super) fn stop(&mut self) {
        self.queue.clear();
        self.interrupted = None;
        let Some(Pending { goal, progress, .. }) = self.pending.take() else { return };
        self.revision += 1;
        let stopped = LinkError::new("Stopped before that scenario was ready.");
        match (goal, progress.moments) {
            (Goal::Prepare { cause, link, .. }, _) => self.fail(link.spec.room(), cause, stopped),
            (Goal::Read(..), _) => self.refuse(stopped),
            (_, Some((reached, _))) => self.show_moment(reached),
            (_, None) => {}
        }
    }

    pub(super) fn open(&mut self, text: Rc<str>, source: Source) {
        if self.visit > 0 && !self.is_stand_in() {
            self.history.leave(self.link());
        }
        self.pending = None;
        self.interrupted = None;
        self.queue.clear();
        self.playing = false;
        if text.len() > QUICK_LINK_BYTES {
            self.wait(Goal::Read(text, source), preparing());
        } else {
            self.read(&text, source);
        }
    }

    fn read(&mut self, text: &str, source: Source) {
        match Link::keys(text) {
            Ok((room, keys)) => self.open_keys(room, keys, source),
            Err(problem) => self.fail(self.room(), Cause::Opening(Query::default(), source), problem),
        }
    }

    pub(super) fn open_keys(&mut self, room: &'static RoomKind, keys: Query, source: Source) {
        let comes_back = source == Source::Page && room.name != self.room().name;
        let link = match (Link::read(room, keys.clone()), self.history.left(room)) {
            (Err(problem), _) => return self.fail(room, Cause::Opening(keys, source), problem),
            (Ok(link), Some(left)) if source == Source::Tab || comes_back && link.spec.yields_to(&left.spec) => {
                left.clone()
            }
            (Ok(link), _) => link,
        };
        self.prepare(link, Cause::Opening(keys, source));
    }

    pub(super) fn prepare(&mut self, link: Link, cause: Cause) {
        self.interrupted = self.wanted_moment();
        self.pending = None;
        self.prepare_within(link, cause, self.first_slice(), Timer::new(self.clock, SLICE_MS));
    }

    /// If it is ready only once `to_draw` is up, it stays in the cache, and drawing it gets a task of its own.
    fn prepare_within(&mut self, link: Link, cause: Cause, timer: Timer, to_draw: Timer) {
        let mut workshop = Workshop::brief(self.cache.clone(), timer);
        let outcome = link.spec.prepare(link.at, &mut workshop).and_then(|scenario| match (link.at, &cause) {
            (Some(at), Cause::Opening(..)) => Ok(scenario.check_moment(at).map(|()| scenario)?),
            _ => Ok(scenario),
        });
        match outcome {
            Ok(_) if to_draw.is_up() => {
                self.cache.absorb(workshop.into_cache());
                self.wait(Goal::Prepare { link, cause, worker: None }, preparing());
            }
            Ok(scenario) => {
                self.cache.replace(workshop.into_cache());
                self.arrive(scenario, link, cause);
            }
            Err(Unready::Invalid(problem) | Unready::Ends { reason: problem, .. }) => {
                self.fail(link.spec.room(), cause, problem)
            }
            Err(Unready::NeedsTime(progress)) => {
                self.cache.absorb(workshop.into_cache());
                self.wait(Goal::Prepare { link, cause, worker: None }, Progress { moments: None, ..progress });
            }
            Err(Unready::NeedsWorker) => {
                self.cache.absorb(workshop.into_cache());
                let job = Rc::new(Job::Prepare(Link::from(link.spec.clone()).fragment()));
                let worker = Some((self.next_ticket(), job));
                self.wait(Goal::Prepare { link, cause, worker }, preparing());
            }
        }
    }

    /// The worker's reply to [`Session::preparation`].
    pub(super) fn hear(&mut self, ticket: Ticket, reply: Option<Reply>) {
        if self.preparation().is_none_or(|(awaited, _)| awaited != ticket) {
            return;
        }
        let Some(Pending { goal: Goal::Prepare { link, cause, .. }, .. }) = self.pending.take() else { return };
        match reply {
            Some(Reply::Answers(answers)) if answers.iter().any(|answer| !self.cache.answers.contains(answer)) => {
                let earlier = self.cache.answers.iter().take(MOST_ANSWERS).cloned();
                self.cache.answers = Rc::new(answers.into_iter().chain(earlier).collect());
                // Unpacking them and drawing the result get a task of their own.
                self.wait(Goal::Prepare { link, cause, worker: None }, preparing());
            }
            Some(Reply::Failed(reason)) => self.fail(link.spec.room(), cause, LinkError::new(reason)),
            _ => self.fail(link.spec.room(), cause, LinkError::new("The worker gave no answer. Try reloading.")),
        }
    }

    /// Puts a prepared scenario on the screen.
    fn arrive(&mut self, mut scenario: Scenario, link: Link, cause: Cause) {
        let before = self.link();
        self.interrupted = None;
        let moment = scenario.at();
        let outcome = scenario.reach(self.first_slice());
        if let Err(unready) = &outcome {
            scenario.seek(unready.moment_reached().unwrap_or(0));
        }
        self.show(scenario);
        self.refusal = None;
        self.unopened = None;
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
        }
        self.follow_study();
        if let Err(unready) = outcome {
            self.go_on(Goal::Reach(moment), unready);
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
        let wanted = self.scenario.spec().study(&self.display);
        if wanted != self.study.spec {
            self.study = Study::new(wanted, self.next_ticket());
        }
    }

    /// Keeps the scenario, and says why.
    pub(super) fn fail(&mut self, room: &'static RoomKind, cause: Cause, problem: LinkError) {
        self.queue.clear();
        self.playing = false;
        match cause {
            Cause::Opening(keys, source) => self.fail_to_open(room, keys, source, problem),
            Cause::Typing => self.drafts.problem = Some(self.discreet(problem)),
            Cause::Edit(_) | Cause::History(..) => self.refuse(self.discreet(problem)),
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

    /// A language once shown stays shown; the rest is covered again at each moment.
    fn show(&mut self, scenario: Scenario) {
        self.scenario = scenario;
        self.covered = Hide { language: self.covered.language, ..self.display.hide };
        self.revision += 1;
    }

    /// For a moment that has been reached.
    fn show_moment(&mut self, moment: u32) {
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

    fn reach_within(&mut self, moment: u32, timer: Timer) {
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

    fn find_within(&mut self, landmark: Landmark, timer: Timer) {
        match self.scenario.find(landmark, timer) {
            Ok(moment) => self.seek(moment),
            Err(unready) => self.go_on(Goal::Find(landmark), unready),
        }
    }

    /// Waits for a moment that takes longer, or says why there is none.
    fn go_on(&mut self, goal: Goal, unready: Unready) {
        match unready {
            Unready::NeedsTime(progress) => self.wait(goal, progress),
            unready => {
                self.show_moment(unready.moment_reached().unwrap_or(self.scenario.at()));
                self.queue.clear();
                self.refuse(unready.into_error());
            }
        }
    }
}

fn preparing() -> Progress {
    Progress { doing: "Preparing the scenario".into(), moments: None }
}
