use super::Landmark;
use crate::{
    figure::{Point, Rect},
    link::{Cover, View},
};

/// Of Play, in moments a second.
pub const SPEEDS: [f64; 8] = [0.5, 1.0, 3.0, 10.0, 60.0, 1e3, 1e4, 1e5];

/// What the user can do in any room. It says what was done, and never what the result should be: that is worked out
/// from the state as it is on arrival, however old the drawing that was clicked.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// The field of a key now holds this text.
    Type(String, String),
    /// Typing has paused, so the text is tried. It stays in its field as typed.
    Try,
    /// The field is left.
    Commit,
    /// Types and commits, as a button that mends a formula does.
    Set(String, String),
    /// Puts the problem away, and with it any text that caused it.
    Dismiss,
    /// Shows a problem that the page itself has met.
    Refuse(String),

    Seek(u32),
    /// By so many moments.
    Shift(i32),
    /// What a clicker's "next" does: reveal one thing, or else step, or else turn the slide.
    Forward,
    /// Undoes one `Forward`.
    Backward,
    /// Does every `Forward` up to the one that would turn the slide.
    Conclude,
    /// To the end of the timeline.
    End,
    /// To so many times the moment.
    Multiply(u32),
    Find(Landmark),

    Play,
    Pause,
    PlayOrPause,
    /// By its place in [`SPEEDS`].
    Speed(usize),
    Faster,
    Slower,
    /// So many milliseconds of play have passed.
    Tick(f64),

    Undo,
    Redo,
    /// Gives up what is being computed, keeping as much as is done.
    Stop,
    StopStudy,
    RestartStudy,

    /// Shows a view in the panel that has it.
    Show(View),
    Cover(Cover, bool),
    RevealLanguage,
    /// The output and the verdict.
    RevealAnswer,
    Present(bool),
    /// Moves the camera over `area` of a view: it magnifies `about` a point, and then shifts.
    Aim {
        view: View,
        area: Rect,
        factor: f32,
        about: Point,
        shift: Point,
    },
}

impl Command {
    /// Whether it must meet the scenario with all that was done before it. The others take effect at once.
    pub fn needs_the_scenario(&self) -> bool {
        use Command::*;
        self.pauses() && *self != Stop
            || matches!(self, Try | Commit | Set(..) | Play | Show(_) | Cover(..) | RevealLanguage | RevealAnswer)
    }

    /// Whether it ends Play.
    pub fn pauses(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Seek(_) | Shift(_) | Forward | Backward | Conclude | End | Multiply(_) | Find(_) | Undo | Redo | Stop
        )
    }
}
