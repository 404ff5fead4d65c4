//! What the viewer is looking at.

use serde::{Deserialize, Serialize};

use super::{Point, Rect};
use crate::engine::cube::Word;

/// Something that can be pointed at in one figure and lit up in the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Word(Word),
    Moment(u32),
    /// A stack or a row of a figure, by its place.
    Item(u32),
}

/// Magnifies a figure about its top left corner, then shifts it by fractions of its size.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    pub zoom: f32,
    shift: Point,
}

impl Default for Camera {
    fn default() -> Self {
        Camera { zoom: 1.0, shift: Point::default() }
    }
}

impl Camera {
    /// Enough to read a word at n = 20 on a phone.
    const MAX_ZOOM: f32 = 400.0;

    /// Where `area`, which fills the view at first, is now.
    pub fn place(self, area: Rect) -> Rect {
        let (x, y) = (area.x + self.shift.x * area.width, area.y + self.shift.y * area.height);
        Rect { x, y, width: area.width * self.zoom, height: area.height * self.zoom }
    }

    /// Keeps the point `about` where it is.
    pub fn zoomed(self, factor: f32, about: Point, area: Rect) -> Self {
        let zoom = (self.zoom * factor).clamp(1.0, Self::MAX_ZOOM);
        let placed = self.place(area);
        let growth = zoom / self.zoom - 1.0;
        Camera { zoom, ..self }.moved((placed.x - about.x) * growth, (placed.y - about.y) * growth, area)
    }

    /// Never so far that the view leaves the figure.
    pub fn moved(self, dx: f32, dy: f32, area: Rect) -> Self {
        let within = |shift: f32| shift.max(1.0 - self.zoom).min(0.0);
        Camera {
            shift: Point { x: within(self.shift.x + dx / area.width), y: within(self.shift.y + dy / area.height) },
            ..self
        }
    }
}

/// What the viewer is looking at. It lasts no longer than the look, so it is in no link.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Focus {
    pub pointed: Option<Thing>,
    /// Singled out by a long press or by typing it.
    pub chosen: Option<Thing>,
    pub camera: Camera,
}
