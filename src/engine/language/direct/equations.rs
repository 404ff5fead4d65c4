//! The solutions of a system of parity equations.

use std::{iter, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{
    Words,
    subsets::Subsets,
    weights::{self, MOST_LISTED_DIMENSION},
};
use crate::engine::{
    cube::{Basis, Cube, Word, bits, low_bits},
    language::{Classes, Formula, Walk, Witness, compile::MAX_WORK},
};

/// Finding the solution with the most ones is NP-hard. So layers are walked only where the solutions are few enough to
/// sort, or the equations few enough to search, and the search soon has its first word.
const MOST_SORTED_DIMENSION: u32 = 18;
const MOST_SEARCHED_EQUATIONS: u32 = 26;
const STEPS_TO_THE_FIRST: u64 = 200_000;

/// A search looks the last so many positions up in a table, which has 41,664 entries at n = 64.
const TAIL: u32 = 3;

/// Each equation is known by its last variable, which no other has. So a set of equations is a mask of variables too.
#[derive(Serialize, Deserialize)]
pub struct Equations {
    cube: Cube,
    /// For each position, the equations that have that variable.
    columns: Vec<u64>,
    /// The equations whose sum is 1. As a word, it is a solution.
    odd: u64,
    directions: Basis,
}

/// The equations among `parts`, reversed so that a row's pivot is its last variable, and the other parts. None if the
/// equations contradict each other.
pub fn solve<'a>(parts: impl IntoIterator<Item = &'a Formula>, cube: Cube) -> Option<(Basis, Vec<&'a Formula>)> {
    let mut equations = Basis::default();
    let mut others = Vec::new();
    for part in parts {
        match part.parity(cube).map(|(mask, constant)| (mask.reverse_bits(), u64::from(!constant))) {
            Some((row, sum)) if equations.reduce(row) == (0, sum ^ 1) => return None,
            Some((row, sum)) => _ = equations.insert(row, sum),
            None => others.push(part),
        }
    }
    Some((equations, others))
}

impl Equations {
    pub fn of(formula: &Formula, cube: Cube) -> Option<Self> {
        let (equations, _) = solve(formula.conjuncts(), cube).filter(|(_, others)| others.is_empty())?;
        let mut columns = vec![0; cube.n() as usize];
        let mut odd = 0;
        for &(row, sum) in equations.rows() {
            let row = row.reverse_bits();
            let last = row.isolate_lowest_one();
            bits(row).for_each(|bit| columns[bit.trailing_zeros() as usize] |= last);
            odd |= sum * last;
        }
        let mut directions = Basis::default();
        for (position, column) in columns.iter().enumerate() {
            directions.insert(column ^ 1 << position, 0);
        }
        Some(Equations { cube, columns, odd, directions })
    }

    pub fn size(&self) -> u128 {
        1 << self.directions.dimension()
    }

    /// None where both the equations and the solutions are many.
    pub fn layer_sizes(&self) -> Option<Vec<u64>> {
        let n = self.cube.n();
        let dimension = self.directions.dimension();
        if dimension.min(n - dimension) > MOST_LISTED_DIMENSION {
            None
        } else if dimension <= n - dimension {
            Some(weights::listed(n, self.odd, &Vec::from_iter(self.directions.rows().iter().map(|row| row.0))))
        } else {
            let variables = |equation| bits(self.cube.top().0).filter(|&bit| self.syndrome(bit) & equation != 0).sum();
            let equations = bits(self.columns.iter().fold(0, |all, column| all | column));
            Some(weights::by_duality(n, self.odd, &Vec::from_iter(equations.map(variables))))
        }
    }

    /// The equations in which an odd number of these variables occur.
    fn syndrome(&self, variables: u64) -> u64 {
        bits(variables).fold(0, |sum, bit| sum ^ self.columns[bit.trailing_zeros() as usize])
    }

    pub fn contains(&self, word: Word) -> bool {
        self.syndrome(word.0) == self.odd
    }

    pub fn nth(&self, rank: u64) -> Word {
        self.directions.nth(Word(self.odd), rank)
    }

    pub fn classes(&self) -> Classes {
        let first = self.nth(0);
        let dimension = self.directions.dimension();
        let mut rows = self.directions.rows().iter().map(|row| row.0);
        let free = rows.clone().fold(0, |free, row| free | row);
        // The first word has a 0 at each pivot, and a pivot of a longer row cannot change alone.
        let tied = rows.find(|row| !row.is_power_of_two()).map(u64::isolate_highest_one);
        let literals = tied.map_or(Ok(self.cube.n() - dimension), |bit| Err(Witness::Gap(Word(first.0 | bit))));
        let maxterms = match tied.or(bits(self.cube.zeros(first) & !free).next()) {
            Some(bit) => Err(Witness::Above { inside: first, outside: Word(first.0 | bit) }),
            None => Ok(first.ones().into()),
        };
        let linear = if self.odd == 0 { Ok(dimension) } else { Err(Witness::NoZero) };
        Classes { literals, linear, affine: Ok(dimension), maxterms }
    }

