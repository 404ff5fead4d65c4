//! Languages of words: a formula, compiled once, answers every question without listing the cube.

mod classes;
mod compile;
mod diagram;
mod direct;
mod error;
mod family;
mod form;
mod formula;
mod layers;
mod maxterms;
mod syntax;
mod threshold;
mod tree;
mod typeset;
mod walk;

use std::cell::{OnceCell, RefCell};

pub use classes::{Class, Classes, Witness};
pub use compile::MAX_WORK;
pub use error::FormulaError;
pub use family::{Family, Kind, Parts};
pub use formula::{Formula, List, Literal, Quantity, Relation, Sum};
pub use syntax::{MAX_DEPTH, MAX_FORMULA_BYTES, SYNTAX_CARD, check_typed, is_dimacs};
pub use tree::Tree;
pub use walk::{Cursor, Walk};

use crate::engine::{
    Effort,
    cube::{BitSet, Cube, Word},
};
use classes::Ranked;
use compile::{BRIEF_WORK, Budget, unless_out_of_work};
use direct::{Direct, Words};
use form::{Analysis, Form};
use layers::Layers;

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
    cube: Cube,
    analysis: Analysis,
    /// On a dense cube, membership at one bit a word.
    members: Option<BitSet>,
    listed: OnceCell<Vec<u32>>,
    layer_sizes: OnceCell<Vec<u64>>,
    census: RefCell<Census>,
}

/// The words of a language without a count, as far as they have been gone through.
#[derive(Default)]
struct Census {
    words: Option<Words>,
    seen: u32,
    is_complete: bool,
}

/// A language as plain data that a worker can send.
#[derive(serde::Serialize, serde::Deserialize)]
struct Compiled {
    source: String,
    n: u32,
    analysis: Analysis,
    layer_sizes: Vec<u64>,
}

impl serde::Serialize for Language {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let compiled = Compiled {
            source: self.source.clone(),
            n: self.cube.n(),
            analysis: self.analysis.clone(),
            layer_sizes: self.layer_sizes().to_vec(),
        };
        compiled.serialize(serializer)
    }
}

impl TryFrom<Compiled> for Language {
    type Error = FormulaError;

