//! New puzzles for the adversary.

use std::{ops::RangeInclusive, rc::Rc};

use strum::{IntoStaticStr, VariantArray};

use super::{Game, Puzzle, tables::allowance};
use crate::{
    engine::{
        Effort,
        board::{Dealt, only, words_of},
        cube::{Cube, Word},
        generation::{ADVERSARIES, AdversaryKind, Matchup},
        language::{Language, List},
        random::Random,
        solver::{BoardSearch, Exhausted},
    },
    rooms::generate::Generate,
    scenario::{Unready, Workshop},
};

/// A puzzle's par is beyond both.
const EASY_WAYS: [&str; 2] = ["top-down", "spiteful"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// The length of the words, and their number. The more there are, the less often luck reaches par.
    fn shape(self) -> (u32, RangeInclusive<u64>) {
        match self {
            Difficulty::Easy => (4, 5..=9),
            Difficulty::Medium => (5, 8..=12),
            Difficulty::Hard => (5, 14..=18),
        }
    }
}

pub fn puzzle(difficulty: Difficulty, seed: u64, workshop: &mut Workshop) -> Result<Puzzle, Unready> {
    let question = format!("deal {difficulty:?} {seed}");
    let language = workshop.shared(question, |effort| Ok(language(difficulty, seed, effort).ok()))?;
    Ok(Game::Adversary(Generate::new(&language, Some(difficulty.shape().0))).into())
}

/// Draws languages until one is a puzzle, as about every other is.
fn language(difficulty: Difficulty, seed: u64, effort: Effort) -> Result<String, Exhausted> {
    let (n, sizes) = difficulty.shape();
    let cube = Cube::new(n);
    let mut random = Random::new(seed);
    loop {
        let size = sizes.start() + random.up_to(sizes.end() - sizes.start());
        let start = Dealt::of(cube, closed_upwards(cube, size, &mut random));
        let par = BoardSearch::new(allowance(effort)).worst(start)?;
        let source = List::Maxterms.source(cube, &Vec::from_iter(words_of(start.maxterms())));
        let language = Rc::new(Language::parse(&source, Some(n)).expect("a list of maxterms is a formula"));
        let mut easy_ways = ADVERSARIES.iter().filter(|adversary| EASY_WAYS.contains(&adversary.name));
        if easy_ways.all(|adversary| forced(&language, adversary) < par) {
            return Ok(source);
        }
    }
}

/// A set of so many words, grown from the top word down.
fn closed_upwards(cube: Cube, size: u64, random: &mut Random) -> u64 {
    let mut words = 0;
    for _ in 0..size {
        let next: Vec<Word> = words_of(Dealt::of(cube, words).maxterms()).collect();
        words |= only(next[random.up_to(next.len() as u64 - 1) as usize]);
    }
    words
}

fn forced(language: &Rc<Language>, adversary: &'static AdversaryKind) -> u32 {
    let mut run = Matchup { adversary, ..Matchup::new(language.clone()) }.start().expect("these play any language");
    run.advance_to(u32::MAX).expect("no word is printed by hand");
    run.mistakes().total()
}
