use super::{Example, Progress};
use crate::{
    figure::Camera,
    link::{Display, Hide, LinkError, Query, View},
};

/// What the controls around a scene show, in any room. With the scene it is all that a room's view is given.
#[derive(Clone, Debug, PartialEq)]
pub struct Desk {
    pub room: &'static str,
    pub examples: &'static [Example],
    pub display: Display,
    /// What `display` still covers.
    pub covered: Hide,
    pub camera: Option<(View, Camera)>,
    pub setting: Setting,
    /// Whether a step past either end turns the lesson's slide.
    pub turns_slides: bool,

    /// Text that stands in fields in place of the scenario's own.
    pub drafts: Query,
    pub problem: Option<LinkError>,
    pub progress: Option<Progress>,
    pub study: Option<StudyStatus>,

    pub at: u32,
    pub is_at_end: bool,
    pub playing: bool,
    /// Its place in [`SPEEDS`](super::SPEEDS).
    pub speed: usize,
    pub undo: Option<Undoable>,
    pub can_redo: bool,

    /// Counts the links that have been opened. Whatever a widget remembers lasts for one visit.
    pub visit: u32,
    /// Whether the visit goes on where the room was left.
    pub has_returned: bool,
    /// Counts the edits that have been made.
    pub edits: u32,
}

/// Where a scenario is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Room,
    /// Beside a slide's text, with all its panels.
    Slide,
    /// Beside a course's text, which says what to show at each click.
    Illustration,
    /// In a homework.
    Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyStatus {
    Running,
    Stopped,
    Failed(String),
    Done,
}

/// What Undo would take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undoable {
    Edit,
    /// The opening of another link in the same room.
    Opening,
}

impl Desk {
    /// The camera of `view`.
    pub fn camera_of(&self, view: View) -> Camera {
        self.camera.filter(|(aimed, _)| *aimed == view).map(|(_, camera)| camera).unwrap_or_default()
    }
}
