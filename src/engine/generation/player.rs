use super::{BATCH, Choice, Generator, Moment, Output, Past};
use crate::engine::{
    code::Transcript,
    cube::{FlagColumn, Marked, Word, WordColumn, low_bits},
    language::Language,
};

/// A generator with the referee's record of it.
pub struct Player {
    pub(super) generator: Box<dyn Generator>,
    outputs: WordColumn,
    pub(super) crucial: FlagColumn,
    pub(super) mistakes: FlagColumn,
    /// The latest output and whether it is in L. Outputs often repeat, and membership can cost O(n).
    latest: (Word, bool),
    /// Room for the outputs of a batch.
    batch: Vec<Word>,
}

impl Player {
    /// Asks for the output of moment 0.
    pub(super) fn new(mut generator: Box<dyn Generator>, language: &Language, marked: &mut Marked) -> Self {
        let first = generator.reply(None, marked);
        let mut player = Player {
            generator,
            outputs: WordColumn::new(marked.cube()),
            crucial: FlagColumn::default(),
            mistakes: FlagColumn::default(),
            latest: (first.word, language.contains(first.word)),
            batch: vec![first.word; BATCH],
        };
        player.record(1, first.crucial.into(), 0, language);
        player
    }

    /// Marks `words`, and takes its output after each: after the last only if the game goes on.
    pub(super) fn answer(&mut self, words: &[Word], goes_on: bool, language: &Language, marked: &mut Marked) {
        let count = words.len() - usize::from(!goes_on);
        let (crucial, stale) = self.generator.play(words, marked, &mut self.batch[..count]);
        self.record(count, crucial, stale, language);
    }

    /// Judges the first `count` outputs of the batch. One that was marked already is a mistake too.
    fn record(&mut self, count: usize, crucial: u64, mut mistakes: u64, language: &Language) {
        let dense = language.cube().dense_size().is_some();
        let batch = &self.batch[..count];
        for (place, &word) in batch.iter().enumerate() {
            if dense || word != self.latest.0 {
                self.latest = (word, language.contains(word));
            }
            mistakes |= u64::from(!self.latest.1) << place;
        }
        if let Some(said) = self.said() {
            mistakes &= low_bits(said.saturating_sub(self.outputs.count()).min(64));
        }
        self.outputs.extend(batch);
        self.crucial.extend(crucial, count as u32);
        self.mistakes.extend(mistakes, count as u32);
    }

    pub fn transcript(&self) -> Option<&Transcript> {
        self.generator.transcript()
    }

    /// For a user's code: the moments at which it has given a word. After a fault the run goes on without it.
    fn said(&self) -> Option<u32> {
        Some(self.transcript()?.turns.len() as u32)
    }

    pub(super) fn choice(&self) -> Choice {
        Choice { word: self.latest.0, crucial: self.crucial.get(self.outputs.count() - 1) }
    }

    pub fn mistakes(&self) -> &FlagColumn {
        &self.mistakes
    }

    pub fn output(&self, index: u32) -> Option<Output> {
        let output = || Output {
            word: self.outputs.get(index),
            crucial: self.crucial.get(index),
            mistake: self.mistakes.get(index),
        };
        (index < self.outputs.count() && self.said().is_none_or(|said| index < said)).then(output)
    }

    pub(super) fn past<'a>(&'a self, moment: u32, marked: &'a Marked) -> Past<'a> {
        let safe_output = self.output(moment).filter(|output| !output.crucial).map(|output| output.word);
        Past { moment, safe_output, marked, outputs: &self.outputs, crucial: &self.crucial }
    }

    pub fn moment(&self, index: u32, marked: &Marked) -> Moment {
        let printed = (index > 0).then(|| marked.printed(index));
        let output = self.output(index);
        let knowledge = self.generator.knowledge(&self.past(index, marked));
        Moment { index, printed, output, mistakes: self.mistakes.through(index), knowledge }
    }

    pub(super) fn bytes(&self) -> usize {
        self.outputs.bytes() + self.generator.bytes()
    }
}
