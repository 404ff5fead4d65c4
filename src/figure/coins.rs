//! The board: the number m as a stack of m + 1 coins, or as a number. Both rooms that have a board draw it here.

use super::{Anchor, Mark, Motion, Path, Point, Rect, Role, Segment, Shape, Thing, fitted, mono_width};
use crate::text::{brief, grouped};

/// One stack, or a group of equal ones.
#[derive(Clone, Debug, Default)]
pub struct Column {
    pub key: String,
    pub height: u32,
    pub count: u64,
    /// How many of them are about to be erased.
    pub doomed: u64,
    /// Its top coin has just been made.
    pub raised: bool,
    /// It has just been erased, and slides off.
    pub gone: bool,
    /// It is not on the board, and is drawn in outline under this heading.
    pub ghost: Option<String>,
    /// It cannot be erased.
    pub pinned: bool,
    pub pointed: bool,
    /// The game on record erases it next.
    pub goes_next: bool,
    /// Written under it.
    pub caption: Option<String>,
    pub thing: Option<Thing>,
    /// Its accessible name, if it is a button.
    pub label: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// Coins stamped with their costs.
    Coins,
    /// Only the gold ones are stamped.
    Gold,
    /// None is.
    Plain,
    Numbers,
}

/// A finger's width: no column is narrower, unless the board would not fit otherwise.
pub const NARROWEST: f32 = 48.0;

/// A taller stack is drawn with a break in it.
const MOST_COINS: u32 = 20;

struct Metrics {
    per_row: usize,
    pitch: f32,
    row_height: f32,
    coin_width: f32,
    thickness: f32,
    type_size: f32,
    /// The room under a stack.
    foot: f32,
}

impl Metrics {
    /// The fewest rows that leave each column wide enough, since heights are compared best on one shelf.
    fn best(columns: &[&Column], area: Rect, face: Face, widest: f32) -> Metrics {
        let coins = columns.iter().map(|column| column.height.min(MOST_COINS) + 1).max().unwrap_or(1) as f32;
        let caption = columns.iter().filter_map(|column| Some(column.caption.as_ref()?.chars().count())).max();
        let counted = columns.iter().any(|column| column.count > 1);
        let metrics = |rows: usize| {
            let per_row = columns.len().div_ceil(rows).max(1);
            let pitch = (area.width / per_row as f32).min(widest);
            let row_height = area.height / rows as f32;
            let type_size = (pitch * 0.26).min(row_height * 0.2).clamp(11.0, 36.0);
            let foot = if caption.is_some() || counted { 1.15 * type_size + 4.0 } else { 4.0 };
            let room = (row_height - foot - 1.4 * type_size).max(4.0);
            let coin_width = (0.84 * pitch).min(room / (0.24 + if face != Face::Numbers { 0.12 * coins } else { 0.3 }));
            let coin_width = coin_width.max(0.5 * pitch.min(room * 2.0));
            let thickness = (0.4 * coin_width).min((room - 0.24 * coin_width) / coins);
            Metrics { per_row, pitch, row_height, coin_width, thickness, type_size, foot }
        };
        let wanted = NARROWEST.max(mono_width(caption.unwrap_or(0), 11.5) + 6.0);
        let merit = |m: &Metrics| (m.pitch / wanted).min(1.0).powi(4) * m.pitch.min(0.62 * m.row_height);
        let options = || (1..=columns.len().clamp(1, 8)).map(metrics);
        let best = || options().reduce(|a, b| if merit(&b) > merit(&a) { b } else { a });
        options().find(|option| option.pitch >= wanted).or_else(best).expect("one row is an option")
    }
}

/// The columns in reading order, on as many rows as suits `area`, each at most `widest` wide.
pub fn board(columns: &[Column], area: Rect, face: Face, widest: f32) -> Vec<Mark> {
    let standing: Vec<&Column> = columns.iter().filter(|column| !column.gone).collect();
    let metrics = Metrics::best(&standing, area, face, widest);
    let tallest = standing.iter().map(|column| column.height.min(MOST_COINS) + 1).max().unwrap_or(1) as f32;
    let body = if face != Face::Numbers {
        tallest * metrics.thickness + 0.24 * metrics.coin_width
    } else {
        0.8 * metrics.pitch
    };
    let used = (body + metrics.foot + 1.4 * metrics.type_size + 8.0).min(metrics.row_height);
    let rows = standing.len().div_ceil(metrics.per_row).max(1);
    let mut place = 0;
    let mut mark = |column: &Column| {
        let index = place.min(standing.len().saturating_sub(1));
        place += usize::from(!column.gone);
        let row = index / metrics.per_row;
        let slot = index % metrics.per_row;
        let in_row = metrics.per_row.min(standing.len().max(1) - row * metrics.per_row);
        let x = area.centre().x + metrics.pitch * (slot as f32 - (in_row - 1) as f32 / 2.0);
        let y = area.centre().y + used * (row as f32 + 1.0 - rows as f32 / 2.0) - metrics.foot;
        draw(column, Point { x, y }, &metrics, used, face)
    };
    columns.iter().map(&mut mark).collect()
}

