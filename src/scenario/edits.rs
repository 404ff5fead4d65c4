//! What the Generate room's controls do to a scenario. Each gives a scenario that opens, or says why there is none.

use std::rc::Rc;

use super::{Generate, KnownFamily, Promise, patience};
use crate::{
    engine::{
        cube::{Cube, Word},
        generation::{Item, Refusal, Script},
        language::{Family, List, MAX_FORMULA_BYTES},
    },
    text::grouped,
};

/// Clicking a language together lists its cube.
pub const MAX_CLICKED_LENGTH: u32 = 14;

impl Generate {
    /// With `source` as its language at length `n`, and nothing played.
    pub fn with_language(&self, source: &str, n: u32) -> Result<Self, String> {
        let language = Rc::new(patience::language(source, Some(n)).map_err(|error| error.message)?);
        let family = self.family.clone().filter(|known| known.family.find(&language).is_some());
        let (script, outputs) = (Rc::default(), self.outputs.as_ref().map(|_| Rc::default()));
        Generate {
            language,
            family,
            fixed_length: true,
            script,
            outputs,
            resigned: false,
            at: 0,
            goal: None,
            ..self.clone()
        }
        .settled()
    }

    /// After a change of players: with a family exactly if one of them needs it, and checked.
    pub fn settled(mut self) -> Result<Self, String> {
        self.versus.retain(|&rival| rival != self.generator);
        let needed = self.players().any(|kind| kind.promise == Promise::Family);
        self.family = match self.family.take() {
            None if needed => Some(self.likely_family()?),
            family => family.filter(|_| needed),
        };
        self.checked()
    }

    /// The first named family that has the language, or else the language beside every single variable.
    fn likely_family(&self) -> Result<KnownFamily, String> {
        let (n, classes) = (self.cube().n(), self.language.classes());
        let variables: Vec<String> = (1..=n).map(|index| format!("x{index}")).collect();
        let named = [
            classes.literals.ok().map(|_| "conjunctions".into()),
            classes.maxterms.ok().map(|count| format!("monotone({count})")),
            classes.affine.ok().map(|_| "parities; odd-parities".into()),
            Some("clauses".into()),
        ];
        let has_language = |family: &Family| family.find(&self.language).is_some();
        let found = named
            .into_iter()
            .flatten()
            .filter_map(|source: String| patience::family(&source, n).ok())
            .find(has_language);
        let beside = || {
            patience::family(&format!("{}; {}", self.language.source(), variables.join("; ")), n)
                .map_err(|error| error.message)
        };
        found.map_or_else(beside, Ok).map(KnownFamily::new)
    }

    /// Adds `word` to the language's maxterms or minterms, or takes it out. Those that it makes needless go.
    pub fn with_term(&self, list: List, word: Word) -> Result<Self, String> {
        let (cube, language) = (self.cube(), &self.language);
        let is_term = |&word: &Word| match list {
            List::Maxterms => language.is_maxterm(word),
            _ => {
                language.classes().maxterms.is_ok()
                    && language.contains(word)
                    && word.lower_covers().all(|low| !language.contains(low))
            }
        };
        let others = cube.words().filter(is_term).filter(|&other| !other.is_below(word) && !word.is_below(other));
        let mut terms: Vec<Word> = others.chain((!is_term(&word)).then_some(word)).collect();
        terms.sort_unstable();
        self.with_language(&list.source(cube, &terms), cube.n())
    }

    /// With a pasted list as the language.
    pub fn with_listed_language(&self, cube: Cube, words: &[Word]) -> Result<Self, String> {
        let most = (MAX_FORMULA_BYTES - "words".len()) / (cube.n() as usize + 2);
        if words.len() > most {
            return Err(format!("A listed language is limited to {} words of this length.", grouped(most as u64)));
        }
        self.with_language(&List::Words.source(cube, words), cube.n())
    }

    /// With a pasted list as the first words printed.
    pub fn with_listed_order(&self, cube: Cube, words: &[Word]) -> Result<Self, String> {
        if cube != self.cube() {
            return Err(format!("The words have length {}, but the length n is {}.", cube.n(), self.cube().n()));
        }
        if words.len() * (cube.n() as usize + 1) > super::MAX_LINK_BYTES {
            return Err(format!("{} words are past the limit of 1 MB for a link.", grouped(words.len() as u64)));
        }
        let script: Script = words.iter().copied().map(Item::Word).collect();
        let ordered = Generate { script: Rc::new(script), outputs: None, at: 0, ..self.clone() };
        let refused = ordered.start().advance_to(ordered.script.length()).err();
        let extra = ordered
            .script
            .by_hand()
            .get(ordered.last_moment() as usize)
            .map(|_| "The list has more words than the language.".into());
        refused.as_ref().map(Refusal::to_string).or(extra).map_or(Ok(ordered), Err)
    }

    /// As the generator: with `word` as the pick of the moment shown, and the later ones dropped.
    pub fn with_pick(&self, word: Word) -> Self {
        let outputs = self.outputs.iter().flat_map(|outputs| &outputs[..self.at as usize]).copied().chain([word]);
        Generate { outputs: Some(Rc::new(outputs.collect())), at: self.at + 1, ..self.clone() }
    }
}
