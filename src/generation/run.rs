use std::rc::Rc;

use super::{Adversary, Generator, Moment, Output, Past, Script};
use crate::{
    cube::{FlagColumn, Marked, Word, WordColumn},
    language::Language,
};

/// The longest run on the page, and on the command line without `--moments`: its logs take about a gigabyte.
pub const MAX_MOMENTS: u32 = 1 << 24;

/// Why a word cannot be printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{word} is already marked: it was word number {moment}, and the adversary prints each word once.")]
    Marked { word: String, moment: u32 },
    #[error("{word} is outside the language, and the adversary prints only words of L.")]
    Outside { word: String },
}

/// The referee. It alone sees both the language and the generator, and it keeps the whole run as append-only
/// logs, so any earlier [`Moment`] is read, not replayed.
///
/// ```
/// use unseen::scenario::Generate;
/// let mut run = Generate::parse("language=x1&n=10&generator=stubborn").unwrap().start();
/// run.advance_to(u32::MAX).unwrap();
/// assert_eq!(run.mistakes().total(), 511);
/// ```
pub struct Run {
    language: Rc<Language>,
    /// |L|, or more than any run reaches.
    last: u32,
    generator: Box<dyn Generator>,
    adversary: Box<dyn Adversary>,
    script: Script,
    marked: Marked,
    outputs: WordColumn,
    crucial: FlagColumn,
    mistakes: FlagColumn,
    /// The latest output and whether it is in L. Outputs often repeat, and membership can cost O(n).
    latest: Option<(Word, bool)>,
}

impl Run {
    /// A run at moment 0. `marked` is empty, and decides between dense and hashed storage.
    pub fn new(
        language: Rc<Language>,
        marked: Marked,
        generator: Box<dyn Generator>,
        adversary: Box<dyn Adversary>,
        script: Script,
    ) -> Self {
        let last = u32::try_from(language.size()).unwrap_or(u32::MAX);
        let (outputs, crucial, mistakes) =
            (WordColumn::new(marked.cube()), FlagColumn::default(), FlagColumn::default());
        let mut run =
            Run { language, last, generator, adversary, script, marked, outputs, crucial, mistakes, latest: None };
        run.ask_generator();
        run
    }

    /// Plays on to `moment` or the end, whichever is first. It stops short at a scripted word that cannot be printed.
    pub fn advance_to(&mut self, moment: u32) -> Result<(), Refusal> {
        let mut scripted = self.script.by_hand_until(self.reached()).len();
        for index in self.reached()..moment.min(self.last) {
            let word = match self.script.by_hand().get(scripted) {
                Some(&(due, word)) if due == index => {
                    self.check(word, index)?;
                    scripted += 1;
                    word
                }
                _ => self.adversary.print(&self.language, &self.marked, self.outputs.get(index)),
            };
            self.marked.mark(word);
            self.generator.observe(word, &self.marked);
            if index + 1 < self.last {
                self.ask_generator();
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn ask_generator(&mut self) {
        let choice = self.generator.choose(&self.marked);
        let inside = match self.latest {
            Some((word, inside)) if word == choice.word => inside,
            _ => self.language.contains(choice.word),
        };
        self.latest = Some((choice.word, inside));
        self.outputs.push(choice.word);
        self.crucial.push(choice.crucial);
        self.mistakes.push(!inside || self.marked.contains(choice.word));
    }

    /// Whether `word` could be printed at `moment`.
    pub fn check(&self, word: Word, moment: u32) -> Result<(), Refusal> {
        let show = || self.marked.cube().show(word);
        match self.marked.when(word, moment) {
            Some(moment) => Err(Refusal::Marked { word: show(), moment }),
            None if !self.language.contains(word) => Err(Refusal::Outside { word: show() }),
            None => Ok(()),
        }
    }

    /// Takes another script if it prints the same words so far, which spares a replay. Returns whether it did.
    pub fn rescript(&mut self, script: &Script) -> bool {
        let agrees = self.script.by_hand_until(self.reached()) == script.by_hand_until(self.reached());
        if agrees {
            self.script = script.clone();
        }
        agrees
    }

    pub fn language(&self) -> &Language {
        &self.language
    }

    pub fn marked(&self) -> &Marked {
        &self.marked
    }

    /// The latest moment computed.
    #[inline(always)]
    pub fn reached(&self) -> u32 {
        self.marked.count()
    }

    pub fn is_over(&self) -> bool {
        self.reached() == self.last
    }

    /// Which moments were crucial.
    pub fn crucial(&self) -> &FlagColumn {
        &self.crucial
    }

    /// Which moments' outputs were mistakes.
    pub fn mistakes(&self) -> &FlagColumn {
        &self.mistakes
    }

    /// The word whose printing led to moment `index`.
    pub fn printed(&self, index: u32) -> Option<Word> {
        (index > 0).then(|| self.marked.printed(index))
    }

    pub fn output(&self, index: u32) -> Option<Output> {
        (index < self.outputs.count()).then(|| Output {
            word: self.outputs.get(index),
            crucial: self.crucial.get(index),
            mistake: self.mistakes.get(index),
        })
    }

    /// Any moment up to [`Run::reached`]. At worst one pass over the logs.
    pub fn moment(&self, index: u32) -> Moment {
        let output = self.output(index);
        let safe_output = output.filter(|output| !output.crucial).map(|output| output.word);
        let knowledge = self.generator.knowledge(&Past { moment: index, safe_output, marked: &self.marked });
        Moment { index, printed: self.printed(index), output, mistakes: self.mistakes.through(index), knowledge }
    }

    pub fn generator(&self) -> &dyn Generator {
        &*self.generator
    }

    /// The memory that the run holds, roughly.
    pub fn bytes(&self) -> usize {
        self.marked.bytes() + self.outputs.bytes() + self.generator.bytes() + self.adversary.bytes()
    }
}
