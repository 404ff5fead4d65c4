//! State to shapes. A [`Figure`] is drawn by the page and by every export alike; its layout measures no text.

pub mod accounts;
pub mod bit_rows;
pub mod cells;
pub mod cheer;
pub mod coins;
mod focus;
pub mod lattice;
pub mod legend;
mod light;
pub mod number_line;
pub mod picks;
pub mod plot;
pub mod readout;
mod shape;
pub mod style;
pub mod write;

use std::rc::Rc;

pub use focus::{Camera, Columns, Focus, Thing};
pub use light::Spot;
pub use shape::{Anchor, Path, Point, Rect, Segment, Shape, Size, fitted, mono_width, text_width};
pub use style::Role;

/// How a mark or a part comes into view. Exports show the end state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Still,
    /// Slides in, and glides when its place changes.
    Enter,
    /// Slides off; exports leave it out.
    Leave,
    Drop,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub shape: Shape,
    pub role: Role,
    pub motion: Motion,
}

impl Part {
    pub fn still(shape: impl Into<Shape>, role: Role) -> Self {
        Part { shape: shape.into(), role, motion: Motion::Still }
    }
}

/// Shapes that move and are clicked together, placed relative to `at`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mark {
    /// The same from moment to moment for the same thing.
    pub key: String,
    pub at: Point,
    pub parts: Vec<Part>,
    pub motion: Motion,
    /// What pointing at it points at.
    pub thing: Option<Thing>,
    /// Its accessible name. Having one makes it a button.
    pub label: Option<String>,
    pub pressed: Option<bool>,
    pub spots: Vec<Spot>,
}

impl Mark {
    pub fn new(key: impl Into<String>) -> Self {
        Mark { key: key.into(), ..Mark::default() }
    }

    pub fn add(&mut self, shape: impl Into<Shape>, role: Role) {
        self.parts.push(Part::still(shape, role));
    }

    /// The parts that leave ink on paper.
    pub fn visible_parts(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| match &part.shape {
            Shape::Path(path) => !path.0.is_empty(),
            Shape::Text { text, .. } => !text.is_empty(),
            _ => part.role != Role::Invisible,
        })
    }

    /// Text whose middle is at height `y`.
    pub fn text(&mut self, (x, y): (f32, f32), size: f32, anchor: Anchor, text: impl Into<String>, role: Role) {
        self.add(Shape::Text { at: Point { x, y: y + 0.36 * size }, size, anchor, text: text.into() }, role);
    }
}

/// What lies under a point of a figure that has too many things to give each a mark.
pub type Picker = Rc<dyn Fn(Point) -> Option<Thing>>;

#[derive(Clone, Default)]
pub struct Figure {
    pub size: Size,
    /// Under the marks. The page paints them on a canvas.
    pub cells: Vec<cells::Cells>,
    /// Back to front.
    pub marks: Vec<Mark>,
    /// The figure in words, for those who cannot see it.
    pub description: String,
    pub picker: Option<Picker>,
    /// Whether a first tap on a word only chooses it, so that a double one is meant.
    pub takes_two_taps: bool,
    /// Where it can be zoomed: the area that the camera moves, and where the arrow keys start from.
    pub zoomable: Option<(Rect, Point)>,
    /// Where it is a number line, which can be moved.
    pub columns: Option<Columns>,
}

impl Figure {
    pub const CAPTION: f32 = 26.0;

    pub fn new(size: Size, description: String) -> Self {
        Figure { size, description, ..Figure::default() }
    }

    /// Lines of text in the middle of an empty figure.
    pub fn notice(size: Size, text: &str) -> Self {
        let mut figure = Figure::new(size, text.into());
        let mut mark = Mark::new("notice");
        let lines = crate::text::wrapped(text, (size.width / text_width("n", 13.5)) as usize);
        for (row, line) in lines.iter().enumerate() {
            let y = size.height / 2.0 + 22.0 * (row as f32 - (lines.len() - 1) as f32 / 2.0);
            mark.text((size.width / 2.0, y), 15.0, Anchor::Middle, line, Role::Note);
        }
        figure.marks.push(mark);
        figure
    }

    /// A line along the bottom, shrunk if need be. It takes [`Figure::CAPTION`] of the height.
    pub fn caption(&mut self, text: &str) {
        let mut mark = Mark::new("caption");
        let size = fitted(text, self.size.width, 15.0);
        mark.text((self.size.width / 2.0, self.size.height - 12.0), size, Anchor::Middle, text, Role::Note);
        self.marks.push(mark);
    }

    /// The button nearest to mark number `from` in `direction`. Left and right follow the order of reading.
    pub fn neighbour(&self, from: usize, direction: Point) -> Option<usize> {
        let start = self.marks.get(from)?.at;
        let mut buttons = self.marks.iter().enumerate().filter(|(_, mark)| mark.label.is_some());
        let found = match direction.x {
            ..0.0 => buttons.rfind(|button| button.0 < from),
            0.0 => {
                let ahead = |mark: &Mark| (mark.at.y - start.y) * direction.y;
                let cost = |mark: &Mark| (20.0 * ahead(mark) + (mark.at.x - start.x).abs()) as u32;
                buttons.filter(|button| ahead(button.1) > 1.0).min_by_key(|button| cost(button.1))
            }
            _ => buttons.find(|button| button.0 > from),
        };
        found.map(|button| button.0)
    }

    /// The visible cells as one path for each role.
    pub fn cell_paths(&self) -> Vec<(Path, Role)> {
        let mut paths: Vec<(Path, Role)> = Vec::new();
        for (rect, role) in self.cells.iter().flat_map(|cells| cells.runs(self.size.width, self.size.height)) {
            let place = paths.iter().position(|path| path.1 == role).unwrap_or(paths.len());
            paths.extend((place == paths.len()).then(|| (Path::default(), role)));
            paths[place].0.rect(rect);
        }
        paths
    }

    /// Both can still be pointed at.
    pub fn side_by_side(left: Figure, right: Figure) -> Self {
        let edge = left.size.width;
        let mut figure = Figure::new(Size { width: edge + right.size.width, ..left.size }, String::new());
        let pickers = [left.picker.clone(), right.picker.clone()];
        figure.picker = Some(Rc::new(move |point| match point.x < edge {
            true => pickers[0].as_ref()?(point),
            false => pickers[1].as_ref()?(Point { x: point.x - edge, ..point }),
        }));
        figure.inset("left", Point::default(), left);
        figure.inset("right", Point { x: edge, y: 0.0 }, right);
        figure
    }

    /// Draws `other` inside this one, its corner at `corner`.
    pub fn inset(&mut self, name: &str, corner: Point, other: Figure) {
        self.description = [self.description.as_str(), &other.description].join(" ").trim().into();
        self.marks.extend(other.marks.into_iter().map(|mark| Mark {
            key: format!("{name} {}", mark.key),
            at: Point { x: mark.at.x + corner.x, y: mark.at.y + corner.y },
            ..mark
        }));
    }
}
