use super::{Choice, Generator, Moment, Output, Past};
use crate::{
    cube::{FlagColumn, Marked, Word, WordColumn},
    language::Language,
};

/// A generator with the referee's record of it.
pub struct Player {
    pub(super) generator: Box<dyn Generator>,
    outputs: WordColumn,
    pub(super) crucial: FlagColumn,
    pub(super) mistakes: FlagColumn,
    /// The latest choice and whether it is in L. Outputs often repeat, and membership can cost O(n).
    latest: (Choice, bool),
}

impl Player {
    /// Asks for the output of moment 0.
    pub(super) fn new(generator: Box<dyn Generator>, language: &Language, marked: &Marked) -> Self {
        let (outputs, (crucial, mistakes)) = (WordColumn::new(marked.cube()), Default::default());
        let latest = (Choice { word: Word(0), crucial: true }, language.contains(Word(0)));
        let mut player = Player { generator, outputs, crucial, mistakes, latest };
        player.ask(language, marked);
        player
    }

    #[inline(always)]
    fn ask(&mut self, language: &Language, marked: &Marked) {
        let choice = self.generator.choose(marked);
        let inside = if choice.word == self.latest.0.word { self.latest.1 } else { language.contains(choice.word) };
        self.latest = (choice, inside);
        self.outputs.push(choice.word);
        self.crucial.push(choice.crucial);
        self.mistakes.push(!inside || marked.contains(choice.word));
    }

    /// Shows it the word just printed, and asks for the next output if the game goes on.
    #[inline(always)]
    pub(super) fn answer(&mut self, word: Word, goes_on: bool, language: &Language, marked: &Marked) {
        self.generator.observe(word, marked);
        if goes_on {
            self.ask(language, marked);
        }
    }

    #[inline(always)]
    pub(super) fn choice(&self) -> Choice {
        self.latest.0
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
        (index < self.outputs.count()).then(output)
    }

    pub fn moment(&self, index: u32, marked: &Marked) -> Moment {
        let (printed, output) = ((index > 0).then(|| marked.printed(index)), self.output(index));
        let safe_output = output.filter(|output| !output.crucial).map(|output| output.word);
        let knowledge = self.generator.knowledge(&Past { moment: index, safe_output, marked });
        Moment { index, printed, output, mistakes: self.mistakes.through(index), knowledge }
    }

    pub(super) fn bytes(&self) -> usize {
        self.outputs.bytes() + self.generator.bytes()
    }
}
