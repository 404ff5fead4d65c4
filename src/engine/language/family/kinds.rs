//! The families that have names, and their members.

use rustc_hash::FxHashSet;

use super::Member;
use crate::engine::{
    cube::{BitSet, Cube, Word, bits},
    language::{Budget, FormulaError, List},
};

/// A tree with more leaves than this has no member that a smaller one lacks, at any n where it can be listed.
const MAX_PARAMETER: u32 = 1000;

/// Pairs of subtrees tried while listing `trees(s)`: a fraction of a second.
const MAX_TREE_WORK: usize = 3_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Conjunctions,
    /// With the value that each equals.
    Parities(bool),
    Clauses,
    /// With at most so many maxterms.
    Monotone(u32),
    /// With at most so many leaves.
    Trees(u32),
}

pub(super) fn literal(index: u32, value: bool) -> String {
    format!("{}x{index}", if value { "" } else { "not " })
}

pub(super) fn parity(cube: Cube, mask: u64, value: bool) -> String {
    let variables: Vec<String> =
        (1..=cube.n()).filter(|&index| mask & cube.bit(index) != 0).map(|index| literal(index, true)).collect();
    format!("{} = {}", variables.join(" xor "), u8::from(value))
}

pub(super) fn maxterms(cube: Cube, words: &[Word]) -> String {
    if words.is_empty() { "true".into() } else { List::Maxterms.source(cube, words) }
}

pub(super) fn decision(index: u32, yes: &str, no: &str) -> String {
    let bracketed = |tree: &str| if tree.starts_with("if") { format!("({tree})") } else { tree.into() };
    format!("if x{index} then {} else {}", bracketed(yes), bracketed(no))
}

/// Truth tables of one cube.
struct Tables {
    cube: Cube,
    all: BitSet,
    /// Of x1, x2, ….
    variables: Vec<BitSet>,
}

impl Tables {
    fn new(cube: Cube) -> Self {
        let table = |mask: u64| {
            let mut set = BitSet::new(cube.size() as usize);
            cube.words().filter(|word| word.0 & mask == mask).for_each(|word| set.insert(word.0));
            set
        };
        Tables { cube, all: table(0), variables: (1..=cube.n()).map(|index| table(cube.bit(index))).collect() }
    }

    fn none(&self) -> BitSet {
        self.all.zip(&self.all, |_, _| 0)
    }

    /// Combines the variables of `mask`, starting from `start`.
    fn fold(&self, mask: u64, start: BitSet, combine: fn(u64, u64) -> u64) -> BitSet {
        bits(mask).fold(start, |set, bit| set.zip(&self.variables[(self.cube.n() - 1 - bit.ilog2()) as usize], combine))
    }
}

impl Kind {
    /// None for anything that is no name, and so is a formula.
    pub fn parse(text: &str) -> Result<Option<Kind>, String> {
        let text: String = text
            .chars()
            .filter(|c| !c.is_whitespace() && !matches!(c, '-' | '_'))
            .collect::<String>()
            .to_ascii_lowercase();
        let (name, argument) = text.split_once('(').map_or((&*text, None), |(name, rest)| (name, Some(rest)));
        let count = |least: u32| {
            let count = argument
                .and_then(|rest| rest.strip_suffix(')')?.parse().ok())
                .filter(|count| (least..=MAX_PARAMETER).contains(count));
            count.ok_or_else(|| format!("“{name}” takes a number from {least} to {MAX_PARAMETER}, as in {name}(3)."))
        };
        Ok(Some(match (name, argument) {
            ("conjunctions", None) => Kind::Conjunctions,
            ("parities", None) => Kind::Parities(false),
            ("oddparities", None) => Kind::Parities(true),
            ("clauses", None) => Kind::Clauses,
            ("monotone", None) => Kind::Monotone(u32::MAX),
            ("monotone", _) => Kind::Monotone(count(0)?),
            ("trees", _) => Kind::Trees(count(1)?),
            _ if name.len() > 5
                && !name.contains(|c: char| !c.is_ascii_alphabetic())
                && argument.is_none()
                && !name.ends_with("true")
                && !name.ends_with("false") =>
            {
                return Err("The families are conjunctions, parities, odd-parities, clauses, monotone, monotone(k) and trees(s).".into());
            }
            _ => return Ok(None),
        }))
    }

