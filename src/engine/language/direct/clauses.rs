//! A monotone language by its maxterms, which is a CNF without negations.

use std::{array, iter, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Words, count, subsets::Subsets, width};
use crate::engine::{
    Effort,
    cube::{BitSet, Cube, Word, bits, low_bits},
    language::{Classes, Formula, List, Literal, Quantity, Relation, Sum, Walk, Witness},
};

/// The words that have a 1 in each clause. A clause is a mask of variables: the zeros of a maxterm.
#[derive(Serialize, Deserialize)]
pub struct Clauses {
    cube: Cube,
    /// The shortest first. None contains another, so an empty one stands alone.
    clauses: Vec<u64>,
}

/// Without those that contain another, the shortest first. It takes quadratic time.
pub fn minimal(mut clauses: Vec<u64>) -> Vec<u64> {
    clauses.sort_unstable_by_key(|&clause| (clause.count_ones(), clause));
    let mut kept: Vec<u64> = Vec::new();
    for clause in clauses {
        if kept.iter().all(|shorter| shorter & !clause != 0) {
            kept.push(clause);
        }
    }
    kept
}

/// Adds the clauses that say that `formula` is `value`, if it is written as a CNF in which no variable ends up negated.
fn collect(formula: &Formula, value: bool, cube: Cube, clauses: &mut Vec<u64>) -> Option<()> {
    match (formula, value) {
        (Formula::Constant(constant), _) => clauses.extend((*constant != value).then_some(0)),
        (Formula::Not(inner), _) => collect(inner, !value, cube, clauses)?,
        (Formula::And(parts), true) | (Formula::Or(parts), false) => {
            parts.iter().try_for_each(|part| collect(part, value, cube, clauses))?
        }
        (Formula::List(List::Maxterms, words), true) => clauses.extend(words.iter().map(|&word| cube.zeros(word))),
        _ => clauses.push(clause(formula, value, cube)?),
    }
    Some(())
}

/// The same for a single clause.
fn clause(formula: &Formula, value: bool, cube: Cube) -> Option<u64> {
    let any = |parts: &[Formula], value| parts.iter().try_fold(0, |mask, part| Some(mask | clause(part, value, cube)?));
    let with = |mask: u64, &(index, wanted): &Literal| (wanted == value).then(|| mask | cube.bit(index));
    match (formula, value) {
        (Formula::Not(inner), _) => clause(inner, !value, cube),
        (Formula::Or(parts), true) | (Formula::And(parts), false) => any(parts, value),
        (Formula::Implies(parts), true) => {
            let (premises, conclusion) = parts.split_at(parts.len() - 1);
            Some(any(premises, false)? | any(conclusion, true)?)
        }
        (Formula::Count(Quantity::AtLeast(1), literals), true) if !literals.is_empty() => {
            literals.iter().try_fold(0, with)
        }
        (
            Formula::Sum(
                Sum { terms, relation: Relation::AtLeast, bound: 1 }
                | Sum { terms, relation: Relation::Greater, bound: 0 },
            ),
            true,
        ) => terms.iter().try_fold(0, |mask, (weight, literal)| with(mask, literal).filter(|_| *weight > 0)),
        _ => with(0, &formula.literal()?),
    }
}

impl Clauses {
    pub fn of(formula: &Formula, cube: Cube) -> Option<Self> {
        let mut clauses = Vec::new();
        collect(formula, true, cube, &mut clauses)?;
        Some(Clauses { cube, clauses: minimal(clauses) })
    }

    /// O(k), and less for a word with few zeros.
    pub fn contains(&self, word: Word) -> bool {
        let zeros = self.cube.zeros(word).count_ones();
        let short_enough = self.clauses.partition_point(|clause| clause.count_ones() <= zeros);
        self.clauses[..short_enough].iter().all(|clause| clause & word.0 != 0)
    }

