//! The board of a `monotone` or `stubborn` run.

use crate::{
    engine::{
        cube::{Cube, Word},
        generation::generators::{Stack, Stacks, Tally},
    },
    figure::{
        Figure, Rect, Size, Thing,
        coins::{self, Column, Face},
    },
    text::{counted, grouped, listed},
};

/// Past this many characters of labels, or this many stacks, equal stacks are drawn as one.
const MOST_LABELLED: (u32, u32) = (130, 20);

/// `stubborn` can leave towers of many heights; the lowest and the highest tell the story.
const MOST_GROUPS: usize = 12;

pub fn draw(cube: Cube, stacks: &Stacks, size: Size, pointed: Option<Word>) -> Figure {
    let each = stacks.count() <= MOST_LABELLED.1 && stacks.count() * cube.n() <= MOST_LABELLED.0 && cube.n() <= 16;
    let columns = if each { singly(cube, stacks, pointed) } else { by_height(stacks, pointed) };
    let heights = stacks.heights.iter().take(MOST_GROUPS);
    let heights =
        listed(heights.map(|(height, tally)| format!("{} at {height}", counted(tally.stacks, "stack"))), "and");
    let doomed: u32 = stacks.heights.iter().map(|(_, tally)| tally.doomed).sum();
    let step = grouped(stacks.step);
    let caption = match stacks.raised {
        Some(_) if stacks.legal => format!("step {step}: raise a smallest number"),
        Some(_) => format!("step {step}: raise the first, smallest or not"),
        None if doomed > 0 => format!("step {step}: {} marked, to be erased", counted(doomed, "stack")),
        None if stacks.count() == 0 => "the board is empty".into(),
        None => format!("after {}", counted(stacks.step, "step")),
    };
    let mut figure = Figure::new(size, format!("{heights}; {caption}."));
    figure.marks =
        coins::board(&columns, Rect::new(0.0, 0.0, size.width, size.height - Figure::CAPTION), Face::Coins, 130.0);
    figure.caption(&caption);
    figure
}

fn singly(cube: Cube, stacks: &Stacks, pointed: Option<Word>) -> Vec<Column> {
    let column = |(stack, gone): (&Stack, bool)| Column {
        key: cube.show(stack.word),
        height: stack.height,
        count: 1,
        doomed: stack.doomed.into(),
        raised: stacks.raised.is_some_and(|raised| raised.word == stack.word),
        gone,
        pointed: pointed == Some(stack.word),
        caption: Some(cube.show(stack.word)),
        thing: (!gone).then_some(Thing::Word(stack.word)),
        ..Column::default()
    };
    let leaving = stacks.erased.iter().take(MOST_LABELLED.1 as usize).map(|stack| (stack, true));
    let mut shown: Vec<_> = stacks.listed.iter().map(|stack| (stack, false)).chain(leaving).collect();
    shown.sort_by_key(|(stack, _)| stack.word);
    shown.into_iter().map(column).collect()
}

fn by_height(stacks: &Stacks, pointed: Option<Word>) -> Vec<Column> {
    let pointed = pointed.and_then(|word| stacks.listed.iter().find(|stack| stack.word == word));
    let kept = |place: usize| place < MOST_GROUPS / 2 || place + MOST_GROUPS / 2 >= stacks.heights.len();
    let groups = stacks.heights.iter().rev().enumerate().filter(|group| kept(group.0));
    let column = |(place, &(height, tally)): (usize, &(u32, Tally))| Column {
        // A tower keeps its place while its height changes.
        key: format!("group {}", if stacks.legal { height as usize } else { place }),
        height,
        count: tally.stacks.into(),
        doomed: tally.doomed.into(),
        raised: stacks.raised.is_some_and(|raised| raised.height == height),
        pointed: pointed.is_some_and(|stack| stack.height == height),
        ..Column::default()
    };
    groups.map(column).collect()
}
