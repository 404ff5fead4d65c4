//! The record from which the board of any earlier moment is read.

use std::ops::Range;

use super::{
    heights::Heights,
    numbering::Numbering,
    stacks::{Stack, Stacks, Tallies},
};
use crate::engine::{
    cube::{Cube, FlagColumn, Marked, Word, WordColumn},
    generation::Past,
};

/// More than the widest layer at n = 20, the largest cube that is drawn word by word.
const MAX_LISTED: usize = 1 << 18;

/// The moments that are read back at a time.
const STRIDE: u32 = 256;

/// Enough for a smooth curve.
const SIZE_SAMPLES: u32 = 100;

/// A stack as the log has it.
struct Standing {
    word: Word,
    height: u32,
    /// The moment at which its word is marked, which may be in the future or never.
    marked_at: u32,
}

/// Every stack that has stood on the board.
#[derive(Clone)]
pub struct StackLog {
    /// In order of arrival.
    words: WordColumn,
    /// A lowered flag for each arrival, and a raised one at the end of each moment.
    arrivals: FlagColumn,
    /// Whether the marked words are closed upwards now. Only then does the board change; earlier, those were the
    /// crucial moments.
    closed: bool,
    /// The moments whose word was on the board.
    erasures: FlagColumn,
    numbers: Numbering,
}

impl StackLog {
    pub(super) fn new(cube: Cube) -> Self {
        StackLog {
            words: WordColumn::new(cube),
            arrivals: FlagColumn::default(),
            closed: false,
            erasures: FlagColumn::default(),
            numbers: Numbering::new(cube),
        }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, word: Word, origin: (u32, u64)) {
        self.words.push(word);
        self.numbers.add(word, origin);
    }

    /// Returns whether `word`, which has just been marked, was on the board.
    pub(super) fn erase(&mut self, word: Word, marked: &Marked) -> bool {
        let erased = self.numbers.erase(word, marked);
        self.erasures.push(erased);
        erased
    }

    pub(super) fn raise(&mut self, word: Word, marked: &Marked) {
        self.numbers.raise(word, marked);
    }

    #[inline(always)]
    pub(super) fn end_moment(&mut self, closed: bool) {
        self.closed = closed;
        self.arrivals.raise(self.words.count() + self.erasures.count());
    }

    /// How many stacks have arrived by `moment`.
    fn arrived(&self, moment: u32) -> u32 {
        self.arrivals.nth(moment).map_or(self.words.count(), |place| place - moment)
    }

    /// Adds the raises of `moments` to `heights`.
    fn count_raises(&self, past: &Past, moments: Range<u32>, heights: &mut Heights) {
        let earlier = past.crucial.before(moments.start);
        for (moment, index) in moments.filter(|&moment| past.crucial.get(moment)).zip(earlier..) {
            heights.raise(self.numbers.of_raise(index, past.outputs.get(moment)));
        }
    }

    /// Visits the stacks that were unmarked at the moment `since`, or have arrived from then up to `past.moment`.
    ///
    /// It reads the logs backwards, a stride at a time, and stops when it has met them all. No stack is raised before
    /// it arrives, so its height is known by the time that its arrival is read. After visiting `most`, it may skip
    /// stacks of height 0, and it returns how many it skipped.
    fn standing(&self, past: &Past, since: u32, most: u32, mut visit: impl FnMut(Standing)) -> u32 {
        let mut unread_arrivals = self.arrived(past.moment);
        let mut unread_moments = past.outputs.count().min(past.moment + 1);
        let mut unmet = unread_arrivals - self.erasures.before(since);
        let skip_from = unmet.saturating_sub(most);
        let mut heights = Heights::new(self.numbers.limit(unread_arrivals));

        while unmet > 0 && unread_arrivals > 0 {
            let first_moment = unread_moments.saturating_sub(STRIDE);
            self.count_raises(past, first_moment..unread_moments, &mut heights);
            unread_moments = first_moment;

            let first_arrival = first_moment.checked_sub(1).map_or(0, |before| self.arrived(before));
            while unread_arrivals > first_arrival {
                if unmet <= skip_from && self.numbers.is_by_arrival() {
                    unread_arrivals = heights.trim_zeros(first_arrival..unread_arrivals);
                }
                unread_arrivals -= 1;
                let word = self.words.get(unread_arrivals);
                let (number, marked_at) = self.numbers.of_arrival(unread_arrivals, word, past.marked);
                if marked_at > since {
                    visit(Standing { word, height: heights.get(number), marked_at });
                    unmet -= 1;
                }
            }
        }
        unmet
    }

