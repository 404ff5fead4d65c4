//! Getting from what was asked for to a scenario that can be shown. Most of it is done at once. The rest is pending,
//! and goes on in slices or in the worker while the scenario from before stays on the screen.

use std::rc::Rc;

use super::{Session, Source, Ticket, arrival::Cause};
use crate::{
    link::{LinkError, Query},
    rooms::{Link, RoomKind},
    scenario::{Job, Landmark, Progress, Reply, Timer, Unready, Workshop},
};

/// Under the 50 ms at which a browser calls a task long, with room for drawing.
pub const SLICE_MS: f64 = 16.0;

/// For a slice that shares its task with drawing a whole room.
const FIRST_SLICE_MS: f64 = 5.0;

/// How often the picture catches up with a long computation.
const CATCH_UP_MS: f64 = 250.0;

/// A longer link is read once its progress is on the screen.
const QUICK_LINK_BYTES: usize = 200_000;

/// A moment this close is waited for, so that a click meets the moment that the user meant. The largest lattice with
/// labels has so many words.
const NEAR_MOMENTS: u32 = 64;

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a session has one at most")]
pub enum Goal {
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
    pub fn is_held(&self) -> bool {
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

    /// Prepares the scenario again, once a study has found what it started without.
    pub(super) fn complete(&mut self) {
        if self.pending.is_none() && self.cache.take_news() {
            self.prepare(Link { at: Some(self.at()), ..self.link() }, Cause::Further(None));
        }
    }

    pub(super) fn wait(&mut self, goal: Goal, progress: Progress) {
        self.pending = Some(Pending { goal, told: progress.clone(), progress, told_at: (self.clock)() });
    }

    pub(super) fn first_slice(&self) -> Timer {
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
            // An edit that is still being prepared is the user's latest work.
            self.history.leave(match self.pending.as_ref().map(|pending| &pending.goal) {
                Some(Goal::Prepare { link, cause: Cause::Typing | Cause::Edit(_), .. }) => link.clone(),
                _ => self.link(),
            });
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
            Err(Unready::NeedsWorker | Unready::Beyond(_)) => {
                self.cache.absorb(workshop.into_cache());
                let job = Rc::new(Job::Prepare(Link { at: link.at, ..link.spec.clone().into() }.fragment()));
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
                self.cache.learn(answers);
                // Unpacking them and drawing the result get a task of their own.
                self.wait(Goal::Prepare { link, cause, worker: None }, preparing());
            }
            Some(Reply::Failed(reason)) => self.fail(link.spec.room(), cause, LinkError::new(reason)),
            _ => self.fail(link.spec.room(), cause, LinkError::new("The worker gave no answer. Try reloading.")),
        }
    }
}

fn preparing() -> Progress {
    Progress { doing: "Preparing the scenario".into(), moments: None }
}
