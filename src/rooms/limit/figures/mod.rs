//! The room's figures. Each is drawn from a [`Seen`].

pub mod languages;
pub mod scores;

use super::Seen;
