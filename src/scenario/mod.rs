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
mod workshop;

pub use command::{Command, SPEEDS};
pub use desk::{Desk, StudyStatus, Undoable};
pub use job::{Export, Findings, Format, Job, Reply};
pub use prepared::Prepared;
pub use report::{Integer, JsonLines, Options, ReportError, Rows};
pub use room::{Change, Effects, Example, Landmark, Look, Moments, Room};
pub use scene::{Scene, Tick, Timeline};
pub use sentence::{Sentence, Tone, short_word};
pub use table::Csv;
pub use workshop::{Answer, Cache, Clock, Progress, Timer, Unready, Workshop};
