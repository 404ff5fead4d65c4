use std::rc::Rc;

use crate::engine::{
    cube::{Marked, Word},
    generation::{Choice, Generator, Knowledge, Past, Rule},
};

/// The user as the generator: their picks, one a moment. Past the last it says 0…0, which nothing shows or counts.
#[derive(Clone)]
pub struct ByHand(pub Rc<Vec<Word>>);

impl Rule for ByHand {
    fn choose(&mut self, marked: &Marked) -> Choice {
        Choice { word: self.0.get(marked.count() as usize).copied().unwrap_or_default(), crucial: true }
    }

    fn observe(&mut self, _: Word, _: &Marked) {}
}

impl Generator for ByHand {
    fn knowledge(&self, _: &Past) -> Knowledge {
        Knowledge::Nothing
    }
}
