//! One scenario on the screen, with all that the user is doing to it.

use std::{collections::VecDeque, rc::Rc};

use super::{drafts::Drafts, history::History, pending::Pending, study::Study};
use crate::{
    figure::Camera,
    link::{Display, Hide, LinkError, Panel, Query, View},
    rooms::{Edit, Link, ROOMS, RoomKind, RoomScene, Scenario, Spec},
    scenario::{Cache, Clock, Command, Desk, Findings, Job, Look, Reply, Setting, StudyStatus, Way},
};

/// One moment a second.
const FIRST_SPEED: usize = 1;

/// Tells the replies to one job from those to an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub u32);

/// Where a link that is opened comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The address bar has it already.
    Address,
    Page,
    /// The room's tab, which leads back to where the room was left.
    Tab,
}

#[derive(Clone, Debug)]
pub enum Input {
    Open(Rc<str>, Source),
    Command(Command),
    Edit(Edit),
    /// There is time for a slice of work.
    Work,
    /// None once the worker has finished.
    Reply(Ticket, Option<Reply>),
}

/// What a session cannot do by itself.
#[derive(Clone, Debug)]
pub enum Request {
    Go(String),
    /// To the slide beside this one.
    Turn(Way),
}

#[derive(Clone)]
pub struct Session {
    pub(super) clock: Clock,
    /// Its moment has been reached, so it always has a scene.
    pub(super) scenario: Scenario,
    pub(super) cache: Cache,
    pub(super) display: Display,
    /// What `display` still covers.
    pub(super) covered: Hide,
    pub(super) camera: Option<(View, Camera)>,
    /// The moment at which the clicker revealed the language.
    pub(super) language_revealed_at: Option<u32>,
    pub(super) setting: Setting,
    /// For a slide: the panels that its lesson is limited to.
    pub(super) lesson_panels: Vec<Panel>,
    /// Whether what is on the screen is an earlier step of the same slide, which may stay while the next one opens.
    pub(super) continues: bool,
    /// The moment that the link opened on. In a lesson, going back from there turns the slide.
    pub(super) opened_at: u32,
    pub(super) source: Source,

    pub(super) pending: Option<Pending>,
    /// The moment that was still being reached when a preparation began. If that fails, the way there goes on.
    pub(super) interrupted: Option<u32>,
    /// What the user has done since, and must meet the result of `pending`.
    pub(super) queue: VecDeque<Input>,
    pub(super) request: Option<Request>,
    pub(super) drafts: Drafts,
    /// A link that did not open. Mending one of its keys tries it again.
    pub(super) unopened: Option<(&'static RoomKind, Query)>,
    /// Why the last thing asked for was not done.
    pub(super) refusal: Option<LinkError>,
    pub(super) history: History,
    pub(super) study: Study,

    pub(super) playing: bool,
    pub(super) speed: usize,

    pub(super) visit: u32,
    pub(super) edits: u32,
    /// Counts the changes of the scene and the link.
    pub(super) revision: u32,
    tickets: u32,
}

impl Session {
    /// It holds the first room's first example until a link is opened.
    pub(super) fn new(clock: Clock) -> Self {
        Session {
            clock,
            scenario: ROOMS[0].home().open().expect("every example opens"),
            cache: Cache::default(),
            display: Display::default(),
            covered: Hide::default(),
            camera: None,
            language_revealed_at: None,
            setting: Setting::Room,
            lesson_panels: Vec::new(),
            continues: false,
            opened_at: 0,
            source: Source::Address,
            pending: None,
            interrupted: None,
            queue: VecDeque::new(),
            request: None,
            drafts: Drafts::default(),
            unopened: None,
            refusal: None,
            history: History::default(),
            study: Study::default(),
            playing: false,
            speed: FIRST_SPEED,
            visit: 0,
            edits: 0,
            revision: 0,
            tickets: 0,
        }
    }

    /// A new session for a slide of this lesson.
    pub(super) fn for_slide(&self, setting: Setting) -> Self {
        let lesson_panels = if setting == Setting::Slide { self.display.panels.clone() } else { Vec::new() };
        Session { setting, lesson_panels, ..Session::new(self.clock) }
    }

    pub(super) fn continued(&self) -> Self {
        Session { continues: !self.is_blank(), history: History::default(), ..self.clone() }
    }

    /// Takes the place of `last`. It counts on from that, so that the page can tell them apart.
    pub(super) fn succeed(&mut self, last: &Session) {
        self.visit = self.visit.max(last.visit);
        self.revision = self.revision.max(last.revision) + 1;
        self.tickets = self.tickets.max(last.tickets);
        self.speed = last.speed;
        self.playing = false;
    }

