use std::{cell::RefCell, fmt, rc::Rc, sync::Arc, time::Duration};

use rustc_hash::FxHashMap;
use unseen_python::{Answer, Failure, Memory, Question, Turn};

use super::sandbox;
use crate::engine::{cube::Marked, solver::MAX_WORST_WORDS};

/// A call takes at least as long as so many steps of a built-in generator, which take half a microsecond each.
const LEAST_STEPS: u64 = 200;

/// The marked words, ascending, and `memory`.
type Asked = (Vec<u64>, Memory);

/// A source, with its answers so far on one cube. Its clones share them.
#[derive(Clone)]
pub struct Program {
    source: Arc<str>,
    known: Rc<RefCell<FxHashMap<Asked, Result<Known, Failure>>>>,
}

#[derive(Clone)]
pub struct Known {
    /// Tells this answer from all that a search can meet.
    pub serial: usize,
    pub turn: Rc<Turn>,
    pub memory: Memory,
    pub took: Duration,
    /// What it has cost this time, in the steps of a search.
    pub steps: u64,
}

impl Program {
    pub fn new(source: &str) -> Self {
        Program { source: source.into(), known: Rc::default() }
    }

    /// How many answers it remembers.
    pub fn questions(&self) -> usize {
        self.known.borrow().len()
    }

    /// Calls `choose`, unless it has been asked the same before. Only a search asks twice, so answers are remembered
    /// only for as many words as that has.
    pub fn ask(&self, marked: &Marked, memory: Memory) -> Result<Known, Failure> {
        let mut words: Vec<u64> = marked.until(marked.count()).map(|word| word.0).collect();
        words.sort_unstable();
        let asked = (words, memory);
        if let Some(known) = self.known.borrow().get(&asked) {
            return known.clone().map(|known| Known { steps: 1, ..known });
        }
        let (words, memory) = asked.clone();
        let question = Question { source: self.source.clone(), n: marked.cube().n(), marked: words, memory };
        let outcome = sandbox::ask(question).map(|answer| self.number(answer));
        if marked.count() < MAX_WORST_WORDS {
            self.known.borrow_mut().insert(asked, outcome.clone());
        }
        outcome
    }

    /// It is charged for its size too, so that a limit on steps is one on memory.
    fn number(&self, Answer { turn, memory, took }: Answer) -> Known {
        let shown: usize = turn.entries.iter().map(|(key, value)| key.len() + value.len()).sum();
        let bytes = memory.bytes() + shown + turn.printed.len();
        let steps = LEAST_STEPS.max(2 * took.as_micros() as u64) + bytes as u64 / 4;
        Known { serial: self.questions(), turn: Rc::new(turn), memory, took, steps }
    }
}

impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.source.fmt(f)
    }
}
