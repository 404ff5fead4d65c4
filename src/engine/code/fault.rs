use std::fmt;

use serde::{Deserialize, Serialize};
use unseen_python::Failure;

use crate::{
    engine::cube::{Cube, Marked, Word},
    text::{grouped, listed},
};

/// The marked words that a message spells out.
const MOST_NAMED: usize = 6;

/// A call that gave no word, and what it was called on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub failure: Failure,
    cube: Cube,
    /// The marked words, in the order of printing.
    pub words: Vec<Word>,
}

impl Fault {
    pub fn new(failure: Failure, marked: &Marked) -> Self {
        Fault { failure, cube: marked.cube(), words: marked.until(marked.count()).collect() }
    }

    pub fn moment(&self) -> u32 {
        self.words.len() as u32
    }

    /// Such as `Line 3, at moment 2, with 111 and 101 marked`.
    pub fn place(&self) -> String {
        let earlier = self.words.len().saturating_sub(MOST_NAMED);
        let mut named: Vec<String> = self.words[earlier..].iter().map(|&word| self.cube.show(word)).collect();
        named.extend((earlier > 0).then(|| format!("{} earlier", grouped(earlier as u64))));
        let marked = if named.is_empty() { "nothing".into() } else { listed(named, "and") };
        let start = self.failure.line.map_or("At".into(), |line| format!("Line {line}, at"));
        format!("{start} moment {}, with {marked} marked", grouped(self.moment()))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place(), self.failure.message)
    }
}
