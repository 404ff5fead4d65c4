use std::{cmp::Reverse, collections::BinaryHeap};

use crate::engine::{
    cube::{Cube, Marked, Word, WordMap},
    generation::{Adversary, Choice},
    language::{Cursor, Language},
};

/// `spiteful`. It prints a safe output at once, to bring on the next crucial moment. Otherwise it prints, from the
/// highest layer that has unmarked words, one that the generator has guessed least often, the last in dictionary
/// order. So it gives away little, and leaves the right guesses unrewarded for as long as it can.
pub struct Spiteful {
    order: Cursor,
    next: Option<Word>,
    guessed: WordMap,
    /// The words of the current layer that were passed over, with their counts when that was.
    deferred: BinaryHeap<(Reverse<u64>, Word)>,
}

impl Spiteful {
    /// `order` goes top-down, and backwards in each layer.
    pub fn new(mut order: Cursor, language: &Language, cube: Cube) -> Self {
        Spiteful { next: order.next(language), order, guessed: WordMap::new(cube), deferred: BinaryHeap::new() }
    }

    fn reply(&mut self, language: &Language, marked: &Marked, output: Choice) -> Word {
        if language.contains(output.word) && !marked.contains(output.word) {
            if !output.crucial {
                return output.word;
            }
            self.guessed.update(output.word, |count| count + 1);
        }
        loop {
            let layer = self.deferred.peek().map(|entry| entry.1.ones());
            let (Reverse(count), word) = match self.next.filter(|next| layer.is_none_or(|ones| next.ones() == ones)) {
                Some(word) => {
                    self.next = self.order.next(language);
                    (Reverse(0), word)
                }
                None => self.deferred.pop().expect("L has an unmarked word"),
            };
            match self.guessed.get(word) {
                _ if marked.contains(word) => {}
                now if now == count => return word,
                now => self.deferred.push((Reverse(now), word)),
            }
        }
    }
}

impl Adversary for Spiteful {
    fn print(&mut self, language: &Language, marked: &Marked, output: Choice, words: &mut [Word]) -> usize {
        words[0] = self.reply(language, marked, output);
        1
    }

    fn bytes(&self) -> usize {
        self.guessed.bytes() + 16 * self.deferred.capacity()
    }
}
