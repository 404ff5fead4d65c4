//! Who prints the words. None of them lists the language: memory goes with the words printed.

mod fixed;
mod shuffle;
mod spiteful;

pub use fixed::{Dictionary, InOrder, Order};
pub use shuffle::Shuffle;
pub use spiteful::Spiteful;
