//! Bad orders for Theorem 5's generator where there are too many boards to try: it keeps the richest after each step.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use crate::engine::{
    cube::{Word, bits},
    language::Language,
    random::Random,
};

#[derive(Clone, Copy)]
struct Stack {
    word: Word,
    count: u8,
    is_maxterm: bool,
}

#[derive(Clone)]
struct Board {
    stacks: Vec<Stack>,
    mistakes: u32,
    /// Of the marked words and the counts, so that a board can be recognised before it is built.
    hash: u64,
    /// The place in the trail of its last word.
    last: Option<u32>,
}

/// A board of the next step, not yet built.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    worth: Reverse<u64>,
    hash: u64,
    parent: usize,
    erased: usize,
}

pub struct Beam<'a> {
    language: &'a Language,
    width: usize,
    boards: Vec<Board>,
    /// Each word that has been printed, with the place of the one before it.
    trail: Vec<(Word, Option<u32>)>,
    /// The most mistakes so far, and where in the trail their order ends.
    best: (u32, Option<u32>),
}

fn scrambled(word: Word, count: u8) -> u64 {
    Random::new(word.0 ^ u64::from(count).wrapping_mul(0x9e37_79b9_7f4a_7c15)).bits()
}

impl Stack {
    /// What it adds to the hash of a board.
    fn hash(self) -> u64 {
        if self.count == 0 { 0 } else { scrambled(self.word, self.count) }
    }

    /// Its gold, as in Lemma 6. Gold lower in the lattice counts for more: it holds back fewer words, so it can be
    /// kept for longer.
    fn worth(self, n: u32) -> u64 {
        let ones = if self.is_maxterm { 0 } else { self.word.ones() };
        ((1 << self.count) - 1) * u64::from(3 * n - ones)
    }
}

impl Board {
    fn raise(&mut self) {
        let guess = self.stacks.iter_mut().min_by_key(|stack| (stack.count, stack.word)).expect("the game goes on");
        self.hash ^= guess.hash();
        guess.count += 1;
        self.hash ^= guess.hash();
        self.mistakes += u32::from(guess.is_maxterm);
    }

    /// A word directly below the erased one gets a stack, unless it is below another.
    fn erase(&mut self, place: usize, language: &Language) -> Word {
        let erased = self.stacks.swap_remove(place).word;
        let lacking = self.stacks.iter().map(|stack| erased.0 & !stack.word.0);
        let held_back = lacking.filter(|ones| ones.is_power_of_two()).fold(0, |all, one| all | one);
        let released = bits(erased.0 & !held_back).map(|one| Word(erased.0 ^ one));
        self.stacks.extend(released.map(|word| Stack { word, count: 0, is_maxterm: !language.contains(word) }));
        erased
    }
}

impl<'a> Beam<'a> {
    /// `language` is monotone. It keeps `width` boards.
    pub fn new(language: &'a Language, width: usize) -> Self {
        let top = Stack { word: language.cube().top(), count: 0, is_maxterm: false };
        let start = Board { stacks: vec![top], mistakes: 0, hash: 0, last: None };
        Beam { language, width, boards: vec![start], trail: Vec::new(), best: (0, None) }
    }

    /// Plays one more moment. Returns the stacks that it has handled, which are none once the game is over.
    pub fn step(&mut self) -> usize {
        self.boards.retain(|board| board.stacks.iter().any(|stack| !stack.is_maxterm));
        for board in &mut self.boards {
            board.raise();
            if board.mistakes > self.best.0 {
                self.best = (board.mistakes, board.last);
            }
        }
        let handled = self.stacks();
        let mut next = Vec::with_capacity(self.width);
        for Candidate { hash, parent, erased, .. } in self.richest() {
            let mut board = Board { hash, ..self.boards[parent].clone() };
            let word = board.erase(erased, self.language);
            self.trail.push((word, board.last));
            board.last = Some(self.trail.len() as u32 - 1);
            next.push(board);
        }
        self.boards = next;
        handled
    }

    fn richest(&self) -> Vec<Candidate> {
        let n = self.language.cube().n();
        let mut candidates = Vec::new();
        for (parent, board) in self.boards.iter().enumerate() {
            let worth: u64 = board.stacks.iter().map(|stack| stack.worth(n)).sum();
            for (erased, stack) in board.stacks.iter().enumerate().filter(|(_, stack)| !stack.is_maxterm) {
                let hash = board.hash ^ stack.hash() ^ scrambled(stack.word, 0);
                candidates.push(Candidate { worth: Reverse(worth - stack.worth(n)), hash, parent, erased });
            }
        }
        // A board is reached in only a few ways, so so many have enough different ones.
        let enough = 3 * self.width;
        if candidates.len() > enough {
            candidates.select_nth_unstable(enough);
            candidates.truncate(enough);
        }
        candidates.sort_unstable();
        let mut seen = FxHashSet::default();
        candidates.into_iter().filter(|candidate| seen.insert(candidate.hash)).take(self.width).collect()
    }

    fn stacks(&self) -> usize {
        self.boards.iter().map(|board| board.stacks.len()).sum()
    }

    /// The most mistakes that it has found.
    pub fn mistakes(&self) -> u32 {
        self.best.0
    }

    /// The words up to the last of those mistakes.
    pub fn order(&self) -> Vec<Word> {
        let places = std::iter::successors(self.best.1, |&place| self.trail[place as usize].1);
        let mut order: Vec<Word> = places.map(|place| self.trail[place as usize].0).collect();
        order.reverse();
        order
    }

    /// At the height of a step.
    pub fn bytes(&self) -> usize {
        size_of::<(Word, Option<u32>)>() * self.trail.capacity()
            + 2 * (2 * size_of::<Stack>() + size_of::<Candidate>()) * self.stacks()
    }
}