fn draw(column: &Column, at: Point, metrics: &Metrics, height: f32, face: Face) -> Mark {
    let Metrics { pitch, type_size, foot, .. } = *metrics;
    let motion = if column.gone { Motion::Leave } else { Motion::Enter };
    let pressed = column.label.as_ref().map(|_| column.doomed > 0);
    let mut mark =
        Mark { at, motion, thing: column.thing, label: column.label.clone(), pressed, ..Mark::new(&column.key) };
    let frame = Rect::new(-pitch / 2.0, foot - height, pitch, height);
    mark.add(frame.rounded(8.0), if column.doomed > 0 { Role::BlushFill } else { Role::Invisible });
    if column.pinned {
        mark.add(frame.grown(-1.5).rounded(3.0), Role::Maxterm);
    }
    let top = match face {
        Face::Numbers => number(&mut mark, column, (height - foot - 1.4 * type_size - 4.0).min(0.8 * pitch), pitch),
        _ => stack(&mut mark, column, metrics, face),
    };

    if !column.gone {
        name(&mut mark, column, metrics, face, top);
    }

    heading(&mut mark, column, metrics, face, top);
    if column.doomed > 0 {
        let mut cross = Path::default();
        cross.cross(Point { x: 0.0, y: top / 2.0 }, (0.2 * metrics.coin_width).min(16.0));
        mark.add(cross.clone(), Role::Halo);
        mark.add(cross, Role::BadRing);
    }
    let caption = match (column.count, column.doomed) {
        (..=1, _) => column.caption.clone().map(|caption| (caption, Role::Code)),
        (count, 0) => Some((format!("× {}", brief(count)), Role::Strong)),
        (count, doomed) => Some((format!("{} of {}", brief(doomed), brief(count)), Role::BadText)),
    };
    if let Some((caption, role)) = caption {
        let size = (0.8 * type_size).max(12.0).min((pitch - 4.0) / mono_width(caption.chars().count(), 1.0));
        mark.text((0.0, foot / 2.0), size, Anchor::Middle, caption, role);
    }
    if column.pointed {
        mark.add(frame.grown(-1.5).rounded(8.0), Role::Pointed);
    }
    mark
}

fn heading(mark: &mut Mark, column: &Column, metrics: &Metrics, face: Face, top: f32) {
    let (text, role) = match &column.ghost {
        Some(heading) => (heading.clone(), Role::Note),
        None if column.raised => {
            (format!("{} → {}", grouped(column.height - 1), grouped(column.height)), Role::BadText)
        }
        None if face == Face::Numbers => (String::new(), Role::Strong),
        None => (grouped(column.height), Role::Strong),
    };
    let size = fitted(&text, metrics.pitch * if column.pinned { 0.9 } else { 1.05 }, metrics.type_size);
    mark.text((0.0, top - 0.7 * metrics.type_size), size, Anchor::Middle, text, role);
    if let Some(part) = mark.parts.last_mut().filter(|_| column.raised) {
        part.motion = Motion::Drop;
    }
}

