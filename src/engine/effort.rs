//! How long a computation may take.

/// A function that takes an `Effort` returns `Ok(None)` where a brief attempt was not enough. Each counts its work and
/// reads no clock, so it decides the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// What a page can spend without being felt: about 20 ms.
    Brief,
    /// All that the stated limits allow.
    Full,
}
