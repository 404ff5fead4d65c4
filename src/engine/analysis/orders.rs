//! The worst order that can be found in the time allowed, for one generator on one language. It tries the usual
//! adversaries, then an exact search where one may end, and then better and better guesses.

use std::rc::Rc;

use super::case::{Case, Hunt};
use crate::engine::{
    board::{Dealt, MAX_DEALT_LENGTH},
    cube::Word,
    generation::{ADVERSARIES, Method, Trait, adversaries},
    language::Language,
    random::Random,
    solver::{Beam, BoardSearch, WorstCase},
};

/// The longest order that is written out. At n = 64 it takes half of the longest link.
pub const MAX_ORDER_WORDS: u32 = 8192;

/// Between two chances to stop an exact search. What a slice has settled is remembered, so the next repeats little.
const SLICE: u64 = 20_000;

/// These keep a search under 256 MB.
const MOST_BOARDS: usize = 600_000;
const MOST_BEAM_BYTES: usize = 60_000_000;
const MOST_EXACT_STEPS: u64 = 3_500_000;

/// The first beam. Each later one is twice as wide.
const NARROWEST: usize = 8;

/// Is told the best run so far and the steps since it was last called, and says whether to go on.
pub type Watch<'a> = &'a mut dyn FnMut(&Case, u64) -> bool;

/// Time is up, or the best run is proved to be the worst.
struct Over;

struct Search<'a> {
    hunt: Hunt<'a>,
    language: &'a Rc<Language>,
    /// No order forces more.
    ceiling: u128,
    best: Case,
    watch: Watch<'a>,
}

impl Hunt<'_> {
    /// It starts from `start`, a run on `language`, and goes on until `watch` says no or it has proved its result.
    pub fn worsen(self, language: &Rc<Language>, start: Case, watch: Watch) -> Case {
        let bound = self.kind().bound_on(language, self.setup).map(|bound| bound.mistakes);
        let cannot_err = language.size() == language.cube().size() && !self.kind().has(Trait::RunsCode);
        let ceiling = if cannot_err { 0 } else { bound.unwrap_or(u128::MAX).min(language.size()) };
        let mut search = Search { hunt: self, language, ceiling, best: start, watch };
        let _ = search.run();
        search.best
    }

    /// The same, within so many `steps`.
    pub fn worsen_within(self, language: &Rc<Language>, start: Case, steps: u64) -> Case {
        let mut spent = 0;
        self.worsen(language, start, &mut |_, more| {
            spent += more;
            spent < steps
        })
    }
}

impl Search<'_> {
    fn run(&mut self) -> Result<(), Over> {
        self.pause(0)?;
        for adversary in steady_adversaries(self.language) {
            self.consider(Vec::new(), adversary)?;
        }
        if self.hunt.kind().plays_the_board_on(self.language) {
            self.beam(NARROWEST)?;
            self.exact()?;
            let mut width = 2 * NARROWEST;
            while self.beam(width)? {
                width *= 2;
            }
            Ok(())
        } else {
            self.exact()?;
            self.climb()
        }
    }

    fn pause(&mut self, steps: u64) -> Result<(), Over> {
        self.best.exact |= u128::from(self.best.mistakes) >= self.ceiling && self.best.fault.is_none();
        let goes_on = (self.watch)(&self.best, steps);
        if goes_on && !self.best.is_final() { Ok(()) } else { Err(Over) }
    }

    /// Whatever a search says of an order, only its replay counts. Returns the run unless it is worse than the best.
    fn consider(&mut self, order: Vec<Word>, adversary: usize) -> Result<Option<Case>, Over> {
        let case = self.hunt.spell(self.language, order, adversary).ok_or(Over)?;
        let as_good = (case.mistakes >= self.best.mistakes).then(|| case.clone());
        self.best = self.best.clone().or_worse(case);
        self.pause(self.hunt.moments(self.language).into())?;
        Ok(as_good)
    }

    fn proved(&mut self) -> Result<(), Over> {
        self.ceiling = self.best.mistakes.into();
        self.pause(0)
    }

    /// Returns whether a wider one is worth trying.
    fn beam(&mut self, width: usize) -> Result<bool, Over> {
        let mut beam = Beam::new(self.language, width);
        let mut outcome = Ok(());
        let mut most_bytes = 0;
        for _ in 0..MAX_ORDER_WORDS {
            let handled = beam.step();
            most_bytes = most_bytes.max(beam.bytes());
            outcome = self.pause(handled as u64 / 32);
            if handled == 0 || outcome.is_err() || most_bytes > 2 * MOST_BEAM_BYTES {
                break;
            }
        }
        if beam.mistakes() > self.best.mistakes {
            self.consider(beam.order(), 0)?;
        }
        // A beam that does not fill its width has had every board.
        outcome.map(|()| most_bytes < MOST_BEAM_BYTES && width < most_bytes)
    }

    fn exact(&mut self) -> Result<(), Over> {
        let kind = self.hunt.kind();
        if kind.plays_the_board_on(self.language) && self.language.cube().n() <= MAX_DEALT_LENGTH {
            return self.all_boards();
        }
        kind.worst_case(self.language, self.hunt.setup, u64::MAX).map_or(Ok(()), |search| self.all_orders(search))
    }

    fn all_boards(&mut self) -> Result<(), Over> {
        let mut search = BoardSearch::new(0);
        while search.boards() < MOST_BOARDS {
            search.allowance = SLICE;
            match search.order(Dealt::new(self.language), self.best.mistakes + 1) {
                Ok(Some(order)) => drop(self.consider(order, 0)?),
                Ok(None) => return self.proved(),
                Err(_) => self.pause(SLICE)?,
            }
        }
        Ok(())
    }

    fn all_orders(&mut self, mut search: WorstCase) -> Result<(), Over> {
        for _ in 0..MOST_EXACT_STEPS / SLICE {
            search.allowance = SLICE;
            let outcome = search.mistakes();
            if let Some(fault) = search.fault.take() {
                return self.consider(fault.words, 0).map(drop);
            }
            if outcome.is_ok() {
                let order = self.hunt.order_of(self.language, search).ok_or(Over)?;
                self.consider(order, 0)?;
                return self.proved();
            }
            self.pause(SLICE)?;
        }
        Ok(())
    }

    /// Moves one word of the order at a time, and now and then lets an adversary print the rest from there.
    fn climb(&mut self) -> Result<(), Over> {
        let adversaries: Vec<usize> = steady_adversaries(self.language).collect();
        let mut random = Random::new(1);
        let mut current = self.best.order.clone();
        while current.len() as u128 == self.language.size() {
            let mut pick = |count: usize| random.up_to(count as u64 - 1) as usize;
            let mut order = current.clone();
            let word = order.remove(pick(current.len()));
            // Most of what a generator learns, it learns early.
            let reach = 1 + pick(current.len());
            let place = pick(reach);
            order.insert(place, word);
            if pick(4) == 0 {
                order.truncate(place + 1);
            }
            if let Some(case) = self.consider(order, adversaries[pick(adversaries.len())])? {
                current = case.order;
            }
        }
        Ok(())
    }
}

/// The places of those that need no seed and no search.
fn steady_adversaries(language: &Language) -> impl Iterator<Item = usize> {
    adversaries::feasible(language).filter(|&place| ADVERSARIES[place].method != Method::Seeded)
}
