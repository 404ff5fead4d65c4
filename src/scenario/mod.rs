//! What every room has in common. A room implements [`Room`], and in return gets links, undo, the worker, the stage and
//! every export.

mod command;
mod desk;
mod job;
mod prepared;
mod report;
mod room;
mod scene;
mod sentence;
mod table;
pub mod terms;
mod workshop;

pub use command::{Command, SPEEDS};
pub use desk::{Desk, Setting, StudyStatus, Undoable};
pub use job::{Export, Findings, Format, Job, Packed, Reply};
pub use prepared::Prepared;
pub use report::{Integer, JsonLines, Options, ReportError, Rows};
pub use room::{Change, Effects, Example, Group, Inner, Landmark, Look, Moments, Room, Way};
pub use scene::{Scene, Tick, Timeline};
pub use sentence::{Sentence, Tone, short_word};
pub use table::{Cell, Csv, Table, as_text};
pub use workshop::{Answer, Cache, Clock, Progress, Timer, Unready, Workshop};

/// Of the terms in static/glossary.md, by the build script.
pub static SPELLINGS: &[(&str, usize)] = include!(concat!(env!("OUT_DIR"), "/terms.rs"));
