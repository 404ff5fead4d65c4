//! The adversaries that never look at the generator: each is an order on L.

use crate::engine::{
    cube::{Marked, Word},
    generation::{Adversary, Choice},
    language::{Language, Layers},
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

/// `top-down` and `bottom-up`.
impl Order for Layers {
    fn next_word(&mut self, language: &Language) -> Word {
        self.next(language).expect("L has an unmarked word")
    }
}

/// `dictionary`.
#[derive(Default)]
pub struct Dictionary {
    rank: u64,
}

impl Order for Dictionary {
    fn next_word(&mut self, language: &Language) -> Word {
        self.rank += 1;
        language.nth(self.rank - 1)
    }
}