    fn try_from(Compiled { source, n, analysis, layer_sizes }: Compiled) -> Result<Self, FormulaError> {
        let (formula, cube) = syntax::parse(&source, Some(n))?;
        Ok(Language { layer_sizes: layer_sizes.into(), ..Self::assemble(&source, formula, cube, analysis) })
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
    /// Reads and compiles `source`, so that it offers every [`Walk`] that it can. Without `n`, the length is the least
    /// that fits the formula.
    pub fn parse(source: &str, n: Option<u32>) -> Result<Self, FormulaError> {
        let language = Self::attempt(source, n, Effort::Full)?.expect("a full effort is enough");
        Ok(language.as_diagram().or_else(|| language.counted_directly()).unwrap_or(language))
    }

    /// The same in the quickest way, which may offer fewer walks and lack a count. None if that takes more `effort`.
    pub fn attempt(source: &str, n: Option<u32>, effort: Effort) -> Result<Option<Self>, FormulaError> {
        let (formula, cube) = syntax::parse(source, n)?;
        Ok(Analysis::quickest(&formula, cube, effort)?.map(|analysis| Self::assemble(source, formula, cube, analysis)))
    }

    /// As it is written, however small its diagram is. None unless that is as maxterms, equations or a tree.
    pub fn directly(source: &str, n: Option<u32>, storage: impl Fn(Cube) -> Cube) -> Option<Self> {
        let (formula, cube) = syntax::parse(source, n).ok()?;
        let analysis = Analysis::directly(Direct::of(&formula, storage(cube))?, cube, Effort::Full).ok()?;
        Some(Self::assemble(source, formula, storage(cube), analysis))
    }

    /// Whether [`as_diagram`](Self::as_diagram) is worth trying.
    pub fn may_become_a_diagram(&self) -> bool {
        match &self.analysis.form {
            Form::Diagram(_) => false,
            Form::Direct(Direct::Equations(equations)) => equations.may_have_a_diagram(),
            Form::Direct(_) => true,
        }
    }

    /// Whether [`counted`](Self::counted) is worth trying.
    pub fn may_be_counted(&self) -> bool {
        self.analysis.layer_sizes.is_none() && self.may_become_a_diagram()
    }

    /// The same language with the sizes of its layers, and so with a count, if it lacks them and they can be had. It
    /// can take seconds.
    pub fn counted(&self) -> Option<Self> {
        if !self.may_be_counted() {
            return None;
        }
        self.counted_directly().or_else(|| self.as_diagram())
    }

    fn counted_directly(&self) -> Option<Self> {
        let (Form::Direct(direct), None) = (&self.analysis.form, &self.analysis.layer_sizes) else { return None };
        let analysis = Analysis::directly(direct.clone(), self.cube, Effort::Full).ok()?;
        analysis.layer_sizes.is_some().then(|| Self::assemble(&self.source, self.formula.clone(), self.cube, analysis))
    }

    /// The same language with every walk, if it lacks a diagram and that is within the limit. It can take seconds.
    pub fn as_diagram(&self) -> Option<Self> {
        let is_too_wide =
            matches!(&self.analysis.form, Form::Direct(Direct::Clauses(clauses)) if clauses.is_too_wide());
        let compile = || Self::compile(&self.source, self.cube.n(), &mut Budget(MAX_WORK)).ok();
        (self.may_become_a_diagram() && !is_too_wide).then(compile).flatten()
    }

    /// Whether `source` is this language's formula, however it is spaced or spelt. It compiles nothing.
    pub fn is_written(&self, source: &str) -> bool {
        syntax::parse(source, Some(self.cube.n())).is_ok_and(|(formula, _)| formula == self.formula)
    }

    fn compile(source: &str, n: u32, budget: &mut Budget) -> Result<Self, FormulaError> {
        let (formula, cube) = syntax::parse(source, Some(n))?;
        let analysis = Analysis::by_diagram(&formula, cube, budget)?;
        Ok(Self::assemble(source, formula, cube, analysis))
    }

    fn assemble(source: &str, formula: Formula, cube: Cube, analysis: Analysis) -> Self {
        let members = cube.dense_size().map(|_| match &analysis.form {
            Form::Diagram(diagram) => diagram.members(),
            Form::Direct(direct) => direct.members(cube),
        });
        let (listed, layer_sizes, census) = Default::default();
        Language { source: source.into(), formula, cube, analysis, members, listed, layer_sizes, census }
    }

    /// Its text, in a spelling that can stand among others in a family.
    pub fn as_member(&self) -> String {
        if is_dimacs(&self.source) { self.formula.typeset(self.cube, usize::MAX) } else { self.source.clone() }
    }

    /// The text as it was typed.
    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn formula(&self) -> &Formula {
        &self.formula
    }

    pub fn cube(&self) -> Cube {
        self.cube
    }

    /// |L|, which can be 2⁶⁴. None for a monotone CNF that has not been, or cannot be, [`counted`](Self::counted).
    pub fn count(&self) -> Option<u128> {
        self.analysis.count
    }

    /// |L| where it has a [`count`](Self::count), or a run has reached its end. Otherwise an upper bound.
    pub fn size(&self) -> u128 {
        let census = self.census.borrow();
        self.count().unwrap_or(if census.is_complete { census.seen.into() } else { self.cube.size() - 1 })
    }

    /// The lesser of |L| and `most`, exactly. Without a count, it goes through so many words once.
    pub fn size_up_to(&self, most: u32) -> u32 {
        if let (None, Form::Direct(direct)) = (self.count(), &self.analysis.form) {
            let Census { words, seen, is_complete } = &mut *self.census.borrow_mut();
            let words = words.get_or_insert_with(|| Box::new(direct.words(Walk::Dictionary).fuse()));
            *seen += words.take(most.saturating_sub(*seen) as usize).count() as u32;
            *is_complete |= *seen < most;
        }
        self.size().min(most.into()) as u32
    }

    /// Exact, with or without a count.
    pub fn has_more_than(&self, words: u32) -> bool {
        self.size_up_to(words + 1) > words
    }

    /// O(1) on a dense cube. Otherwise O(n), or linear in the formula where there is no diagram.
    #[inline(always)]
    pub fn contains(&self, word: Word) -> bool {
        match (&self.members, &self.analysis.form) {
            (Some(members), _) => members.contains(word.0),
            (None, Form::Diagram(diagram)) => diagram.contains(word),
            (None, Form::Direct(direct)) => direct.contains(word),
        }
    }

    /// The word that has `rank` words of L before it in dictionary order.
    ///
    /// # Panics
    /// Unless it [`offers`](Self::offers) [`Walk::Ranks`].
    pub fn nth(&self, rank: u64) -> Word {
        match (&self.members, &self.analysis.form) {
            (Some(members), _) => Word(self.listed.get_or_init(|| members.list())[rank as usize].into()),
            (None, Form::Diagram(diagram)) => diagram.nth(rank),
            (None, Form::Direct(direct)) => direct.nth(rank).expect("it offers ranks"),
        }
    }

    /// Whether it can be gone through in that way. For some formulas, some orders are NP-hard.
    pub fn offers(&self, walk: Walk) -> bool {
        match &self.analysis.form {
            Form::Diagram(_) => true,
            Form::Direct(direct) => walk == Walk::Ranks && self.members.is_some() || direct.offers(walk),
        }
    }

    /// None unless it [`offers`](Self::offers) `walk`.
    pub fn walk(&self, walk: Walk) -> Option<Cursor> {
        let is_layered = !matches!(walk, Walk::Dictionary | Walk::Ranks);
        self.offers(walk).then(|| match &self.analysis.form {
            Form::Diagram(diagram) if is_layered => Cursor::Layers(Layers::new(diagram.clone(), walk)),
            Form::Direct(direct) if is_layered => Cursor::Direct(direct.words(walk)),
            Form::Direct(direct) if self.members.is_none() => Cursor::Direct(direct.words(Walk::Dictionary)),
            _ => Cursor::Ranks(0..=(self.size() - 1) as u64),
        })
    }

    /// Every word, in dictionary order.
    pub fn words(&self) -> impl Iterator<Item = Word> + '_ {
        let mut cursor = self.walk(Walk::Dictionary).expect("every language offers it");
        std::iter::from_fn(move || cursor.next(self))
    }

    /// How many words of L have 0, 1, …, n ones. Empty where they are not [`counted`](Self::counted).
    pub fn layer_sizes(&self) -> &[u64] {
        self.layer_sizes.get_or_init(|| match &self.analysis.form {
            Form::Diagram(diagram) => diagram.layer_sizes(),
            Form::Direct(_) => self.analysis.layer_sizes.clone().unwrap_or_default(),
        })
    }

    pub fn classes(&self) -> &Classes {
        &self.analysis.classes
    }

    /// Whether L is monotone and `word` is a minimal word of it.
    pub fn is_minterm(&self, word: Word) -> bool {
        self.classes().maxterms.is_ok() && self.contains(word) && word.lower_covers().all(|low| !self.contains(low))
    }

    /// Whether L is monotone and `word` is a maximal word outside it.
    pub fn is_maxterm(&self, word: Word) -> bool {
        self.classes().maxterms.is_ok() && !self.contains(word) && self.cube().covers(word).all(|up| self.contains(up))
    }
}
