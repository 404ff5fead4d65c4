//! All that the page knows, and the one function that changes it. There is no browser here: the page does what
//! [`Session::needs_time`], [`Session::preparation`] and [`Session::study`] ask, and reports back with an [`Input`].

mod arrival;
mod clicker;
mod commands;
mod drafts;
mod history;
mod pending;
mod seeking;
mod session;
mod study;

use std::rc::Rc;

pub use session::{Input, Session, Source, Ticket};

use crate::{
    rooms::lesson::Lesson,
    scenario::{Clock, Command, Room, Setting, Way},
};
use session::Request;

#[derive(Clone, Debug)]
pub enum Action {
    Main(Input),
    Slide(Input),
    /// A clicker's button, which goes to the lesson or to its scenario.
    Click(Way),
    /// Opens the slide's scenario afresh.
    ResetSlide,
}

#[derive(Clone)]
pub struct State {
    /// The scenario of the address bar.
    pub main: Session,
    /// In a lesson, the slide's scenario. Playing with it leaves the lesson's link alone.
    pub slide: Option<Session>,
    /// What `slide` was opened for.
    turned_to: Option<Turn>,
    /// The scenario before that one, as it was left. Turning back finds it again.
    left: Option<Rc<(Turn, Session)>>,
}

/// A moment of a lesson.
#[derive(Clone, PartialEq)]
struct Turn {
    at: u32,
    slide: usize,
    link: Rc<str>,
}

impl State {
    pub fn new(clock: Clock, link: &str) -> Self {
        let mut state = State { main: Session::new(clock), slide: None, turned_to: None, left: None };
        state.apply(Action::Main(Input::Open(link.into(), Source::Address)));
        state
    }

    pub fn apply(&mut self, action: Action) {
        let visit = self.main.visit();
        let starts_afresh = matches!(action, Action::ResetSlide);
        let mut request = match (action, &mut self.slide) {
            (Action::Main(input), _) => self.main.handle(input),
            (Action::Slide(input), Some(slide)) => slide.handle(input),
            (Action::Click(way), Some(slide)) if slide.turns_slides() || slide.setting == Setting::Problem => {
                slide.handle(click(way))
            }
            (Action::Click(way), _) => self.main.handle(click(way)),
            (Action::Slide(_) | Action::ResetSlide, _) => None,
        };
        let turns_back = matches!(request, Some(Request::Turn(Way::Backward)));
        while let Some(asked) = request {
            request = self.main.handle(match asked {
                Request::Go(link) => Input::Open(link.into(), Source::Page),
                Request::Turn(way) => click(way),
            });
        }
        if starts_afresh || self.main.visit() != visit {
            self.turned_to = None;
            self.left = None;
        }
        self.follow_lesson(turns_back);
        self.keep_what_is_played();
    }

    pub fn is_lesson(&self) -> bool {
        self.main.room().name == Lesson::NAME
    }

    /// The session whose figures are on the screen.
    pub fn on_stage(&self) -> &Session {
        self.slide.as_ref().unwrap_or(&self.main)
    }

    /// A homework's link follows the moves on its problem.
    fn keep_what_is_played(&mut self) {
        let Some(slide) = self.slide.as_ref().filter(|slide| slide.setting == Setting::Problem) else { return };
        let mut keys = slide.scenario().spec().query();
        keys.put("at", slide.scenario().at());
        if !slide.is_stand_in()
            && self.main.pending.is_none()
            && let Some(edit) = self.main.scenario().played(&keys)
        {
            self.main.handle(Input::Edit(edit));
        }
    }

    /// Gives the lesson's moment its scenario. One that the clicker `turns_back` to is shown at its end.
    fn follow_lesson(&mut self, turns_back: bool) {
        let at = self.main.at();
        let inner = self.main.scenario().inner();
        if inner.map(|inner| (at, inner.link)) == self.turned_to.as_ref().map(|turn| (turn.at, &*turn.link)) {
            self.slide.take_if(|_| inner.is_none());
            return;
        }
        let turn = inner.map(|inner| Turn { at, slide: inner.slide, link: inner.link.into() });
        let last = self.slide.take();
        let last_turn = std::mem::replace(&mut self.turned_to, turn.clone());
        let found = self.left.take().filter(|left| Some(&left.0) == turn.as_ref());
        if let Some((inner, turn)) = inner.zip(turn) {
            let is_same_slide = last_turn.as_ref().is_some_and(|last| last.slide == turn.slide);
            let mut slide = match (&found, &last) {
                (Some(found), _) => found.1.clone(),
                // It keeps what has been computed, and the figure moves on from where it is.
                (None, Some(last)) if is_same_slide && last.setting == inner.setting => last.continued(),
                (None, _) => self.main.for_slide(inner.setting),
            };
            slide.succeed(last.as_ref().unwrap_or(&self.main));
            if found.is_none() {
                slide.handle(Input::Open(inner.resumed.into(), Source::Page));
                if turns_back {
                    slide.handle(Input::Command(Command::Conclude));
                }
            }
            self.slide = Some(slide);
        }
        self.left = last_turn.zip(last).map(Rc::new);
    }
}

fn click(way: Way) -> Input {
    Input::Command(if way == Way::Forward { Command::Forward } else { Command::Backward })
}
