//! Text in fields, on its way to being a scenario.

use super::Host;
use crate::scenario::{LinkError, Scenario};

impl Host {
    /// As if `value` had been typed into the field of `key`.
    pub fn set_key(&self, key: &str, value: &str) {
        self.state.borrow_mut().typed.put(key, value);
        self.commit();
    }

    /// Tries all the typed text as a new set-up. An empty field leaves its key to the default.
    pub fn commit(&self) {
        // A field also commits when a new link takes it off the page.
        if !self.state().is_opening() {
            self.patient(|host, ()| host.read_typed()).emit(());
        }
    }

    fn read_typed(&self) {
        let (room, mut typed) = (self.room(), self.state().typed.clone());
        if typed.is_empty() {
            return;
        }
        let mut current = self.scenario().query();
        let changed = |key: &&str| typed.get(key).map(str::trim) != Some(current.get(key).unwrap_or("").trim());
        let spoiled: Vec<&[&str]> = typed.keys().filter(changed).map(|key| room.spoiled_by(key)).collect();
        if spoiled.is_empty() {
            return self.quietly(|state| (state.typed, state.problem) = Default::default());
        }
        let kept = typed.keys().all(|key| room.keeps_moment(key)).then(|| self.at());
        let replaced: Vec<&str> = typed.keys().flat_map(|key| room.replaced_by(key)).copied().collect();
        current.retain(|key, _| !replaced.contains(&key));
        typed.fall_back_on(current);
        typed.retain(|key, value| {
            !spoiled.iter().any(|keys| keys.contains(&key)) && (!value.trim().is_empty() || room.requires(key))
        });
        let read = Scenario::read(room, &mut typed).map_err(|problem| self.discreet(problem));
        match read {
            Ok(mut scenario) => self.change(|state| {
                kept.into_iter().for_each(|moment| scenario.seek(moment));
                (state.typed, state.problem) = Default::default();
                state.edit(scenario);
            }),
            Err(problem) => self.quietly(|state| state.problem = Some(problem)),
        }
    }

    /// A fault in a key that was not typed would quote what is covered.
    fn discreet(&self, problem: LinkError) -> LinkError {
        let state = self.state();
        let secret = problem
            .key
            .as_deref()
            .filter(|key| self.room().covered_key() == Some(key) && state.typed.get(key).is_none());
        match secret.filter(|_| self.is_blind() || state.covered.language) {
            Some(key) => LinkError::new(format!("That does not fit the hidden {key}. Reveal it first.")),
            None => problem,
        }
    }
}
