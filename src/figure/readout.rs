//! A box of values beside the point of a chart that is pointed at.

use super::{Anchor, Figure, Mark, Point, Rect, Role, text_width};

const SIZE: f32 = 12.5;
const PITCH: f32 = 15.5;
const PADDING: f32 = 6.0;
const GAP: f32 = 12.0;

/// On the side of `point` that has more room, and always inside the figure.
pub fn draw(figure: &mut Figure, point: Point, lines: &[(String, Role)]) {
    let size = figure.size;
    let widest = lines.iter().map(|(text, _)| text_width(text, 1.0)).fold(1.0, f32::max);
    let scale = ((size.width - 4.0 * PADDING) / (SIZE * widest))
        .min((size.height - 3.0 * PADDING) / (PITCH * lines.len() as f32))
        .clamp(0.5, 1.0);
    let width = scale * SIZE * widest + 2.0 * PADDING;
    let height = scale * PITCH * lines.len() as f32 + 2.0 * PADDING;
    let x = if point.x < size.width / 2.0 { point.x + GAP } else { point.x - GAP - width };
    let x = x.min(size.width - width - 1.0).max(1.0);
    let covers_the_point = (x..x + width).contains(&point.x);
    let y = match covers_the_point {
        true if point.y < size.height / 2.0 => point.y + GAP,
        true => point.y - GAP - height,
        false => point.y - height / 2.0,
    };
    let y = y.min(size.height - height - 1.0).max(1.0);

    let mut mark = Mark::new("readout");
    let frame = Rect::new(x, y, width, height).rounded(6.0);
    mark.add(frame.clone(), Role::PaperFill);
    mark.add(frame, Role::Axis);
    for ((text, role), place) in lines.iter().zip(0..) {
        let at = (x + PADDING, y + PADDING + scale * PITCH * (place as f32 + 0.5));
        mark.text(at, scale * SIZE, Anchor::Start, text, *role);
    }
    figure.marks.push(mark);
}
