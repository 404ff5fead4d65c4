//! What the buttons of the header open.

mod export;
mod keys;
mod share;

pub use export::ExportSheet;
pub use keys::keys;
pub use share::ShareSheet;
