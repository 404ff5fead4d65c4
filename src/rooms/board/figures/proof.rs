//! The proof of Lemma 6, on the game at hand.

use super::Turn;
use crate::{
    figure::{
        Anchor, Figure, Mark, Path, Point, Rect, Role, Size, Thing,
        coins::{self, Column, Face},
        fitted,
        plot::{Axis, Plot},
        text_width,
    },
    text::{counted, grouped},
};

/// The new coin beside the erased ones: for the step pointed at, or the one whose raise is shown, or else the last.
pub fn payment(turn: &Turn, size: Size, pointed: Option<Thing>) -> Figure {
    let whole = |step: u32| {
        Some((
            step,
            turn.game.after(step.checked_sub(1)?).smallest()? + 1,
            turn.game.moves()[step as usize - 1].clone(),
        ))
    };
    let in_progress = turn.hand.raised().map(|raised| (turn.at + 1, raised, turn.hand.choice()));
    let shown = match pointed {
        Some(Thing::Moment(step @ 1..)) => whole(step),
        _ => {
            let recorded =
                (turn.at < turn.game.steps() && turn.hand.choice().erased().is_empty()).then(|| whole(turn.at + 1));
            recorded.flatten().or(in_progress).or_else(|| whole(turn.at))
        }
    };
    let Some((step, level, choice)) = shown else { return Figure::new(size, String::new()) };
    let made = grouped(1u64 << (level - 1));
    let paid = grouped(choice.cost());
    let mut figure = Figure::new(
        size,
        format!("Step {} makes a coin that costs {made}, and erases coins that cost {paid}.", grouped(step)),
    );

    let height = size.height - 70.0;
    let split = 0.4 * size.width;
    let mut mark = Mark::new("payment");
    let width = (0.7 * split).min(0.7 * height).min(84.0);
    let base = Point { x: split / 2.0 - 8.0, y: height / 2.0 + 0.2 * width + 10.0 };
    coins::coin(&mut mark, base, width, 0.25 * width, level, false);
    coins::stamp(&mut mark, base, width, 0.25 * width, level, false);
    mark.text((split / 2.0 - 8.0, 10.0), 14.0, Anchor::Middle, format!("new coin: {made}"), Role::Strong);
    let middle = (split + size.width) / 2.0 + 8.0;
    let room = size.width - split - 20.0;
    if choice.erased().is_empty() {
        mark.text(
            (middle, height / 2.0 + 10.0),
            fitted("any erased stack will pay", room, 14.0),
            Anchor::Middle,
            "any erased stack will pay",
            Role::Note,
        );
    } else {
        mark.text((split, height / 2.0 + 10.0), 30.0, Anchor::Middle, "≤", Role::GoodText);
        let erased = format!("erased in step {}: {paid}", grouped(step));
        mark.text((middle, 10.0), fitted(&erased, room, 14.0), Anchor::Middle, erased, Role::Strong);
        let column = |&(height, count): &(u32, u64)| Column {
            key: format!("{step} {height}"),
            height,
            count,
            ..Column::default()
        };
        let columns: Vec<Column> = choice.erased().iter().rev().map(column).collect();
        figure.marks = coins::board(&columns, Rect::new(split + 20.0, 20.0, room, height - 20.0), Face::Coins, 84.0);
    }
    figure.marks.push(mark);
    figure.inset("firsts", Point { x: 0.0, y: height + 4.0 }, firsts(turn, Size { height: 66.0, ..size }));
    figure
}

/// The step at which each number first appeared, beside 2^(m−1).
fn firsts(turn: &Turn, size: Size) -> Figure {
    const NAMES: f32 = 116.0;
    let appeared = turn.appeared();
    let last = (appeared.len() as u32 + 1).max(turn.goal.unwrap_or(0)).max(4);
    let pitch = text_width(&grouped(1u64 << last), 14.0).max(22.0) + 14.0;
    let room = (((size.width - NAMES) / pitch) as u32).clamp(1, last);
    // The numbers around the highest so far.
    let first = (appeared.len() as u32 + 2).saturating_sub(room).clamp(1, last - room + 1);
    let mut mark = Mark::new("table");
    let mut said = Vec::new();
    mark.add(Path::through([(0.0, 0.0), (size.width, 0.0)]), Role::Edge);
    let rows = [12.0, 33.0, 54.0];
    for (y, name) in rows.into_iter().zip(["number m", "appeared at step", "never before 2ᵐ⁻¹"]) {
        mark.text((0.0, y), 13.0, Anchor::Start, name, Role::Note);
    }
    for number in first..first + room {
        let x = NAMES + (size.width - NAMES) * ((number - first) as f32 + 0.5) / room as f32;
        let step = appeared.get(number as usize - 1);
        let least = 1u32 << (number - 1);
        mark.text((x, rows[0]), 14.0, Anchor::Middle, number.to_string(), Role::Strong);
        mark.text((x, rows[1]), 14.0, Anchor::Middle, step.map_or("–".into(), |&step| grouped(step)), Role::AccentText);
        mark.text((x, rows[2]), 14.0, Anchor::Middle, grouped(least), Role::Label);
        said.extend(step.map(|step| format!("{number} first appeared at step {step}, and cannot before {least}.")));
    }
    Figure { marks: vec![mark], ..Figure::new(size, said.join(" ")) }
}

/// Gold after each whole step, under the line gold = steps.
pub fn gold(turn: &Turn, size: Size, pointed: Option<Thing>) -> Figure {
    let now = turn.at;
    let gold = turn.game.gold();
    let horizon = f64::from(turn.game.steps().max(turn.par().unwrap_or(0) as u32).max(4));
    let axis = |parts: f32| Axis::whole(0, horizon, f64::from(parts).max(2.0));
    let mut plot = Plot::new(
        size,
        axis(size.width / if horizon < 1000.0 { 60.0 } else { 110.0 }),
        axis(size.height / 36.0),
        "steps",
    );
    let mut forbidden = Path::default();
    forbidden.polygon([plot.at(0.0, 0.0), plot.at(horizon, horizon), plot.at(0.0, horizon)]);
    plot.mark.add(forbidden, Role::BlushFill);
    plot.line([(0.0, 0.0), (horizon, horizon)], Role::Bound);
    plot.mark.text(
        (plot.frame.x + 8.0, plot.frame.y + 11.0),
        13.0,
        Anchor::Start,
        if plot.frame.height < 70.0 { "impossible" } else { "impossible: gold > steps" },
        Role::Note,
    );
    let steps = (0..now).step_by(now as usize / 400 + 1).chain([now]);
    plot.line(steps.map(|step| (step.into(), gold[step as usize] as f64)), Role::AccentLine);
    plot.dot(now.into(), gold[now as usize] as f64, 5.5, Role::GoldSide);
    plot.spot(now.into(), gold[now as usize] as f64, "total");
    if let Some(Thing::Moment(step)) = pointed {
        plot.guide(step.into());
    }
    let said =
        format!("Gold, the cost of the coins above level 0, is {} after {}.", gold[now as usize], counted(now, "step"));
    let mut figure = Figure::new(size, said);
    plot.pick_moments(&mut figure, now);
    plot.draw(&mut figure);
    figure
}
