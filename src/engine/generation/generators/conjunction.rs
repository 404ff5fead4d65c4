use super::flat::Flat;
use crate::engine::{
    cube::{Cube, Marked, Word, bits},
    generation::{Bound, Choice, Generator, GeneratorKind, Knowledge, Line, Past, Promise, Rule},
    language::Class,
};

pub const KIND: GeneratorKind = GeneratorKind {
    name: "conjunction",
    title: "Conjunction (Prop. 3)",
    promise: Promise::Class(Class::Conjunction),
    traits: &[],
    pseudocode: &[
        Line::Plain("pattern ← where all the marked words agree"),
        Line::Plain("if an unmarked word fits the pattern:"),
        Line::Safe("  output the first such word"),
        Line::Plain("else:"),
        Line::Crucial("  output the first unmarked word"),
    ],
    bound: |language, _| {
        Some(match language.classes().literals.ok()? {
            0 => Bound { mistakes: 0, caption: "0".into() },
            literals => {
                let mistakes = language.cube().n() - literals + 1;
                Bound { mistakes: mistakes.into(), caption: format!("n − k + 1 = {mistakes}") }
            }
        })
    },
    build: |setup| Ok(Box::new(Conjunction::new(setup.cube))),
};

/// Proposition 3. A word is safe if it agrees with the printed words wherever they all agree. When no such word is
/// left, the next printed word frees a position, and that can happen only n times.
#[derive(Clone)]
pub struct Conjunction {
    safe: Flat,
    /// The moments at which the pattern changed, each with the positions free from then on.
    changes: Vec<(u32, u64)>,
}

/// Where the printed words agree, such as `1*0*`.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    /// The printed words that shaped it, each with its moment and the positions free from then on.
    pub history: Vec<(u32, Word, u64)>,
}

impl Conjunction {
    pub fn new(cube: Cube) -> Self {
        Conjunction { safe: Flat::new(cube), changes: Vec::new() }
    }
}

impl Rule for Conjunction {
    fn choose(&mut self, marked: &Marked) -> Choice {
        self.safe.choose(marked)
    }

    fn observe(&mut self, word: Word, marked: &Marked) {
        let (Some(first), Some(&(_, free))) = (self.safe.origin(), self.changes.last()) else {
            self.safe.include(word);
            return self.changes.push((1, 0));
        };
        let freed = (word.0 ^ first.0) & !free;
        if freed != 0 {
            for bit in bits(freed) {
                self.safe.include(Word(first.0 ^ bit));
            }
            self.changes.push((marked.count(), free | freed));
        }
    }
}

impl Generator for Conjunction {
    fn is_safe(&self, word: Word, _: &Marked) -> bool {
        self.safe.contains(word)
    }

    fn knowledge(&self, past: &Past) -> Knowledge {
        let changes = self.changes.iter().take_while(|change| change.0 <= past.moment);
        let history = changes.map(|&(moment, free)| (moment, past.marked.printed(moment), free)).collect();
        Knowledge::Pattern(Pattern { history })
    }
}

impl Pattern {
    /// The positions where the printed words differ.
    pub fn free(&self) -> u64 {
        self.history.last().map_or(0, |last| last.2)
    }

    pub fn matches(&self, word: Word) -> bool {
        self.history.first().is_some_and(|first| (word.0 ^ first.1.0) & !self.free() == 0)
    }

    /// None before the first word.
    pub fn show(&self, cube: Cube) -> Option<String> {
        let digits = cube.digits(self.history.first()?.1).zip(cube.digits(Word(self.free())));
        Some(digits.map(|(digit, free)| if free == b'1' { '*' } else { digit.into() }).collect())
    }
}
