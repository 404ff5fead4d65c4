//! The four classes of the polynomial-time paper. They overlap, so each has its own test.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{
    Formula, FormulaError,
    compile::Budget,
    diagram::{DEAD, Diagram},
    maxterms, threshold,
};
use crate::engine::cube::{Basis, Cube, Word, bits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Conjunctions of literals.
    Conjunction,
    /// Subspaces over GF(2): systems of parities equal to 0.
    Linear,
    /// Their cosets: systems of parities equal to 0 or 1.
    Affine,
    /// Languages closed upwards.
    Monotone,
}

/// Why a language is outside a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Witness {
    /// This word agrees with L wherever all of L agrees, and yet is outside L.
    Gap(Word),
    /// The zero word is outside L.
    NoZero,
    /// These two are in L, and their sum is not.
    Pair([Word; 2]),
    /// These three are in L, and their sum is not.
    Sum([Word; 3]),
    /// `inside` is in L and directly below `outside`, which is not.
    Above { inside: Word, outside: Word },
}

/// For each class, the number that its mistake bound depends on, or why L is not in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Classes {
    /// As a conjunction, its number of literals.
    pub literals: Result<u32, Witness>,
    /// As a subspace, its dimension.
    pub linear: Result<u32, Witness>,
    /// As an affine subspace, its dimension.
    pub affine: Result<u32, Witness>,
    /// As a monotone language, its number of maxterms.
    pub maxterms: Result<u64, Witness>,
}

/// A language whose words can be had by their ranks in dictionary order.
pub trait Ranked {
    fn cube(&self) -> Cube;
    fn size(&self) -> u128;
    fn contains(&self, word: Word) -> bool;
    fn nth(&self, rank: u64) -> Word;
}

impl Classes {
    /// `diagram` is that of `formula`, whose form can spare the dearest work.
    pub(super) fn of(diagram: &Diagram, formula: &Formula, budget: &mut Budget) -> Result<Self, FormulaError> {
        let prefixes = prefixes(diagram);
        let violation = if formula.is_positive() { None } else { violation(diagram, &prefixes, budget)? };
        let maxterms = match (violation, threshold::maxterms(formula, diagram.cube)) {
            (Some(witness), _) => Err(witness),
            (None, Some(count)) => Ok(count),
            (None, None) => Ok(maxterms::count(diagram, budget)?),
        };
        Ok(Self::of_ranked(diagram, detours(diagram, &prefixes), maxterms))
    }

    /// `spanning` are words of the language that have the same affine hull as all of it.
    pub(super) fn of_ranked(
        language: &dyn Ranked,
        spanning: impl Iterator<Item = Word>,
        maxterms: Result<u64, Witness>,
    ) -> Self {
        let first = language.nth(0);
        let hull = Hull::of(language, spanning);
        let subcube = Basis::of_positions(hull.basis.rows().iter().fold(0, |free, row| free | row.0));
        let literals = match first_gap(language, &subcube) {
            Some(gap) => Err(Witness::Gap(gap)),
            None => Ok(language.cube().n() - subcube.dimension()),
        };
        let affine = match first_gap(language, &hull.basis) {
            Some(gap) => Err(hull.way_out(language, gap)),
            None => Ok(hull.basis.dimension()),
        };
        let linear = match affine {
            _ if first != Word(0) => Err(Witness::NoZero),
            Err(Witness::Sum([_zero, a, b])) => Err(Witness::Pair([a, b])),
            affine => affine,
        };
        Classes { literals, linear, affine, maxterms }
    }

    /// Why L is outside `class`, if it is.
    pub fn witness(&self, class: Class) -> Option<Witness> {
        match class {
            Class::Conjunction => self.literals.err(),
            Class::Linear => self.linear.err(),
            Class::Affine => self.affine.err(),
            Class::Monotone => self.maxterms.err(),
        }
    }
}

/// For each node, one way to reach it, as a word whose later positions are 0.
fn prefixes(diagram: &Diagram) -> Vec<u64> {
    let mut prefixes = vec![0; diagram.nodes.len()];
    for (node, bit) in diagram.inner_nodes() {
        let [zero, one] = diagram.node(node).next;
        let prefix = prefixes[node as usize];
        prefixes[one as usize] = prefix | bit;
        prefixes[zero as usize] = prefix;
    }
    prefixes
}

