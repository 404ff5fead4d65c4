use std::rc::Rc;

use super::{Adversary, BATCH, Generator, Moment, Output, Player, Script};
use crate::{
    engine::{
        cube::{FlagColumn, Marked, Word},
        language::Language,
    },
    text::grouped,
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
    #[error("The worst order is past the limit of {} steps of search. Try “spiteful”.", grouped(*.0))]
    TooHard(u64),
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
    /// The one that the adversary watches.
    first: Player,
    rivals: Vec<Player>,
    adversary: Box<dyn Adversary>,
    script: Script,
    marked: Marked,
}

impl Run {
    /// A run at moment 0, with one generator or more. `marked` is empty, and decides between dense and hashed storage.
    pub fn new(
        language: Rc<Language>,
        mut marked: Marked,
        generators: Vec<Box<dyn Generator>>,
        adversary: Box<dyn Adversary>,
        script: Script,
    ) -> Self {
        let last = u32::try_from(language.size()).unwrap_or(u32::MAX);
        let mut rivals: Vec<Player> =
            generators.into_iter().map(|generator| Player::new(generator, &language, &mut marked)).collect();
        Run { first: rivals.remove(0), rivals, language, last, adversary, script, marked }
    }

    /// For a caller that must not wait: call it until it returns true, before advancing.
    pub fn prepare(&mut self) -> Result<bool, Refusal> {
        self.adversary.prepare()
    }

    /// Plays on to `moment` or the end, whichever is first. It stops short at a scripted word that cannot be printed.
    pub fn advance_to(&mut self, moment: u32) -> Result<(), Refusal> {
        while moment > self.reached() && !self.prepare()? {}
        let (end, mut words) = (moment.min(self.last), [Word(0); BATCH]);
        let mut scripted = self.script.by_hand_until(self.reached()).len();
        while self.reached() < end {
            let (index, (due, word)) =
                (self.reached(), self.script.by_hand().get(scripted).copied().unwrap_or((end, Word(0))));
            let count = if due == index {
                self.check(word, index)?;
                (words[0], scripted) = (word, scripted + 1);
                1
            } else {
                let room = BATCH.min((due.min(end) - index) as usize);
                self.adversary.print(&self.language, &self.marked, self.first.choice(), &mut words[..room])
            };
            let goes_on = index + (count as u32) < self.last;
            for rival in &mut self.rivals {
                rival.answer(&words[..count], goes_on, &self.language, &mut self.marked);
                self.marked.rewind(index);
            }
            self.first.answer(&words[..count], goes_on, &self.language, &mut self.marked);
        }
        Ok(())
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
    pub fn reached(&self) -> u32 {
        self.marked.count()
    }

    /// Which moments were crucial.
    pub fn crucial(&self) -> &FlagColumn {
        &self.first.crucial
    }

    /// Which moments' outputs were mistakes.
    pub fn mistakes(&self) -> &FlagColumn {
        &self.first.mistakes
    }

    /// The word whose printing led to moment `index`.
    pub fn printed(&self, index: u32) -> Option<Word> {
        (index > 0).then(|| self.marked.printed(index))
    }

    pub fn output(&self, index: u32) -> Option<Output> {
        self.first.output(index)
    }

    /// Any moment up to [`Run::reached`]. At worst one pass over the logs.
    pub fn moment(&self, index: u32) -> Moment {
        self.first.moment(index, &self.marked)
    }

    /// If the generator keeps a board: for each whole step of its game, the heights erased and the zeros added.
    pub fn board_steps(&self) -> Option<Vec<(Vec<u32>, u64)>> {
        Some(self.first.generator.stack_log()?.steps(&self.first.past(self.reached(), &self.marked)))
    }

    /// The generators after the first. What is said above of outputs and mistakes is about the first.
    pub fn rivals(&self) -> &[Player] {
        &self.rivals
    }

    /// The memory that the run holds, roughly.
    pub fn bytes(&self) -> usize {
        self.marked.bytes()
            + self.adversary.bytes()
            + self.rivals.iter().chain([&self.first]).map(Player::bytes).sum::<usize>()
    }
}
