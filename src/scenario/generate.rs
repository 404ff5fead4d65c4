use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::{
    ADVERSARIES, AdversaryKind, GENERATORS, GeneratorKind, KnownFamily, LinkError, Promise, Query, Setup, patience,
    query::DEFAULT_SEED, secret,
};
use crate::{
    engine::{
        cube::{Cube, MAX_LENGTH, Marked, Word},
        generation::{Generator, Item, MAX_MOMENTS, Refusal, Run, Script, generators::ByHand},
        language::{Language, Witness},
    },
    text::{counted, grouped},
};

const KEYS: &[&str] = &[
    "language",
    "n",
    "generator",
    "adversary",
    "seed",
    "words",
    "at",
    "versus",
    "family",
    "goal",
    "role",
    "outputs",
    "secret",
    "resigned",
];

/// A run of the generation game, and the moment of it that is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Generate {
    pub language: Rc<Language>,
    /// Whether the link gives n. If not, n follows the formula.
    pub fixed_length: bool,
    pub generator: &'static GeneratorKind,
    /// More generators on the same words.
    pub versus: Vec<&'static GeneratorKind>,
    pub family: Option<KnownFamily>,
    pub adversary: &'static AdversaryKind,
    pub seed: u64,
    pub script: Rc<Script>,
    /// `role=generator`: the user's picks. `generator` is then their rival.
    pub outputs: Option<Rc<Vec<Word>>>,
    /// The user has given up, and so sees the language and the verdicts on the picks made.
    pub resigned: bool,
    pub at: u32,
    /// Homework: the number of mistakes to force.
    pub goal: Option<u32>,
}

impl Generate {
    /// With every default.
    pub fn new(language: impl Into<Rc<Language>>) -> Self {
        let (generator, adversary, language) = (&GENERATORS[0], &ADVERSARIES[0], language.into());
        let (versus, family, script, outputs, goal) = Default::default();
        Generate {
            language,
            fixed_length: true,
            generator,
            versus,
            family,
            adversary,
            seed: DEFAULT_SEED,
            script,
            outputs,
            resigned: false,
            at: 0,
            goal,
        }
    }

    /// From the query of a link alone, without its version.
    pub fn parse(query: &str) -> Result<Self, LinkError> {
        Self::read(&mut Query::parse(query)?)
    }

    pub(super) fn read(query: &mut Query) -> Result<Self, LinkError> {
        query.allow(KEYS)?;
        let (n, kinds) = (query.number("n", 1..=MAX_LENGTH)?, GENERATORS.iter().map(|kind| (kind.name, kind)));
        let source = match query.take("secret").filter(|_| query.get("language").is_none()) {
            Some(sealed) => secret::open(&sealed).ok_or_else(|| LinkError::in_key("secret", "It is damaged."))?,
            None => query.require("language")?,
        };
        let language =
            patience::language(&source, n).map_err(|error| LinkError::in_text("language", &source, error))?;
        let mut scenario = Generate {
            fixed_length: n.is_some(),
            script: Rc::new(read_script(query, &language)?),
            ..Self::new(language)
        };
        scenario.generator = query.choice("generator", kinds.clone())?.unwrap_or(scenario.generator);
        for rival in query.choices("versus", kinds)? {
            scenario.versus.extend((rival != scenario.generator && !scenario.versus.contains(&rival)).then_some(rival));
        }
        scenario.adversary =
            query.choice("adversary", ADVERSARIES.iter().map(|kind| (kind.name, kind)))?.unwrap_or(scenario.adversary);
        scenario.seed = query.seed()?;
        if let Some(source) = query.take("family") {
            let family = patience::family(&source, scenario.cube().n())
                .map_err(|error| LinkError::in_text("family", &source, error))?;
            scenario.family = Some(KnownFamily::new(family));
        }
        scenario.outputs = read_outputs(query, &scenario.language)?;
        scenario.resigned = query.number("resigned", 0..=1u32)? == Some(1) && scenario.outputs.is_some();
        scenario.at = query.number("at", 0..=scenario.last_moment())?.unwrap_or(scenario.played());
        scenario.goal = query.number("goal", 1..=MAX_MOMENTS)?;
        scenario.checked().map_err(LinkError::new)
    }

    pub(super) fn write(&self, query: &mut Query) {
        let cube = self.cube();
        query.put_some("n", self.fixed_length.then_some(cube.n()));
        match self.outputs {
            Some(_) => query.put("secret", secret::seal(self.language.source())),
            None => query.put("language", self.language.source()),
        }
        query.put_unless("generator", self.generator.name, GENERATORS[0].name);
        query.put_list("versus", self.versus.iter().map(|kind| kind.name));
        query.put_some("family", self.family.as_ref().map(|known| &known.family.source));
        query.put_unless("adversary", self.adversary.name, ADVERSARIES[0].name);
        query.put_seed(self.seed);
        query.put_some("goal", self.goal);
        query.put_list("words", self.script.written(|word| cube.show(word)));
        query.put_some("role", self.outputs.as_ref().map(|_| "generator"));
        query.put_list("outputs", self.outputs.iter().flat_map(|outputs| outputs.iter().map(|&word| cube.show(word))));
        query.put_some("resigned", (self.resigned && self.outputs.is_some()).then_some(1));
        query.put_unless("at", self.at, self.played());
    }

    /// The moment after what the link has on record, which it shows unless it says otherwise.
    fn played(&self) -> u32 {
        self.outputs.as_ref().map_or(self.script.length(), |outputs| outputs.len() as u32)
    }