/// Two paths differ by a sum of detours, one for each node with two live edges. These are both ways round each.
fn detours<'a>(diagram: &'a Diagram, prefixes: &'a [u64]) -> impl Iterator<Item = Word> + 'a {
    let mut suffixes = vec![0; diagram.nodes.len()];
    let mut span = Basis::default();
    let both_ways = move |(node, bit): (u32, u64)| {
        let [zero, one] = diagram.node(node).next;
        let ways = [suffixes[zero as usize], bit | suffixes[one as usize]];
        suffixes[node as usize] = ways[usize::from(zero == DEAD)];
        let is_new = zero != DEAD && one != DEAD && span.insert(ways[0] ^ ways[1], 0);
        is_new.then(|| ways.map(|suffix| Word(prefixes[node as usize] | suffix)))
    };
    diagram.inner_nodes().rev().filter_map(both_ways).flatten()
}

/// The first word that L lacks of a coset of `basis` that contains it. Up to there, both have the same k-th word.
fn first_gap(language: &dyn Ranked, basis: &Basis) -> Option<Word> {
    if language.size() == 1 << basis.dimension() {
        return None;
    }
    let first = language.nth(0);
    let differs = |rank| language.nth(rank) != basis.nth(first, rank);
    Some(basis.nth(first, crate::engine::search::least(0..language.size() as u64, differs)))
}

/// The least affine subspace around L: its directions, tagged with the words of L that they come from.
struct Hull {
    basis: Basis,
    /// Each of these, plus the first word of L, is a direction.
    words: Vec<Word>,
}

impl Hull {
    fn of(language: &dyn Ranked, spanning: impl Iterator<Item = Word>) -> Self {
        let first = language.nth(0);
        let mut hull = Hull { basis: Basis::default(), words: Vec::new() };
        for word in spanning {
            if hull.basis.insert(word.0 ^ first.0, 1 << hull.words.len()) {
                hull.words.push(word);
            }
            if hull.basis.dimension() == language.cube().n() {
                break;
            }
        }
        hull
    }

    /// Walks from the first word of L to `gap`, one direction at a time, and reports the step that leaves L.
    fn way_out(&self, language: &dyn Ranked, gap: Word) -> Witness {
        let first = language.nth(0);
        let mut triple = [first; 3];
        for bit in bits(self.basis.reduce(gap.0 ^ first.0).1) {
            triple[2] = self.words[bit.trailing_zeros() as usize];
            let sum = Word(first.0 ^ triple[1].0 ^ triple[2].0);
            if !language.contains(sum) {
                break;
            }
            triple[1] = sum;
        }
        Witness::Sum(triple)
    }
}

/// L is monotone exactly if, at every node, all that is accepted after a 0 is also accepted after a 1.
fn violation(diagram: &Diagram, prefixes: &[u64], budget: &mut Budget) -> Result<Option<Witness>, FormulaError> {
    let mut inclusions = Inclusions { diagram, known: FxHashSet::default(), budget };
    for (node, bit) in diagram.inner_nodes().rev() {
        let [zero, one] = diagram.node(node).next;
        if let Some(suffix) = inclusions.counterexample(zero, one, bit >> 1)? {
            let inside = prefixes[node as usize] | suffix;
            return Ok(Some(Witness::Above { inside: Word(inside), outside: Word(inside | bit) }));
        }
    }
    Ok(None)
}

struct Inclusions<'a> {
    diagram: &'a Diagram,
    known: FxHashSet<(u32, u32)>,
    budget: &'a mut Budget,
}

impl Inclusions<'_> {
    /// A suffix that `smaller` accepts and `larger` does not. Both read `bit` next.
    fn counterexample(&mut self, smaller: u32, larger: u32, bit: u64) -> Result<Option<u64>, FormulaError> {
        if smaller == DEAD || smaller == larger || !self.known.insert((smaller, larger)) {
            return Ok(None);
        }
        if bit == 0 {
            return Ok(Some(0));
        }
        self.budget.charge(1)?;
        let smaller = self.diagram.node(smaller).next;
        let larger = self.diagram.node(larger).next;
        for (edge, read) in [(0, 0), (1, bit)] {
            if let Some(suffix) = self.counterexample(smaller[edge], larger[edge], bit >> 1)? {
                return Ok(Some(read | suffix));
            }
        }
        Ok(None)
    }
}
