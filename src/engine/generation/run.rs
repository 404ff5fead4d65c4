use std::rc::Rc;

use super::{Adversary, BATCH, Generator, Moment, Output, Player, Refusal, Script};
use crate::engine::{
    code::{Fault, Transcript},
    cube::{FlagColumn, Marked, Word},
    language::Language,
};

/// The longest run on the page, and on the command line without `--moments`: its logs take about a gigabyte.
pub const MAX_MOMENTS: u32 = 1 << 24;

/// The referee. It alone sees both the language and the generator, and it keeps the whole run as append-only
/// logs, so any earlier [`Moment`] is read, not replayed.
pub struct Run {
    language: Rc<Language>,
    /// The one that the adversary watches.
    first: Player,
    rivals: Vec<Player>,
    adversary: Box<dyn Adversary>,
    script: Rc<Script>,
    marked: Marked,
}

impl Run {
    /// A run at moment 0, with one generator or more. `marked` is empty, and decides between dense and hashed storage.
    pub fn new(
        language: Rc<Language>,
        mut marked: Marked,
        generators: Vec<Box<dyn Generator>>,
        adversary: Box<dyn Adversary>,
        script: Rc<Script>,
    ) -> Self {
        let mut rivals: Vec<Player> =
            generators.into_iter().map(|generator| Player::new(generator, &language, &mut marked)).collect();
        Run { first: rivals.remove(0), rivals, language, adversary, script, marked }
    }

    /// Plays on to `moment` or the end, whichever is first. It stops short at a scripted word that cannot be printed.
    pub fn advance_to(&mut self, moment: u32) -> Result<(), Refusal> {
        while self.reached() < moment && !self.is_over() {
            self.advance_towards(moment)?;
        }
        Ok(())
    }

    /// The same, but it also returns whenever the adversary has searched for a few milliseconds.
    pub fn advance_towards(&mut self, moment: u32) -> Result<(), Refusal> {
        let mut words = [Word(0); BATCH];
        let mut scripted = self.script.by_hand_until(self.reached()).len();
        while self.reached() < moment && !self.is_over() {
            let index = self.reached();
            // One word past a batch, to tell whether the game goes on after it.
            let last = self.language.size_up_to(index + BATCH as u32 + 1);
            let end = moment.min(last);
            let count = match self.script.by_hand().get(scripted) {
                Some(&(due, word)) if due == index => {
                    self.check(word, index)?;
                    words[0] = word;
                    scripted += 1;
                    1
                }
                _ if !self.adversary.prepare(&self.marked)? => return Ok(()),
                next => {
                    let until = next.map_or(end, |&(due, _)| due.min(end));
                    let room = BATCH.min((until - index) as usize);
                    self.adversary.print(&self.language, &self.marked, self.first.choice(), &mut words[..room])
                }
            };
            let goes_on = index + (count as u32) < last;
            for rival in &mut self.rivals {
                rival.answer(&words[..count], goes_on, &self.language, &mut self.marked);
                self.marked.rewind(index);
            }
            self.first.answer(&words[..count], goes_on, &self.language, &mut self.marked);
        }
        Ok(())
    }

    /// Whether all of L has been printed.
    pub fn is_over(&self) -> bool {
        u128::from(self.reached()) == self.language.size()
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

    /// Takes `script` if it is this run's own, or that with one more word by hand at the moment reached. That spares a
    /// replay at each click. Returns whether it did.
    pub fn carry_on(&mut self, script: &Rc<Script>) -> bool {
        let forks_here = |&(_, word): &(u32, Word)| **script == self.script.fork(self.reached(), word);
        let agrees = *script == self.script || script.by_hand().last().is_some_and(forks_here);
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

    /// The first generator at place 0, and then its rivals.
    pub fn player(&self, place: usize) -> &Player {
        place.checked_sub(1).map_or(&self.first, |rival| &self.rivals[rival])
    }

    /// The generators after the first. What is said above of outputs and mistakes is about the first.
    pub fn rivals(&self) -> &[Player] {
        &self.rivals
    }

    /// Of the user's code, whichever player that is.
    pub fn transcript(&self) -> Option<&Transcript> {
        self.rivals.iter().chain([&self.first]).find_map(Player::transcript)
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.transcript()?.fault.as_ref()
    }

    /// The memory that the run holds, roughly.
    pub fn bytes(&self) -> usize {
        self.marked.bytes()
            + self.adversary.bytes()
            + self.rivals.iter().chain([&self.first]).map(Player::bytes).sum::<usize>()
    }
}
