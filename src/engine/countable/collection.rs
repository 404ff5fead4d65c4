use std::ops::Range;

use super::{
    Set,
    atom::Reading,
    syntax::{Parsed, Reader},
};
use crate::{engine::language::FormulaError, text::entries};

/// The longest period in i that [`Collection::tails`] follows.
const MAX_CYCLE: u64 = 256;

/// Sets that enclose endlessly many languages of a collection.
pub struct Tail {
    /// Each of the languages has this set, and lies in `around`.
    pub inside: Set,
    pub around: Set,
    /// Each number of it is in all but finitely many of them.
    pub limit: Set,
}

/// L₁, L₂, …: a list of sets, whose last entry may stand for one set for each i = 1, 2, 3, ….
///
/// ```
/// use unseen::engine::countable::Collection;
/// let collection = Collection::parse("all; from(2i+1)").unwrap();
/// assert_eq!(collection.first(3).unwrap()[2].first_from(1), Some(5));
/// assert_eq!(collection.name(2), "from(2i+1), i = 2");
/// assert_eq!(Collection::parse("range(i, 2i)").unwrap().name(2), "range(i, 2i), i = 3");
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

    /// How many entries it has.
    pub fn written(&self) -> usize {
        self.entries.len()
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

    /// A few tails that together hold every language after the first `count`, which include all that are written out.
    /// A finite collection has none. None if they are past a limit.
    pub fn tails(&self, count: usize) -> Option<Vec<Tail>> {
        let mut tails = Vec::new();
        let mut cycle = u64::from(self.endless);
        while (tails.len() as u64) < cycle {
            let (entry, index) = self.entry(count + tails.len());
            let mut read = |reading| {
                let mut reader = Reader::new(&self.source, entry.clone(), Some(index?)).ok()?;
                reader.reading = reading;
                let set = reader.set().ok()?;
                cycle = reader.cycle;
                (cycle <= MAX_CYCLE).then_some(set)
            };
            let inside = read(Reading::InsideLater)?;
            let around = read(Reading::AroundLater)?;
            tails.push(Tail { inside, around, limit: read(Reading::InsideLimit)? });
        }
        Some(tails)
    }

    /// Like [`Collection::first`], refusing a finite language.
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
        let keeps_an_i =
            named.split(|character: char| !character.is_alphabetic()).any(|word| word.eq_ignore_ascii_case("i"));
        if keeps_an_i { format!("{text}, i = {index}") } else { named }
    }
}
