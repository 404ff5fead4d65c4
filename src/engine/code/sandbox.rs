//! The way to the interpreter. The feature `python` links it in, and the worker brings its own.

use std::sync::OnceLock;

pub use unseen_python::{Answer, Failure, PATIENCE, Question};

pub type Sandbox = fn(Question) -> Result<Answer, Failure>;

static PROVIDED: OnceLock<Sandbox> = OnceLock::new();

/// Only the first counts.
pub fn provide(sandbox: Sandbox) {
    PROVIDED.get_or_init(|| sandbox);
}

pub(super) fn ask(question: Question) -> Result<Answer, Failure> {
    PROVIDED.get().copied().unwrap_or(linked)(question)
}

#[cfg(feature = "python")]
use unseen_python::thread::ask as linked;

#[cfg(not(feature = "python"))]
fn linked(_: Question) -> Result<Answer, Failure> {
    Err(Failure::new(
        "This build has no Python. In the project's folder, run: \
         cargo install --locked --path . --features python",
    ))
}
