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
        let since = std::mem::replace(&mut self.taken_in, marked.count());
        let cube = marked.cube();
        if cube.dense_size().is_some_and(|size| (marked.count() - since) as usize > size / 16) {
            // After a long safe stretch. The order does not matter, and this one walks the table instead of jumping.
            for word in cube.words().filter(|&word| marked.contains(word) && marked.when(word, since).is_none()) {
                self.take_in(word, marked, &mut found);
            }
        } else {
            for moment in since..marked.count() {
                self.take_in(marked.printed(moment + 1), marked, &mut found);
            }
        }
    }

    #[inline(always)]
    fn take_in(&mut self, word: Word, marked: &Marked, found: &mut impl FnMut(Word)) {
        let complete = self.below.flag_each(word, marked.cube().zeros(word));
        for one in bits(complete & word.0) {
            if !marked.contains(Word(word.0 ^ one)) {
                found(Word(word.0 ^ one));
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.below.bytes()
    }
}
