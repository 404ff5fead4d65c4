use crate::cube::{Cube, Marked, Word, WordMap, bits};

/// Finds the words that have become maximal unmarked, at moments when the marked words are closed upwards.
///
/// A word just below x is maximal once it is also just below a marked word under each of x's covers. So one mask for
/// each cover answers for all of x's lower neighbours at once. A marked word has at most log₂ i covers at such
/// moments, which makes this O(log i) a word, with one entry a marked word.
#[derive(Clone)]
pub struct Maximal {
    /// For a marked word, the positions whose clearing gives a word that has been taken in.
    below: WordMap,
    taken_in: u32,
}

impl Maximal {
    pub fn new(cube: Cube) -> Self {
        Maximal { below: WordMap::new(cube), taken_in: 0 }
    }

    /// Takes in the words printed since the last call, and reports each new maximal unmarked word once.
    #[inline(always)]
    pub fn catch_up(&mut self, marked: &Marked, mut found: impl FnMut(Word)) {
        while self.taken_in < marked.count() {
            self.taken_in += 1;
            let word = marked.printed(self.taken_in);
            let mut complete = word.0;
            for zero in bits(marked.cube().zeros(word)) {
                complete &= self.below.update(Word(word.0 | zero), |mask| mask | zero);
            }
            for one in bits(complete) {
                if !marked.contains(Word(word.0 ^ one)) {
                    found(Word(word.0 ^ one));
                }
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.below.bytes()
    }
}
