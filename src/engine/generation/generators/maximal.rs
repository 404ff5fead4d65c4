//! Finds the words that have become maximal unmarked, at moments when the marked words are closed upwards.

use crate::engine::cube::{CoverCheck, Cube, Marked, Word, WordMap, bits};

#[derive(Clone, Default)]
pub struct Maximal {
    /// For each word, some of the words directly below it, as the positions to clear. Which ones depends on the storage.
    below: Option<WordMap>,
    taken_in: u32,
    covers: CoverCheck,
}

impl Maximal {
    /// Takes in the words printed since the last call, and reports each new maximal unmarked word once: with the
    /// moment of the cover that it was found from, and the position in which they differ.
    pub fn catch_up(&mut self, marked: &Marked, mut found: impl FnMut(Word, (u32, u64))) {
        let cube = marked.cube();
        while self.taken_in < marked.count() {
            self.taken_in += 1;
            let word = marked.printed(self.taken_in);
            let dense = cube.dense_size().is_some();
            for one in bits(if dense { self.waiting_for(word, cube) } else { self.completed_by(word, cube) }) {
                let lower = Word(word.0 ^ one);
                match marked.contains(lower) {
                    true => {}
                    false if dense && !self.covers.has_all(marked, lower, one) => self.wait_on(lower, marked),
                    false => found(lower, (self.taken_in, one)),
                }
            }
        }
    }

    /// On a dense cube every word waits for one of its covers, at first for the last in dictionary order. When that is
    /// marked it is maximal, or goes on to wait for another. So only those that wait for `word` need a look.
    fn waiting_for(&self, word: Word, cube: Cube) -> u64 {
        let leading_ones = word.0 & u64::MAX << cube.zeros(word).bit_width();
        if let Some(below) = &self.below { below.get(word) | leading_ones } else { leading_ones }
    }

    fn wait_on(&mut self, word: Word, marked: &Marked) {
        let cover = marked.cube().covers(word).find(|&cover| !marked.contains(cover)).expect("it is not maximal");
        self.below(marked.cube()).update(cover, |ones| ones | (cover.0 ^ word.0));
    }

    /// Waiting would take n entries a word, so on a hashed cube a marked word records its marked lower neighbours
    /// instead. A word just below x is maximal once it is also just below a marked word under each of x's covers,
    /// which one entry for each cover answers for all of them at once. x has at most log₂ i covers, as they are marked.
    fn completed_by(&mut self, word: Word, cube: Cube) -> u64 {
        let below = self.below(cube);
        bits(cube.zeros(word)).fold(word.0, |ones, zero| ones & below.update(Word(word.0 | zero), |mask| mask | zero))
    }

    /// Made when first needed: a top-down run on a dense cube does without it.
    fn below(&mut self, cube: Cube) -> &mut WordMap {
        self.below.get_or_insert_with(|| WordMap::new(cube))
    }

    pub fn bytes(&self) -> usize {
        self.below.as_ref().map_or(0, WordMap::bytes)
    }
}
