//! What depends on whether a sheet is open over the room.

use std::cell::Cell;

use yew::prelude::*;

use super::Host;
use crate::ui::component::{Hooks, Local, steady};

thread_local! {
    static OPEN_SHEETS: Cell<u32> = const { Cell::new(0) };
}

/// Counts as an open sheet for as long as it lives.
pub struct OpenSheet(());

impl OpenSheet {
    pub fn new() -> Self {
        OPEN_SHEETS.set(OPEN_SHEETS.get() + 1);
        OpenSheet(())
    }

    pub fn exists() -> bool {
        OPEN_SHEETS.get() > 0
    }
}

impl Drop for OpenSheet {
    fn drop(&mut self) {
        OPEN_SHEETS.set(OPEN_SHEETS.get() - 1);
    }
}

impl Host {
    /// Draws what does not depend on the moment shown, so that a step can skip it. An open sheet may.
    pub fn steady(&self, name: &'static str, view: impl Fn(&mut Hooks, &Host) -> Html + 'static) -> Html {
        let host = self.clone();
        steady(name, Some(self.state().version).filter(|_| !OpenSheet::exists()), move |hooks| view(hooks, &host))
    }

    /// Says in a sheet why its action was not done. One that waited for the worker may have outlived the sheet.
    pub fn report(&self, failure: &Local<String>, result: Result<(), String>) {
        match result {
            Err(reason) if !OpenSheet::exists() => self.refuse(reason),
            _ => failure.set(result.err().unwrap_or_default()),
        }
    }
}
