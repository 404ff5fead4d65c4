//! The board that the player taps.

use std::cmp::Reverse;

use super::Turn;
use crate::{
    engine::board::Slot,
    figure::{
        Figure, Rect, Size, Thing, cheer,
        coins::{self, Column, Face},
    },
    scenario::short_word,
    text::{counted, grouped, listed},
};

/// Of a column. A lone stack would otherwise be a wall.
pub const WIDEST: f32 = 280.0;

pub fn draw(turn: &Turn, face: Face, size: Size, pointed: Option<Thing>) -> Figure {
    if turn.hand.slots.is_empty() {
        return Figure::notice(size, "The board is empty: the game is over.");
    }
    let mut figure = Figure::new(size, description(turn));
    let won = turn.won().zip(turn.goal);
    let top = if won.is_some() { cheer::RIBBON } else { 4.0 };
    let area = Rect::new(0.0, top, size.width, size.height - top);
    figure.marks.extend(turn.has_just_won().then(|| cheer::confetti(size)));
    figure.marks.extend(coins::board(&columns(turn, pointed), area, face, WIDEST));
    if let Some((step, goal)) = won {
        let par = if turn.par() == Some(step.into()) { ": par" } else { "" };
        figure.marks.push(cheer::ribbon(&format!("A {goal} at step {}{par}!", grouped(step)), size));
    }
    figure
}

pub fn description(turn: &Turn) -> String {
    let groups = turn.hand.position.groups().rev();
    let groups = listed(groups.map(|(number, count)| format!("{} of {number}", counted(count, "stack"))), "and");
    match turn.hand.raised() {
        Some(_) => format!("After the raise of step {}: {groups}.", grouped(turn.at + 1)),
        None => format!("After {}: {groups}.", counted(turn.at, "step")),
    }
}

/// The stacks to tap, with those that are leaving and the zeros that are to come.
pub fn columns(turn: &Turn, pointed: Option<Thing>) -> Vec<Column> {
    let hand = &turn.hand;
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
        let label = format!("{what} {}{}{word}", column.height, if column.raised { ", just raised" } else { "" });
        column.label = (!turn.has_just_won()).then_some(label);
        column.thing = Some(Thing::Item(place));
        column.pointed = pointed == column.thing && !turn.has_just_won();
    }
    for (place, slot) in hand.gone.iter().rev().filter(|_| !labelled) {
        columns.insert(columns.len().min(*place), Column { gone: true, raised: false, ..column(slot) });
    }
    if hand.zeros > 0 {
        columns.push(Column { key: "new".into(), count: hand.zeros, ghost: Some("new".into()), ..Column::default() });
    }
    columns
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
