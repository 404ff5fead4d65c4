use std::ops::Range;

use super::{
    Set,
    syntax::{Parsed, Reader},
};
use crate::{language::FormulaError, text::entries};

/// L₁, L₂, …: a list of sets, whose last entry may stand for one set for each i = 1, 2, 3, ….
///
/// ```
/// use unseen::countable::Collection;
/// let collection = Collection::parse("all; from(2i+1)").unwrap();
/// assert_eq!(collection.first(3).unwrap()[2].first_from(1), Some(5));
/// assert_eq!(collection.name(2), "from(2i+1), i = 2");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    pub source: String,
    entries: Vec<Range<usize>>,
    pub endless: bool,
}

impl Collection {
    pub fn parse(source: &str) -> Parsed<Self> {
        let mut collection = Collection { source: source.into(), entries: entries(source), endless: false };
        let last = collection
            .entries
            .last()
            .ok_or_else(|| FormulaError::new("The collection is empty. Try all; multiples(2), or multiples(i)."))?;
        let mut reader = Reader::new(source, last.clone(), Some(1))?;
        reader.set()?;
        collection.endless = reader.used_index;
        collection.first(collection.entries.len())?;
        Ok(collection)
    }

    /// How many languages it has among the first `count`.
    pub fn within(&self, count: usize) -> usize {
        if self.endless { count } else { count.min(self.entries.len()) }
    }

    /// The entry of the language at `place`, from 0, and the i that it has there.
    fn entry(&self, place: usize) -> (Range<usize>, Option<u64>) {
        let last = self.entries.len() - 1;
        (
            self.entries[place.min(last)].clone(),
            place.checked_sub(last).filter(|_| self.endless).map(|beyond| beyond as u64 + 1),
        )
    }

    /// The first `count` languages, or all of a shorter collection.
    pub fn first(&self, count: usize) -> Parsed<Vec<Set>> {
        let mut runs = 0;
        let language = |place| {
            let (entry, index) = self.entry(place);
            let mut reader = Reader::new(&self.source, entry.clone(), index)?;
            // Reading is work too, and an endless entry is read again for each i.
            reader.runs = runs + entry.len();
            let set = reader.set()?;
            runs = reader.runs;
            reader.finish("“and”, “or” or “;”").map(|()| set)
        };
        (0..self.within(count)).map(language).collect()
    }

    /// The same, refusing a finite one.
    pub fn first_infinite(&self, count: usize) -> Parsed<Vec<Set>> {
        let languages = self.first(count)?;
        match languages.iter().position(|language| !language.is_infinite()) {
            Some(place) => Err(FormulaError::at(
                self.entry(place).0,
                format!("Language {} is finite, and generating needs infinite languages.", place + 1),
            )),
            None => Ok(languages),
        }
    }

    /// The text of the language at `place`, from 0.
    pub fn name(&self, place: usize) -> String {
        let (entry, index) = self.entry(place);
        let text = &self.source[entry];
        let Some(index) = index else { return text.into() };
        // A bare i is replaced by its value.
        let bare = [("(i)", "(", ")"), (" i)", " ", ")"), (",i)", ",", ")"), ("(i,", "(", ","), ("{i}", "{", "}")];
        let named = bare.iter().fold(text.to_owned(), |text, (from, before, after)| {
            text.replace(from, &format!("{before}{index}{after}"))
        });
        if named == text { format!("{text}, i = {index}") } else { named }
    }
}