    /// The board of `past.moment`. A stack whose word is marked stays on it, doomed, until a moment closes the step.
    pub(super) fn at(&self, past: &Past, legal: bool, below: Option<Word>) -> Stacks {
        let moment = past.moment;
        let step_began = past.crucial.last_before(moment).unwrap_or(0);
        let closes = self.closes(past);
        let output = past.crucial.get(moment).then(|| past.outputs.get(moment));

        let mut tallies = Tallies::default();
        let mut listed = Vec::new();
        let mut erased = Vec::new();
        let mut raised = None;
        let mut doomed_visited = 0;
        let skipped = self.standing(past, step_began, MAX_LISTED as u32, |Standing { word, height, marked_at }| {
            let stack = Stack { word, height, doomed: marked_at <= moment };
            doomed_visited += u32::from(stack.doomed);
            let list = if closes && stack.doomed {
                &mut erased
            } else {
                tallies.add(height, 1, stack.doomed.into());
                &mut listed
            };
            if list.len() < MAX_LISTED {
                list.push(stack);
            }
            if output == Some(word) {
                raised = Some(stack);
            }
        });

        // The skipped stacks have height 0, and include every doomed stack that was not visited.
        let doomed_skipped = self.erasures.before(moment) - self.erasures.before(step_began) - doomed_visited;
        if closes {
            tallies.add(0, skipped - doomed_skipped, 0);
        } else {
            tallies.add(0, skipped, doomed_skipped);
        }
        let step = past.crucial.through(moment);
        Stacks { legal, step, heights: tallies.into_list(), listed, raised, erased, sizes: self.sizes(past), below }
    }

    /// For each whole step of the board game, the heights erased and the number of zeros added.
    pub fn steps(&self, past: &Past) -> Vec<(Vec<u32>, u64)> {
        let arrived: Vec<u32> = self.closings(past, 1).map(|moment| self.arrived(moment)).collect();
        let mut steps: Vec<_> =
            arrived.array_windows().map(|[start, end]| (Vec::new(), u64::from(end - start))).collect();
        // A stack is never raised once it is marked, so its last height is the one that is erased.
        self.standing(past, 0, u32::MAX, |stack| {
            if stack.marked_at <= past.moment
                && let Some((erased, _)) = steps.get_mut(past.crucial.before(stack.marked_at) as usize - 1)
            {
                erased.push(stack.height);
            }
        });
        steps
    }

    /// The last moment has no output, so it is not crucial.
    fn closes(&self, past: &Past) -> bool {
        past.crucial.get(past.moment) || past.moment == past.outputs.count() && self.closed
    }

    /// The moments so far at which the board changed, `gap` apart or more, and the latest of them.
    fn closings<'a>(&self, past: &'a Past, gap: u32) -> impl Iterator<Item = u32> + 'a {
        let latest = if self.closes(past) { past.moment } else { past.crucial.last_before(past.moment).unwrap_or(0) };
        past.crucial.spaced(latest, gap).filter(move |&moment| moment < latest).chain([latest])
    }

    fn sizes(&self, past: &Past) -> Vec<(u32, u32)> {
        let moments = self.closings(past, past.moment / SIZE_SAMPLES);
        moments.map(|at| (at, self.arrived(at) - self.erasures.before(at))).collect()
    }

    pub(super) fn bytes(&self) -> usize {
        self.words.bytes() + self.numbers.bytes()
    }
}
