//! The theorems' conditions as a checklist.

use crate::{
    figure::{Anchor, Figure, Mark, Path, Point, Role, Size},
    rooms::agnostic::{Seen, narration},
    text::wrapped,
};

/// These three are in type sizes.
const CHARACTER_WIDTH: f32 = 0.53;
const LINE_HEIGHT: f32 = 1.3;
const GAP: f32 = 0.4;

pub fn draw(seen: &Seen, size: Size) -> Figure {
    if seen.judging_law().is_none() {
        return Figure::notice(size, "The conditions are covered.");
    }
    let lines = narration::conditions(seen);
    if lines.is_empty() {
        return Figure::notice(size, "Checking…");
    }
    let rows =
        |text: &str, type_size: f32| wrapped(text, ((size.width - 24.0) / (CHARACTER_WIDTH * type_size)) as usize);
    let fits = |&type_size: &f32| {
        let heights = lines.iter().map(|(_, text)| LINE_HEIGHT * rows(text, type_size).len() as f32 + GAP);
        heights.sum::<f32>() * type_size <= size.height
    };
    let type_size = [15.0, 14.0, 13.0, 12.0].into_iter().find(fits).unwrap_or(11.0);

    let mut mark = Mark::new("conditions");
    let mut y = 12.0;
    for (holds, text) in &lines {
        let mut sign = Path::default();
        match holds {
            Some(true) => sign.tick(Point { x: 9.0, y }, 5.5),
            Some(false) => sign.cross(Point { x: 9.0, y }, 4.5),
            None => {}
        }
        mark.add(sign, if *holds == Some(true) { Role::GoodRing } else { Role::BadRing });
        for row in rows(text, type_size) {
            mark.text((22.0, y), type_size, Anchor::Start, row, if holds.is_some() { Role::Label } else { Role::Note });
            y += LINE_HEIGHT * type_size;
        }
        y += GAP * type_size;
    }
    Figure { marks: vec![mark], ..Figure::new(size, lines.into_iter().map(|(_, text)| text + " ").collect()) }
}
