//! The sandbox in which a user's generator runs. It is asked one [`Question`] a moment, and knows nothing else: not the
//! language, not the order of printing, not a verdict.
//!
//! It is a package of its own so that Monty, the Python interpreter, is compiled once and not after every change.

#[cfg(feature = "interpreter")]
mod interpreter;
#[cfg(feature = "interpreter")]
mod memory;
#[cfg(all(feature = "interpreter", not(target_arch = "wasm32")))]
pub mod thread;

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

#[cfg(feature = "interpreter")]
pub use {interpreter::Interpreter, monty_alloc::LimitedAllocator};

/// The parser recurses, and a much longer source can overflow its stack.
pub const MAX_SOURCE_BYTES: usize = 8192;

/// For one call.
pub const MAX_CALL_TIME: Duration = Duration::from_secs(2);

/// Monty does not look at its clock inside one huge multiplication. A call that takes this long is ended from outside.
pub const PATIENCE: Duration = Duration::from_secs(3);

/// One call of `choose(n, marked, memory)`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    pub source: Arc<str>,
    pub n: u32,
    /// Ascending.
    pub marked: Vec<u64>,
    pub memory: Memory,
}

/// The dict `memory`, packed. Only the interpreter can read it. The default is the empty dict.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Memory(Arc<[u8]>);

impl Memory {
    pub fn bytes(&self) -> usize {
        self.0.len()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    pub turn: Turn,
    pub memory: Memory,
    pub took: Duration,
}

/// What a call has to show.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub word: u64,
    /// The first keys of `memory` after the call, with their values, as Python writes them. Long ones are cut.
    pub entries: Vec<(String, String)>,
    /// The start of what it printed.
    pub printed: String,
}

/// Why a call gave no word.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    /// Counted from 1.
    pub line: Option<u32>,
    pub message: String,
    pub printed: String,
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Failure { message: message.into(), ..Failure::default() }
    }

    pub fn too_slow() -> Self {
        let seconds = MAX_CALL_TIME.as_secs();
        Failure::new(format!("One call took longer than the limit of {seconds} seconds. Does a loop never end?"))
    }

    pub fn crash() -> Self {
        Failure::new("The interpreter ran out of memory or stack.")
    }
}
