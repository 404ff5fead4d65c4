//! Theorem 2.3: the blocks with their masses, the bits that the sample has shown, and those that must be guessed.

use libm::log10;

use super::{Choices, centred};
use crate::{
    engine::countable::agnostic::{Labelled, Law, Rate},
    figure::{
        Anchor, Figure, Mark, Rect, Role, Size, fitted,
        legend::{Legend, Swatch},
    },
    rooms::agnostic::floors::{self, Block},
    text::{grouped, probability},
};

const HEAD: f32 = 22.0;
const LEAST_PITCH: f32 = 27.0;
const MOST_PITCH: f32 = 54.0;

/// A block whose points would be narrower is one bar.
const LEAST_CELL: f32 = 13.0;

/// For the two buttons of a guess.
const QUESTION: f32 = 50.0;

pub fn draw(choices: Choices, pairs: &Labelled, rate: Rate, size: Size) -> Figure {
    let seen = choices.seen;
    let key = [(Role::AccentFill, "a bit that the sample has shown"), (Role::Glow, "a hidden bit: a fair coin")];
    let legend = Legend::new(key.map(|(role, name)| (Swatch::Box(role), name)), size);
    let mut room = legend.rest();
    room.height -= if seen.turn.is_some() { QUESTION } else { 0.0 };

    let blocks = floors::blocks(seen, pairs, rate);
    // Two more rows hold the later blocks and the sum.
    let listed = (((room.height - HEAD) / LEAST_PITCH) as usize).saturating_sub(2).clamp(1, blocks.len());
    let pitch = ((room.height - HEAD) / (listed + 2) as f32).min(MOST_PITCH);
    let side = if size.is_narrow() { 54.0 } else { 84.0 };
    let row = |place: usize| Rect::new(side, HEAD + pitch * place as f32, size.width - 2.0 * side - 8.0, pitch);
    let beside = |mark: &mut Mark, row: Rect, mass: &str, unseen: &str, role: Role| {
        centred(mark, Rect { x: 0.0, width: side, ..row }, 14.0, mass, Role::Label);
        centred(mark, Rect { x: row.right() + 4.0, width: side + 4.0, ..row }, 14.0, unseen, role);
    };
    let mass = |mass: f64| probability(log10(mass));

    let mut mark = Mark::new("blocks");
    let head = Rect { y: 0.0, height: HEAD, ..row(0) };
    beside(&mut mark, head, "mass", if size.is_narrow() { "unseen" } else { "unseen mass" }, Role::Label);
    centred(&mut mark, head, 14.0, "each block's points, with their bits", Role::Label);
    for (place, block) in blocks.iter().enumerate().take(listed) {
        beside(
            &mut mark,
            row(place),
            &format!("1/{}", grouped(2u32 << place)),
            &mass(block.unseen_mass()),
            Role::GoldText,
        );
        points(&mut mark, choices, pairs, block, row(place).grown(-2.0));
    }

    let later = blocks[listed..].iter().map(Block::unseen_mass).sum::<f64>() + rate.rest();
    beside(&mut mark, row(listed), "the rest", &mass(later), Role::GoldText);
    mark.add(row(listed).grown(-2.0).rounded(4.0), Role::Glow);
    centred(&mut mark, row(listed).grown(-6.0), 14.0, "endlessly many more blocks", Role::Label);

    let unseen = later + blocks[..listed].iter().map(Block::unseen_mass).sum::<f64>();
    let sum = row(listed + 1);
    beside(&mut mark, sum, "", &mass(unseen), Role::Strong);
    let text = format!("on this sample, guesses err on half: {}", mass(unseen / 2.0));
    mark.text((sum.right(), sum.centre().y), fitted(&text, sum.right(), 14.0), Anchor::End, &text, Role::Label);
    mark.spot(sum.grown(-8.0), ["total"]);

    let mut figure = Figure::new(size, format!("The sample leaves a mass of {} unseen, and {text}.", mass(unseen)));
    figure.marks.push(mark);
    if seen.turn.is_some() {
        question(&mut figure, choices, pairs, Rect::new(0.0, room.height + 2.0, size.width, QUESTION - 6.0));
    }
    legend.draw(&mut figure);
    figure
}

/// The point that the user is asked about, or was.
fn asked(choices: Choices, pairs: &Labelled) -> u64 {
    choices.seen.guess().map_or_else(|| floors::first_unseen(choices.seen, pairs), |guess| pairs.split(guess).0)
}

fn points(mark: &mut Mark, choices: Choices, pairs: &Labelled, block: &Block, row: Rect) {
    let seen = choices.seen;
    let count = block.places.end - block.places.start;
    let width = row.width / count as f32;
    if width < LEAST_CELL {
        let shown = count - block.unseen;
        mark.add(row.rounded(4.0), Role::Glow);
        mark.add(Rect { width: width * shown as f32, height: 0.2 * row.height, ..row }, Role::AccentFill);
        let text = format!("{} of {} shown", grouped(shown), grouped(count));
        return centred(mark, row, 14.0, &text, Role::Label);
    }
    let revealed = match seen.law() {
        Some(Law::Labelled(law)) if seen.guess().is_some() => Some(law),
        _ => None,
    };
    for (place, column) in block.places.clone().zip(0..) {
        let cell = Rect { x: row.x + width * column as f32 + 1.5, width: width - 3.0, ..row };
        let shown = floors::shown_label(seen, pairs, place, 2);
        let bit = shown.or(revealed.map(|law| law.split(law.pair(place)).1));
        let (fill, ink, name) = if shown.is_some() {
            (Role::AccentFill, Role::Reversed, "shown")
        } else {
            (Role::Glow, Role::GoldText, "hidden")
        };
        mark.add(cell.rounded(4.0), fill);
        centred(mark, cell, 16.0, &bit.map_or("?".into(), |bit| bit.to_string()), ink);
        mark.spot(cell.grown(-5.0), [name]);
        if seen.turn.is_some() && place == asked(choices, pairs) {
            mark.add(cell.rounded(4.0), Role::Pointed);
        }
    }
}

fn question(figure: &mut Figure, choices: Choices, pairs: &Labelled, strip: Rect) {
    let place = asked(choices, pairs);
    let mut mark = Mark::new("question");
    let middle = strip.centre();
    mark.text((middle.x - 10.0, middle.y), 15.0, Anchor::End, format!("The bit of point {}:", place + 1), Role::Strong);
    let button = |bit: u64| Rect { x: middle.x + 64.0 * bit as f32, width: 56.0, ..strip };
    for bit in 0..2 {
        mark.add(button(bit).rounded(6.0), Role::Unmarked);
        centred(&mut mark, button(bit), 18.0, &bit.to_string(), Role::Strong);
    }
    figure.marks.push(mark);
    figure.marks.extend((0..2).filter_map(|bit| choices.mark(pairs.join(place, bit), bit.to_string(), button(bit))));
}
