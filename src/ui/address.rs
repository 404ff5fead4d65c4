//! Keeps the address bar on the current link.

use std::{cell::RefCell, rc::Rc};

use gloo::{timers::callback::Timeout, utils::window};
use wasm_bindgen::JsValue;

use super::browser::{DRAWN_MS, now};
use crate::scenario::{Link, MAX_LINK_BYTES};

/// Safari throws after 100 history updates in 30 seconds. A burst of 8 and one every 0.35 s stays within that,
/// keeps up with a hand, and spares autoplay an update that costs more than its step.
const BURST: f64 = 8.0;
const REFILL_MS: f64 = 350.0;

/// From here on, the browser takes milliseconds to change the address.
const LONG_BYTES: usize = 50_000;

#[derive(Default)]
struct State {
    /// The fragment as last read or written here. Any other means that the user has navigated since.
    known: String,
    /// Whether the history entry is a link that the user opened, which an edit must not overwrite.
    opened: bool,
    /// When the allowance of updates will be whole again.
    whole_at: f64,
    waiting: Option<Link>,
    timer: Option<Timeout>,
}

#[derive(Clone, Default)]
pub struct Address(Rc<RefCell<State>>);

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

impl Address {
    /// The fragment that the user has opened.
    pub fn read(&self) -> String {
        let state = &mut *self.0.borrow_mut();
        (state.known, state.opened, state.waiting, state.timer) = (fragment(), true, None, None);
        state.known.clone()
    }

    /// Spells out the link just opened, in the same history entry. A long one waits until it has been drawn.
    pub fn complete(&self, link: &Link) {
        let state = &mut *self.0.borrow_mut();
        if state.known.len() < LONG_BYTES {
            state.write(link, false);
            return;
        }
        let (later, link) = (self.clone(), link.clone());
        let write = move || {
            let state = &mut *later.0.borrow_mut();
            if state.opened && fragment() == state.known {
                state.write(&link, false);
            }
        };
        state.timer = Some(Timeout::new(REFILL_MS as u32, write));
    }

    /// The first change after opening a link adds a history entry, and later ones replace it.
    pub fn follow(&self, link: Link) {
        let state = &mut *self.0.borrow_mut();
        let wait = state.whole_at - now() - (BURST - 1.0) * REFILL_MS;
        if state.waiting.replace(link).is_some() {
            return;
        }
        if wait <= 0.0 && state.known.len() < LONG_BYTES {
            return state.flush();
        }
        let later = self.clone();
        state.timer = Some(Timeout::new(wait.max(DRAWN_MS) as u32, move || later.0.borrow_mut().flush()));
    }
}

impl State {
    fn flush(&mut self) {
        if let Some(link) = self.waiting.take().filter(|_| fragment() == self.known) {
            self.opened &= !self.write(&link, self.opened);
        }
    }

    /// Returns whether the address changed. If the browser refuses, the page carries on without it.
    fn write(&mut self, link: &Link, push: bool) -> bool {
        let text = link.fragment();
        if text == self.known || text.len() > MAX_LINK_BYTES {
            return false;
        }
        self.whole_at = self.whole_at.max(now()) + REFILL_MS;
        let written = window().history().and_then(|history| match push {
            true => history.push_state_with_url(&JsValue::NULL, "", Some(&text)),
            false => history.replace_state_with_url(&JsValue::NULL, "", Some(&text)),
        });
        if written.is_ok() {
            self.known = text;
        }
        written.is_ok()
    }
}