    pub(super) fn handle(&mut self, input: Input) -> Option<Request> {
        self.take(input);
        while !self.is_held()
            && let Some(input) = self.queue.pop_front()
        {
            self.take(input);
        }
        self.request.take()
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Open(link, source) => self.open(link, source),
            Input::Work => self.work(),
            Input::Reply(ticket, reply) if self.study.awaits(ticket) => self.hear_of_study(ticket, reply),
            Input::Reply(ticket, reply) => self.hear(ticket, reply),
            Input::Command(command) if !command.needs_the_scenario() => self.obey(command),
            // What was typed comes first, as it did for the user.
            _ if self.is_held() => self.queue.push_back(input),
            _ if self.drafts.has_untried() => {
                self.try_drafts();
                self.queue.push_front(input);
            }
            Input::Command(command) => self.obey(command),
            Input::Edit(edit) => self.edit(edit),
        }
        self.resume();
        self.complete();
    }

    fn hear_of_study(&mut self, ticket: Ticket, reply: Option<Reply>) {
        match reply {
            Some(Reply::Findings(found)) => {
                self.study.record(ticket, found);
                self.revision += 1;
            }
            Some(Reply::Answers(answers)) => self.cache.learn(answers),
            Some(Reply::Failed(reason)) => self.study.end(StudyStatus::Failed(reason)),
            Some(_) => {}
            None => self.study.finish(ticket),
        }
    }

    pub(super) fn start_study(&mut self, spec: Option<Spec>) {
        self.study = Study::new(spec, || self.next_ticket());
    }

    pub(super) fn next_ticket(&mut self) -> Ticket {
        self.tickets += 1;
        Ticket(self.tickets)
    }

    pub(super) fn look(&self) -> Look<'_> {
        Look { display: &self.display, covered: self.covered }
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn room(&self) -> &'static RoomKind {
        self.scenario.room()
    }

    pub fn display(&self) -> &Display {
        &self.display
    }

    /// Where a room was left.
    pub fn left(&self, room: &str) -> Option<&Link> {
        ROOMS.iter().find(|kind| kind.name == room).and_then(|room| self.history.left(room))
    }

    pub fn source(&self) -> Source {
        self.source
    }

    pub fn visit(&self) -> u32 {
        self.visit
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The moment that is wanted. The scene may not be there yet.
    pub fn at(&self) -> u32 {
        self.wanted_moment().unwrap_or(self.scenario.at())
    }

    pub fn link(&self) -> Link {
        let at = Some(self.at()).filter(|&at| at != self.scenario.moments().usual);
        Link { spec: self.scenario.spec(), at, display: self.display.clone() }
    }

    /// The link for an export, in which what has been revealed on the screen is no longer covered.
    pub fn link_as_shown(&self) -> Link {
        Link::to(&self.scenario, Display { hide: self.covered, present: false, ..self.display.clone() })
    }

    /// Whether the scenario is not that of the last link opened, which is still on its way or did not open.
    pub fn is_stand_in(&self) -> bool {
        self.is_opening() || self.unopened.is_some()
    }

    /// Whether there is nothing to draw until a link has opened. Only a room has fields to mend one in.
    pub fn is_blank(&self) -> bool {
        self.is_opening() && !self.continues || self.unopened.is_some() && self.setting != Setting::Room
    }

    /// Whether the run's data would tell something that the screen does not.
    pub fn has_secrets(&self) -> bool {
        self.scenario.is_blind() || self.room().covered_key.is_some() && self.covered != Hide::default()
    }

    pub fn findings(&self) -> &Findings {
        &self.study.findings
    }

    pub fn scene(&self) -> RoomScene {
        self.scenario.scene(self.look(), self.findings())
    }

    /// The parts of the study that are left for workers to run, the most urgent first.
    pub fn study(&self) -> impl Iterator<Item = (Ticket, Rc<Job>)> {
        self.study.jobs().filter(|_| !self.is_opening())
    }

    pub fn desk(&self) -> Desk {
        Desk {
            room: self.room().name,
            examples: self.room().examples,
            display: self.display.clone(),
            covered: self.covered,
            camera: self.camera,
            setting: self.setting,
            turns_slides: self.turns_slides(),
            drafts: self.drafts.texts(),
            problem: self.refusal.clone().or(self.drafts.problem.clone()),
            progress: self.pending.as_ref().map(|pending| pending.told.clone()),
            study: self.study.status.clone(),
            at: self.at(),
            is_at_end: self.is_at_end(),
            playing: self.playing,
            speed: self.speed,
            undo: self.undoable(),
            can_redo: self.history.can_redo(self.room()),
            visit: self.visit,
            has_returned: self.source == Source::Tab,
            edits: self.edits,
        }
    }
}
