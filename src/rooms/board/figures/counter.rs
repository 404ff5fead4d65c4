//! The board as a numeral. Its digits count the stacks of each height, and the place of height m is worth 2^m − 1, so
//! its value is the gold. Best play counts 1, 2, 3, … in it: that is a skew-binary counter.

use super::Turn;
use crate::{
    figure::{Anchor, Figure, Mark, Rect, Role, Size, text_width},
    text::{brief, grouped},
};

const ROW: f32 = 24.0;

pub fn draw(turn: &Turn, size: Size) -> Figure {
    let rows = (((size.height - Figure::CAPTION) / ROW) as u32).saturating_sub(2).max(1);
    let steps = (turn.at + 1).saturating_sub(rows)..=turn.at;
    let places = (turn.game.appeared(turn.at).len() as u32).max(turn.goal.unwrap_or(4) - 1).max(1);
    let side = text_width(&grouped(turn.game.steps().max(1000)), 14.0) + 12.0;
    let pitch = ((size.width - 2.0 * side) / places as f32).min(46.0);
    let left = size.width / 2.0 - pitch * places as f32 / 2.0;
    let right = size.width / 2.0 + pitch * places as f32 / 2.0;
    let x = |number: u32| right - pitch * (number as f32 - 0.5);

    let mut mark = Mark::new("counter");
    for (y, before, after) in [(0.5 * ROW, "stack", ""), (1.3 * ROW, "worth", "gold")] {
        mark.text((left - 8.0, y), 13.0, Anchor::End, before, Role::Note);
        mark.text((right + 8.0, y), 13.0, Anchor::Start, after, Role::Note);
    }
    for number in 1..=places {
        let worth = grouped((1u32 << number) - 1);
        mark.text((x(number), 0.5 * ROW), (0.7 * pitch).min(13.0), Anchor::Middle, number.to_string(), Role::Strong);
        if text_width(&worth, 11.0) < pitch {
            mark.text((x(number), 1.3 * ROW), 11.0, Anchor::Middle, worth, Role::GoldText);
        }
    }
    let mut numeral = String::new();
    for (row, step) in steps.enumerate() {
        let position = turn.game.after(step);
        let y = ROW * (row as f32 + 2.4);
        let role = if step == turn.at { Role::Code } else { Role::CodeMuted };
        if step == turn.at {
            mark.add(Rect::around((size.width / 2.0, y), right - left + 2.0 * side, ROW).rounded(6.0), Role::TintFill);
        }
        mark.text((left - 8.0, y), 13.0, Anchor::End, grouped(step), Role::Note);
        mark.text((right + 8.0, y), 14.0, Anchor::Start, grouped(position.gold()), Role::GoldText);
        numeral.clear();
        for number in (1..=places).rev() {
            let digit = brief(position.count(number));
            mark.text((x(number), y), (pitch / (0.62 * digit.len() as f32)).min(17.0), Anchor::Middle, &digit, role);
            numeral.extend([&digit, " "]);
        }
    }
    let mut figure =
        Figure::new(size, format!("After step {}, the stacks from {places} down to 1 number {numeral}.", turn.at));
    figure.marks.push(mark);
    figure.caption("best play: carry a 2 if there is one, or else add a 1");
    figure
}
