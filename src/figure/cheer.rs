//! What a win looks like.

use super::{Anchor, Mark, Motion, Rect, Role, Shape, Size, fitted, text_width};
use crate::engine::random::Random;

/// The room that the ribbon takes at the top of a figure.
pub const RIBBON: f32 = 52.0;

pub fn ribbon(text: &str, size: Size) -> Mark {
    let type_size = fitted(text, size.width - 60.0, 24.0);
    let mut mark = Mark { at: (size.width / 2.0, RIBBON / 2.0).into(), ..Mark::new("won") };
    mark.add(Rect::around((0.0, 0.0), text_width(text, type_size) + 56.0, 42.0).rounded(21.0), Role::GoodFill);
    mark.text((0.0, 0.0), type_size, Anchor::Middle, text, Role::Reversed);
    dropped(mark)
}

pub fn confetti(size: Size) -> Mark {
    let mut mark = Mark::new("confetti");
    let mut random = Random::new(1);
    let roles = [Role::GoldFill, Role::WashFill, Role::GoodFill, Role::VioletFill];
    for role in roles.into_iter().cycle().take(56) {
        let [x, y, radius] = [0; 3].map(|_| random.up_to(999) as f32 / 999.0);
        // At the sides, clear of the stacks.
        let x = if x < 0.5 { 0.5 * x } else { 0.5 + 0.5 * x };
        let centre = (6.0 + x * (size.width - 12.0), RIBBON + y * y * 0.5 * size.height);
        mark.add(Shape::circle(centre, 2.0 + 3.5 * radius), role);
    }
    dropped(mark)
}

fn dropped(mut mark: Mark) -> Mark {
    mark.parts.iter_mut().for_each(|part| part.motion = Motion::Drop);
    mark
}
