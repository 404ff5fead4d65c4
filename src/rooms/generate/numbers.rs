//! What each chart plots, as a table.

use super::{Measured, seen::Seen, views};
use crate::{
    engine::{
        analysis::{cost::Cost, tightness::Gap},
        generation::{GENERATORS, Knowledge},
    },
    link::View,
    scenario::{Cell, Table},
};

/// Of one generator's mistakes. More are thinned out evenly, as in the chart.
const MOST_MISTAKES: u32 = 10_000;

pub fn of(view: View, seen: &Seen, measured: &Measured) -> Option<Table> {
    let cost =
        |cost: &Cost| vec![GENERATORS[cost.generator].name.into(), cost.n.into(), Cell::Real(cost.nanoseconds_a_word)];
    let gap = |gap: &Gap| vec![gap.n.into(), gap.k.into(), gap.worst.into(), Cell::Flag(gap.exact), gap.bound.into()];
    let (columns, rows): (&[&str], _) = match (view, &seen.knowledge) {
        (views::COST, _) => (&["generator", "n", "nanoseconds"], measured.costs.iter().map(cost).collect()),
        (views::TIGHTNESS, _) => (&["n", "k", "worst", "exact", "bound"], measured.gaps.iter().map(gap).collect()),
        (views::STACKS, Knowledge::Stacks(stacks)) => {
            (&["i", "stacks"], stacks.sizes.iter().map(|&(moment, count)| vec![moment.into(), count.into()]).collect())
        }
        (views::MISTAKES, _) => (&["generator", "i", "mistakes"], mistakes(seen)),
        _ => return None,
    };
    Some(Table { columns, rows })
}

fn mistakes(seen: &Seen) -> Vec<Vec<Cell>> {
    let mut rows = Vec::new();
    for (name, record) in seen.named_records() {
        let gap = if record.mistakes() > MOST_MISTAKES { seen.index / MOST_MISTAKES } else { 1 };
        let jumps = record.mistake_moments(gap, usize::MAX).into_iter().filter(|&(moment, _)| moment < seen.index);
        let points = jumps.chain([(seen.index, record.mistakes())]);
        rows.extend(points.map(|(moment, count)| vec![name.into(), moment.into(), count.into()]));
    }
    rows
}
