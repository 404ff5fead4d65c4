//! The numbers-on-board game of Lemma 6. A step raises one smallest number by 1, erases at least one number, and adds
//! any number of zeros. The number m cannot appear before step 2^(m−1).

mod best;
mod dealt;
mod game;
mod hand;
mod moves;
mod position;

pub use best::{best_line, best_move, steps_needed};
pub use dealt::{Dealt, MAX_DEALT_LENGTH, only, words_of};
pub use game::Game;
pub use hand::{Hand, Slot};
pub use moves::Move;
pub use position::{Illegal, MAX_STACKS, Position};
