//! One figure for each lower bound, which shows why no algorithm gets under it.

mod blocks;
mod labels;
mod odds;
mod shared;

use crate::{
    engine::{countable::agnostic::Construction, cube::Word},
    figure::{Anchor, Figure, Mark, Rect, Role, Size, Thing, fitted},
    rooms::agnostic::Seen,
};

pub fn draw(seen: &Seen, size: Size, pointed: Option<Thing>) -> Figure {
    let choices = Choices { seen, pointed };
    match (seen.construction, seen.pairs(), seen.both_laws()) {
        (Some(Construction::Slow(rate)), Some(pairs), _) => blocks::draw(choices, &pairs, rate, size),
        (Some(Construction::NoFreeLunch(count)), Some(pairs), _) => labels::draw(choices, &pairs, count.into(), size),
        (Some(built @ Construction::Shared(_)), _, Some(laws)) => shared::draw(choices, built, laws, size),
        (_, _, Some(laws)) => odds::draw(choices, laws, size),
        _ => Figure::default(),
    }
}

/// What the user can guess, and has.
#[derive(Clone, Copy)]
struct Choices<'a> {
    seen: &'a Seen,
    pointed: Option<Thing>,
}

impl Choices<'_> {
    /// A button for the guess `number` while it is their turn, and afterwards a ring on the one that they chose.
    fn mark(self, number: u64, name: String, frame: Rect) -> Option<Mark> {
        let thing = Some(Thing::Word(Word(number)));
        let mut mark = Mark { at: frame.centre(), ..Mark::new(format!("guess {number}")) };
        let outline = Rect::around((0.0, 0.0), frame.width, frame.height).rounded(6.0);
        if self.seen.is_guessing() {
            mark.add(outline, if self.pointed == thing { Role::Pointed } else { Role::Invisible });
            return Some(Mark { thing, label: Some(format!("Guess {name}")), ..mark });
        }
        mark.add(outline, Role::Pointed);
        (self.seen.guess() == Some(number)).then_some(mark)
    }
}

/// Text in the middle of `frame`, as large as fits up to `most`.
fn centred(mark: &mut Mark, frame: Rect, most: f32, text: &str, role: Role) {
    let at = frame.centre();
    mark.text((at.x, at.y), fitted(text, frame.width - 2.0, most), Anchor::Middle, text, role);
}
