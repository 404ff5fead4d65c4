//! The handle on a room's state. Every change goes through it, so that clicks, keys and autoplay all end up in the link.

mod patience;
mod sheet;
mod state;
mod typing;

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

use yew::prelude::*;

use super::component::{Hooks, component};
use crate::scenario::{Display, Hide, Link, LinkError, Room, Scenario};
pub use sheet::OpenSheet;
pub use state::State;

/// One pointer, since every callback holds a copy.
#[derive(Clone)]
pub struct Host(Rc<Parts>);

impl std::ops::Deref for Host {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

pub struct Parts {
    state: Rc<RefCell<State>>,
    redraw: UseForceUpdateHandle,
    /// Told of each new link.
    on_link: Callback<Link>,
    /// In a lesson: told when the clicker runs off the end (true) or the start (false).
    pub on_edge: Option<Callback<bool>>,
}

impl Host {
    /// One that lives in the component of `hooks`, and redraws it at every change.
    pub fn new(
        hooks: &mut Hooks,
        initial: impl FnOnce() -> State,
        on_link: Callback<Link>,
        on_edge: Option<Callback<bool>>,
    ) -> Host {
        Host(Rc::new(Parts { state: hooks.kept(initial), redraw: hooks.redraw.clone(), on_link, on_edge }))
    }

    pub fn component(&self, name: &'static str, view: impl Fn(&mut Hooks, &Host) -> Html + 'static) -> Html {
        let host = self.clone();
        component(name, move |hooks| view(hooks, &host))
    }

    pub fn state(&self) -> Ref<'_, State> {
        self.state.borrow()
    }

    pub fn link(&self) -> Link {
        self.state().link.clone()
    }

    pub fn scenario(&self) -> Scenario {
        self.state().link.scenario.clone()
    }

    pub fn room(&self) -> Room {
        self.state().link.scenario.room()
    }

    pub fn display(&self) -> Display {
        self.state().link.display.clone()
    }

    pub fn at(&self) -> u32 {
        self.state().link.scenario.at()
    }

    pub fn is_at_end(&self) -> bool {
        self.at() >= self.state().link.scenario.last_moment()
    }

    fn is_blind(&self) -> bool {
        matches!(&self.state().link.scenario, Scenario::Generate(scenario) if scenario.is_blind())
    }

    /// Whether the run's data would tell something that the screen does not.
    pub fn has_secrets(&self) -> bool {
        self.is_blind() || self.room().covered_key().is_some() && self.state().covered != Hide::default()
    }

    /// A callback that acts on the state as it is when called, not as it was when drawn.
    pub fn callback<T: 'static>(&self, act: impl Fn(&Host, T) + 'static) -> Callback<T> {
        let host = self.clone();
        Callback::from(move |input| act(&host, input))
    }

    /// The same for one that captures nothing. These share their code, which keeps the first download small.
    pub fn action<T: 'static>(&self, act: fn(&Host, T)) -> Callback<T> {
        self.callback(act)
    }

    /// A change that leaves the link alone.
    pub fn quietly<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state.borrow_mut());
        self.state.borrow_mut().version += 1;
        self.redraw();
        result
    }

    fn redraw(&self) {
        if !self.state().is_held {
            self.redraw.force_update();
        }
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        self.quietly(change);
        self.on_link.emit(self.link());
    }

    /// Goes to another scenario, and lets undo come back.
    pub fn edit(&self, scenario: impl Into<Scenario>) {
        let scenario = scenario.into();
        self.change(|state| state.edit(scenario));
    }

    /// Goes to another scenario as if nothing had been edited.
    pub fn replace(&self, scenario: impl Into<Scenario>) {
        let scenario = scenario.into();
        self.change(|state| drop(state.show(scenario)));
    }

    pub fn seek(&self, moment: u32) {
        let mut scenario = self.scenario();
        scenario.seek(moment);
        self.state.borrow_mut().show(scenario);
        self.redraw();
        self.on_link.emit(self.link());
    }

    pub fn restyle(&self, change: impl FnOnce(&mut Display)) {
        self.change(|state| {
            let hide = state.link.display.hide;
            change(&mut state.link.display);
            if state.link.display.hide != hide {
                state.covered = state.link.display.hide;
            }
        });
    }

    /// Says why something was not done.
    pub fn refuse(&self, reason: impl ToString) {
        self.quietly(|state| (state.problem, state.waiting) = (Some(LinkError::new(reason.to_string())), None));
    }

    /// Goes to an edited scenario, or says why there is none.
    pub fn attempt(&self, edited: Result<impl Into<Scenario>, String>) {
        edited.map_or_else(|reason| self.refuse(reason), |scenario| self.edit(scenario));
    }

    /// What a clicker's "next" does: reveal one thing, or else step, or else turn the slide.
    pub fn forward(&self) {
        let (mut covered, over) = (self.state().covered, self.is_at_end());
        let flags = [&mut covered.output, &mut covered.verdict, &mut covered.language];
        if flags.into_iter().skip(if over { 2 } else { 0 }).any(std::mem::take) {
            return self.quietly(|state| state.covered = covered);
        }
        match &self.on_edge {
            Some(on_edge) if over || self.display().until.is_some_and(|until| self.at() >= until) => on_edge.emit(true),
            _ => self.seek(self.at() + 1),
        }
    }

    pub fn backward(&self) {
        match &self.on_edge {
            Some(on_edge) if self.at() <= self.state().opened_at => on_edge.emit(false),
            _ => self.seek(self.at().saturating_sub(1)),
        }
    }

    /// Whether there is something to undo, and to redo.
    pub fn history(&self) -> (bool, bool) {
        (self.state().earlier().is_some(), !self.state().redo.is_empty())
    }

    pub fn undo(&self, redo: bool) {
        self.change(|state| {
            if let Some(scenario) = if redo { state.redo.pop() } else { state.undo.pop().or_else(|| state.earlier()) } {
                let left = state.show(scenario);
                (state.typed, state.problem) = Default::default();
                if redo { state.undo.push(left) } else { state.redo.push(left) }
            }
        });
    }
}
