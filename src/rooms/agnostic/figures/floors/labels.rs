//! Theorem 3.1: a column for each point, a row for each label, and one pair in each column that can be drawn.

use super::{Choices, centred};
use crate::{
    engine::countable::agnostic::{Labelled, Law},
    figure::{
        Figure, Mark, Rect, Role, Size,
        legend::{Legend, Swatch},
    },
    rooms::agnostic::floors,
    text::{grouped, superscript},
};

const LINE: f32 = 20.0;
const LEAST_WIDTH: f32 = 44.0;
const MOST_COLUMNS: u64 = 10;

/// A lower cell has no text.
const LEAST_LETTERED: f32 = 14.0;

pub fn draw(choices: Choices, pairs: &Labelled, labels: u64, size: Size) -> Figure {
    let seen = choices.seen;
    let revealed = match seen.law() {
        Some(Law::Labelled(law)) if seen.guess().is_some() => Some(law),
        _ => None,
    };
    let chance = format!("the hidden pair, with chance 1/{labels}");
    let mut key = vec![(Role::AccentFill, "in the sample"), (Role::MistFill, "cannot be drawn")];
    key.push(if revealed.is_some() { (Role::GoodFill, "the hidden pair") } else { (Role::Glow, &chance) });
    let legend = Legend::new(key.into_iter().map(|(role, name)| (Swatch::Box(role), name)), size);
    let room = legend.rest();

    let left = 62.0;
    let columns = (((size.width - left) / LEAST_WIDTH) as u64).clamp(1, MOST_COLUMNS);
    let shown = |place| floors::shown_label(seen, pairs, place, labels);
    // A large sample has shown the first points, and the unseen ones must be in view.
    let first_unseen = (0..).find(|&place| shown(place).is_none()).expect("a sample is finite");
    let first = (first_unseen + columns / 2).saturating_sub(columns).min(first_unseen);
    let width = (size.width - left - LINE) / columns as f32;
    let height = ((room.height - 2.0 * LINE - Figure::CAPTION - 8.0) / labels as f32).min(72.0);
    let top = (room.height - height * labels as f32 - Figure::CAPTION + 2.0 * LINE) / 2.0;
    let cell = |x: f32, width: f32, label: u64| Rect::new(x, top + height * label as f32, width, height);

    let mut mark = Mark::new("grid");
    let mut buttons = Vec::new();
    let heading = |mark: &mut Mark, x: f32, width: f32, [upper, lower]: [&str; 2]| {
        centred(mark, Rect::new(x, top - 2.0 * LINE, width, LINE), 14.0, upper, Role::Strong);
        centred(mark, Rect::new(x, top - LINE, width, LINE), 13.0, lower, Role::Note);
    };
    heading(&mut mark, 0.0, left, ["point", "mass"]);
    heading(&mut mark, size.width - LINE, LINE, ["…", "…"]);
    for label in (0..labels).step_by((LEAST_LETTERED / height).ceil().max(1.0) as usize) {
        centred(&mut mark, cell(0.0, left, label), 14.0, &format!("label {}", label + 1), Role::Label);
    }
    for place in first..first + columns {
        let x = left + width * (place - first) as f32;
        let mass = if place < 9 { format!("1/{}", 2 << place) } else { format!("2{}", superscript(-1 - place as i64)) };
        heading(&mut mark, x, width, [&grouped(place + 1), &mass]);
        for label in 0..labels {
            let pair = pairs.join(place, label);
            let frame = cell(x, width, label).grown(-(0.06 * height).min(2.5));
            let (fill, text, ink) = match (shown(place), revealed) {
                _ if seen.count(pair) > 0 => (Role::AccentFill, seen.show(pair), Role::Reversed),
                (None, None) => (Role::Glow, "?".into(), Role::GoldText),
                (None, Some(law)) if law.supports(pair) => (Role::GoodFill, seen.show(pair), Role::Reversed),
                _ => (Role::MistFill, String::new(), Role::Note),
            };
            mark.add(frame.rounded(4.0), fill);
            if height >= LEAST_LETTERED {
                centred(&mut mark, frame, 15.0, &text, ink);
            }
            if shown(place).is_none() {
                buttons.extend(choices.mark(pair, seen.show(pair), frame));
            }
        }
        let column = Rect::new(x, top, width, height * labels as f32).grown(-8.0);
        mark.spot(column, [if shown(place).is_some() { "shown" } else { "hidden" }]);
    }
    let floor = format!("any guess fails with chance 1 − 1/{labels} = {}", floors::floor(seen));
    let foot = Rect::new(0.0, top + height * labels as f32 + 4.0, size.width, Figure::CAPTION);
    centred(&mut mark, foot, 16.0, &floor, Role::Strong);
    mark.spot(foot.grown(-8.0), ["total"]);

    let mut figure =
        Figure::new(size, format!("Point {} is the first whose label is hidden, and {floor}.", first_unseen + 1));
    figure.marks.push(mark);
    figure.marks.extend(buttons);
    legend.draw(&mut figure);
    figure
}
