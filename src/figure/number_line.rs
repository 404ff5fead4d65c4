//! Languages as rows over the number line. It has room for a few dozen numbers, so it shows those around what matters.

use super::{
    Anchor, Columns, Figure, Mark, Part, Path, Point, Rect, Role, Shape, Size, Thing, fitted, mono_width, text_width,
};
use crate::{
    engine::{countable::Set, cube::Word},
    text::{clipped, language_name},
};

/// The least and the greatest height of a row.
const ROW: (f32, f32) = (21.0, 84.0);
/// On a phone a name has room only above its row, which is then at least this high.
const STACKED: f32 = 38.0;
const FLAG: f32 = 19.0;

/// No line has more columns.
pub const MOST_WANTED: usize = 64;

pub struct Row<'a> {
    /// From 0.
    pub place: usize,
    pub name: String,
    pub set: &'a Set,
    pub dimmed: bool,
    pub background: Role,
    /// A ring on one of its numbers.
    pub pointer: Option<(u64, Role)>,
    /// One for each of the headings.
    pub notes: Vec<(String, Role)>,
}

/// What is known of one number.
pub struct Number {
    pub label: String,
    pub seen: bool,
    /// Its probability and its share of the sample, where there are any.
    pub bars: Option<(f64, f64)>,
    /// Its accessible name, if it can be clicked.
    pub name: Option<String>,
}

pub struct NumberLine<'a> {
    /// The numbers to show if there is room, the most wanted first.
    pub wanted: Vec<u64>,
    /// Those that the viewer has chosen in their place.
    pub held: Option<&'a Columns>,
    pub number: &'a dyn Fn(u64) -> Number,
    /// Tags under the numbers: the number, the text, and the fill.
    pub flags: Vec<(u64, String, Role)>,
    /// To the right of the rows, each with its width.
    pub headings: Vec<(&'static str, f32)>,
    pub pointed: Option<Thing>,
}

/// `count` of the places below `limit`, ascending: `wanted`, and then ever wider neighbourhoods of them.
pub fn around(wanted: &[u64], count: usize, limit: u64) -> Vec<u64> {
    let mut chosen: Vec<u64> = Vec::new();
    for reach in 0..=count as u64 {
        for place in wanted.iter().flat_map(|&centre| [centre.saturating_sub(reach), centre + reach]) {
            if let (Err(slot), true) = (chosen.binary_search(&place), chosen.len() < count && place < limit) {
                chosen.insert(slot, place);
            }
        }
    }
    chosen
}

/// Where the rows and the numbers go.
struct Layout {
    size: Size,
    top: f32,
    bottom: f32,
    /// Of one row.
    height: f32,
    /// Whether a row has its name above it.
    stacked: bool,
    type_size: f32,
    /// The characters that a name has room for.
    name_room: usize,
    /// Where the headings start.
    right: f32,
    pitch: f32,
    /// Ascending, each with the middle of its column.
    numbers: Vec<(u64, f32, Number)>,
}

impl Layout {
    fn x(&self, number: u64) -> Option<f32> {
        self.numbers.iter().find(|entry| entry.0 == number).map(|entry| entry.1)
    }
}

