//! What a generator or an adversary declares about itself. Everything else goes by these facts, and never by its name.

use std::{fmt, rc::Rc};

use super::{Adversary, Generator, Refusal, generators::Optimal};
use crate::engine::{
    code::{Program, Transcript},
    cube::{Cube, Marked},
    language::{Class, Cursor, Family, Language, Walk},
    solver::{MAX_WORST_WORDS, Reduction, WorstCase},
};

/// All that a generator is built from. The language is not in it.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub cube: Cube,
    pub seed: u64,
    pub family: Option<&'a Rc<Family>>,
    /// The family's best play, where a generator that solves has asked for it.
    pub optimal: Option<&'a Optimal>,
    /// The user's code, and what it has said if that is known already.
    pub program: Option<&'a Program>,
    pub transcript: Option<&'a Rc<Transcript>>,
}

impl<'a> Setup<'a> {
    pub fn new(cube: Cube, family: Option<&'a Rc<Family>>) -> Self {
        Setup { cube, seed: 1, family, optimal: None, program: None, transcript: None }
    }
}

/// What a generator takes for granted about the language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    Class(Class),
    /// It is in the given family.
    Family,
    Nothing,
}

/// The most mistakes that a generator can make on one language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bound {
    pub mistakes: u128,
    /// Where the number comes from, such as `2 maxterms × 4`.
    pub caption: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    /// Its outputs depend on the seed, so it has no worst case.
    DrawsLots,
    /// Its runs are games of Lemma 6.
    PlaysTheBoard,
    /// It solves the family's game. That can take long, and ends at a small n.
    Solves,
    /// It runs the user's code, which may fail, or output a marked word.
    RunsCode,
}

/// A line of pseudocode, by when it acts. Leading spaces indent it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// It only leads to others, as `else:` does.
    Plain(&'static str),
    Safe(&'static str),
    Crucial(&'static str),
    Always(&'static str),
}

impl Line {
    pub fn text(self) -> &'static str {
        let (Line::Plain(text) | Line::Safe(text) | Line::Crucial(text) | Line::Always(text)) = self;
        text
    }

    pub fn acts(self, is_crucial: bool) -> bool {
        match self {
            Line::Plain(_) => false,
            Line::Safe(_) => !is_crucial,
            Line::Crucial(_) => is_crucial,
            Line::Always(_) => true,
        }
    }
}

pub struct GeneratorKind {
    /// In links.
    pub name: &'static str,
    pub title: &'static str,
    pub promise: Promise,
    pub traits: &'static [Trait],
    pub pseudocode: &'static [Line],
    /// On a language that keeps the promise, where a theorem gives one.
    pub bound: fn(&Language, Setup) -> Option<Bound>,
    pub build: fn(Setup) -> Result<Box<dyn Generator>, Refusal>,
}

impl GeneratorKind {
    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    /// Whether it has a worst case at every n, and so belongs in a chart against n.
    pub fn is_charted(&self) -> bool {
        ![Trait::DrawsLots, Trait::Solves, Trait::RunsCode].into_iter().any(|other| self.has(other))
    }

    pub fn is_kept_by(&self, language: &Language, setup: Setup) -> bool {
        match self.promise {
            Promise::Class(class) => language.classes().witness(class).is_none(),
            Promise::Family => setup.family.is_some_and(|family| family.find(language).is_some()),
            Promise::Nothing => true,
        }
    }

    /// Whether its worst order on `language` is a matter of boards alone.
    pub fn plays_the_board_on(&self, language: &Language) -> bool {
        self.has(Trait::PlaysTheBoard) && language.classes().maxterms.is_ok()
    }

    /// None also where `language` breaks the promise.
    pub fn bound_on(&self, language: &Language, setup: Setup) -> Option<Bound> {
        (self.bound)(language, setup).filter(|_| self.is_kept_by(language, setup))
    }

    /// The search for its worst order on `language`, allowed so many steps.
    pub fn worst_case(&self, language: &Rc<Language>, setup: Setup, steps: u64) -> Result<WorstCase, Refusal> {
        if self.has(Trait::DrawsLots) || language.has_more_than(MAX_WORST_WORDS) {
            return Err(Refusal::NoWorstOrder);
        }
        // Each state is a copy, so it must be small.
        let cube = if setup.cube.n() > 6 { setup.cube.hashed() } else { setup.cube };
        let reduction = match self.promise {
            Promise::Class(_) if self.plays_the_board_on(language) => Reduction::Stacks,
            Promise::Class(_) if self.is_kept_by(language, setup) => Reduction::SafeWords,
            _ => Reduction::None,
        };
        // A step of a generator that keeps a whole family counts as several.
        let size = match (self.promise, setup.family) {
            (Promise::Family, Some(family)) => family.members.len() + (1 << cube.n()),
            _ => 0,
        };
        let generator = (self.build)(Setup { cube, ..setup })?;
        Ok(WorstCase::new(language.clone(), generator, Marked::new(cube), reduction, steps / (1 + size as u64 / 200)))
    }
}

/// What an adversary's next word depends on, besides the language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Fixed,
    Seeded,
    /// The generator's last output.
    Watching,
    /// A search of all orders.
    Searching,
}

/// For the start of its walk, the language, and the generator that it plays against.
type BuildAdversary = fn(Cursor, &Rc<Language>, &GeneratorKind, Setup) -> Result<Box<dyn Adversary>, Refusal>;

pub struct AdversaryKind {
    /// In links.
    pub name: &'static str,
    pub title: &'static str,
    pub method: Method,
    /// Whether it is tried where a search for the worst order gives up.
    pub probes: bool,
    pub walk: Walk,
    pub build: BuildAdversary,
}

impl AdversaryKind {
    pub fn start(
        &self,
        language: &Rc<Language>,
        generator: &GeneratorKind,
        setup: Setup,
    ) -> Result<Box<dyn Adversary>, Refusal> {
        (self.build)(language.walk(self.walk).ok_or(Refusal::Infeasible(self.name))?, language, generator, setup)
    }

    /// Whether it plays against the generator, and so would do a student's homework.
    pub fn is_cunning(&self) -> bool {
        matches!(self.method, Method::Watching | Method::Searching)
    }
}

macro_rules! known_by_name {
    ($($kind:ty),*) => {$(
        impl PartialEq for $kind {
            fn eq(&self, other: &Self) -> bool {
                self.name == other.name
            }
        }

        impl fmt::Debug for $kind {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(self.name)
            }
        }
    )*};
}
known_by_name!(GeneratorKind, AdversaryKind);
