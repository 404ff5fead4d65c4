//! The board as the lattice deals it: the maximal unmarked words of a `monotone` run, with their counts.

use crate::engine::{
    cube::{Cube, Word, bits, low_bits},
    language::Language,
};

/// A set of words is one machine word, with a bit for each.
pub const MAX_DEALT_LENGTH: u32 = 6;

/// For each position, the words that have a 1 there.
const ONES: [u64; MAX_DEALT_LENGTH as usize] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

/// The set of one word.
pub fn only(word: Word) -> u64 {
    1 << word.0
}

/// The words of a set, in dictionary order.
pub fn words_of(set: u64) -> impl Iterator<Item = Word> {
    bits(set).map(|bit| Word(bit.ilog2().into()))
}

/// The words directly below one of `set`.
fn directly_below(set: u64) -> u64 {
    ONES.iter().enumerate().fold(0, |below, (position, ones)| below | (set & ones) >> (1 << position))
}

/// Of a set that is closed downwards.
fn maximal(set: u64) -> u64 {
    set & !directly_below(set)
}

/// A crucial moment of Theorem 5's generator on a monotone language. Nothing else decides how the run goes on.
///
/// ```
/// use unseen::engine::{board::{Dealt, only}, cube::Word, language::Language};
/// let start = Dealt::new(&Language::parse("x1", Some(2)).unwrap());
/// let next = start.raised().without(only(Word(0b11)));
/// assert_eq!(next.guess(), Some(Word(0b01)));
/// assert!(next.errs());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dealt {
    /// The unmarked words of the language.
    pub unseen: u64,
    /// The words outside it.
    outside: u64,
    /// For each binary digit, the words whose count has it. By Lemma 6 no count passes 7.
    counts: [u64; 3],
}

impl Dealt {
    /// Moment 0 of a monotone language of up to [`MAX_DEALT_LENGTH`].
    pub fn new(language: &Language) -> Self {
        Self::of(language.cube(), language.words().map(only).sum())
    }

    /// The same for a set of words that is closed upwards.
    pub fn of(cube: Cube, words: u64) -> Self {
        Dealt { unseen: words, outside: low_bits(1 << cube.n()) ^ words, counts: [0; 3] }
    }

    /// The words on the board.
    pub fn stacks(self) -> u64 {
        maximal(self.unseen | self.outside)
    }

    /// Those of them that are no maxterms.
    pub fn printable(self) -> u64 {
        self.stacks() & self.unseen
    }

    /// On the board or still to come.
    pub fn maxterms(self) -> u64 {
        maximal(self.outside)
    }

    pub fn count(self, word: Word) -> u32 {
        self.counts.iter().rev().fold(0, |count, digit| 2 * count + u32::from(digit & only(word) != 0))
    }

    /// The first stack with the least count. None once the game is over.
    pub fn guess(self) -> Option<Word> {
        let lower = |stacks: u64, digit: &u64| if stacks & !digit == 0 { stacks } else { stacks & !digit };
        words_of(self.counts.iter().rev().fold(self.stacks(), lower)).next().filter(|_| self.unseen != 0)
    }

    /// Whether the guess is a mistake.
    pub fn errs(self) -> bool {
        self.guess().is_some_and(|word| self.outside & only(word) != 0)
    }

    /// After the guess.
    pub fn raised(mut self) -> Self {
        let mut carry = self.guess().map_or(0, only);
        for digit in &mut self.counts {
            *digit ^= carry;
            carry &= !*digit;
        }
        self
    }

    /// After `words` have been printed, which include all that are above them.
    pub fn without(self, words: u64) -> Self {
        Dealt { unseen: self.unseen & !words, counts: self.counts.map(|digit| digit & !words), ..self }
    }

    /// The zeros that printing a stack's `word` would add.
    pub fn released_by(self, word: Word) -> u64 {
        self.without(only(word)).stacks() & !self.stacks()
    }

    /// The mistakes before this moment's guess.
    pub fn mistakes(self) -> u32 {
        self.counts.iter().rev().fold(0, |all, digit| 2 * all + (digit & self.outside).count_ones())
    }

    /// For two boards with the same words: whether no count here is higher than there. The same moves keep that so, and
    /// then no order ends with more mistakes here.
    pub fn is_within(self, other: Dealt) -> bool {
        let digits = self.counts.iter().zip(other.counts);
        digits.fold(0, |higher, (own, theirs)| own & !theirs | !(own ^ theirs) & higher) == 0
    }

    /// The most mistakes that Lemma 6 allows from here on. Let a word of the language with count m be worth 2^m. A right
    /// guess adds no more than its step erases, and a wrong one at count m adds nothing and erases 2^m at least.
    pub fn bound(self) -> u32 {
        let guessed = self.counts.iter().fold(0, |all, digit| all | digit) & self.unseen;
        let mut worth =
            (self.unseen ^ guessed).count_ones() + words_of(guessed).map(|word| 1 << self.count(word)).sum::<u32>();
        let mut maxterms = [0; 8];
        words_of(self.maxterms()).for_each(|word| maxterms[self.count(word) as usize] += 1);
        let mut waiting = 0;
        let mut mistakes = 0;
        for (count, more) in maxterms.into_iter().enumerate() {
            waiting += more;
            let paid = waiting.min(worth >> count);
            worth -= paid << count;
            mistakes += paid;
        }
        mistakes.min(self.unseen.count_ones())
    }
}
