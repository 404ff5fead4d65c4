//! The simplest sets of the syntax. Their numbers may grow with i, and then a few sets enclose all the later ones.

use super::Set;

/// A number a·i + b of the text.
#[derive(Clone, Copy)]
pub struct Term {
    /// At the i in hand.
    pub value: u64,
    /// The a.
    pub slope: i64,
}

pub enum Atom {
    Finite(Vec<Term>),
    Residue { modulus: Term, remainder: Term },
    Range { first: Term, last: Option<Term> },
}

/// What to make of a text in which i occurs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Its set at this i.
    Exact,
    /// A set around, or inside, all its sets from this i on.
    AroundLater,
    InsideLater,
    /// A set around, or inside, whatever its sets approach as i grows.
    AroundLimit,
    InsideLimit,
}

impl Reading {
    /// Under a `not`, a set around the inner one gives a set inside the whole.
    pub fn negated(self) -> Self {
        match self {
            Reading::Exact => Reading::Exact,
            Reading::AroundLater => Reading::InsideLater,
            Reading::InsideLater => Reading::AroundLater,
            Reading::AroundLimit => Reading::InsideLimit,
            Reading::InsideLimit => Reading::AroundLimit,
        }
    }
}

impl Term {
    pub fn fixed(value: u64) -> Self {
        Term { value, slope: 0 }
    }
}

fn nothing() -> Result<Set, String> {
    Set::finite(Vec::new())
}

fn everything() -> Result<Set, String> {
    Set::range(1, None)
}

impl Atom {
    /// The set repeats with this period in i, if it does so without ever settling. Other readings than
    /// [`Reading::Exact`] then speak only of the i that are a whole number of periods away.
    pub fn cycle(&self) -> Option<u64> {
        match self {
            Atom::Residue { modulus, remainder } if modulus.slope == 0 && remainder.slope != 0 => Some(modulus.value),
            _ => None,
        }
    }

    pub fn set(&self, reading: Reading) -> Result<Set, String> {
        let terms = self.terms();
        if reading == Reading::Exact || self.cycle().is_some() || terms.iter().all(|term| term.slope == 0) {
            return self.exact();
        }
        let enclosure = if terms.iter().any(|term| term.slope < 0) { None } else { self.enclosure()? };
        match (enclosure, reading) {
            (None, Reading::AroundLater | Reading::AroundLimit) => everything(),
            (None, _) => nothing(),
            (Some(Enclosure { around, .. }), Reading::AroundLater) => Ok(around),
            (Some(Enclosure { inside, .. }), Reading::InsideLater) => Ok(inside),
            (Some(Enclosure { limit, .. }), _) => Ok(limit),
        }
    }

    fn terms(&self) -> Vec<Term> {
        match self {
            Atom::Finite(terms) => terms.clone(),
            Atom::Residue { modulus, remainder } => vec![*modulus, *remainder],
            Atom::Range { first, last } => [*first].into_iter().chain(*last).collect(),
        }
    }

    fn exact(&self) -> Result<Set, String> {
        match self {
            Atom::Finite(terms) => Set::finite(terms.iter().map(|term| term.value).collect()),
            Atom::Residue { modulus, remainder } => Set::residue(modulus.value, remainder.value),
            Atom::Range { first, last } => Set::range(first.value, last.map(|last| last.value)),
        }
    }

    /// For an atom with a number that grows, and none that shrinks.
    fn enclosure(&self) -> Result<Option<Enclosure>, String> {
        let (staying, first_moving) = match self {
            Atom::Range { first, .. } if first.slope == 0 => {
                let around = Set::range(first.value, None)?;
                return Ok(Some(Enclosure { inside: self.exact()?, limit: around.clone(), around }));
            }
            Atom::Range { first, .. } => (Vec::new(), first.value),
            Atom::Finite(terms) => {
                let staying = terms.iter().filter(|term| term.slope == 0).map(|term| term.value);
                let moving = terms.iter().filter(|term| term.slope > 0).map(|term| term.value);
                (staying.collect(), moving.min().expect("one grows"))
            }
            Atom::Residue { modulus, remainder } if remainder.slope == 0 && remainder.value < modulus.value => {
                (Vec::from_iter((remainder.value > 0).then_some(remainder.value)), modulus.value)
            }
            Atom::Residue { .. } => return Ok(None),
        };
        let inside = Set::finite(staying)?;
        let around = inside.combine(&Set::range(first_moving, None)?, |a, b| a || b)?;
        Ok(Some(Enclosure { limit: inside.clone(), inside, around }))
    }
}

/// Every later set has `inside`, and lies in `around`. Number by number, they settle on `limit`.
struct Enclosure {
    inside: Set,
    around: Set,
    limit: Set,
}