    /// None if there are more than `most`. Some may be empty.
    pub(super) fn members(self, cube: Cube, most: usize, budget: &mut Budget) -> Listed {
        let tables = Tables::new(cube);
        match self {
            Kind::Conjunctions | Kind::Clauses if 3usize.pow(cube.n()) > most + 1 => Ok(None),
            Kind::Parities(_) if cube.top().0 as usize > most => Ok(None),
            Kind::Conjunctions | Kind::Clauses => {
                budget.charge(3usize.pow(cube.n()))?;
                Ok(Some(match self {
                    Kind::Conjunctions => of_literals(&tables, tables.all.clone(), " and ", |a, b| a & b),
                    _ => of_literals(&tables, tables.none(), " or ", |a, b| a | b),
                }))
            }
            Kind::Parities(value) => {
                budget.charge(cube.top().0 as usize * cube.n() as usize)?;
                let start = if value { tables.none() } else { tables.all.clone() };
                let member = |mask| Member {
                    source: parity(cube, mask, value),
                    words: tables.fold(mask, start.clone(), |a, b| a ^ b),
                };
                Ok(Some((1..=cube.top().0).map(member).collect()))
            }
            Kind::Monotone(limit) => {
                let mut search = Antichains {
                    tables: &tables,
                    limit: limit as usize,
                    most,
                    budget,
                    chosen: Vec::new(),
                    members: Vec::new(),
                };
                Ok(search.extend(tables.all.clone())?.then_some(search.members))
            }
            Kind::Trees(leaves) => trees(&tables, leaves as usize, most, budget),
        }
    }
}

type Listed = Result<Option<Vec<Member>>, FormulaError>;

/// Each variable is absent, plain or negated.
fn of_literals(tables: &Tables, unit: BitSet, word: &str, combine: fn(u64, u64) -> u64) -> Vec<Member> {
    let mut members = vec![Member { source: "true".into(), words: unit }];
    for (table, index) in tables.variables.iter().zip(1..) {
        let literals = [(true, table.clone()), (false, tables.all.zip(table, |all, x| all ^ x))];
        for (place, (value, table)) in
            (0..members.len()).flat_map(|place| literals.iter().map(move |literal| (place, literal)))
        {
            let before = if place == 0 { String::new() } else { [&members[place].source, word].concat() };
            members.push(Member {
                source: before + &literal(index, *value),
                words: members[place].words.zip(table, combine),
            });
        }
    }
    members
}

/// Lists the monotone languages by their maxterms.
struct Antichains<'a> {
    tables: &'a Tables,
    /// The most maxterms, and the most members.
    limit: usize,
    most: usize,
    budget: &'a mut Budget,
    /// In dictionary order, so that a later word is never below one of them.
    chosen: Vec<Word>,
    members: Vec<Member>,
}

impl Antichains<'_> {
    /// Lists `words`, whose maxterms are `chosen`, and all with further ones. Returns whether they fit.
    fn extend(&mut self, words: BitSet) -> Result<bool, FormulaError> {
        let cube = self.tables.cube;
        self.budget.charge(4 + self.chosen.len() + words.0.len())?;
        self.members.push(Member { source: maxterms(cube, &self.chosen), words: words.clone() });
        if self.members.len() > self.most || self.chosen.len() == self.limit {
            return Ok(self.members.len() <= self.most);
        }
        let first = self.chosen.last().map_or(0, |last| last.0 + 1);
        for word in (first..cube.top().0).map(Word) {
            if self.chosen.iter().all(|earlier| !earlier.is_below(word)) {
                let clause = self.tables.fold(cube.zeros(word), self.tables.none(), |a, b| a | b);
                self.chosen.push(word);
                if !self.extend(words.zip(&clause, |a, b| a & b))? {
                    return Ok(false);
                }
                self.chosen.pop();
            }
        }
        Ok(true)
    }
}

fn trees(tables: &Tables, leaves: usize, most: usize, budget: &mut Budget) -> Listed {
    let leaf = |source: &str, words| Member { source: source.into(), words };
    // By the fewest leaves that they need.
    let mut by_size = vec![Vec::new(), vec![leaf("true", tables.all.clone()), leaf("false", tables.none())]];
    let mut seen: FxHashSet<BitSet> = by_size[1].iter().map(|member| member.words.clone()).collect();
    let mut work = 0;
    for size in 2..=leaves.min(tables.cube.size() as usize) {
        let mut new = Vec::new();
        let pairs = (1..size).flat_map(|left| by_size[left].iter().map(move |yes| (yes, size - left)));
        for (yes, no) in pairs.flat_map(|(yes, right)| by_size[right].iter().map(move |no| (yes, no))) {
            for (table, index) in tables.variables.iter().zip(1..) {
                let words = yes.words.zip(table, |a, x| a & x).zip(&no.words.zip(table, |b, x| b & !x), |a, b| a | b);
                work += 8 + words.0.len();
                if !seen.contains(&words) {
                    seen.insert(words.clone());
                    new.push(Member { source: decision(index, &yes.source, &no.source), words });
                }
            }
            if seen.len() > most + 1 || work > 8 * MAX_TREE_WORK {
                return Ok(None);
            }
            budget.charge(tables.variables.len() * (1 + tables.all.0.len() / 8))?;
        }
        by_size.push(new);
    }
    Ok(Some(by_size.into_iter().flatten().collect()))
}
