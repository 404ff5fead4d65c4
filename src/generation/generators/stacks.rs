//! The board of a `monotone` run: one stack for each maximal unmarked word, as high as it has been used.

use std::collections::BTreeMap;

use crate::cube::{Cube, FlagColumn, Word, WordColumn, WordMap};

/// More than the widest layer at n = 20, the largest cube that is drawn word by word.
const MAX_LISTED: usize = 1 << 18;

/// Enough for a smooth curve.
const SIZE_SAMPLES: u32 = 100;

/// Every stack that has stood on the board, in order of arrival.
#[derive(Clone)]
pub struct StackLog {
    words: WordColumn,
    added: Vec<u32>,
    /// When its word was marked.
    marked: Vec<u32>,
    /// The stack raised at each crucial moment.
    raised: Vec<u32>,
    /// The moments at which the marked words were closed upwards. Only then does the board change.
    closed: FlagColumn,
    /// The moments whose word was on the board.
    erasures: FlagColumn,
    /// One more than the stack of each unmarked word on the board.
    stack_of: WordMap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    pub word: Word,
    pub height: u32,
    /// Its word has been marked, so it goes at the next crucial moment.
    pub doomed: bool,
}

/// The stacks of one height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub stacks: u32,
    pub doomed: u32,
}

/// The board at one moment, after that moment's raise.
#[derive(Clone, Debug, PartialEq)]
pub struct Stacks {
    /// Whether a raise goes to a smallest number, as the board game requires.
    pub legal: bool,
    /// The number of raises so far.
    pub step: u32,
    pub heights: BTreeMap<u32, Tally>,
    /// In order of arrival; only the first few hundred thousand.
    pub listed: Vec<Stack>,
    /// The stack raised at this very moment.
    pub raised: Option<Stack>,
    /// The stacks that left at this very moment; likewise only the first.
    pub erased: Vec<Stack>,
    /// The number of stacks at a spread of crucial moments so far.
    pub sizes: Vec<(u32, u32)>,
    /// At a safe moment, a marked word directly below the output.
    pub below: Option<Word>,
}

impl Stacks {
    pub fn count(&self) -> u32 {
        self.heights.values().map(|tally| tally.stacks).sum()
    }

    /// The board just before this moment's raise.
    pub fn undo_raise(&mut self) {
        let Some(raised) = self.raised.take() else { return };
        self.step -= 1;
        self.listed.iter_mut().filter(|stack| stack.word == raised.word).for_each(|stack| stack.height -= 1);
        self.heights.entry(raised.height).or_default().stacks -= 1;
        self.heights.entry(raised.height - 1).or_default().stacks += 1;
        self.heights.retain(|_, tally| tally.stacks > 0);
    }
}

impl StackLog {
    pub(super) fn new(cube: Cube) -> Self {
        let ([added, marked, raised], (closed, erasures)) = ([(); 3].map(|()| cube.column()), Default::default());
        StackLog { words: WordColumn::new(cube), added, marked, raised, closed, erasures, stack_of: WordMap::new(cube) }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, word: Word, moment: u32) {
        self.words.push(word);
        self.added.push(moment);
        self.marked.push(u32::MAX);
        self.stack_of.set(word, self.added.len() as u64);
    }

    #[inline(always)]
    pub(super) fn erase(&mut self, word: Word, moment: u32) {
        let stack = self.stack_of.take(word).checked_sub(1);
        self.erasures.push(stack.is_some());
        if let Some(stack) = stack {
            self.marked[stack as usize] = moment;
        }
    }

    #[inline(always)]
    pub(super) fn raise(&mut self, word: Word) {
        self.raised.push(self.stack_of.get(word) as u32 - 1);
    }

    #[inline(always)]
    pub(super) fn end_moment(&mut self, closed: bool) {
        self.closed.push(closed);
    }

    /// One pass over the raises and one over the stacks.
    pub(super) fn at(&self, moment: u32, legal: bool, below: Option<Word>) -> Stacks {
        let raises = &self.raised[..self.raised.len().min(self.closed.through(moment) as usize)];
        let heights = heights(raises, self.added.partition_point(|&added| added <= moment));
        let stack = |index: usize| Stack {
            word: self.words.get(index as u32),
            height: heights[index],
            doomed: self.marked[index] <= moment,
        };

        // Stacks marked after `previous` are on the board, unless this moment closes the step and takes them off.
        let (previous, closes) = (self.closed.last_before(moment).unwrap_or(0), self.closed.get(moment));
        let (mut low, mut high) = ([Tally::default(); 32], BTreeMap::new());
        let (mut listed, mut erased) = (Vec::new(), Vec::new());
        for (index, (&height, &marked)) in heights.iter().zip(&self.marked).enumerate() {
            if marked <= previous {
                continue;
            }
            let list = if closes && marked <= moment {
                &mut erased
            } else {
                let tally = low.get_mut(height as usize).unwrap_or_else(|| high.entry(height).or_default());
                tally.stacks += 1;
                tally.doomed += u32::from(marked <= moment);
                &mut listed
            };
            if list.len() < MAX_LISTED {
                list.push(stack(index));
            }
        }
        high.extend((0..).zip(low).filter(|(_, tally)| tally.stacks > 0));

        let raised_now = closes && raises.len() == self.closed.through(moment) as usize;
        let raised = raises.last().filter(|_| raised_now).map(|&index| stack(index as usize));
        Stacks {
            legal,
            step: raises.len() as u32,
            heights: high,
            listed,
            raised,
            erased,
            sizes: self.sizes(moment),
            below,
        }
    }

    pub(super) fn raised_words(&self) -> impl DoubleEndedIterator<Item = Word> + '_ {
        self.raised.iter().map(|&stack| self.words.get(stack))
    }

    /// For each whole step of the board game, the heights erased and the number of zeros added.
    pub fn steps(&self) -> Vec<(Vec<u32>, u64)> {
        let mut steps = vec![(Vec::new(), 0); self.closed.total() as usize - 1];
        let step = |moment: u32| (self.closed.before(moment) as usize).wrapping_sub(1);
        // A stack is never raised once it is marked, so its last height is the one that is erased.
        for (index, height) in heights(&self.raised, self.added.len()).into_iter().enumerate() {
            steps.get_mut(step(self.marked[index])).into_iter().for_each(|step| step.0.push(height));
            steps.get_mut(step(self.added[index])).into_iter().for_each(|step| step.1 += 1);
        }
        steps
    }

    fn sizes(&self, moment: u32) -> Vec<(u32, u32)> {
        let size = |at: u32| self.added.partition_point(|&added| added <= at) as u32 - self.erasures.before(at);
        let moments = self.closed.spaced(moment, moment / SIZE_SAMPLES).chain(self.closed.last_before(moment + 1));
        moments.map(|at| (at, size(at))).collect()
    }

    pub(super) fn bytes(&self) -> usize {
        let columns = self.added.capacity() + self.marked.capacity() + self.raised.capacity();
        self.words.bytes() + 4 * columns + self.stack_of.bytes()
    }
}

fn heights(raises: &[u32], stacks: usize) -> Vec<u32> {
    let mut heights = vec![0; stacks];
    raises.iter().for_each(|&stack| heights[stack as usize] += 1);
    heights
}
