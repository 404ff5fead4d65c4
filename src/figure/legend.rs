use super::{Anchor, Figure, Mark, Point, Rect, Role, Shape, Size, Thing, text_width};

/// The sample beside a legend's text.
#[derive(Clone, Copy)]
pub enum Swatch {
    Pill(Role),
    Box(Role),
    Dot(Role),
    Line(Role),
    /// The ✓ badge.
    Tick,
    Cross,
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
    pitch: f32,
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
        Legend { rows, size, pitch: ROW }
    }

    /// With lines high enough to tap.
    pub fn roomy(self) -> Self {
        Legend { pitch: 26.0, ..self }
    }

    /// The room left above it.
    pub fn rest(&self) -> Size {
        Size { height: (self.size.height - self.pitch * self.rows.len() as f32 - 4.0).max(1.0), ..self.size }
    }

    /// Each entry, with the left end of its line.
    fn placed(&self) -> impl Iterator<Item = (&(Swatch, String), Point)> {
        self.rows.iter().zip(0..).flat_map(|(row, index)| {
            let y = self.rest().height + 4.0 + self.pitch * (index as f32 + 0.5);
            row.iter().scan((self.size.width - width(row)) / 2.0, move |x, entry| {
                let at = Point { x: *x, y };
                *x += width(std::slice::from_ref(entry)) + GAP;
                Some((entry, at))
            })
        })
    }

    pub fn draw(self, figure: &mut Figure) {
        let mut mark = Mark::new("legend");
        let top = self.rest().height;
        mark.add(Rect::new(0.0, top, self.size.width, self.size.height - top), Role::PaperFill);
        for ((swatch, name), Point { x, y }) in self.placed() {
            draw_swatch(&mut mark, *swatch, x, y);
            mark.text((x + SWATCH + 5.0, y), SIZE, Anchor::Start, name, Role::Note);
        }
        figure.marks.push(mark);
    }

    /// As a button for each entry, which stands for a thing and is on or off.
    pub fn draw_switches(self, figure: &mut Figure, switches: impl Iterator<Item = (Thing, bool)>) {
        for ((entry, at), (thing, is_on)) in self.placed().zip(switches) {
            let (swatch, name) = entry;
            let label = Some(format!("The series {name}"));
            let mut mark =
                Mark { at, thing: Some(thing), label, pressed: Some(is_on), ..Mark::new(format!("series {name}")) };
            let frame =
                Rect::new(-5.0, 1.0 - self.pitch / 2.0, width(std::slice::from_ref(entry)) + 10.0, self.pitch - 2.0);
            mark.add(frame.rounded(6.0), if is_on { Role::MistFill } else { Role::PaperFill });
            if is_on {
                draw_swatch(&mut mark, *swatch, 0.0, 0.0);
            } else {
                mark.text((SWATCH - 2.0, 0.0), SIZE, Anchor::End, "+", Role::Note);
            }
            mark.text((SWATCH + 5.0, 0.0), SIZE, Anchor::Start, name, if is_on { Role::Label } else { Role::Note });
            figure.marks.push(mark);
        }
    }
}

fn draw_swatch(mark: &mut Mark, swatch: Swatch, x: f32, y: f32) {
    let frame = Rect::new(x, y - 7.0, SWATCH, 14.0);
    match swatch {
        Swatch::Pill(role) => mark.add(frame.rounded(7.0), role),
        Swatch::Box(role) => mark.add(frame.rounded(2.0), role),
        Swatch::Dot(role) => mark.add(Shape::circle((x + SWATCH - 7.0, y), 6.5), role),
        Swatch::Line(role) => mark.add(super::Path::through([(x, y), (x + SWATCH, y)]), role),
        Swatch::Down => mark.add(super::Path::down(Point { x: x + SWATCH - 7.0, y: y - 4.0 }, 5.0), Role::Note),
        Swatch::Cross => {
            let mut cross = super::Path::default();
            cross.cross(Point { x: x + SWATCH - 7.0, y }, 4.5);
            mark.add(cross, Role::BadStroke);
        }
        Swatch::Tick => tick_badge(mark, Point { x: x + SWATCH - 7.0, y }, 7.0),
    }
}

/// A ✓ in a disc.
pub fn tick_badge(mark: &mut Mark, centre: Point, radius: f32) {
    let mut tick = super::Path::default();
    tick.tick(centre, radius / 2.0);
    mark.add(Shape::circle(centre, radius), Role::GoodFill);
    mark.add(tick, Role::Sign);
}
