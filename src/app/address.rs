//! Keeps the address bar on the current link, and opens what the user puts there.

use std::{cell::RefCell, rc::Rc};

use gloo::{timers::callback::Timeout, utils::window};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::{
    link::MAX_LINK_BYTES,
    rooms::Link,
    scenario::Command,
    state::{Action, Input, Source, State},
    widgets::{
        Same,
        browser::{DRAWN_MS, is_framed, now, within},
        use_window_event,
    },
};

/// Safari throws after 100 history updates in 30 seconds. A burst of 8 and one every 0.35 s stays within that,
/// keeps up with a hand, and spares autoplay an update that costs more than its step.
const BURST: f64 = 8.0;
const REFILL_MS: f64 = 350.0;

/// From here on, the browser takes milliseconds to change the address.
const LONG_BYTES: usize = 50_000;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// How a link goes into the browser's history.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    /// It spells out the link that the address has just opened.
    SameLink,
    /// The page has opened it.
    NewLink,
    /// The first change after opening a link adds an entry, and later ones replace that.
    Change,
}

#[derive(Default)]
struct Address {
    /// The fragment as last read or written here. Any other means that the user has navigated since.
    known: String,
    /// Whether the history entry is a link as it was opened, which a change must not overwrite.
    is_as_opened: bool,
    visit: u32,
    /// When the allowance of updates will be whole again.
    whole_at: f64,
    waiting: Option<(Link, Entry)>,
    timer: Option<Timeout>,
}

/// Returns whether the address is bare, and so that of the front door.
#[hook]
pub fn use_address(state: Same<State>, dispatch: Callback<Action>) -> bool {
    let address = use_mut_ref(|| Address { known: fragment(), is_as_opened: true, ..Address::default() });
    use_window_event("hashchange", {
        let address = address.clone();
        dispatch.reform(move |_| {
            Action::Main(match address.borrow_mut().read() {
                "" => Input::Command(Command::Pause),
                link => Input::Open(link.into(), Source::Address),
            })
        })
    });
    // The last moves belong in the entry that is being left.
    let flush = {
        let address = address.clone();
        Callback::from(move |event: Event| {
            if event.type_() == "beforeunload" || within(&event, "a").is_some() {
                address.borrow_mut().flush();
            }
        })
    };
    use_window_event("click", flush.clone());
    use_window_event("beforeunload", flush);

    let is_bare = address.borrow().known.is_empty();
    use_effect_with((state.main.revision(), state.main.is_stand_in()), move |&(_, is_stand_in)| {
        let session = &state.main;
        let is_new = std::mem::replace(&mut address.borrow_mut().visit, session.visit()) != session.visit();
        match session.source() {
            _ if is_stand_in || is_bare => {}
            _ if !is_new => follow(&address, session.link(), Entry::Change),
            Source::Address => follow(&address, session.link(), Entry::SameLink),
            Source::Page | Source::Tab => follow(&address, session.link(), Entry::NewLink),
        }
    });
    is_bare
}

/// Writes `link` now, or as soon as the allowance and the drawing permit.
fn follow(shared: &Rc<RefCell<Address>>, link: Link, entry: Entry) {
    let address = &mut *shared.borrow_mut();
    if entry == Entry::NewLink || address.waiting.as_ref().is_some_and(|(_, waiting)| *waiting != entry) {
        address.flush();
    }
    if address.waiting.replace((link, entry)).is_some() {
        return;
    }
    let wait = match entry {
        Entry::NewLink => 0.0,
        _ if address.known.len() >= LONG_BYTES => REFILL_MS,
        Entry::SameLink => 0.0,
        Entry::Change => address.whole_at - now() - (BURST - 1.0) * REFILL_MS,
    };
    if wait <= 0.0 {
        return address.flush();
    }
    let later = shared.clone();
    address.timer = Some(Timeout::new(wait.max(DRAWN_MS) as u32, move || later.borrow_mut().flush()));
}

impl Address {
    /// The fragment that the user has opened.
    fn read(&mut self) -> &str {
        self.known = fragment();
        self.is_as_opened = true;
        self.waiting = None;
        &self.known
    }

    /// If the browser refuses, the page carries on without it.
    fn flush(&mut self) {
        let Some((link, entry)) = self.waiting.take().filter(|_| fragment() == self.known) else { return };
        let text = link.fragment();
        if text == self.known || text.len() > MAX_LINK_BYTES {
            return;
        }
        self.whole_at = self.whole_at.max(now()) + REFILL_MS;
        let written = window().history().and_then(|history| {
            let is_new = entry == Entry::NewLink || entry == Entry::Change && self.is_as_opened;
            if is_new && !is_framed() {
                history.push_state_with_url(&JsValue::NULL, "", Some(&text))
            } else {
                history.replace_state_with_url(&JsValue::NULL, "", Some(&text))
            }
        });
        if written.is_ok() {
            self.known = text;
            self.is_as_opened = entry != Entry::Change;
        }
    }
}
