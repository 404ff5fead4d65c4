//! The figures that its panels can show.

use crate::link::View;

pub const WHY: View = View::new("why", "Why the floor holds");
pub const SAMPLE: View = View::new("sample", "One sample");
pub const CURVES: View = View::new("curves", "Error curves");
pub const ERROR: View = View::new("error", "Error");
pub const TAIL: View = View::new("tail", "Far below");
pub const WRONG: View = View::new("wrong", "Not optimal");
pub const CONDITIONS: View = View::new("conditions", "Conditions");
pub const CANDIDATES: View = View::new("candidates", "Each candidate's success");
pub const DRIFT: View = View::new("drift", "Best index");

pub const ALL: &[View] = &[WHY, SAMPLE, CURVES, ERROR, TAIL, WRONG, CONDITIONS, CANDIDATES, DRIFT];
