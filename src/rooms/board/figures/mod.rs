//! The room's figures. Each is drawn from a [`Turn`].

pub mod counter;
pub mod proof;
pub mod table;

use super::Turn;
