use crate::engine::{
    cube::{Basis, Coset, Cube, Marked, Word},
    generation::Choice,
};

/// A growing affine subspace that holds every marked word, and whose unmarked words are the safe ones.
/// Propositions 3 and 4 differ only in how it grows.
#[derive(Clone)]
pub struct Flat {
    origin: Option<Word>,
    directions: Basis,
    /// Each new direction doubles the flat. The new half gets a cursor of its own, so no cursor ever starts over.
    halves: Vec<Coset>,
    /// The first safe word, while it is known to be.
    first: Option<Word>,
    whole_cube: Coset,
}

impl Flat {
    /// The empty flat.
    pub fn new(cube: Cube) -> Self {
        let whole_cube = Coset::new(Word(0), &Basis::of_positions(cube.top().0));
        Flat { origin: None, directions: Basis::default(), halves: Vec::new(), first: None, whole_cube }
    }

    pub fn origin(&self) -> Option<Word> {
        self.origin
    }

    #[inline]
    pub fn contains(&self, word: Word) -> bool {
        self.origin.is_some_and(|origin| self.directions.reduce(word.0 ^ origin.0).0 == 0)
    }

    /// Grows just enough to hold `word`, and returns whether it had to.
    #[inline]
    pub fn include(&mut self, word: Word) -> bool {
        if self.contains(word) {
            return false;
        }
        self.halves.push(Coset::new(word, &self.directions));
        self.directions.insert(word.0 ^ self.origin.unwrap_or(word).0, 0);
        self.origin.get_or_insert(word);
        self.first = None;
        true
    }

    pub fn choose(&mut self, marked: &Marked) -> Choice {
        if self.first.is_none_or(|word| marked.contains(word)) {
            let mut first = None;
            self.halves.retain_mut(|half| {
                let word = half.first_unmarked(marked);
                first = word.into_iter().chain(first).min();
                word.is_some()
            });
            self.first = first;
        }
        let word = self.first.or_else(|| self.whole_cube.first_unmarked(marked)).expect("some word is unmarked");
        Choice { word, crucial: self.first.is_none() }
    }
}
