//! Every generator and adversary, under the name that links use.

use std::{cell::OnceCell, rc::Rc};

use crate::{
    engine::{
        cube::{Cube, Marked},
        generation::{
            Adversary, Generator,
            adversaries::{Dictionary, InOrder, Shuffle, Spiteful},
            generators::{Conjunction, Linear, Monotone, Uniform, Weights},
        },
        language::{Class, Family, Language, Layers},
        solver::{MAX_SOLVER_LENGTH, MAX_WORST_WORDS, Optimal, WorstCase},
    },
    text::grouped,
};

/// A link waits for this search, so it is held to a fraction of a second.
pub const OPTIMAL_WORK: u64 = 3_000_000;

/// A few seconds, and about 100 MB of remembered states.
const WORST_STEPS: u64 = 5_000_000;

/// A family, with its `optimal` generator once that has been worked out.
#[derive(Clone)]
pub struct KnownFamily {
    pub family: Rc<Family>,
    optimal: Rc<OnceCell<Option<Optimal>>>,
}

impl KnownFamily {
    pub fn new(family: Family) -> Self {
        KnownFamily { family: Rc::new(family), optimal: Rc::default() }
    }

    pub fn optimal(&self) -> Option<&Optimal> {
        if self.optimal.get().is_none() && self.family.cube.n() <= MAX_SOLVER_LENGTH {
            let solved = super::patience::optimum(&self.family).ok()?;
            self.optimal
                .get_or_init(|| solved.map(|(optimum, solver)| Optimal::knowing(self.family.clone(), optimum, solver)));
        }
        self.optimal.get()?.as_ref()
    }
}

/// All that a generator is built from. The language is not in it.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub cube: Cube,
    pub seed: u64,
    pub family: Option<&'a KnownFamily>,
}

impl<'a> Setup<'a> {
    fn family(self) -> Result<&'a KnownFamily, String> {
        self.family.ok_or_else(|| "“weights” and “optimal” need a family, such as family=conjunctions.".into())
    }
}

/// A player, or why the link cannot have it.
type Built<T> = Result<Box<T>, String>;

/// What a generator takes for granted about the language.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Promise {
    Class(Class),
    /// It is in the link's family.
    Family,
    Nothing,
}

pub struct GeneratorKind {
    pub name: &'static str,
    pub title: &'static str,
    pub promise: Promise,
    /// The most mistakes that it can make on a language that keeps the promise, where a theorem says so.
    bound: fn(&Language, Setup) -> Option<u128>,
    pub build: fn(Setup) -> Built<dyn Generator>,
}

impl GeneratorKind {
    /// Those that charts against n compare, with their places: `optimal` has no large n, and chance has no worst case.
    pub fn charted() -> impl Iterator<Item = (usize, &'static GeneratorKind)> {
        GENERATORS.iter().enumerate().filter(|(_, kind)| kind.name != "optimal" && !kind.draws_lots())
    }

    pub fn draws_lots(&self) -> bool {
        self.promise == Promise::Nothing
    }

    /// Whether its runs are games of Lemma 6.
    pub fn plays_the_board(&self) -> bool {
        self.name == "monotone"
    }

    pub fn is_kept_by(&self, language: &Language, setup: Setup) -> bool {
        match self.promise {
            Promise::Class(class) => language.classes().witness(class).is_none(),
            Promise::Family => setup.family.is_some_and(|known| known.family.find(language).is_some()),
            Promise::Nothing => true,
        }
    }

    pub fn bound(&self, language: &Language, setup: Setup) -> Option<u128> {
        (self.bound)(language, setup).filter(|_| self.is_kept_by(language, setup))
    }

    /// The search for its worst order on `language`, allowed so many steps.
    pub fn worst_case(&self, language: &Rc<Language>, setup: Setup, steps: u64) -> Result<WorstCase, String> {
        if self.draws_lots() || language.size() > MAX_WORST_WORDS {
            return Err(format!(
                "“worst” is limited to {MAX_WORST_WORDS} words, and to generators that draw no lots. Try “spiteful”."
            ));
        }
        // Each state is a copy, so it must be small.
        let cube = if setup.cube.n() > 6 { setup.cube.hashed() } else { setup.cube };
        let in_class = matches!(self.promise, Promise::Class(_)) && self.is_kept_by(language, setup);
        let size = setup
            .family
            .filter(|_| self.promise == Promise::Family)
            .map_or(0, |known| known.family.members.len() + (1 << cube.n()));
        Ok(WorstCase::new(
            language.clone(),
            (self.build)(Setup { cube, ..setup })?,
            Marked::new(cube),
            in_class,
            steps / (1 + size as u64 / 200),
        ))
    }
}

