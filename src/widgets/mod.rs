//! The Yew parts and hooks that rooms share. They read the [`Desk`](crate::scenario::Desk) from a context, and send
//! [`Command`](crate::scenario::Command)s back. None holds a copy of the scenario.

pub mod browser;
mod button;
mod copy;
mod editor;
mod entry;
mod field;
pub mod files;
mod hooks;
pub mod keyboard;
mod list;
mod menu;
mod preview;
mod problem;
mod progress;
mod select;
mod stage;
mod terms;
mod transport;
mod worker;

pub use button::{Alert, Button, Checkbox, Toggle};
pub use copy::CopyLink;
pub use editor::CodeEditor;
pub use entry::Entry;
pub use field::{Field, PAUSE_MS};
pub use hooks::{
    Asking, Dark, DeskContext, Fetched, RoomProps, Same, SlideContext, trusted, use_desk, use_fetched, use_key,
    use_window_event,
};
pub use list::ListForm;
pub use menu::{Examples, Menu, use_close, use_close_once_edited};
pub use problem::Problem;
pub use progress::StudyProgress;
pub use select::{Select, names};
pub use stage::Stage;
pub use terms::Definition;
pub use transport::{Jump, Transport, UndoButton};
pub use worker::{Heard, use_worker};