/// Lets the stack be lit, and its silver, its gold and its new coin.
fn name(mark: &mut Mark, column: &Column, metrics: &Metrics, face: Face, top: f32) {
    let width = if face != Face::Numbers { metrics.coin_width } else { 0.8 * metrics.pitch } - 4.0;
    let between = |high: f32, low: f32| Rect::new(-width / 2.0, high, width, low - high);
    let kinds = [("raised", column.raised), ("erased", column.goes_next)];
    let kinds = kinds.into_iter().filter(|(_, holds)| *holds).map(|(name, _)| name.into());
    mark.spot(between(top, 0.0), kinds.chain(column.caption.clone()).chain([format!("stack-{}", column.height)]));
    if face != Face::Numbers {
        // The coins from `low` up to `high`, by the faces that carry their costs.
        let coins = |low: u32, high: u32| {
            let level = |place: u32| -metrics.thickness * place.min(MOST_COINS + 1) as f32;
            between(level(high + 1) + 7.0, level(low) - 7.0)
        };
        mark.spot_part(coins(0, 0), "silver");
        if column.height > 0 {
            mark.spot_part(coins(1, column.height), "gold");
        }
        if column.raised {
            mark.spot_part(coins(column.height, column.height), "coin");
        }
        if column.raised && column.height > 1 {
            mark.spot_part(coins(1, column.height - 1), "older");
        }
    }
}

/// Returns the height of its top.
fn number(mark: &mut Mark, column: &Column, side: f32, pitch: f32) -> f32 {
    let tile = Rect::new(-0.4 * pitch, -side, 0.8 * pitch, side);
    let text = grouped(column.height);
    let plain = if column.ghost.is_some() { Role::Ghost } else { Role::Unknown };
    mark.add(tile.rounded(8.0), if column.raised { Role::GoldTop } else { plain });
    let size = fitted(&text, 0.65 * pitch, 0.7 * side);
    mark.text((0.0, -side / 2.0), size, Anchor::Middle, text, if column.raised { Role::Stamped } else { Role::Strong });
    -side
}

/// Returns the height of its top.
fn stack(mark: &mut Mark, column: &Column, metrics: &Metrics, face: Face) -> f32 {
    let shown = column.height.min(MOST_COINS);
    let rim = 0.12 * metrics.coin_width;
    let thickness = metrics.thickness;
    for place in 0..=shown {
        let level = if place < MOST_COINS / 2 { place } else { column.height - (shown - place) };
        let base = Point { x: 0.0, y: -rim - thickness * place as f32 };
        let first = mark.parts.len();
        let skipped = column.height > MOST_COINS && (MOST_COINS / 2 - 2..MOST_COINS / 2).contains(&place);
        let is_ghost = skipped || column.ghost.is_some() || column.doomed == column.count.max(1);
        coin(mark, base, metrics.coin_width, thickness, level, is_ghost);
        if face == Face::Coins || face == Face::Gold && level > 0 {
            stamp(mark, base, metrics.coin_width, thickness, level, is_ghost);
        }
        if column.raised && place == shown {
            mark.parts[first..].iter_mut().for_each(|part| part.motion = Motion::Drop);
        }
    }
    -2.0 * rim - thickness * (shown + 1) as f32
}

/// One coin of `level`, the middle of its underside at `base`. Level 0 is silver; the rest is gold.
pub fn coin(mark: &mut Mark, base: Point, width: f32, thickness: f32, level: u32, ghost: bool) {
    let radius = width / 2.0;
    let rim = 0.12 * width;
    let top = base.y - thickness + (0.1 * thickness).min(1.5);
    let point = |x: f32, y: f32| Point { x: base.x + x, y };
    // One cubic stands for the front half of the rim.
    let bulge = base.y + rim * 4.0 / 3.0;
    let mut side = Path::through([point(-radius, top), point(-radius, base.y)]);
    side.0.push(Segment::Curve([point(-radius, bulge), point(radius, bulge), point(radius, base.y)]));
    side.0.extend([Segment::Line(point(radius, top)), Segment::Close]);
    let roles = match level {
        _ if ghost => (Role::Ghost, Role::Ghost),
        0 => (Role::SilverSide, Role::SilverTop),
        _ => (Role::GoldSide, Role::GoldTop),
    };
    mark.add(side, roles.0);
    mark.add(Shape::Ellipse(Rect::around(point(0.0, top), width, 2.0 * rim)), roles.1);
}

/// Writes its cost on that coin, if there is room.
pub fn stamp(mark: &mut Mark, base: Point, width: f32, thickness: f32, level: u32, ghost: bool) {
    if thickness >= 10.0 && level <= MOST_COINS {
        let cost = grouped(1u32 << level.saturating_sub(1));
        let role = if ghost { Role::Note } else { Role::Stamped };
        let y = base.y + 0.12 * width - 0.45 * thickness;
        mark.text((base.x, y), (0.75 * thickness).min(0.22 * width).max(7.5), Anchor::Middle, cost, role);
    }
}
