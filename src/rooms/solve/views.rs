//! The figures that its panels can show.

use crate::link::View;

pub const WORST: View = View::new("worst", "Worst cases");
pub const EVERY: View = View::new("every", "All generators");
pub const DUEL: View = View::new("duel", "Against the adversary");
pub const SWEEP: View = View::new("sweep", "Sweep");
pub const FAMILY: View = View::new("family", "Family");

pub const ALL: &[View] = &[WORST, EVERY, DUEL, SWEEP, FAMILY];
