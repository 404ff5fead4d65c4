use super::Order;
use crate::engine::{
    cube::{Cube, Word, WordMap},
    language::Language,
    random::Random,
};

/// `random`: a forward Fisher–Yates shuffle of the dictionary ranks, drawn one place at a time.
pub struct Shuffle {
    random: Random,
    place: u64,
    last: u64,
    /// Each place's rank XOR the place itself, so that an untouched place takes no room.
    moved: WordMap,
    /// Drawn ahead, the next one last.
    ready: Vec<Word>,
}

/// Draws made together wait for memory together.
const BATCH: u64 = 64;

impl Shuffle {
    /// Of the ranks below `size`, which is at most the size of `cube`.
    pub fn new(size: u128, cube: Cube, seed: u64) -> Self {
        Shuffle {
            random: Random::new(seed),
            place: 0,
            last: (size - 1) as u64,
            moved: WordMap::new(cube),
            ready: Vec::new(),
        }
    }

    pub fn next_rank(&mut self) -> u64 {
        let here = self.place;
        self.place += 1;
        let there = here + self.random.up_to(self.last - here);
        let displaced = self.moved.take(Word(here)) ^ here;
        if there == here { displaced } else { self.moved.update(Word(there), |_| displaced ^ there) ^ there }
    }

    fn draw_ahead(&mut self, language: &Language) {
        for _ in 0..=(self.last - self.place).min(BATCH - 1) {
            let rank = self.next_rank();
            self.ready.push(Word(rank));
        }
        self.ready.reverse();
        self.ready.iter_mut().for_each(|word| *word = language.nth(word.0));
    }
}

impl Order for Shuffle {
    fn next_word(&mut self, language: &Language) -> Word {
        loop {
            match self.ready.pop() {
                Some(word) => return word,
                None => self.draw_ahead(language),
            }
        }
    }

    fn bytes(&self) -> usize {
        self.moved.bytes()
    }
}
