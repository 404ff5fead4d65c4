//! Best play for "make `goal` appear", from any position in which it has not yet.
//!
//! Two equal stacks become one higher stack in a step, at no cost, and no step does better. So k stacks that cost
//! 2^(goal−1) together take k − 1 steps to become the one stack goal − 1, and one more to be raised.

use super::{Move, Position};

/// What to keep of a raised position.
struct Plan {
    /// The stacks above 0, by number.
    kept: Vec<u64>,
    /// The zeros that it takes to bring their cost up to 2^(goal−1).
    padding: u64,
}

impl Plan {
    /// The largest stacks but for one `erased`.
    fn new(raised: &Position, erased: u32, goal: u32) -> Self {
        let mut plan = Plan { kept: vec![0; raised.counts().len()], padding: 1 << (goal - 1) };
        for (number, count) in raised.groups().rev().filter(|group| group.0 > 0) {
            let taken = (count - u64::from(number == erased)).min(plan.padding >> number);
            plan.kept[number as usize] = taken;
            plan.padding -= taken << number;
        }
        plan
    }

    fn best(raised: &Position, goal: u32) -> Option<(u32, Plan)> {
        raised.groups().map(|(erased, _)| (erased, Plan::new(raised, erased, goal))).min_by_key(|plan| plan.1.steps())
    }

    fn steps(&self) -> u64 {
        self.kept.iter().sum::<u64>() + self.padding
    }
}

/// The fewest further steps in which `goal` can appear; None on an empty board.
pub fn steps_needed(position: &Position, goal: u32) -> Option<u64> {
    let mut raised = position.clone();
    if raised.raise().ok()? >= goal { Some(1) } else { Some(1 + Plan::best(&raised, goal)?.1.steps()) }
}

/// A best way to finish the step whose raise gave `raised`. It adds zeros only when the next step needs them, two at
/// a time, which makes the board a skew-binary counter of the steps.
pub fn best_move(raised: &Position, goal: u32) -> Option<Move> {
    let (erased, mut plan) = Plan::best(raised, goal)?;
    let can_merge = plan.kept.iter().find(|&&count| count > 0).is_some_and(|&count| count > 1);
    let wanted = if can_merge { 0 } else { plan.padding.min(2) };
    plan.kept[0] = wanted.min(raised.count(0) - u64::from(erased == 0));
    let surplus = raised.groups().map(|(number, count)| (number, count - plan.kept[number as usize]));
    Some(Move::new(surplus, wanted - plan.kept[0]))
}

/// The best moves from `position` up to, but not including, the raise that makes `goal`.
pub fn best_line(mut position: Position, goal: u32) -> impl Iterator<Item = Move> {
    std::iter::from_fn(move || {
        position.raise().ok().filter(|&number| number < goal)?;
        best_move(&position, goal).filter(|choice| position.finish(choice).is_ok())
    })
}
