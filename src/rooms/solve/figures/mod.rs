//! The room's figures, and what their buttons stand for.

pub mod cases;
pub mod sweep;

use crate::figure::Thing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// Its worst run, by the generator's place.
    Run(usize),
    /// By its place among the [`names`](super::sweep::names).
    Series(usize),
    /// The generators that are folded away.
    Fold,
}

impl From<Item> for Thing {
    fn from(item: Item) -> Self {
        Thing::Item(match item {
            Item::Fold => 0,
            Item::Run(place) => 2 * place as u32 + 1,
            Item::Series(place) => 2 * place as u32 + 2,
        })
    }
}

impl Item {
    pub fn of(thing: Thing) -> Option<Self> {
        let Thing::Item(number) = thing else { return None };
        Some(match number as usize {
            0 => Item::Fold,
            odd if odd % 2 == 1 => Item::Run(odd / 2),
            even => Item::Series(even / 2 - 1),
        })
    }
}
