//! Geometry, in CSS pixels, with y downwards.

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl From<(f32, f32)> for Point {
    fn from((x, y): (f32, f32)) -> Self {
        Point { x, y }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

impl Size {
    /// As on a phone.
    pub fn is_narrow(self) -> bool {
        self.width < 480.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Rect { x, y, width, height }
    }

    pub fn around(centre: impl Into<Point>, width: f32, height: f32) -> Self {
        let centre = centre.into();
        Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        Point { x: self.x + self.width / 2.0, y: self.y + self.height / 2.0 }
    }

    pub fn grown(self, margin: f32) -> Self {
        Rect::around(self.centre(), self.width + 2.0 * margin, self.height + 2.0 * margin)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn rounded(self, radius: f32) -> Shape {
        Shape::Rect(self, radius.min(self.width.min(self.height) / 2.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    Close,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub Vec<Segment>);

impl Path {
    pub fn through<P: Into<Point>>(points: impl IntoIterator<Item = P>) -> Self {
        let mut path = Path::default();
        path.polyline(points);
        path
    }

    pub fn polyline<P: Into<Point>>(&mut self, points: impl IntoIterator<Item = P>) {
        let segment = |(index, point): (usize, P)| if index == 0 { Segment::Move } else { Segment::Line }(point.into());
        self.0.extend(points.into_iter().enumerate().map(segment));
    }

    pub fn polygon<P: Into<Point>>(&mut self, points: impl IntoIterator<Item = P>) {
        self.polyline(points);
        self.0.push(Segment::Close);
    }

    pub fn rect(&mut self, rect: Rect) {
        self.polygon([
            (rect.x, rect.y),
            (rect.right(), rect.y),
            (rect.right(), rect.bottom()),
            (rect.x, rect.bottom()),
        ]);
    }

    /// A triangle that points down from `top`.
    pub fn down(top: Point, reach: f32) -> Self {
        let mut path = Path::default();
        path.polygon([(top.x - reach, top.y), (top.x + reach, top.y), (top.x, top.y + 1.7 * reach)]);
        path
    }

    /// An ×.
    pub fn cross(&mut self, Point { x, y }: Point, reach: f32) {
        self.polyline([(x - reach, y - reach), (x + reach, y + reach)]);
        self.polyline([(x - reach, y + reach), (x + reach, y - reach)]);
    }

    /// A ✓.
    pub fn tick(&mut self, Point { x, y }: Point, reach: f32) {
        self.polyline([(x - reach, y), (x - 0.3 * reach, y + 0.75 * reach), (x + reach, y - 0.75 * reach)]);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// With the radius of its corners.
    Rect(Rect, f32),
    /// Inscribed in the rectangle.
    Ellipse(Rect),
    Path(Path),
    /// `at` is on the baseline.
    Text {
        at: Point,
        size: f32,
        anchor: Anchor,
        text: String,
    },
}

impl Shape {
    pub fn circle(centre: impl Into<Point>, radius: f32) -> Self {
        Shape::Ellipse(Rect::around(centre, 2.0 * radius, 2.0 * radius))
    }
}

impl From<Path> for Shape {
    fn from(path: Path) -> Self {
        Shape::Path(path)
    }
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        Shape::Rect(rect, 0.0)
    }
}

/// Exact for the monospaced font.
pub fn mono_width(characters: usize, size: f32) -> f32 {
    0.6 * size * characters as f32
}

/// An estimate for the proportional font.
pub fn text_width(text: &str, size: f32) -> f32 {
    let advance = |character| match character {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '·' => 0.28,
        'f' | 'r' | 't' | '(' | ')' | '⁰'..='₉' | '¹' | '²' | '³' => 0.39,
        'm' | 'w' | 'M' | 'W' | '→' => 0.88,
        _ => 0.61,
    };
    size * text.chars().map(advance).sum::<f32>()
}

/// The largest type size, up to `most`, at which `text` fits in `width`.
pub fn fitted(text: &str, width: f32, most: f32) -> f32 {
    (width / text_width(text, 1.0)).min(most)
}
