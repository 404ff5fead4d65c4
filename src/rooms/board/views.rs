//! The figures that its panels can show.

use crate::link::View;

pub const COINS: View = View::new("coins", "Coins");
pub const NUMBERS: View = View::new("numbers", "Numbers");
pub const PROOF: View = View::new("proof", "Proof");
pub const COUNTER: View = View::new("counter", "Counter");
pub const GOLD: View = View::new("gold", "Gold");

pub const ALL: &[View] = &[COINS, NUMBERS, PROOF, COUNTER, GOLD];
