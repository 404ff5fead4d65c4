//! The syntax of a link: `#/ROOM?key=value&…&v=1`. It computes nothing, and knows no room. `docs/links.md` specifies
//! the format, and `tests/frozen-links.jsonl` holds it still.

mod display;
mod error;
mod pasted;
mod query;

pub use display::{Cover, Detail, Display, Hide, Light, Panel, View};
pub use error::{LinkError, Typed};
pub use pasted::{MAX_LINK_BYTES, in_file, split};
pub use query::{DEFAULT_SEED, Query, name_of, whole_number};

/// The version of the link format.
const VERSION: &str = "1";

/// A link as the product writes it, from `#` on.
pub fn fragment(room: &str, mut query: Query) -> String {
    query.put("v", VERSION);
    format!("#/{room}?{query}")
}
