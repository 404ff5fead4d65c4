use super::flat::Flat;
use crate::engine::{
    cube::{Basis, Cube, Marked, Word, bits},
    generation::{Choice, Generator, Knowledge, Past, Rule},
};

/// Proposition 4 and the remark after it. Any sum of printed words is safe (`parity`), or any sum of an odd number
/// of them (`affine`). When none is left, the next printed word raises the dimension.
#[derive(Clone)]
pub struct Linear {
    affine: bool,
    safe: Flat,
    /// The moments whose words enlarged the span.
    independent: Vec<u32>,
}

/// The span of the printed words.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub affine: bool,
    /// The printed words that enlarged it, each with its moment.
    pub basis: Vec<(u32, Word)>,
    /// At a safe moment, those of them that add up to the output.
    pub summands: Vec<Word>,
    origin: Option<Word>,
    /// Tagged by the words of the basis after the origin.
    directions: Basis,
}

impl Linear {
    pub fn parity(cube: Cube) -> Self {
        let mut parity = Linear { affine: false, ..Self::affine(cube) };
        parity.safe.include(Word(0));
        parity
    }

    pub fn affine(cube: Cube) -> Self {
        Linear { affine: true, safe: Flat::new(cube), independent: Vec::new() }
    }
}

impl Rule for Linear {
    fn choose(&mut self, marked: &Marked) -> Choice {
        self.safe.choose(marked)
    }

    fn observe(&mut self, word: Word, marked: &Marked) {
        if self.safe.include(word) {
            self.independent.push(marked.count());
        }
    }
}

impl Generator for Linear {
    fn is_safe(&self, word: Word, _: &Marked) -> bool {
        self.safe.contains(word)
    }

    fn knowledge(&self, past: &Past) -> Knowledge {
        let moments = self.independent.iter().take_while(|&&moment| moment <= past.moment);
        let basis: Vec<(u32, Word)> = moments.map(|&moment| (moment, past.marked.printed(moment))).collect();
        let origin = if self.affine { basis.first().map(|first| first.1) } else { Some(Word(0)) };
        let mut directions = Basis::default();
        let mut summands = Vec::new();
        if let Some(origin) = origin {
            let others = &basis[usize::from(self.affine)..];
            for (index, (_, word)) in others.iter().enumerate() {
                directions.insert(word.0 ^ origin.0, 1 << index);
            }
            if let Some(output) = past.safe_output {
                let used = directions.reduce(output.0 ^ origin.0).1;
                summands.extend((self.affine && used.count_ones() % 2 == 0).then_some(origin));
                summands.extend(bits(used).map(|bit| others[bit.trailing_zeros() as usize].1));
            }
        }
        Knowledge::Span(Span { affine: self.affine, basis, summands, origin, directions })
    }
}

impl Span {
    /// None for the affine span of nothing.
    pub fn dimension(&self) -> Option<u32> {
        self.origin.map(|_| self.directions.dimension())
    }

    pub fn contains(&self, word: Word) -> bool {
        self.origin.is_some_and(|origin| self.directions.reduce(word.0 ^ origin.0).0 == 0)
    }
}
