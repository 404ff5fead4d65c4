//! The board that the player taps.

use std::cmp::Reverse;

use super::Turn;
use crate::{
    engine::{board::Slot, random::Random},
    figure::{
        Anchor, Figure, Mark, Motion, Rect, Role, Shape, Size, Thing,
        coins::{self, Column, Face},
    },
    scenario::short_word,
    text::{counted, grouped, listed},
};

pub fn draw(turn: &Turn, face: Face, size: Size, pointed: Option<Thing>) -> Figure {
    let hand = &turn.hand;
    if hand.slots.is_empty() {
        return Figure::notice(size, "The board is empty: the game is over.");
    }
    let column = |slot: &Slot| Column {
        key: slot.id.to_string(),
        height: slot.number,
        count: slot.count,
        doomed: slot.picked,
        raised: slot.raised,
        ..Column::default()
    };
    let mut columns: Vec<Column> = hand.slots.iter().map(column).collect();
    point_out_erasing(turn, &mut columns);
    let labelled = add_words(turn, &mut columns);
    for (place, column) in (0..).zip(&mut columns) {
        let what = if column.count > 1 { format!("{} stacks of", grouped(column.count)) } else { "Stack of".into() };
        let word = column.caption.as_ref().map(|word| format!(", {word}")).unwrap_or_default();
        column.label =
            Some(format!("{what} {}{}{word}", column.height, if column.raised { ", just raised" } else { "" }));
        (column.thing, column.pointed) = (Some(Thing::Item(place)), pointed == Some(Thing::Item(place)));
    }
    for (place, slot) in hand.gone.iter().rev().filter(|_| !labelled) {
        columns.insert(columns.len().min(*place), Column { gone: true, raised: false, ..column(slot) });
    }
    columns.extend((hand.zeros > 0).then(|| Column {
        key: "new".into(),
        count: hand.zeros,
        coming: true,
        ..Column::default()
    }));

    let groups = listed(
        hand.position.groups().rev().map(|(number, count)| format!("{} of {number}", counted(count, "stack"))),
        "and",
    );
    let when = match hand.raised() {
        Some(_) => format!("the raise of step {}", grouped(turn.at + 1)),
        None => "the run's last step".into(),
    };
    let mut figure = Figure::new(size, format!("After {when}: {groups}."));
    let won = turn.won().zip(turn.goal);
    let top = if won.is_some() { 52.0 } else { 4.0 };
    figure.marks.extend(won.filter(|won| won.0 == turn.at + 1).map(|_| confetti(size)));
    figure.marks.extend(coins::board(&columns, Rect::new(0.0, top, size.width, size.height - top), face, 140.0));
    figure.marks.extend(won.map(|(step, goal)| ribbon(step, goal, turn.par() == Some(step.into()), size)));
    figure
}

/// Notes the stacks that the game on record erases in this step.
fn point_out_erasing(turn: &Turn, columns: &mut [Column]) {
    let Some(next) = turn.game.moves().get(turn.at as usize) else { return };
    for &(height, count) in next.erased() {
        let equal = columns.iter_mut().rev().filter(|column| column.height == height);
        equal.take(count as usize).for_each(|column| column.goes_next = true);
    }
}

/// Labels each stack with its word while the game is still a run's own. Returns whether it did.
fn add_words(turn: &Turn, columns: &mut [Column]) -> bool {
    let Some((cube, mut stacks)) = turn.words().filter(|words| words.1.count() as usize == columns.len()) else {
        return false;
    };
    // The columns are in the order that they had before the raise.
    stacks.undo_raise();
    stacks.listed.sort_by_key(|stack| (Reverse(stack.height), stack.word));
    for (column, stack) in columns.iter_mut().zip(&stacks.listed) {
        column.key = format!("word {}", stack.word.0);
        column.caption = Some(short_word(cube, stack.word));
    }
    true
}

fn ribbon(step: u32, goal: u32, par: bool, size: Size) -> Mark {
    let text = format!("A {goal} at step {}{}", grouped(step), if par { ": par!" } else { "!" });
    let mut mark = Mark { at: (size.width / 2.0, 26.0).into(), ..Mark::new("won") };
    mark.add(
        Rect::around((0.0, 0.0), crate::figure::text_width(&text, 24.0) + 56.0, 42.0).rounded(21.0),
        Role::GoodFill,
    );
    mark.text((0.0, 0.0), 24.0, Anchor::Middle, text, Role::Reversed);
    mark.parts.iter_mut().for_each(|part| part.motion = Motion::Drop);
    mark
}

fn confetti(size: Size) -> Mark {
    let mut mark = Mark::new("confetti");
    let mut random = Random::new(1);
    let roles = [Role::GoldFill, Role::WashFill, Role::GoodFill, Role::VioletFill];
    for role in roles.into_iter().cycle().take(56) {
        let [x, y, radius] = [0; 3].map(|_| random.up_to(999) as f32 / 999.0);
        // At the sides, clear of the stacks.
        let x = if x < 0.5 { 0.5 * x } else { 0.5 + 0.5 * x };
        mark.add(
            Shape::circle((6.0 + x * (size.width - 12.0), 6.0 + y * y * 0.6 * size.height), 2.0 + 3.5 * radius),
            role,
        );
    }
    mark.parts.iter_mut().for_each(|part| part.motion = Motion::Drop);
    mark
}