    pub fn layer_sizes(&self, effort: Effort) -> Option<Vec<u64>> {
        if self.cube.dense_size().is_none() {
            return count::layer_sizes(&self.clauses, self.cube, effort);
        }
        // Within a block of 64 words, those with so many ones in their last six bits.
        let layers: [u64; 7] =
            array::from_fn(|ones| (0..64u32).filter(|low| low.count_ones() == ones as u32).map(|low| 1 << low).sum());
        let mut sizes = vec![0; self.cube.n() as usize + 1];
        for (high, block) in self.members().0.into_iter().enumerate() {
            for (size, layer) in sizes[high.count_ones() as usize..].iter_mut().zip(layers) {
                *size += u64::from((block & layer).count_ones());
            }
        }
        Some(sizes)
    }

    /// Whether its diagram is all but sure to be past the limit, which takes seconds to find out by trying.
    pub fn is_too_wide(&self) -> bool {
        width::is_too_wide(&self.clauses, self.cube)
    }

    /// For a dense cube. It marks what is below each maxterm in its block of 64 words, and then in the blocks below.
    pub fn members(&self) -> BitSet {
        let mut outside = BitSet::new(self.cube.size() as usize);
        for &clause in &self.clauses {
            let maxterm = self.cube.top().0 ^ clause;
            outside.0[maxterm as usize / 64] |=
                (0..64).filter(|low| low & !maxterm == 0).map(|low| 1 << low).sum::<u64>();
        }
        for bit in bits(self.cube.top().0 / 64) {
            for block in (0..outside.0.len()).filter(|block| block & bit as usize != 0) {
                outside.0[block ^ bit as usize] |= outside.0[block];
            }
        }
        let all = low_bits(self.cube.size().min(64) as u32);
        BitSet(outside.0.iter().map(|block| all ^ block).collect())
    }

    pub fn classes(&self) -> Classes {
        let maxterms = Ok(self.clauses.len() as u64);
        let forced: u64 = self.clauses.iter().filter(|clause| clause.is_power_of_two()).sum();
        let Some(&choice) = self.clauses.iter().find(|clause| !clause.is_power_of_two()) else {
            let free = Ok(self.cube.n() - forced.count_ones());
            let linear = if forced == 0 { free } else { Err(Witness::NoZero) };
            return Classes { literals: Ok(forced.count_ones()), linear, affine: free, maxterms };
        };
        // Two words just above a maxterm, and the word above both, add up to that maxterm.
        let maxterm = self.cube.top().0 ^ choice;
        let [a, b] = [choice.isolate_lowest_one(), choice.isolate_highest_one()].map(|bit| maxterm | bit);
        let affine = Err(Witness::Sum([a, b, a | b].map(Word)));
        Classes { literals: Err(Witness::Gap(Word(forced))), linear: Err(Witness::NoZero), affine, maxterms }
    }

    pub fn words(self: Rc<Self>, walk: Walk) -> Words {
        if walk == Walk::Dictionary {
            let first = self.lowered(self.cube.top(), self.cube.top().0);
            Box::new(iter::successors(Some(first), move |&word| self.after(word)))
        } else {
            Box::new(self.top_down(walk == Walk::TopDown))
        }
    }

    /// The least word of L that differs from `word` only in `ones`, where that has ones.
    fn lowered(&self, word: Word, ones: u64) -> Word {
        let from_the_left = bits(ones.reverse_bits()).map(u64::reverse_bits);
        from_the_left.fold(word, |word, bit| Some(Word(word.0 ^ bit)).filter(|&low| self.contains(low)).unwrap_or(word))
    }

    /// In dictionary order. The last 0 can always become a 1, since L is monotone.
    fn after(&self, word: Word) -> Option<Word> {
        let last_zero = bits(self.cube.zeros(word)).next()?;
        Some(self.lowered(Word(word.0 | last_zero), last_zero - 1))
    }

    /// Finding a word of a given layer is NP-hard. But the search for one passes only words of higher layers, and those
    /// have been printed by then.
    fn top_down(self: Rc<Self>, is_ascending: bool) -> impl Iterator<Item = Word> {
        let layer = move |count| {
            let clauses = self.clone();
            let top = self.cube.top().0;
            let mut zeros = Subsets::new(self.cube.n(), count, is_ascending);
            iter::from_fn(move || zeros.next(|set| clauses.contains(Word(top ^ set))).map(|set| Word(top ^ set)))
                .peekable()
        };
        (0..=64).map(layer).map_while(|mut words| words.peek().is_some().then_some(words)).flatten()
    }
}
