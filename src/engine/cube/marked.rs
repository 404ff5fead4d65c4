use super::{BitSet, Cube, Word, WordColumn, WordMap};

/// The words printed so far, in order. It is all that a generator ever sees.
#[derive(Clone)]
pub struct Marked {
    cube: Cube,
    printed: WordColumn,
    when: WordMap,
    /// On a dense cube, membership again at one bit a word, which stays in the cache.
    dense: Option<BitSet>,
}

impl Marked {
    pub fn new(cube: Cube) -> Self {
        let dense = cube.dense_size().map(BitSet::new);
        Marked { cube, printed: WordColumn::new(cube), when: WordMap::new(cube), dense }
    }

    pub fn cube(&self) -> Cube {
        self.cube
    }

    /// How many words are marked: the current moment.
    pub fn count(&self) -> u32 {
        self.printed.count()
    }

    #[inline(always)]
    pub fn mark(&mut self, word: Word) {
        self.printed.push(word);
        self.when.set(word, self.count().into());
        if let Some(dense) = &mut self.dense {
            dense.insert(word.0);
        }
    }

    /// Unmarks the words printed after `moment`.
    pub fn rewind(&mut self, moment: u32) {
        for word in (moment..self.count()).map(|index| self.printed.get(index)) {
            self.when.take(word);
            self.dense.iter_mut().for_each(|dense| dense.0[(word.0 >> 6) as usize] &= !(1 << (word.0 & 63)));
        }
        self.printed.truncate(moment);
    }

    #[inline(always)]
    pub fn contains(&self, word: Word) -> bool {
        match &self.dense {
            Some(dense) => dense.contains(word.0),
            None => self.when.get(word) != 0,
        }
    }

    /// The marked words as bits, on a dense cube.
    pub(super) fn blocks(&self) -> &[u64] {
        if let Some(dense) = &self.dense { &dense.0 } else { &[] }
    }

    /// The word whose printing led to `moment`, counted from 1.
    pub fn printed(&self, moment: u32) -> Word {
        self.printed.get(moment - 1)
    }

    /// The moment at which `word` was printed, if that is no later than `moment`.
    pub fn when(&self, word: Word, moment: u32) -> Option<u32> {
        Some(self.when.get(word) as u32).filter(|&when| when != 0 && when <= moment)
    }

    /// The words that are marked at `moment`, in the order of printing.
    pub fn until(&self, moment: u32) -> impl Iterator<Item = Word> + '_ {
        (0..moment).map(|index| self.printed.get(index))
    }

    pub fn bytes(&self) -> usize {
        self.printed.bytes() + self.when.bytes()
    }
}
