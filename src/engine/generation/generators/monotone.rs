use super::{StackLog, maximal::Maximal};
use crate::engine::{
    cube::{Covers, Cube, Marked, Word, WordQueue},
    generation::{Choice, Generator, Knowledge, Past, Rule},
};

use crate::{
    engine::{
        generation::{Bound, GeneratorKind, Line, Promise, Trait},
        language::Class,
    },
    text::counted,
};

pub const KIND: GeneratorKind = GeneratorKind {
    name: "monotone",
    title: "Monotone (Theorem 5)",
    promise: Promise::Class(Class::Monotone),
    traits: &[Trait::PlaysTheBoard],
    pseudocode: &[
        Line::Plain("if an unmarked word is directly above a mark:"),
        Line::Safe("  output the first such word"),
        Line::Plain("else:"),
        Line::Crucial("  M ← the maximal unmarked words"),
        Line::Crucial("  y ← the first word of M with the least count"),
        Line::Crucial("  add 1 to the count of y, and output y"),
    ],
    bound: |language, _| {
        let maxterms = language.classes().maxterms.ok()?;
        let uses = language.count().map_or(language.cube().n(), u128::ilog2) + 1;
        let caption = format!("{} × {uses}", counted(maxterms, "maxterm"));
        Some(Bound { mistakes: u128::from(maxterms) * u128::from(uses), caption })
    },
    build: |setup| Ok(Box::new(Monotone::least_used(setup.cube))),
};

/// Theorem 5. A word above a marked word is safe. With none left, it outputs a maximal unmarked word that it has
/// used least often, and Lemma 6 keeps those counts logarithmic. `stubborn` is the same without the counts.
#[derive(Clone)]
pub struct Monotone {
    heeds_counts: bool,
    /// The first safe word is always directly above a marked one: any safe word between them would come earlier.
    covers: Covers,
    safe: Option<Word>,
    maximal: Maximal,
    /// The maximal unmarked words as of the last crucial moment, by times used. `stubborn` keeps all in the first.
    by_count: Vec<WordQueue>,
    log: StackLog,
    /// The output at the last crucial moment.
    guess: Word,
}

impl Monotone {
    pub fn least_used(cube: Cube) -> Self {
        let mut unused = WordQueue::new(cube);
        let mut log = StackLog::new(cube);
        unused.push(cube.top());
        log.add(cube.top(), (0, 1));
        log.end_moment(true);
        let covers = Covers::new(cube);
        let maximal = Maximal::default();
        Monotone { heeds_counts: true, covers, safe: None, maximal, by_count: vec![unused], log, guess: cube.top() }
    }

    pub fn stubborn(cube: Cube) -> Self {
        Monotone { heeds_counts: false, ..Self::least_used(cube) }
    }

    fn find_safe(&mut self, word: Word, marked: &Marked) {
        self.covers.add_above(word, marked);
        self.safe = self.covers.first(marked);
    }

    fn take_least_used(&mut self, marked: &Marked) -> Word {
        let mut count = 0;
        loop {
            if let Some(word) = self.by_count[count].first_unmarked(marked, true) {
                if self.by_count.len() == count + 1 {
                    self.by_count.push(WordQueue::new(marked.cube()));
                }
                self.by_count[count + 1].push(word);
                return word;
            }
            count += 1;
        }
    }
}

impl Rule for Monotone {
    fn choose(&mut self, marked: &Marked) -> Choice {
        if let Some(word) = self.safe {
            return Choice { word, crucial: false };
        }
        let word = match self.heeds_counts {
            true => self.take_least_used(marked),
            false => self.by_count[0].first_unmarked(marked, false).expect("some word is unmarked"),
        };
        self.log.raise(word, marked);
        self.guess = word;
        Choice { word, crucial: true }
    }

    fn observe(&mut self, word: Word, marked: &Marked) {
        // At a crucial moment the board's words are the maximal unmarked ones, so marking one makes nothing safe.
        if !self.log.erase(word, marked) || self.safe.is_some() {
            self.find_safe(word, marked);
        }
        if self.safe.is_none() {
            let unused = &mut self.by_count[0];
            let log = &mut self.log;
            self.maximal.catch_up(marked, |word, origin| {
                unused.push(word);
                log.add(word, origin);
            });
        }
        self.log.end_moment(self.safe.is_none());
    }
}

impl Generator for Monotone {
    fn knowledge(&self, past: &Past) -> Knowledge {
        let marked_then = |&word: &Word| past.marked.when(word, past.moment).is_some();
        let below = past.safe_output.and_then(|output| output.lower_covers().filter(marked_then).min());
        Knowledge::Stacks(self.log.at(past, self.heeds_counts, below))
    }

    fn is_safe(&self, word: Word, marked: &Marked) -> bool {
        marked.until(marked.count()).any(|below| below.is_below(word))
    }

    /// A safe word is marked before the next crucial moment, so its count no longer matters.
    fn memory(&self, marked: &Marked) -> Option<Vec<u8>> {
        let mut used = Vec::new();
        for (count, queue) in self.by_count.iter().enumerate().skip(1) {
            for word in queue.words().into_iter().filter(|&word| !self.is_safe(word, marked)) {
                used.extend(std::iter::repeat_n(word, count));
            }
        }
        used.sort_unstable();
        let output = self.safe.is_none().then_some(self.guess);
        let bytes = marked.cube().n().div_ceil(8) as usize;
        self.heeds_counts.then(|| {
            used.into_iter().chain(output).flat_map(|word| word.0.to_le_bytes().into_iter().take(bytes)).collect()
        })
    }

    fn stack_log(&self) -> Option<&StackLog> {
        Some(&self.log)
    }

    fn bytes(&self) -> usize {
        let queues: usize = self.by_count.iter().map(WordQueue::bytes).sum();
        self.covers.bytes() + self.maximal.bytes() + queues + self.log.bytes()
    }
}
