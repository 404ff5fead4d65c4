//! The orders in which the target is printed.

use super::{Stream, WEIGHTED, least_unseen};
use crate::engine::{countable::Set, random::Random};

/// `random` shuffles so many consecutive elements at a time, so each element does come.
const BLOCK: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Order {
    #[default]
    Increasing,
    Random,
    /// Stays inside the first other language that is consistent, does not contain the target, and still shares an
    /// unseen element with it.
    Intersection,
}

pub struct Adversary {
    order: Order,
    random: Random,
    /// The target has nothing unseen, or not yet dealt, before it.
    cursor: u64,
    /// What is left of the current block, the next one last.
    block: Vec<u64>,
    /// The language to stay inside, or to try next; its intersection with the target; and a cursor into that.
    inside: (usize, Option<Set>, u64),
}

impl Adversary {
    pub fn new(order: Order, seed: u64) -> Self {
        Adversary { order, random: Random::new(seed), cursor: 1, block: Vec::new(), inside: (0, None, 1) }
    }

    pub(super) fn print(&mut self, stream: &Stream, moment: u32) -> u64 {
        let target = &stream.languages[stream.target];
        let special = match self.order {
            Order::Increasing => None,
            Order::Random => {
                std::iter::repeat_with(|| self.deal(target)).find(|number| !stream.when.contains_key(number))
            }
            Order::Intersection => self.stay(stream, moment),
        };
        special.unwrap_or_else(|| {
            self.cursor = least_unseen(target, self.cursor, &stream.when);
            self.cursor
        })
    }

    fn deal(&mut self, target: &Set) -> u64 {
        if self.block.is_empty() {
            self.block = std::iter::successors(target.first_from(self.cursor), |number| target.first_from(number + 1))
                .take(BLOCK)
                .collect();
            self.cursor = self.block[BLOCK - 1] + 1;
            (0..BLOCK).for_each(|place| {
                self.block.swap(place, place + self.random.up_to((BLOCK - 1 - place) as u64) as usize)
            });
            self.block.reverse();
        }
        self.block.pop().unwrap_or(0)
    }

    fn stay(&mut self, stream: &Stream, moment: u32) -> Option<u64> {
        let target = &stream.languages[stream.target];
        let (language, shared, cursor) = &mut self.inside;
        while let Some(other) = stream.languages.get(*language).filter(|_| *language < WEIGHTED) {
            if stream.is_consistent(*language, moment) {
                *shared = shared
                    .take()
                    .or_else(|| target.combine(other, |a, b| a && b).ok().filter(|_| !target.is_subset(other)));
                while let Some(number) = shared.as_ref().and_then(|shared| shared.first_from(*cursor)) {
                    *cursor = number + 1;
                    if !stream.when.contains_key(&number) {
                        return Some(number);
                    }
                }
            }
            (*language, *shared, *cursor) = (*language + 1, None, 1);
        }
        None
    }

    /// An element of the target that never comes, because the intersection is endless.
    pub(super) fn skipped(&self, stream: &Stream) -> Option<u64> {
        let shared = self
            .inside
            .1
            .as_ref()
            .filter(|shared| shared.is_infinite() && stream.is_consistent(self.inside.0, u32::MAX - 1))?;
        stream.languages[stream.target].first_outside(shared, &mut 0)
    }
}
