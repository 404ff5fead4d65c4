//! Actions that may take long, without holding the page up.

use std::rc::Rc;

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use yew::prelude::*;

use super::Host;
use crate::{
    scenario::{Link, Question, hurried},
    ui::{browser::now, component::With},
};

/// After an action this long, drawing gets a task of its own.
const LONG_MS: f64 = 10.0;

/// A scenario asks three questions at most, and an edit may try a few families.
const MOST_ANSWERS: usize = 8;

impl Host {
    /// Like [`Host::callback`], for what reads or edits a scenario. If that needs the worker, `act` fails at first, and is
    /// done again once the worker has answered.
    pub fn patient<T: Clone + 'static>(&self, act: impl Fn(&Host, T) + 'static) -> Callback<T> {
        let (host, act) = (self.clone(), self.callback(act));
        Callback::from(move |input: T| host.try_now(act.with(input)))
    }

    /// Does `act` in a hurry.
    pub fn try_now(&self, act: Callback<()>) {
        // A part of a larger action, which is the one to do again.
        if std::mem::replace(&mut self.state.borrow_mut().is_held, true) {
            return act.emit(());
        }
        let (start, answers) = (now(), self.state().answers.clone());
        self.state.borrow_mut().unopened = false;
        let question = hurried(answers, now, &|| act.emit(()));
        self.quietly(|state| state.waiting = question.map(|question| (Some(question), act)));
        self.state.borrow_mut().is_held = false;
        if now() < start + LONG_MS {
            return self.redraw();
        }
        // The press that took the focus off a field is followed by its click, which must not meet the old drawing.
        let redraw = self.action(|host, ()| host.redraw());
        let early = redraw.clone();
        let listener = EventListener::new(&window(), "pointerup", move |_| early.emit(()));
        let late = move || {
            drop(listener);
            redraw.emit(());
        };
        Timeout::new(0, late).forget();
    }

    /// Like [`Host::patient`], for what opens a link. A slow one waits until progress is on the screen.
    pub fn opener(&self, open: impl Fn(&Host, &str) + 'static) -> Callback<Rc<str>> {
        let open = self.patient(move |host, text: Rc<str>| open(host, &text));
        self.callback(move |host, text: Rc<str>| match Link::is_slow(&text) {
            true => host.quietly(|state| (state.waiting, state.unopened) = (Some((None, open.with(text))), true)),
            false => open.emit(text),
        })
    }

    /// Keeps the worker's answer for the next try.
    pub fn learn(&self, question: Question, answer: &[u8]) {
        let answers = &mut self.state.borrow_mut().answers;
        answers.insert(0, (question, answer.into()));
        answers.truncate(MOST_ANSWERS);
    }
}
