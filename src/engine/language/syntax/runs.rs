//! Fills in the terms that dots stand for, as in `x1 or ... or x9`.

use std::ops::Range;

use super::Parsed;
use crate::engine::language::{Formula, FormulaError};

/// Runs inside runs multiply, so the variables that dots stand for are limited too.
const MOST_FILLED: usize = 100_000;

pub enum Part<T> {
    Term(T),
    Dots(Range<usize>),
}

/// Something whose variables can be renumbered.
pub trait Pattern: Clone + PartialEq {
    fn indices_mut(&mut self) -> Vec<&mut u32>;

    fn indices(&self) -> Vec<i64> {
        self.clone().indices_mut().into_iter().map(|index| i64::from(*index)).collect()
    }

    /// With each index moved by its step, so many `times`.
    fn moved(&self, steps: &[i64], times: i64) -> Self {
        let mut moved = self.clone();
        for (index, step) in moved.indices_mut().into_iter().zip(steps) {
            *index = (i64::from(*index) + step * times) as u32;
        }
        moved
    }

    /// How far each index is from that of `other`, if nothing else differs.
    fn distances(&self, other: &Self) -> Option<Vec<i64>> {
        let distances: Vec<i64> = self.indices().iter().zip(other.indices()).map(|(from, to)| to - from).collect();
        (self.moved(&distances, 1) == *other).then_some(distances)
    }
}

impl Pattern for Formula {
    fn indices_mut(&mut self) -> Vec<&mut u32> {
        let parts: &mut [Formula] = match self {
            Formula::Constant(_) | Formula::List(..) => &mut [],
            Formula::Variable(index) => return vec![index],
            // Its variables must all differ, which renumbering could spoil.
            Formula::Count(..) => &mut [],
            Formula::Sum(sum) => return sum.terms.iter_mut().map(|(_, (index, _))| index).collect(),
            Formula::Not(inner) => std::slice::from_mut(inner),
            Formula::And(parts) | Formula::Or(parts) | Formula::Xor(parts) | Formula::Implies(parts) => parts,
            Formula::Equals(sides) | Formula::Iff(sides) => &mut sides[..],
            Formula::If(parts) => &mut parts[..],
        };
        parts.iter_mut().flat_map(Formula::indices_mut).collect()
    }
}

#[derive(Default)]
pub struct Runs {
    filled: usize,
}

impl Runs {
    pub fn expand<T: Pattern>(&mut self, parts: Vec<Part<T>>) -> Parsed<Vec<T>> {
        let mut terms: Vec<T> = Vec::new();
        // Of the terms that were written since the last run. Only those set the step of the next.
        let mut written = 0;
        let mut parts = parts.into_iter();
        while let Some(part) = parts.next() {
            let place = match part {
                Part::Term(term) => {
                    terms.push(term);
                    written += 1;
                    continue;
                }
                Part::Dots(place) => place,
            };
            let (Some((first, earlier)), Some(Part::Term(last))) = (terms.split_last(), parts.next()) else {
                return Err(misplaced(place));
            };
            let before = earlier.last().filter(|_| written > 1);
            let (steps, count) =
                stride(before, first, &last).map_err(|reason| FormulaError::at(place.clone(), reason))?;
            self.filled += steps.len() * count as usize;
            if self.filled > MOST_FILLED {
                return Err(FormulaError::at(place, "The dots stand for more than the limit of 100,000 variables."));
            }
            let first = first.clone();
            terms.extend((1..=count).map(|times| first.moved(&steps, times)));
            written = 0;
        }
        Ok(terms)
    }
}

pub fn misplaced(place: Range<usize>) -> FormulaError {
    FormulaError::at(place, "Dots stand between a first term and a last, as in x1 or ... or x9.")
}

/// The step of each index, and how many steps lead from `first` to `last`.
fn stride<T: Pattern>(before: Option<&T>, first: &T, last: &T) -> Result<(Vec<i64>, i64), &'static str> {
    let whole =
        first.distances(last).ok_or("The terms on both sides of the dots must differ only in their variables.")?;
    let Some(place) = whole.iter().position(|&distance| distance != 0) else { return Ok((whole, 0)) };
    let shown = before.and_then(|before| before.distances(first)).filter(|steps| steps[place] * whole[place] > 0);
    if shown.is_none() && overlaps(&first.indices(), &whole) {
        return Err("The dots have two readings. Write the second term too.");
    }
    let steps = shown.unwrap_or_else(|| whole.iter().map(|distance| distance.signum()).collect());
    let count = whole[place] / steps[place];
    if steps.iter().zip(&whole).any(|(step, &distance)| step * count != distance) {
        return Err("Equal steps from the first terms do not lead to the last. Write one more term before the dots.");
    }
    Ok((steps, count))
}

/// As in `(x1 or x2) and ... and (x9 or x10)`, which may go on with x2 or with x3.
fn overlaps(indices: &[i64], distances: &[i64]) -> bool {
    let moving = || indices.iter().zip(distances).filter(|(_, distance)| **distance != 0);
    let mut starts: Vec<i64> = moving().map(|(index, _)| *index).collect();
    starts.sort_unstable();
    starts.dedup();
    moving().any(|(index, distance)| {
        starts.iter().any(|start| (1..=distance.abs()).contains(&((start - index) * distance.signum())))
    })
}
