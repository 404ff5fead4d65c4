//! All that the page knows, and the one function that changes it. There is no browser here: the page does what
//! [`Session::needs_time`], [`Session::preparation`] and [`Session::study`] ask, and reports back with an [`Input`].

mod commands;
mod drafts;
mod history;
mod pending;
mod session;
mod study;

use std::rc::Rc;

pub use session::{Input, Session, Source, Ticket};

use crate::scenario::{Clock, Command};
use session::Request;

#[derive(Clone, Debug)]
pub enum Action {
    Main(Input),
    Slide(Input),
    /// Opens the slide's scenario afresh.
    ResetSlide,
}

#[derive(Clone)]
pub struct State {
    /// The scenario of the address bar.
    pub main: Session,
    /// In a lesson, the slide's scenario. Playing with it leaves the lesson's link alone.
    pub slide: Option<Session>,
    /// The slide that `slide` was opened for: its place and its link.
    turned_to: Option<(u32, Rc<str>)>,
}

impl State {
    pub fn new(clock: Clock, link: &str) -> Self {
        let mut state = State { main: Session::new(clock), slide: None, turned_to: None };
        state.apply(Action::Main(Input::Open(link.into(), Source::Address)));
        state
    }

    pub fn apply(&mut self, action: Action) {
        let visit = self.main.visit();
        let request = match (action, &mut self.slide) {
            (Action::Main(input), _) => self.main.handle(input),
            (Action::Slide(input), Some(slide)) => slide.handle(input),
            (Action::Slide(_), None) => None,
            (Action::ResetSlide, _) => {
                self.turned_to = None;
                None
            }
        };
        if let Some(request) = request {
            let input = match request {
                Request::Go(link) => Input::Open(link.into(), Source::Page),
                Request::NextSlide => Input::Command(Command::Seek(self.main.at() + 1)),
                Request::PreviousSlide => Input::Command(Command::Seek(self.main.at().saturating_sub(1))),
            };
            self.main.handle(input);
        }
        if self.main.visit() != visit {
            self.turned_to = None;
        }
        self.follow_lesson();
    }

    /// The session whose figures are on the screen.
    pub fn on_stage(&self) -> &Session {
        self.slide.as_ref().unwrap_or(&self.main)
    }

    fn follow_lesson(&mut self) {
        let at = self.main.at();
        let Some(link) = self.main.scenario().inner_link() else {
            self.slide = None;
            return;
        };
        if self.turned_to.as_ref().is_some_and(|(place, known)| *place == at && **known == *link) {
            return;
        }
        let mut slide = self.main.for_slide(self.slide.as_ref());
        slide.handle(Input::Open(link.into(), Source::Page));
        self.turned_to = Some((at, link.into()));
        self.slide = Some(slide);
    }
}