impl NumberLine<'_> {
    fn head(&self, size: Size) -> f32 {
        if (self.number)(1).bars.is_some() { (0.2 * size.height).min(84.0) + 22.0 } else { 28.0 }
    }

    /// The height that the rows share.
    fn body(&self, size: Size) -> f32 {
        size.height - self.head(size) - FLAG * self.flags.len() as f32
    }

    /// How many rows fit.
    pub fn room(&self, size: Size) -> usize {
        ((self.body(size) / if size.is_narrow() { STACKED } else { ROW.0 }) as usize).clamp(1, 12)
    }

    /// A few rows are drawn large, each with its name above it. Many have their names to the left, if there is room.
    fn layout(&self, rows: &[Row], size: Size) -> Layout {
        let top = self.head(size);
        let tall = self.body(size) / rows.len().max(1) as f32;
        let narrow = size.is_narrow();
        let height = tall.min(ROW.1);
        let stacked = tall >= if narrow { STACKED } else { 46.0 };
        let type_size = if stacked && !narrow { 14.0 } else { 11.5 };
        let longest = rows.iter().map(|row| row.name.chars().count()).max().unwrap_or(0);
        let (left, name_room) = match (stacked, if narrow { 0 } else { longest.min((size.width / 30.0) as usize) }) {
            (true, _) => (0.0, ((size.width - 42.0) / mono_width(1, type_size)) as usize),
            (false, room) => (38.0 + mono_width(room, 12.0), room),
        };
        let right = size.width - self.headings.iter().map(|heading| heading.1).sum::<f32>();
        let wanted = self.held.map_or(&self.wanted[..], |held| &held.numbers);
        let widest =
            wanted.iter().take(MOST_WANTED).map(|&number| (self.number)(number + 9).label.chars().count()).max();
        let least_pitch = (mono_width(widest.unwrap_or(2), type_size) + 8.0).max(2.2 * type_size);
        let fitting = |pitch: f32| (((right - left - 8.0) / pitch) as usize).max(1);
        // Held columns may get a little tight, so long as they stay where they are.
        let count = match self.held.map(|held| held.numbers.len()) {
            Some(held) if held <= fitting(0.8 * least_pitch) => held,
            _ => fitting(least_pitch),
        };
        let pitch = (right - left - 8.0) / count as f32;
        let places = around(&wanted.iter().map(|number| number - 1).collect::<Vec<_>>(), count, u64::MAX);
        let column = |(column, place): (usize, u64)| {
            (place + 1, left + 4.0 + pitch * (column as f32 + 0.5), (self.number)(place + 1))
        };
        let numbers = places.into_iter().enumerate().map(column).collect();
        let bottom = top + height * rows.len() as f32;
        Layout { size, top, bottom, height, stacked, type_size, name_room, right, pitch, numbers }
    }

    pub fn draw(&self, rows: &[Row], size: Size, figure: &mut Figure) {
        let layout = self.layout(rows, size);
        let mut body = Mark::new("rows");
        figure.marks.push(self.backdrop(rows, &layout));
        self.columns(&layout, figure);
        for (row, place) in rows.iter().zip(0..) {
            let y = layout.top + layout.height * (place as f32 + 0.5) + if layout.stacked { 9.0 } else { 0.0 };
            let band = Rect::new(0.0, layout.top + layout.height * place as f32, size.width, layout.height);
            body.spot(band.grown(-9.0), [format!("l{}", row.place + 1)]);
            row.draw(&mut body, y, &layout);
            figure.description += &self.notes(&mut body, row, y, &layout);
        }
        for ((number, text, fill), place) in self.flags.iter().zip(0..) {
            // One whose number is out of view waits at that end.
            let end = if *number < layout.numbers[0].0 { 12.0 } else { layout.right };
            let x = layout.x(*number).unwrap_or(end);
            let y = layout.bottom + FLAG * (place as f32 + 0.55);
            let width = text_width(text, 12.0) + 14.0;
            let tag = Rect::new((x - 12.0).min(size.width - width), y - 8.5, width, 17.0);
            if layout.x(*number).is_some() {
                body.parts.insert(0, Part::still(Path::through([(x, layout.top), (x, y)]), Role::Axis));
            }
            body.add(tag.rounded(4.0), *fill);
            body.text((tag.centre().x, y), 12.0, Anchor::Middle, text, Role::Reversed);
        }
        figure.marks.push(body);
        figure.columns =
            Some(Columns { numbers: layout.numbers.iter().map(|entry| entry.0).collect(), pitch: layout.pitch });
    }

    /// The rows' backgrounds, a break wherever numbers are left out, and the headings.
    fn backdrop(&self, rows: &[Row], layout: &Layout) -> Mark {
        let &Layout { size, top, bottom, height, pitch, .. } = layout;
        let mut mark = Mark::new("backdrop");
        let mut breaks = Path::default();
        let mut edge = layout.right;
        for (row, place) in rows.iter().zip(0..) {
            let band = Rect::new(0.0, top + height * place as f32 + 1.0, size.width, height - 2.0);
            mark.add(band.rounded(6.0), row.background);
        }
        for pair in layout.numbers.windows(2).filter(|pair| pair[0].0 + 1 < pair[1].0) {
            breaks.polyline([top - 22.0, bottom].map(|y| (pair[1].1 - pitch / 2.0, y)));
        }
        mark.add(breaks, Role::Bound);
        for &(heading, width) in &self.headings {
            mark.text((edge + width / 2.0, top - 12.0), 12.0, Anchor::Middle, heading, Role::Note);
            edge += width;
        }
        mark
    }

    /// Each number with its bars, as something to point at from top to bottom.
    fn columns(&self, layout: &Layout, figure: &mut Figure) {
        let &Layout { top, bottom, pitch, type_size, .. } = layout;
        let bars = layout.numbers.iter().filter_map(|entry| entry.2.bars);
        let tallest = bars.fold(1e-9, |most: f64, bars| most.max(bars.0).max(bars.1));
        let bar = |value: f64, width: f32| {
            let tall = if value > 0.0 { ((top - 28.0) * (value / tallest) as f32).max(1.5) } else { 0.0 };
            Rect::new(-width / 2.0, top - 24.0 - tall, width, tall)
        };
        for &(number, x, ref known) in &layout.numbers {
            let thing = Some(Thing::Word(Word(number)));
            let at = Point { x, y: 0.0 };
            let mut mark = Mark { at, thing, label: known.name.clone(), ..Mark::new(format!("number {number}")) };
            let outline = if self.pointed == thing { Role::Pointed } else { Role::Invisible };
            mark.add(Rect::new(-pitch / 2.0, 1.5, pitch, bottom - 1.5).rounded(5.0), outline);
            mark.spot(
                Rect::new(-pitch / 2.0, top - 26.0, pitch, bottom - top + 26.0).grown(-7.0),
                [number.to_string()],
            );
            if let Some((mass, share)) = known.bars {
                mark.add(bar(mass, 0.8 * pitch), Role::WashFill);
                mark.add(bar(share, 0.36 * pitch), Role::AccentFill);
            }
            let (fill, ink) =
                if known.seen { (Role::AccentFill, Role::CodeReversed) } else { (Role::Invisible, Role::Code) };
            mark.add(Rect::around((0.0, top - 12.0), pitch - 3.0, 18.0).rounded(9.0), fill);
            mark.text((0.0, top - 12.0), type_size, Anchor::Middle, &known.label, ink);
            figure.marks.push(mark);
        }
    }

    /// Writes a row's notes under the headings, and returns the row in words.
    fn notes(&self, mark: &mut Mark, row: &Row, y: f32, layout: &Layout) -> String {
        let size = layout.type_size + 1.5;
        let mut edge = layout.right;
        let mut said = Vec::new();
        for ((text, role), (heading, width)) in row.notes.iter().zip(&self.headings) {
            // Two names go one above the other where the row is high enough.
            let lines: Vec<&str> = if layout.stacked { text.split(", ").collect() } else { vec![text] };
            for (line, place) in lines.iter().zip(0..) {
                let at = (edge + width / 2.0, y - size * (lines.len() - 1 - place) as f32);
                mark.text(at, fitted(line, width - 4.0, size), Anchor::Middle, *line, *role);
            }
            edge += width;
            if !text.is_empty() {
                said.push(format!("{heading} {text}"));
            }
        }
        let colon = if said.is_empty() { "" } else { ": " };
        format!(" Language {}, {}{colon}{}.", row.place + 1, row.name, said.join(", "))
    }
}