    /// Whether a decision diagram is within its limit. Its width at a cut is known from the ranks of the two sides.
    pub fn may_have_a_diagram(&self) -> bool {
        let rank = |columns: &[u64]| {
            let mut span = Basis::default();
            columns.iter().filter(|&&column| span.insert(column, 0)).count()
        };
        let width = |cut| 1u64 << (rank(&self.columns[..cut]) + rank(&self.columns[cut..]) - rank(&self.columns));
        (0..self.columns.len()).map(width).sum::<u64>() <= MAX_WORK
    }

    pub fn has_layers(self: &Rc<Self>, walk: Walk) -> bool {
        let dimension = self.directions.dimension();
        dimension <= MOST_SORTED_DIMENSION
            || self.cube.n() - dimension <= MOST_SEARCHED_EQUATIONS
                && Search::new(self.clone(), walk).next(STEPS_TO_THE_FIRST).is_some()
    }

    pub fn words(self: Rc<Self>, walk: Walk) -> Words {
        if walk != Walk::Dictionary && self.directions.dimension() > MOST_SORTED_DIMENSION {
            let mut search = Search::new(self, walk);
            return Box::new(iter::from_fn(move || search.next(u64::MAX)));
        }
        let words = (0..=low_bits(self.directions.dimension())).map(move |rank| self.nth(rank));
        if walk == Walk::Dictionary {
            return Box::new(words);
        }
        let mut words: Vec<Word> = words.collect();
        words.sort_unstable_by_key(|&word| walk.key(word));
        Box::new(words.into_iter())
    }
}

/// Finds the solutions by the positions in which they differ from the word that the walk starts at, the fewest first.
struct Search {
    equations: Rc<Equations>,
    start: u64,
    /// The syndrome that those positions must have.
    wanted: u64,
    is_descending: bool,
    /// How many positions differ in this layer.
    distance: u32,
    heads: Subsets,
    /// Every way to end them, after its syndrome. Sorted.
    tails: Vec<(u64, u64)>,
    /// The next one last.
    found: Vec<Word>,
}

impl Search {
    fn new(equations: Rc<Equations>, walk: Walk) -> Self {
        let start = if walk == Walk::BottomUp { 0 } else { equations.cube.top().0 };
        let wanted = equations.odd ^ equations.syndrome(start);
        let heads = Subsets::new(0, 0, false);
        let is_descending = walk == Walk::TopDown;
        Search { equations, start, wanted, is_descending, distance: 0, heads, tails: vec![(0, 0)], found: Vec::new() }
    }

    /// None at the end, or after so many `steps`.
    fn next(&mut self, mut steps: u64) -> Option<Word> {
        while self.found.is_empty() {
            let before = self.heads.steps;
            let missing = |set| self.wanted ^ self.equations.syndrome(set);
            // No later position can mend an equation whose last variable has been passed.
            let head = self.heads.next(|set| missing(set) >> set.trailing_zeros() == 0);
            steps = steps.checked_sub(self.heads.steps - before)?;
            match head {
                Some(head) => self.complete(head, missing(head)),
                None => self.next_layer()?,
            }
        }
        self.found.pop()
    }

    fn complete(&mut self, head: u64, missing: u64) {
        let first = self.tails.partition_point(|tail| tail.0 < missing);
        let room = low_bits(head.trailing_zeros());
        let tails = self.tails[first..].iter().take_while(|&&(syndrome, tail)| syndrome == missing && tail <= room);
        self.found.extend(tails.map(|(_, tail)| Word(self.start ^ head ^ tail)));
        if !self.is_descending {
            self.found.reverse();
        }
    }

    fn next_layer(&mut self) -> Option<()> {
        let n = self.equations.cube.n();
        self.distance = Some(self.distance + 1).filter(|&distance| distance <= n)?;
        self.heads = Subsets::new(n, self.distance.saturating_sub(TAIL), self.is_descending);
        if self.distance <= TAIL {
            let mut sets = Subsets::new(n, self.distance, false);
            self.tails = iter::from_fn(|| sets.next(|_| true)).map(|set| (self.equations.syndrome(set), set)).collect();
            self.tails.sort_unstable();
        }
        Some(())
    }
}
