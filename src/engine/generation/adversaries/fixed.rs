//! The adversaries that never look at the generator: each is an order on L.

use crate::engine::{
    cube::{Marked, Word},
    generation::{Adversary, Choice},
    language::{Cursor, Language},
};

pub trait Order {
    /// There must be one.
    fn next_word(&mut self, language: &Language) -> Word;

    /// The memory that grows with the run.
    fn bytes(&self) -> usize {
        0
    }
}

/// Prints the first unmarked word of its order.
pub struct InOrder<O>(pub O);

impl<O: Order> Adversary for InOrder<O> {
    fn print(&mut self, language: &Language, marked: &Marked, _: Choice, words: &mut [Word]) -> usize {
        let mut count = 0;
        while let Some(word) = words.get_mut(count) {
            *word = self.0.next_word(language);
            count += usize::from(!marked.contains(*word));
        }
        count
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

/// `top-down`, `bottom-up` and `dictionary`.
impl Order for Cursor {
    #[inline(always)]
    fn next_word(&mut self, language: &Language) -> Word {
        self.next(language).expect("L has an unmarked word")
    }
}
