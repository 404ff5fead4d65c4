//! What the viewer is looking at.

use std::rc::Rc;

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
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    pub pointed: Option<Thing>,
    /// Singled out by a long press or by typing it.
    pub chosen: Option<Thing>,
    pub camera: Camera,
    /// Where the viewer has moved a number line, or is holding it still.
    pub columns: Option<Columns>,
}

/// The numbers that a number line shows, ascending.
#[derive(Clone, Debug, PartialEq)]
pub struct Columns {
    pub numbers: Rc<[u64]>,
    /// The width of one.
    pub pitch: f32,
}

impl Columns {
    /// So many columns further right, or left if that is negative. It stops at 1.
    pub fn moved(&self, by: i32) -> Self {
        let count = self.numbers.len();
        let steps = u64::from(by.unsigned_abs());
        let (first, last) = (self.numbers[0], self.numbers[count - 1]);
        let own = self.numbers.iter().copied();
        let numbers = if by < 0 {
            (first.saturating_sub(steps).max(1)..first).chain(own).take(count).collect()
        } else {
            own.chain(last + 1..=last + steps).skip(steps as usize).collect()
        };
        Columns { numbers, ..*self }
    }
}
