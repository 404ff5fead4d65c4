//! Makes sure that what an error offers is itself a language.

use super::read;
use crate::engine::language::{
    FormulaError,
    compile::{BRIEF_WORK, Budget, compile},
};

/// More would be no help.
const MOST_OFFERS: usize = 4;

/// Of all the texts that are read for one offer.
const MOST_BYTES: usize = 600_000;

/// An offer that has two readings in its turn gives way to those, and one that is refused is dropped.
pub fn tried(error: FormulaError, n: Option<u32>) -> FormulaError {
    if error.readings.is_empty() {
        return error;
    }
    let mut trial = Trial { n, bytes: 0, offers: Vec::new() };
    for (choice, reading) in error.readings.iter().enumerate() {
        trial.bytes = 0;
        trial.follow(reading.clone(), &error.message, choice);
    }
    let length = trial.n.filter(|_| trial.n != n && !trial.offers.is_empty());
    FormulaError { readings: trial.offers, length, ..error }
}

struct Trial {
    /// It grows if an offer needs that.
    n: Option<u32>,
    bytes: usize,
    offers: Vec<String>,
}

impl Trial {
    /// Whoever has made `choice` in answer to `question` would make it wherever that comes up again.
    fn follow(&mut self, mut text: String, question: &str, choice: usize) {
        while self.bytes < MOST_BYTES && self.offers.len() < MOST_OFFERS {
            // A short text costs more than its bytes, and this also bounds the recursion.
            self.bytes += text.len().max(2000);
            match read(&text, self.n) {
                Ok((formula, cube)) => {
                    let is_empty = compile(&formula, cube, &mut Budget(BRIEF_WORK)).is_ok_and(|bdd| bdd.is_false());
                    if !is_empty && !self.offers.contains(&text) {
                        self.offers.push(text);
                    }
                    return;
                }
                Err(FormulaError { length: Some(length), .. }) if self.n.is_some_and(|n| n < length) => {
                    self.n = Some(length)
                }
                Err(mut error) if error.message == question && choice < error.readings.len() => {
                    text = error.readings.swap_remove(choice);
                }
                Err(error) if error.message == question => return,
                Err(error) => {
                    for (choice, reading) in error.readings.into_iter().enumerate() {
                        self.follow(reading, &error.message, choice);
                    }
                    return;
                }
            }
        }
    }
}
