//! What a link of this room says.

use std::rc::Rc;

use super::secret;
use crate::{
    engine::{
        cube::{Cube, MAX_LENGTH, Word},
        generation::{ADVERSARIES, AdversaryKind, GENERATORS, GeneratorKind, MAX_MOMENTS, Script, Trait},
    },
    link::{DEFAULT_SEED, LinkError, Query},
};

#[rustfmt::skip]
const KEYS: &[&str] = &[
    "language", "n", "generator", "adversary", "seed", "words", "at", "versus", "family", "search", "goal", "role",
    "outputs", "secret", "resigned", "code",
];

/// A run of the generation game.
#[derive(Clone, Debug, PartialEq)]
pub struct Generate {
    /// A formula.
    pub language: Rc<str>,
    /// Without one, n follows the formula.
    pub length: Option<u32>,
    pub generator: &'static GeneratorKind,
    /// More generators on the same words.
    pub versus: Vec<&'static GeneratorKind>,
    pub family: Option<FamilyChoice>,
    /// The user's Python. It stays while another generator plays, so that it is never lost.
    pub code: Option<Rc<str>>,
    /// `search=long`: the optimum may take as much work as the Solver room allows.
    pub long_search: bool,
    pub adversary: &'static AdversaryKind,
    pub seed: u64,
    /// Of the words in `script` and `picks`.
    pub cube: Cube,
    pub script: Rc<Script>,
    /// `role=generator`: the user's outputs. `generator` is then their rival.
    pub picks: Option<Rc<Vec<Word>>>,
    /// The user has given up, and so sees the language and the verdicts on the picks made.
    pub resigned: bool,
    /// Homework: the number of mistakes to force.
    pub goal: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FamilyChoice {
    Given(Rc<str>),
    /// One that has the language: this if it does, or else a likely one. Preparing turns it into the other kind, so
    /// only the worker ever sees it in a link, where it starts with `?`.
    Fitting(Rc<str>),
}

impl FamilyChoice {
    pub fn source(&self) -> &Rc<str> {
        let (FamilyChoice::Given(source) | FamilyChoice::Fitting(source)) = self;
        source
    }
}

impl Generate {
    /// With every default.
    pub fn new(language: &str, length: Option<u32>) -> Self {
        Generate {
            language: language.into(),
            length,
            generator: &GENERATORS[0],
            versus: Vec::new(),
            family: None,
            code: None,
            long_search: false,
            adversary: &ADVERSARIES[0],
            seed: DEFAULT_SEED,
            cube: Cube::new(length.unwrap_or(1)),
            script: Rc::default(),
            picks: None,
            resigned: false,
            goal: None,
        }
    }

    /// The generators other than the user.
    pub fn players(&self) -> impl Iterator<Item = &'static GeneratorKind> + '_ {
        [self.generator].into_iter().chain(self.versus.iter().copied())
    }

    /// The user's Python, if it plays.
    pub fn running_code(&self) -> Option<&Rc<str>> {
        self.code.as_ref().filter(|_| self.players().any(|kind| kind.has(Trait::RunsCode)))
    }

    /// Whether the two differ at most in their order.
    pub fn is_the_same_matchup(&self, other: &Generate) -> bool {
        *self == Generate { script: self.script.clone(), adversary: self.adversary, ..other.clone() }
    }

    pub fn query(&self) -> Query {
        let mut query = Query::default();
        write(self, &mut query);
        query
    }
}

pub fn read(query: &mut Query) -> Result<Generate, LinkError> {
    query.allow(KEYS)?;
    let length = query.number("n", 1..=MAX_LENGTH)?;
    let language = match query.take("secret").filter(|_| query.get("language").is_none()) {
        Some(sealed) => secret::open(&sealed).ok_or_else(|| LinkError::in_key("secret", "It is damaged."))?,
        None => query.require("language")?,
    };
    let mut spec = Generate::new(&language, length);
    read_players(&mut spec, query)?;
    spec.cube = Cube::new(length.or(query.word_length("words")).or(query.word_length("outputs")).unwrap_or(1));
    spec.script =
        Rc::new(query.script(MAX_MOMENTS, &mut |item| spec.cube.parse(item).map_err(|error| error.to_string()))?);

    let by_hand = query.choice("role", [("adversary", false), ("generator", true)].into_iter())?.unwrap_or(false);
    let picks = query.words("outputs", spec.cube)?;
    if !by_hand && !picks.is_empty() {
        return Err(LinkError::in_key("outputs", "It goes with role=generator."));
    }
    spec.picks = by_hand.then(|| Rc::new(picks));
    spec.resigned = query.number("resigned", 0..=1u32)? == Some(1) && by_hand;
    spec.goal = query.number("goal", 1..=MAX_MOMENTS)?;
    Ok(spec)
}

fn read_players(spec: &mut Generate, query: &mut Query) -> Result<(), LinkError> {
    let generators = GENERATORS.iter().map(|kind| (kind.name, kind));
    spec.generator = query.choice("generator", generators.clone())?.unwrap_or(spec.generator);
    for rival in query.choices("versus", generators)? {
        if !spec.players().any(|kind| kind == rival) {
            spec.versus.push(rival);
        }
    }
    spec.family = query.take("family").map(|source| match source.strip_prefix('?') {
        Some(preferred) => FamilyChoice::Fitting(preferred.into()),
        None => FamilyChoice::Given(source.into()),
    });
    spec.code = query.take("code").map(Rc::from);
    spec.long_search = query.choice("search", [("short", false), ("long", true)].into_iter())?.unwrap_or(false);
    let adversaries = ADVERSARIES.iter().map(|kind| (kind.name, kind));
    spec.adversary = query.choice("adversary", adversaries)?.unwrap_or(spec.adversary);
    spec.seed = query.seed()?;
    Ok(())
}

pub fn write(spec: &Generate, query: &mut Query) {
    query.put_some("n", spec.length);
    match spec.picks {
        Some(_) => query.put("secret", secret::seal(&spec.language)),
        None => query.put("language", &spec.language),
    }
    query.put_unless("generator", spec.generator.name, GENERATORS[0].name);
    query.put_list("versus", spec.versus.iter().map(|kind| kind.name));
    match &spec.family {
        Some(FamilyChoice::Given(source)) => query.put("family", source),
        Some(FamilyChoice::Fitting(preferred)) => query.put("family", format!("?{preferred}")),
        None => {}
    }
    query.put_some("search", spec.long_search.then_some("long"));
    query.put_unless("adversary", spec.adversary.name, ADVERSARIES[0].name);
    query.put_seed(spec.seed);
    query.put_some("goal", spec.goal);
    query.put_list("words", spec.script.written(|word| spec.cube.show(word)));
    if let Some(picks) = &spec.picks {
        query.put("role", "generator");
        query.put_list("outputs", picks.iter().map(|&word| spec.cube.show(word)));
        query.put_some("resigned", spec.resigned.then_some(1));
    }
    query.put_some("code", spec.code.as_ref());
}
