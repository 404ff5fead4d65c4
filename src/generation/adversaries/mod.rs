//! Who prints the words. None of them lists the language: memory goes with the words printed.

mod by_layer;
mod dictionary;
mod shuffle;
mod spiteful;

pub use by_layer::ByLayer;
pub use dictionary::Dictionary;
pub use shuffle::Shuffle;
pub use spiteful::Spiteful;