/// The first is the default.
pub static GENERATORS: &[GeneratorKind] = &[
    GeneratorKind {
        name: "monotone",
        title: "Monotone (Theorem 5)",
        promise: Promise::Class(Class::Monotone),
        bound: |language, _| {
            Some(u128::from(language.classes().maxterms.ok()?) * u128::from(language.size().ilog2() + 1))
        },
        build: |setup| Ok(Box::new(Monotone::least_used(setup.cube))),
    },
    GeneratorKind {
        name: "conjunction",
        title: "Conjunction (Prop. 3)",
        promise: Promise::Class(Class::Conjunction),
        bound: |language, _| {
            let literals = language.classes().literals.ok()?;
            Some(if literals == 0 { 0 } else { (language.cube().n() - literals + 1).into() })
        },
        build: |setup| Ok(Box::new(Conjunction::new(setup.cube))),
    },
    GeneratorKind {
        name: "parity",
        title: "Parity (Prop. 4)",
        promise: Promise::Class(Class::Linear),
        bound: |language, _| language.classes().linear.ok().map(u128::from),
        build: |setup| Ok(Box::new(Linear::parity(setup.cube))),
    },
    GeneratorKind {
        name: "affine",
        title: "Affine (after Prop. 4)",
        promise: Promise::Class(Class::Affine),
        bound: |language, _| language.classes().affine.ok().map(|dimension| u128::from(dimension) + 1),
        build: |setup| Ok(Box::new(Linear::affine(setup.cube))),
    },
    GeneratorKind {
        name: "stubborn",
        title: "Stubborn (no counts)",
        promise: Promise::Class(Class::Monotone),
        bound: |_, _| None,
        build: |setup| Ok(Box::new(Monotone::stubborn(setup.cube))),
    },
    GeneratorKind {
        name: "weights",
        title: "Weights",
        promise: Promise::Family,
        bound: |_, setup| Some(setup.family?.family.members.len().ilog2().into()),
        build: |setup| Ok(Box::new(Weights::new(setup.family()?.family.clone()))),
    },
    GeneratorKind {
        name: "optimal",
        title: "Optimal",
        promise: Promise::Family,
        bound: |_, setup| Some(setup.family?.optimal()?.optimum().into()),
        build: |setup| match setup.family()?.optimal() {
            Some(optimal) => Ok(Box::new(optimal.clone())),
            None => Err(format!(
                "“optimal” is limited to n ≤ {MAX_SOLVER_LENGTH} and {} steps of search. The Solver room goes further.",
                grouped(OPTIMAL_WORK)
            )),
        },
    },
    GeneratorKind {
        name: "random",
        title: "Random",
        promise: Promise::Nothing,
        bound: |_, _| None,
        build: |setup| Ok(Box::new(Uniform::new(setup.seed))),
    },
];

pub struct AdversaryKind {
    pub name: &'static str,
    pub title: &'static str,
    pub build: fn(&Rc<Language>, &GeneratorKind, Setup) -> Built<dyn Adversary>,
}

impl AdversaryKind {
    pub fn draws_lots(&self) -> bool {
        self.name == "random"
    }

    /// Whether it would do a student's homework.
    pub fn is_cunning(&self) -> bool {
        matches!(self.name, "spiteful" | "worst")
    }

    /// Whether some languages and generators are past its limits.
    pub fn can_refuse(&self) -> bool {
        self.name == "worst"
    }
}

/// The first is the default.
pub static ADVERSARIES: &[AdversaryKind] = &[
    AdversaryKind {
        name: "top-down",
        title: "Top-down",
        build: |language, _, _| Ok(Box::new(InOrder(Layers::top_down(language)))),
    },
    AdversaryKind {
        name: "bottom-up",
        title: "Bottom-up",
        build: |language, _, _| Ok(Box::new(InOrder(Layers::bottom_up(language)))),
    },
    AdversaryKind {
        name: "dictionary",
        title: "Dictionary",
        build: |_, _, _| Ok(Box::new(InOrder(Dictionary::default()))),
    },
    AdversaryKind {
        name: "random",
        title: "Random",
        build: |language, _, setup| Ok(Box::new(InOrder(Shuffle::new(language.size(), setup.cube, setup.seed)))),
    },
    AdversaryKind {
        name: "spiteful",
        title: "Spiteful",
        build: |language, _, setup| Ok(Box::new(Spiteful::new(language, setup.cube))),
    },
    AdversaryKind {
        name: "worst",
        title: "Worst",
        build: |language, generator, setup| {
            Ok(Box::new(generator.worst_case(language, setup, WORST_STEPS)?.adversary()))
        },
    },
];

macro_rules! known_by {
    ($($kind:ty: $field:ident),*) => {$(
        impl PartialEq for $kind {
            fn eq(&self, other: &Self) -> bool {
                self.$field == other.$field
            }
        }

        impl std::fmt::Debug for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.$field.fmt(f)
            }
        }
    )*};
}
known_by!(GeneratorKind: name, AdversaryKind: name, KnownFamily: family);
