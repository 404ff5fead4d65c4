//! The figures that its panels can show.

use crate::link::View;

pub const ONLINE: View = View::new("online", "Online");
pub const PAC: View = View::new("pac", "PAC");
pub const STANDING: View = View::new("standing", "Languages left");
pub const HALVING: View = View::new("halving", "Halving");
pub const RISK: View = View::new("risk", "Error");

pub const ALL: &[View] = &[ONLINE, PAC, STANDING, HALVING, RISK];
