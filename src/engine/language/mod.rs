//! Languages of words: a formula, compiled once, answers every question without listing the cube.

mod classes;
mod compile;
mod diagram;
mod error;
mod family;
mod formula;
mod layers;
mod lexer;
mod maxterms;
mod parser;
mod readings;
mod tree;

use std::cell::OnceCell;

pub use classes::{Class, Classes, Witness};
pub use compile::MAX_WORK;
pub use error::FormulaError;
pub use family::{Family, Kind, Parts};
pub use formula::{Formula, List};
pub use layers::Layers;
pub use parser::{MAX_DEPTH, MAX_FORMULA_BYTES};
pub use tree::Tree;

use crate::engine::{
    Effort,
    cube::{BitSet, Cube, Word},
};
use compile::{BRIEF_WORK, Budget, unless_out_of_work};
use diagram::Diagram;

/// A non-empty set of words of one length.
///
/// ```
/// use unseen::engine::language::Language;
/// let language = Language::parse("x1 or (x2 and x3)", Some(4)).unwrap();
/// assert_eq!(language.size(), 10);
/// assert_eq!(language.classes().maxterms, Ok(2));
/// ```
#[derive(serde::Deserialize)]
#[serde(try_from = "Compiled")]
pub struct Language {
    source: String,
    formula: Formula,
    diagram: Diagram,
    classes: Classes,
    /// On a dense cube, membership at one bit a word.
    members: Option<BitSet>,
    listed: OnceCell<Vec<u32>>,
    layer_sizes: OnceCell<Vec<u64>>,
}

/// What was dear to work out about a language, as plain data that a worker can send.
#[derive(serde::Serialize, serde::Deserialize)]
struct Compiled {
    source: String,
    n: u32,
    edges: Vec<u32>,
    levels: Vec<u32>,
    layer_sizes: Vec<u64>,
    classes: Classes,
}

impl serde::Serialize for Language {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let compiled = Compiled {
            source: self.source.clone(),
            n: self.cube().n(),
            edges: self.diagram.nodes.iter().flat_map(|node| node.next).collect(),
            levels: self.diagram.starts.clone(),
            layer_sizes: self.layer_sizes().to_vec(),
            classes: self.classes.clone(),
        };
        compiled.serialize(serializer)
    }
}

impl TryFrom<Compiled> for Language {
    type Error = FormulaError;

    fn try_from(Compiled { source, n, edges, levels, layer_sizes, classes }: Compiled) -> Result<Self, FormulaError> {
        let (formula, cube) = parser::parse(&source, Some(n))?;
        let nodes = edges.chunks(2).map(|next| diagram::Node { next: [next[0], next[1]], ..Default::default() });
        let language = Self::assemble(&source, formula, Diagram::counted(cube, nodes.collect(), levels), classes);
        Ok(Language { layer_sizes: layer_sizes.into(), ..language })
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.cube() == other.cube() && self.source == other.source
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} (n = {})", self.source, self.cube().n())
    }
}

impl Language {
    /// Reads and compiles `source`. Without `n`, the length is the least that fits the formula.
    pub fn parse(source: &str, n: Option<u32>) -> Result<Self, FormulaError> {
        Self::compile(source, n, &mut Budget(MAX_WORK))
    }

    /// The same, unless that takes more `effort`.
    pub fn attempt(source: &str, n: Option<u32>, effort: Effort) -> Result<Option<Self>, FormulaError> {
        match effort {
            Effort::Brief => unless_out_of_work(Self::compile(source, n, &mut Budget(BRIEF_WORK))),
            Effort::Full => Self::parse(source, n).map(Some),
        }
    }

    /// Whether `source` is this language's formula, however it is spaced or spelt. It compiles nothing.
    pub fn is_written(&self, source: &str) -> bool {
        parser::parse(source, Some(self.cube().n())).is_ok_and(|(formula, _)| formula == self.formula)
    }

    fn compile(source: &str, n: Option<u32>, budget: &mut Budget) -> Result<Self, FormulaError> {
        let (formula, cube) = parser::parse(source, n)?;
        let diagram = Diagram::new(cube, &compile::compile(&formula, cube, budget)?, budget)?;
        if diagram.size() == 0 {
            let message = format!("The language is empty: no word of length {} satisfies the formula.", cube.n());
            return Err(FormulaError::new(message));
        }
        let classes = Classes::of(&diagram, formula.is_positive(), budget)?;
        Ok(Self::assemble(source, formula, diagram, classes))
    }

    fn assemble(source: &str, formula: Formula, diagram: Diagram, classes: Classes) -> Self {
        let members = diagram.cube.dense_size().map(|_| diagram.members());
        let source = source.into();
        Language { source, formula, diagram, classes, members, listed: OnceCell::new(), layer_sizes: OnceCell::new() }
    }

    /// The text as it was typed.
    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn formula(&self) -> &Formula {
        &self.formula
    }

    pub fn cube(&self) -> Cube {
        self.diagram.cube
    }

    /// |L|, which can be 2⁶⁴.
    pub fn size(&self) -> u128 {
        self.diagram.size()
    }

    /// O(1) on a dense cube, otherwise O(n).
    #[inline(always)]
    pub fn contains(&self, word: Word) -> bool {
        match &self.members {
            Some(members) => members.contains(word.0),
            None => self.diagram.contains(word),
        }
    }

    /// The word that has `rank` words of L before it in dictionary order. O(n), or O(1) on a dense cube.
    pub fn nth(&self, rank: u64) -> Word {
        match &self.members {
            Some(members) => Word(self.listed.get_or_init(|| members.list())[rank as usize].into()),
            None => self.diagram.nth(rank),
        }
    }

    /// Every word, in dictionary order.
    pub fn words(&self) -> impl Iterator<Item = Word> + '_ {
        (0..=(self.size() - 1) as u64).map(|rank| self.nth(rank))
    }

    /// How many words of L have 0, 1, …, n ones.
    pub fn layer_sizes(&self) -> &[u64] {
        self.layer_sizes.get_or_init(|| self.diagram.layer_sizes())
    }

    pub fn classes(&self) -> &Classes {
        &self.classes
    }

    /// Whether L is monotone and `word` is a minimal word of it.
    pub fn is_minterm(&self, word: Word) -> bool {
        self.classes.maxterms.is_ok() && self.contains(word) && word.lower_covers().all(|low| !self.contains(low))
    }

    /// Whether L is monotone and `word` is a maximal word outside it.
    pub fn is_maxterm(&self, word: Word) -> bool {
        self.classes.maxterms.is_ok() && !self.contains(word) && self.cube().covers(word).all(|up| self.contains(up))
    }
}
