use super::{Anchor, Figure, Mark, Point, Rect, Role, Shape, Size, text_width};

/// The sample beside a legend's text.
#[derive(Clone, Copy)]
pub enum Swatch {
    Pill(Role),
    Box(Role),
    Dot(Role),
    Line(Role),
    /// The ✓ badge.
    Tick,
    /// An upper limit.
    Down,
}

const SIZE: f32 = 13.0;
const ROW: f32 = 20.0;
const SWATCH: f32 = 22.0;
const GAP: f32 = 16.0;

/// A key along the bottom of a figure, on as many lines as it needs.
pub struct Legend {
    rows: Vec<Vec<(Swatch, String)>>,
    size: Size,
}

fn width(entries: &[(Swatch, String)]) -> f32 {
    entries.iter().map(|entry| SWATCH + 5.0 + text_width(&entry.1, SIZE) + GAP).sum::<f32>() - GAP
}

impl Legend {
    pub fn new<T: Into<String>>(entries: impl IntoIterator<Item = (Swatch, T)>, size: Size) -> Self {
        let mut rows: Vec<Vec<(Swatch, String)>> = Vec::new();
        for entry in entries.into_iter().map(|(swatch, text)| [(swatch, text.into())]) {
            match rows.last_mut() {
                Some(row) if width(row) + GAP + width(&entry) <= size.width => row.extend(entry),
                _ => rows.push(entry.into()),
            }
        }
        Legend { rows, size }
    }

    /// The room left above it.
    pub fn rest(&self) -> Size {
        Size { height: (self.size.height - ROW * self.rows.len() as f32 - 4.0).max(1.0), ..self.size }
    }

    pub fn draw(self, figure: &mut Figure) {
        let mut mark = Mark::new("legend");
        let top = self.rest().height;
        mark.add(Rect::new(0.0, top, self.size.width, self.size.height - top), Role::PaperFill);
        for (index, row) in self.rows.iter().enumerate() {
            let mut x = (self.size.width - width(row)) / 2.0;
            let y = top + 4.0 + ROW * (index as f32 + 0.5);
            for entry in row {
                let frame = Rect::new(x, y - 7.0, SWATCH, 14.0);
                match entry.0 {
                    Swatch::Pill(role) => mark.add(frame.rounded(7.0), role),
                    Swatch::Box(role) => mark.add(frame.rounded(2.0), role),
                    Swatch::Dot(role) => mark.add(Shape::circle((x + SWATCH - 7.0, y), 6.5), role),
                    Swatch::Line(role) => mark.add(super::Path::through([(x, y), (x + SWATCH, y)]), role),
                    Swatch::Down => {
                        mark.add(super::Path::down(Point { x: x + SWATCH - 7.0, y: y - 4.0 }, 5.0), Role::Note)
                    }
                    Swatch::Tick => tick_badge(&mut mark, Point { x: x + SWATCH - 7.0, y }, 7.0),
                }
                mark.text((x + SWATCH + 5.0, y), SIZE, Anchor::Start, &entry.1, Role::Note);
                x += width(std::slice::from_ref(entry)) + GAP;
            }
        }
        figure.marks.push(mark);
    }
}

/// A ✓ in a disc.
pub fn tick_badge(mark: &mut Mark, centre: Point, radius: f32) {
    let mut tick = super::Path::default();
    tick.tick(centre, radius / 2.0);
    mark.add(Shape::circle(centre, radius), Role::GoodFill);
    mark.add(tick, Role::Sign);
}