    /// Itself, if its players can be built. Only a family or `worst` can prevent that.
    pub fn checked(self) -> Result<Self, String> {
        let doubtful = self.adversary.can_refuse() || self.players().any(|kind| kind.promise == Promise::Family);
        if doubtful { self.try_start(self.cube()).map(|_| self) } else { Ok(self) }
    }

    pub fn cube(&self) -> Cube {
        self.language.cube()
    }

    pub fn setup(&self) -> Setup<'_> {
        Setup { cube: self.cube(), seed: self.seed, family: self.family.as_ref() }
    }

    /// The generators other than the user, in the order that the run has them.
    pub fn players(&self) -> impl Iterator<Item = &'static GeneratorKind> + '_ {
        [self.generator].into_iter().chain(self.versus.iter().copied())
    }

    /// Those after the run's first player.
    pub fn rivals(&self) -> Vec<&'static GeneratorKind> {
        self.players().skip(usize::from(self.outputs.is_none())).collect()
    }

    /// Whether the user is the generator and has picks still to make.
    pub fn is_unfinished(&self) -> bool {
        self.outputs.as_ref().is_some_and(|outputs| (outputs.len() as u128) < self.language.size())
    }

    /// Whether the user gets no verdict yet.
    pub fn is_blind(&self) -> bool {
        self.is_unfinished() && !self.resigned
    }

    /// The end of the game, or of as much of it as a link can show.
    pub fn last_moment(&self) -> u32 {
        self.outputs.as_ref().map_or(last_moment(&self.language), |outputs| outputs.len() as u32)
    }

    pub fn seek(&mut self, moment: u32) {
        self.at = moment;
    }

    /// The most mistakes that the first player can make on this language, where a theorem says so.
    pub fn bound(&self) -> Option<u128> {
        self.generator.bound(&self.language, self.setup()).filter(|_| self.outputs.is_none())
    }

    pub fn keeps_promise(&self) -> bool {
        self.generator.is_kept_by(&self.language, self.setup())
    }

    /// Why the language is outside the generator's class, if it is.
    pub fn witness(&self) -> Option<Witness> {
        match self.generator.promise {
            Promise::Class(class) => self.language.classes().witness(class),
            _ => None,
        }
    }

    /// The run at moment 0.
    pub fn start(&self) -> Run {
        self.start_on(self.cube())
    }

    /// The same run, with the storage of `cube`.
    pub fn start_on(&self, cube: Cube) -> Run {
        self.try_start(cube).expect("the scenario was checked")
    }

    fn try_start(&self, cube: Cube) -> Result<Run, String> {
        let setup = Setup { cube, ..self.setup() };
        let user = self.outputs.clone().map(|outputs| Ok(Box::new(ByHand(outputs)) as Box<dyn Generator>));
        let generators =
            user.into_iter().chain(self.players().map(|kind| (kind.build)(setup))).collect::<Result<_, _>>()?;
        let adversary = (self.adversary.build)(&self.language, self.generator, setup)?;
        Ok(Run::new(self.language.clone(), Marked::new(cube), generators, adversary, (*self.script).clone()))
    }

    /// Cuts the script where it first asks the adversary: another one might print the later words too soon.
    /// The user's picks answered its words, and go too.
    pub fn forget_adversary(&mut self) {
        if self.outputs.is_some() {
            (self.outputs, self.resigned, self.at) = (Some(Rc::default()), false, 0);
        }
        self.script =
            Rc::new(self.script.items().into_iter().take_while(|item| matches!(item, Item::Word(_))).collect());
    }

    /// Whether both have the same language and players, so that their runs differ by their scripts at most.
    pub fn same_game(&self, other: &Generate) -> bool {
        *self == Generate { script: self.script.clone(), at: self.at, goal: self.goal, ..other.clone() }
    }
}

fn last_moment(language: &Language) -> u32 {
    language.size().min(MAX_MOMENTS.into()) as u32
}

fn read_outputs(query: &mut Query, language: &Language) -> Result<Option<Rc<Vec<Word>>>, LinkError> {
    let by_hand = query.choice("role", [("adversary", false), ("generator", true)].into_iter())?.unwrap_or(false);
    let outputs = query.words("outputs", language.cube())?;
    match outputs.len() as u128 {
        1.. if !by_hand => Err(LinkError::in_key("outputs", "It goes with role=generator.")),
        count if count > language.size() => {
            Err(LinkError::in_key("outputs", "It has more words than the game has moments."))
        }
        _ => Ok(by_hand.then(|| Rc::new(outputs))),
    }
}

/// Whether the adversary has already printed a word comes out only when the run gets there.
fn read_script(query: &mut Query, language: &Language) -> Result<Script, LinkError> {
    let mut seen = FxHashSet::default();
    let mut word = |item: &str| match language.cube().parse(item).map_err(|error| error.to_string())? {
        word if !language.contains(word) => Err(Refusal::Outside { word: item.into() }.to_string()),
        word if !seen.insert(word) => Err(format!("{item} comes twice, and the adversary prints each word once.")),
        word => Ok(word),
    };
    let script = query.script(MAX_MOMENTS, &mut word)?;
    if script.length() > last_moment(language) {
        let limit = match language.size() <= u128::from(MAX_MOMENTS) {
            true => format!("the language has only {}", counted(language.size(), "word")),
            false => format!("the limit is {}", grouped(MAX_MOMENTS)),
        };
        return Err(LinkError::in_key("words", format!("It prints {} words, but {limit}.", grouped(script.length()))));
    }
    Ok(script)
}
