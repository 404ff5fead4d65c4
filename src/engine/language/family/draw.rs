//! Seeded random members of a named family, at any length.

use super::{
    Kind,
    kinds::{decision, literal, maxterms, parity},
};
use crate::engine::{
    cube::{Cube, Word, bits},
    random::Random,
};

/// Keeps a drawn formula short enough to read, and within the limit on compiling at n = 64.
const MOST_PARTS: u32 = 12;

impl Kind {
    /// A formula for a non-empty member. It is not uniform: each choice in the formula is.
    pub fn draw(self, cube: Cube, random: &mut Random) -> String {
        let mut some_positions = || 1 + random.up_to(cube.top().0 - 1);
        match self {
            Kind::Conjunctions | Kind::Clauses => {
                // At most about half of the variables, so that a conjunction keeps some words.
                let first = some_positions();
                let second = some_positions();
                let values = some_positions();
                let mask = if first & second == 0 { first.isolate_highest_one() } else { first & second };
                let used = (1..=cube.n()).filter(|&index| mask & cube.bit(index) != 0);
                let literals: Vec<String> = used.map(|index| literal(index, values & cube.bit(index) != 0)).collect();
                literals.join(if self == Kind::Clauses { " or " } else { " and " })
            }
            Kind::Parities(value) => parity(cube, some_positions(), value),
            Kind::Monotone(limit) => {
                let drawn: Vec<Word> = (0..limit.min(cube.n().div_ceil(2)).min(MOST_PARTS))
                    .map(|_| Word(cube.top().0 ^ some_positions()))
                    .collect();
                let maximal = |&(place, word): &(usize, &Word)| {
                    !drawn
                        .iter()
                        .enumerate()
                        .any(|(other, &above)| word.is_below(above) && (*word != above || other < place))
                };
                maxterms(cube, &drawn.iter().enumerate().filter(maximal).map(|entry| *entry.1).collect::<Vec<_>>())
            }
            Kind::Trees(leaves) => tree(cube, cube.top().0, leaves.min(MOST_PARTS), true, random),
        }
    }
}

/// `value` is for a leaf. The two halves of a node get opposite ones, so no node is idle and some leaf is true.
fn tree(cube: Cube, unasked: u64, leaves: u32, value: bool, random: &mut Random) -> String {
    let asked = bits(unasked).nth(random.up_to(u64::from(unasked.count_ones()).saturating_sub(1)) as usize);
    let Some(bit) = asked.filter(|_| leaves > 1) else { return value.to_string() };
    let left = 1 + random.up_to(u64::from(leaves) - 2) as u32;
    let value = random.bits() & 1 == 1;
    let yes = tree(cube, unasked ^ bit, left, value, random);
    decision(cube.n() - bit.ilog2(), &yes, &tree(cube, unasked ^ bit, leaves - left, !value, random))
}
