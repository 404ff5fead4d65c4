//! A variant of a problem for each student, by a permutation of its variables.
//!
//! Ties go by dictionary order, so a permutation can change what a generator can be made to do, and put the goal out
//! of reach. So the lecturer's link lists the permutations that a search has shown to leave its worst case as it is.

use std::fmt;

use crc::{CRC_32_ISO_HDLC, Crc};
use serde::{Deserialize, Serialize};

use super::{Homework, Problem, hardness::Hardness};
use crate::{
    engine::{
        board::{Dealt, MAX_DEALT_LENGTH, only, words_of},
        cube::{Cube, Word},
        language::List,
        random::Random,
        solver::Solver,
    },
    link::LinkError,
    rooms::{
        Spec,
        generate::Generate,
        play::{Game, Play},
        solve::Solve,
    },
    scenario::{Prepared, Unready, Workshop},
};

/// They make the link longer.
const MOST_VARIANTS: usize = 24;

/// Of the different languages that are tried.
const MOST_TRIED: usize = 60;

/// `312` has x3 of the problem's words first, then x1 and x2.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order(Vec<u32>);

impl Order {
    pub fn read(text: &str) -> Result<Self, String> {
        let digits: Vec<u32> = text.chars().map(|digit| digit.to_digit(10).unwrap_or(0)).collect();
        let is_permutation = (1..=digits.len() as u32).all(|index| digits.contains(&index));
        is_permutation.then_some(Order(digits)).ok_or_else(|| "A variant is a permutation, such as 312.".into())
    }

    /// The identity first.
    fn all(n: u32) -> Vec<Order> {
        let insert = |orders: Vec<Vec<u32>>, index: u32| {
            let places = |order: Vec<u32>| {
                (0..=order.len()).rev().map(move |place| [&order[..place], &[index], &order[place..]].concat())
            };
            orders.into_iter().flat_map(places).collect()
        };
        (1..=n).fold(vec![Vec::new()], insert).into_iter().map(Order).collect()
    }

    fn of_words(&self, cube: Cube, words: u64) -> u64 {
        let permute =
            |word: Word| self.0.iter().fold(0, |new, &index| 2 * new + u64::from(word.0 & cube.bit(index) != 0));
        words_of(words).map(|word| only(Word(permute(word)))).sum()
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|index| write!(f, "{index}"))
    }
}

/// The same however it is typed, and after a spreadsheet has dropped its leading zeros.
pub fn plain_id(id: &str) -> String {
    String::from_iter(id.split_whitespace()).trim_start_matches('0').to_lowercase()
}

impl Homework {
    /// Writes in what each problem has left open: a puzzle's goal, and the variants.
    pub fn settle(&mut self, workshop: &mut Workshop) -> Result<(), Unready> {
        for problem in &mut self.problems {
            *problem = match problem.link().spec.prepare(None, workshop)?.spec() {
                Spec::Play(Play::Puzzle(puzzle)) => problem.of_game(puzzle.unplayed().game),
                Spec::Generate(run) => problem.of_game(Game::Adversary(run)),
                _ => problem.clone(),
            };
            if !self.varies {
                problem.variants.clear();
            } else if problem.variants.is_empty() {
                let question = format!("variants {}", problem.link().fragment());
                let found = workshop.in_the_worker(question, || Ok(search(&problem.puzzle.game)))?;
                problem.variants = Vec::clone(&found);
            }
        }
        Ok(())
    }

    /// A problem as the student with this ID gets it. Links depend on this draw, so it never changes.
    pub fn variant(&self, place: usize, id: &str, workshop: &mut Workshop) -> Result<Problem, Unready> {
        let problem = &self.problems[place];
        if problem.variants.len() < 2 || id.is_empty() {
            return Ok(problem.clone());
        }
        let seed =
            const { &Crc::<u32>::new(&CRC_32_ISO_HDLC) }.checksum(format!("{place} {}", plain_id(id)).as_bytes());
        let order = &problem.variants[Random::new(seed.into()).up_to(problem.variants.len() as u64 - 1) as usize];
        let languages =
            Languages::of(&problem.puzzle.game, workshop)?.filter(|own| own.cube.n() as usize == order.0.len());
        let languages = languages.ok_or_else(|| LinkError::new("The variants do not fit their problem."))?;
        Ok(problem.of_game(languages.permuted(order).in_game(&problem.puzzle.game)))
    }
}

/// A game's language, or each of its family.
#[derive(Clone, PartialEq)]
struct Languages {
    cube: Cube,
    sets: Vec<u64>,
}

impl Languages {
    /// None on the board, and for longer words.
    fn of(game: &Game, workshop: &mut Workshop) -> Result<Option<Self>, Unready> {
        Ok(match game {
            Game::Board(_) => None,
            Game::Adversary(run) if run.cube.n() > MAX_DEALT_LENGTH => None,
            Game::Adversary(run) => {
                let language = Prepared::new(run.clone(), None, workshop)?.ready.matchup.language.clone();
                Some(Languages { cube: language.cube(), sets: vec![language.words().map(only).sum()] })
            }
            Game::Generator(duel) => {
                let family = Prepared::new(duel.clone(), None, workshop)?.ready.family;
                Some(Languages { cube: family.cube, sets: Solver::languages(&family) })
            }
        })
    }

    fn permuted(&self, order: &Order) -> Self {
        Languages { sets: self.sets.iter().map(|&words| order.of_words(self.cube, words)).collect(), ..*self }
    }

    fn formula(&self, words: u64) -> String {
        let has = |word: Word| words & only(word) != 0;
        let maxterms = Dealt::of(self.cube, words).maxterms();
        if maxterms != 0 && words_of(words).all(|word| self.cube.covers(word).all(has)) {
            List::Maxterms.source(self.cube, &Vec::from_iter(words_of(maxterms)))
        } else {
            List::Words.source(self.cube, &Vec::from_iter(words_of(words)))
        }
    }

    fn in_game(&self, game: &Game) -> Game {
        let source = Vec::from_iter(self.sets.iter().map(|&words| self.formula(words))).join("; ").into();
        match game.clone() {
            Game::Adversary(run) => Game::Adversary(Generate { language: source, length: Some(self.cube.n()), ..run }),
            Game::Generator(duel) => Game::Generator(Solve { family: source, ..duel }),
            board => board,
        }
    }
}

/// The identity, and those that give other games with the same worst case.
fn search(game: &Game) -> Vec<Order> {
    let Ok(Some(own)) = Languages::of(game, &mut Workshop::unlimited()) else { return vec![Order(vec![1])] };
    let mut different: Vec<(Order, Vec<u64>)> = Vec::new();
    for order in Order::all(own.cube.n()) {
        let mut sets = own.permuted(&order).sets;
        sets.sort_unstable();
        if different.iter().all(|(_, known)| *known != sets) {
            different.push((order, sets));
        }
    }
    let hardness = Hardness::of(game);
    let is_as_hard =
        |order: &Order| hardness.worst.is_some() && Hardness::of(&own.permuted(order).in_game(game)) == hardness;
    let mut orders = different.into_iter().map(|(order, _)| order).take(MOST_TRIED);
    orders.next().into_iter().chain(orders.filter(is_as_hard)).take(MOST_VARIANTS).collect()
}
