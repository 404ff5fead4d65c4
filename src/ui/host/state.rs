//! The state behind a room: its link, what has been revealed, what has been typed, and what can be undone.

use yew::Callback;

use crate::scenario::{Answers, Board, Hide, Link, LinkError, Query, Question, Scenario};

/// Enough for a lecture; each entry can hold a long script.
const MOST_UNDONE: usize = 500;

pub struct State {
    pub link: Link,
    /// What `hide` still covers.
    pub covered: Hide,
    /// Text in fields that is not part of the scenario yet.
    pub typed: Query,
    pub problem: Option<LinkError>,
    /// The moment that the link opened on. In a lesson, going back from there turns the slide.
    pub(super) opened_at: u32,
    /// An action that is yet to be done, with any question that the worker must answer first.
    pub waiting: Option<(Option<Question>, Callback<()>)>,
    /// Whether `problem` is that a link did not open.
    pub(super) unopened: bool,
    pub(super) answers: Answers,
    /// Whether drawing waits for the end of an action.
    pub(super) is_held: bool,
    pub(super) undo: Vec<Scenario>,
    pub(super) redo: Vec<Scenario>,
    /// Counts every change but that of the moment shown.
    pub(super) version: u32,
}

impl State {
    pub fn new(link: Link) -> Self {
        let (typed, undo, redo, waiting, answers) = Default::default();
        State {
            covered: link.display.hide,
            opened_at: link.scenario.at(),
            link,
            typed,
            problem: None,
            waiting,
            answers,
            undo,
            redo,
            is_held: false,
            unopened: false,
            version: 0,
        }
    }

    /// Opens a link, or else keeps the scenario and says why not. Text at fault goes into its field.
    pub fn open(&mut self, text: &str) -> bool {
        let keys = Link::keys(text);
        match keys.clone().and_then(Link::read) {
            Ok(link) => self.restart(link),
            Err(problem) => {
                if let Some((room, typed, display)) = keys.ok().filter(|_| problem.typed.is_some()) {
                    if room != self.link.scenario.room() {
                        self.restart(room.home());
                    }
                    // A formula that the link covers stays out of sight, right or wrong.
                    (self.typed, self.covered.language) = (typed, display.hide.language);
                }
                (self.problem, self.unopened) = (Some(problem), true);
            }
        }
        self.problem.is_none()
    }

    /// Whether a link waits for the worker, so that the scenario is still that of the one before.
    pub fn is_opening(&self) -> bool {
        self.unopened && self.waiting.is_some()
    }

    fn restart(&mut self, link: Link) {
        *self = State {
            version: self.version,
            is_held: self.is_held,
            answers: std::mem::take(&mut self.answers),
            ..State::new(link)
        };
    }

    /// A language once shown stays shown; the rest is covered again at each moment.
    pub(super) fn show(&mut self, scenario: Scenario) -> Scenario {
        self.covered = Hide { language: self.covered.language, ..self.link.display.hide };
        self.problem.take_if(|problem| problem.typed.is_none());
        std::mem::replace(&mut self.link.scenario, scenario)
    }

    /// What undo leads to. A game that came in a link is taken back a step at a time.
    pub(super) fn earlier(&self) -> Option<Scenario> {
        let mut scenario = self.undo.last().cloned();
        if let (None, Scenario::Board(board @ Board { at: 1.., .. })) = (&scenario, &self.link.scenario) {
            scenario.insert(board.clone().into()).seek(board.at - 1);
        }
        scenario
    }

    pub(super) fn edit(&mut self, scenario: Scenario) {
        if scenario != self.link.scenario {
            let old = self.show(scenario);
            self.waiting = None;
            self.undo.push(old);
            self.undo.drain(..self.undo.len().saturating_sub(MOST_UNDONE));
            self.redo.clear();
        }
    }
}