impl Row<'_> {
    /// Its name, a dot for each of its elements, and a cross for each seen number that it lacks.
    fn draw(&self, mark: &mut Mark, y: f32, layout: &Layout) {
        let radius = (0.3 * layout.pitch.min(layout.height)).min(10.0);
        let name_size = layout.type_size.max(12.0);
        let title = if layout.stacked { y - radius - 13.0 } else { y };
        let name = if layout.name_room == 0 { String::new() } else { clipped(&self.name, layout.name_room) };
        if layout.stacked {
            // Guide lines pass behind it.
            let behind = if self.background == Role::Invisible { Role::PaperFill } else { self.background };
            mark.add(Rect::new(3.0, title - 7.5, 36.0 + mono_width(name.chars().count(), name_size), 15.0), behind);
        }
        let roles = if self.dimmed { (Role::Note, Role::CodeMuted) } else { (Role::Strong, Role::Code) };
        mark.text((4.0, title), layout.type_size + 2.0, Anchor::Start, language_name(self.place), roles.0);
        mark.text((38.0, title), name_size, Anchor::Start, name, roles.1);

        let mut lacking = Path::default();
        for &(number, x, ref known) in &layout.numbers {
            let at = Point { x, y };
            match (self.set.contains(number), known.seen) {
                (false, true) => lacking.cross(at, 0.55 * radius),
                (false, false) => {}
                _ if self.dimmed => mark.add(Shape::circle(at, 0.7 * radius), Role::FaintFill),
                (true, seen) => mark.add(Shape::circle(at, radius), if seen { Role::Marked } else { Role::Unmarked }),
            }
        }
        mark.add(lacking, Role::BadStroke);
        if let Some((x, role)) = self.pointer.and_then(|(number, role)| Some((layout.x(number)?, role))) {
            mark.add(Shape::circle((x, y), radius + 3.0), role);
        }
    }
}
