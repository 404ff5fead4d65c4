//! The board of a `monotone` run: one stack for each maximal unmarked word, as high as it has been used.

use crate::engine::cube::Word;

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
    /// Ascending.
    pub heights: Vec<(u32, Tally)>,
    /// Only the latest few hundred thousand to arrive.
    pub listed: Vec<Stack>,
    /// The stack raised at this very moment.
    pub raised: Option<Stack>,
    /// The stacks that left at this very moment; likewise only the latest.
    pub erased: Vec<Stack>,
    /// The number of stacks at a spread of crucial moments so far.
    pub sizes: Vec<(u32, u32)>,
    /// At a safe moment, a marked word directly below the output.
    pub below: Option<Word>,
}

/// Counts stacks by height. Nearly all are low, and those need no search.
#[derive(Default)]
pub(super) struct Tallies {
    low: [Tally; 32],
    high: Vec<(u32, Tally)>,
}

impl Tallies {
    pub fn add(&mut self, height: u32, stacks: u32, doomed: u32) {
        let tally = self.low.get_mut(height as usize).unwrap_or_else(|| tally(&mut self.high, height));
        tally.stacks += stacks;
        tally.doomed += doomed;
    }

    /// The heights that occur, ascending.
    pub fn into_list(self) -> Vec<(u32, Tally)> {
        (0..).zip(self.low).filter(|(_, tally)| tally.stacks > 0).chain(self.high).collect()
    }
}

/// The entry for `height`. The list is short, since k different heights take k²/2 raises.
fn tally(heights: &mut Vec<(u32, Tally)>, height: u32) -> &mut Tally {
    let place = heights.partition_point(|entry| entry.0 < height);
    if heights.get(place).is_none_or(|entry| entry.0 != height) {
        heights.insert(place, (height, Tally::default()));
    }
    &mut heights[place].1
}

impl Stacks {
    pub fn count(&self) -> u32 {
        self.heights.iter().map(|(_, tally)| tally.stacks).sum()
    }

    /// The board just before this moment's raise.
    pub fn undo_raise(&mut self) {
        let Some(raised) = self.raised.take() else { return };
        self.step -= 1;
        self.listed.iter_mut().filter(|stack| stack.word == raised.word).for_each(|stack| stack.height -= 1);
        tally(&mut self.heights, raised.height).stacks -= 1;
        tally(&mut self.heights, raised.height - 1).stacks += 1;
        self.heights.retain(|(_, tally)| tally.stacks > 0);
    }
}
