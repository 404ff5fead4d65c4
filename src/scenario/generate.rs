use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::{LinkError, Query, whole_number};
use crate::{
    cube::{Cube, MAX_LENGTH, Marked},
    generation::{ADVERSARIES, AdversaryKind, GENERATORS, GeneratorKind, Item, MAX_MOMENTS, Refusal, Run, Script},
    language::{Language, Witness},
    text::{counted, grouped},
};

/// A run of the generation game, and the moment of it that is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Generate {
    pub language: Rc<Language>,
    /// Whether the link gives n. If not, n follows the formula.
    pub fixed_length: bool,
    pub generator: &'static GeneratorKind,
    pub adversary: &'static AdversaryKind,
    pub seed: u64,
    pub script: Rc<Script>,
    pub at: u32,
    /// Homework: the number of mistakes to force.
    pub goal: Option<u32>,
}

impl Generate {
    /// From the query of a link alone, without its version.
    pub fn parse(query: &str) -> Result<Self, LinkError> {
        Self::read(&mut Query::parse(query)?)
    }

    pub(super) fn read(query: &mut Query) -> Result<Self, LinkError> {
        query.allow(&["language", "n", "generator", "adversary", "seed", "words", "at", "goal"])?;
        let n = query.number("n", 1..=MAX_LENGTH)?;
        let generator = query.choice("generator", GENERATORS.iter().map(|kind| (kind.name, kind)))?;
        let adversary = query.choice("adversary", ADVERSARIES.iter().map(|kind| (kind.name, kind)))?;
        let source = query.require("language")?;
        let language = Language::parse(&source, n).map_err(|error| LinkError::in_text("language", &source, error))?;
        let script = read_script(query, &language)?;
        Ok(Generate {
            fixed_length: n.is_some(),
            generator: generator.unwrap_or(&GENERATORS[0]),
            adversary: adversary.unwrap_or(&ADVERSARIES[0]),
            seed: query.number("seed", 0..=u64::MAX)?.unwrap_or(1),
            at: query.number("at", 0..=last_moment(&language))?.unwrap_or(script.length()),
            goal: query.number("goal", 1..=MAX_MOMENTS)?,
            script: Rc::new(script),
            language: Rc::new(language),
        })
    }

    pub(super) fn write(&self, query: &mut Query) {
        let cube = self.cube();
        query.put_some("n", self.fixed_length.then_some(cube.n()));
        query.put("language", self.language.source());
        query.put_unless("generator", self.generator.name, GENERATORS[0].name);
        query.put_unless("adversary", self.adversary.name, ADVERSARIES[0].name);
        query.put_unless("seed", self.seed, 1);
        query.put_some("goal", self.goal);
        let show = |item| match item {
            Item::Word(word) => cube.show(word),
            Item::Adversary(count) => format!("a{count}"),
        };
        query.put_list("words", self.script.items().into_iter().map(show));
        query.put_unless("at", self.at, self.script.length());
    }

    pub fn cube(&self) -> Cube {
        self.language.cube()
    }

    /// The end of the game, or of as much of it as a link can show.
    pub fn last_moment(&self) -> u32 {
        last_moment(&self.language)
    }

    pub fn seek(&mut self, moment: u32) {
        self.at = moment;
    }

    /// The most mistakes that the generator can make on this language, where a theorem says so.
    pub fn bound(&self) -> Option<u128> {
        (self.generator.bound)(&self.language)
    }

    /// Why the language is outside the generator's class, if it is.
    pub fn witness(&self) -> Option<Witness> {
        self.language.classes().witness(self.generator.class?)
    }

    /// The run at moment 0.
    pub fn start(&self) -> Run {
        self.start_on(self.cube())
    }

    /// The same run, with the storage of `cube`.
    pub fn start_on(&self, cube: Cube) -> Run {
        let (generator, adversary) =
            ((self.generator.build)(cube), (self.adversary.build)(&self.language, cube, self.seed));
        Run::new(self.language.clone(), Marked::new(cube), generator, adversary, (*self.script).clone())
    }

    /// Cuts the script where it first asks the adversary: another one might print the later words too soon.
    pub fn keep_own_words(&mut self) {
        let script: Script = self.script.items().into_iter().take_while(|item| matches!(item, Item::Word(_))).collect();
        self.script = Rc::new(script);
    }

    /// Whether both have the same language and players, so that their runs differ by their scripts at most.
    pub fn same_game(&self, other: &Generate) -> bool {
        (&self.language, self.generator, self.adversary, self.seed)
            == (&other.language, other.generator, other.adversary, other.seed)
    }
}

fn last_moment(language: &Language) -> u32 {
    language.size().min(MAX_MOMENTS.into()) as u32
}

/// Whether the adversary has already printed a word comes out only when the run gets there.
fn read_script(query: &mut Query, language: &Language) -> Result<Script, LinkError> {
    let mut seen = FxHashSet::default();
    let items = query.list("words", |item| match item.strip_prefix(['a', 'A']) {
        Some(count) => whole_number(count, 0..=MAX_MOMENTS).map(Item::Adversary),
        None => match language.cube().parse(item).map_err(|error| error.to_string())? {
            word if !language.contains(word) => Err(Refusal::Outside { word: item.into() }.to_string()),
            word if !seen.insert(word) => Err(format!("{item} comes twice, and the adversary prints each word once.")),
            word => Ok(Item::Word(word)),
        },
    })?;
    let script: Script = items.into_iter().collect();
    if script.length() > last_moment(language) {
        let limit = match language.size() <= MAX_MOMENTS.into() {
            true => format!("the language has only {}", counted(language.size(), "word")),
            false => format!("the limit is {}", grouped(MAX_MOMENTS)),
        };
        return Err(LinkError::in_key("words", format!("It prints {} words, but {limit}.", grouped(script.length()))));
    }
    Ok(script)
}
