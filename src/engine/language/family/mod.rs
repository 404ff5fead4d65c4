//! Explicit families: every language written out, one bit a word. Their size is the cost that the paper avoids.

mod draw;
mod kinds;

use std::ops::Range;

use rustc_hash::FxHashSet;

pub use kinds::Kind;

use super::{BRIEF_WORK, Budget, FormulaError, Language, MAX_WORK, syntax, unless_out_of_work};
use crate::{
    engine::{
        Effort,
        cube::{BitSet, Cube},
        random::Random,
    },
    text::grouped,
};

/// A language of a family takes 2ⁿ bits.
pub const MAX_FAMILY_LENGTH: u32 = 16;

/// `conjunctions` at n = 10 is just within both.
const MAX_MEMBERS: usize = 60_000;
const MAX_BITS: usize = 1 << 26;

/// Each is compiled under its own limit on work.
const MAX_FORMULAS: usize = 500;

/// Each is listed in full, even if it adds nothing.
const MAX_NAMES: usize = 8;

#[derive(serde::Serialize, serde::Deserialize)]
pub struct Member {
    /// A formula for it.
    pub source: String,
    pub words: BitSet,
}

impl Member {
    fn compile(source: &str, cube: Cube, budget: &mut Budget) -> Result<Self, FormulaError> {
        let allowed = budget.0.min(MAX_WORK);
        let mut own = Budget(allowed);
        let language = Language::compile(source, cube.n(), &mut own)?;
        let words = language.members.expect("a family's cube is dense");
        budget.charge((allowed - own.0) as usize + source.len() + words.0.len())?;
        Ok(Member { source: language.source, words })
    }
}

/// A family as it was written: names and formulas, not yet listed.
pub struct Parts<'a> {
    source: &'a str,
    parts: Vec<(Range<usize>, Option<Kind>)>,
}

/// A set of distinct non-empty languages of one length, in the order of their first mention.
///
/// ```
/// use unseen::engine::language::Family;
/// assert_eq!(Family::parse("conjunctions; clauses", 3).unwrap().members.len(), 27 + 26 - 6);
/// ```
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Family {
    pub source: String,
    pub cube: Cube,
    pub members: Vec<Member>,
}

impl PartialEq for Family {
    fn eq(&self, other: &Self) -> bool {
        self.cube == other.cube && self.source == other.source
    }
}

impl std::fmt::Debug for Family {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} (n = {})", self.source, self.cube.n())
    }
}

impl<'a> Parts<'a> {
    pub fn new(source: &'a str) -> Result<Self, FormulaError> {
        let part = |place: Range<usize>| {
            Ok((place.clone(), Kind::parse(&source[place.clone()]).map_err(|m| FormulaError::at(place, m))?))
        };
        let parts = crate::text::entries(source).into_iter().map(part).collect::<Result<Vec<_>, _>>()?;
        match parts.len() {
            0 => Err(FormulaError::new("The family is empty. Try conjunctions, or x1; x2; x1 xor x2.")),
            count if count > MAX_FORMULAS || parts.iter().filter(|part| part.1.is_some()).count() > MAX_NAMES => Err(
                FormulaError::new(format!("A family is limited to {MAX_FORMULAS} entries, {MAX_NAMES} of them names.")),
            ),
            _ => Ok(Parts { source, parts }),
        }
    }

    /// The named families among them.
    pub fn names(&self) -> Vec<&'a str> {
        self.parts.iter().filter(|part| part.1.is_some()).map(|part| &self.source[part.0.clone()]).collect()
    }

    /// The least length that fits its formulas, if it has any.
    pub fn least_length(&self) -> Result<Option<u32>, FormulaError> {
        let formulas = self.parts.iter().filter(|part| part.1.is_none());
        let length = |place: &Range<usize>| {
            syntax::parse(&self.source[place.clone()], None).map_err(|error| error.within(self.source, place))
        };
        formulas.map(|part| length(&part.0)).try_fold(None, |most, parsed| Ok(most.max(Some(parsed?.1.n()))))
    }

    /// A formula for a member, without listing the others.
    pub fn draw(&self, cube: Cube, random: &mut Random) -> String {
        match &self.parts[random.up_to(self.parts.len() as u64 - 1) as usize] {
            (_, Some(kind)) => kind.draw(cube, random),
            (place, None) => self.source[place.clone()].into(),
        }
    }
}

/// Drops the empty languages, and each that came before.
fn keep_distinct(members: &mut Vec<Member>) {
    let mut seen = FxHashSet::with_capacity_and_hasher(members.len(), Default::default());
    let first: Vec<bool> =
        members.iter().map(|member| !member.words.is_empty() && seen.insert(&member.words)).collect();
    let mut first = first.into_iter();
    members.retain(|_| first.next() == Some(true));
}

impl Family {
    pub fn parse(source: &str, n: u32) -> Result<Self, FormulaError> {
        Self::list(source, n, &mut Budget(u64::MAX))
    }

    /// The same, unless that takes more `effort`.
    pub fn attempt(source: &str, n: u32, effort: Effort) -> Result<Option<Self>, FormulaError> {
        match effort {
            Effort::Brief => unless_out_of_work(Self::list(source, n, &mut Budget(BRIEF_WORK))),
            Effort::Full => Self::parse(source, n).map(Some),
        }
    }

    /// `budget` is for all of it. Each formula also has the usual limit of its own.
    fn list(source: &str, n: u32, budget: &mut Budget) -> Result<Self, FormulaError> {
        let parts = Parts::new(source)?;
        if n > MAX_FAMILY_LENGTH {
            return Err(FormulaError::new(format!(
                "A family is written out, so its length is limited to {MAX_FAMILY_LENGTH}."
            )));
        }
        let cube = Cube::new(n);
        let most = MAX_MEMBERS.min(MAX_BITS >> n);
        let mut members = Vec::new();
        for (index, (place, kind)) in parts.parts.iter().enumerate() {
            let listed = match kind {
                Some(kind) => kind.members(cube, most, budget)?,
                None => {
                    let member = Member::compile(&source[place.clone()], cube, budget);
                    Some(vec![member.map_err(|error| error.within(source, place))?])
                }
            };
            let fits = listed.is_some();
            members.append(&mut listed.unwrap_or_default());
            if members.len() > most || index + 1 == parts.parts.len() {
                keep_distinct(&mut members);
            }
            if !fits || members.len() > most {
                let message = format!(
                    "At n = {n} a family is limited to {} languages, and this one has more.",
                    grouped(most as u64)
                );
                return Err(FormulaError::at(place.clone(), message));
            }
        }
        Ok(Family { source: source.into(), cube, members })
    }

    /// The place of `language` among the members.
    pub fn find(&self, language: &Language) -> Option<usize> {
        self.members
            .iter()
            .position(|member| language.cube() == self.cube && language.members.as_ref() == Some(&member.words))
    }
}
