//! The figures that its panels can show.

use crate::link::View;

pub const LANGUAGES: View = View::new("languages", "Languages");
pub const SCORES: View = View::new("scores", "Scores");
pub const MISTAKES: View = View::new("mistakes", "Mistakes");

pub const ALL: &[View] = &[LANGUAGES, SCORES, MISTAKES];
