use std::{rc::Rc, time::Duration};

use serde::{Deserialize, Serialize};
use unseen_python::Turn;

use super::Fault;
use crate::engine::cube::Word;

/// All that a user's code has said in one run. The page, which has no interpreter, replays it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    /// One for each moment.
    pub turns: Vec<Rc<Turn>>,
    /// Why there are no more.
    pub fault: Option<Fault>,
    /// All its calls together.
    pub took: Duration,
}

/// What the code shows of itself at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Notes {
    /// The keys of `memory` with their values, before the call and after it.
    pub before: Vec<(String, String)>,
    pub after: Vec<(String, String)>,
    pub printed: String,
}

impl Transcript {
    /// Past its end it is 0…0, which nothing shows or counts.
    pub fn word(&self, moment: u32) -> Word {
        Word(self.turns.get(moment as usize).map_or(0, |turn| turn.word))
    }

    pub fn notes(&self, moment: u32) -> Notes {
        let mut earlier = self.turns.iter().take(moment as usize);
        let before = earlier.next_back().map(|turn| turn.entries.clone()).unwrap_or_default();
        match self.turns.get(moment as usize) {
            Some(turn) => Notes { before, after: turn.entries.clone(), printed: turn.printed.clone() },
            None => {
                let printed = self.fault.as_ref().map(|fault| fault.failure.printed.clone()).unwrap_or_default();
                Notes { after: before.clone(), before, printed }
            }
        }
    }
}
