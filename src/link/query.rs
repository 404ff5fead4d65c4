//! The `key=value&…` part of a link.

use std::{
    fmt::{self, Write},
    ops::RangeInclusive,
};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use strum::VariantArray;

use super::LinkError;
use crate::{
    engine::{
        cube::{Cube, MAX_LENGTH, Word},
        generation::{Item, Script},
    },
    text::{excerpt, grouped, listed},
};

pub const DEFAULT_SEED: u64 = 1;

/// Chat programs and Markdown leave `.` and `-` alone.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-');

/// Keys with their decoded values. Reading a key takes it out, so what is left at the end is unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pairs: Vec<(String, String)>,
}

impl Query {
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        let pairs = form_urlencoded::parse(text.as_bytes());
        let pairs: Vec<_> = pairs.map(|(key, value)| (key.trim().to_ascii_lowercase(), value.into_owned())).collect();
        let mut seen = rustc_hash::FxHashSet::default();
        if let Some((key, _)) = pairs.iter().find(|pair| !seen.insert(&pair.0)) {
            return Err(LinkError::new(format!("The link has the key “{}” twice.", excerpt(key))));
        }
        Ok(Query { pairs })
    }

    /// With one key, as a field has it. An empty field leaves its key to the default.
    pub fn of_field(key: &str, text: &str) -> Self {
        let mut query = Query::default();
        query.put_some(key, Some(text).filter(|text| !text.trim().is_empty()));
        query
    }

    /// The same for many fields.
    pub fn without_blanks(mut self) -> Self {
        self.pairs.retain(|(_, text)| !text.trim().is_empty());
        self
    }

    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    /// Adds the keys of `defaults` that this one lacks.
    pub fn fall_back_on(&mut self, mut defaults: Query) {
        defaults.pairs.retain(|default| self.pairs.iter().all(|pair| pair.0 != default.0));
        self.pairs.append(&mut defaults.pairs);
    }

    /// Refuses a key that the room does not have. It comes first, as a misspelt key explains a missing one.
    pub fn allow(&self, keys: &[&str]) -> Result<(), LinkError> {
        match self.pairs.iter().find(|pair| !keys.contains(&&*pair.0)) {
            Some((key, _)) => Err(LinkError::new(format!(
                "The link has an unknown key, “{}”. This room's keys are {}.",
                excerpt(key),
                listed(keys, "and")
            ))),
            None => Ok(()),
        }
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.pairs.iter().map(|pair| &*pair.0)
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs.iter().map(|(key, value)| (&**key, &**value))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.pairs.iter().find(|pair| pair.0 == key).map(|pair| &*pair.1)
    }

    pub fn take(&mut self, key: &str) -> Option<String> {
        Some(self.pairs.remove(self.pairs.iter().position(|pair| pair.0 == key)?).1)
    }

    pub fn require(&mut self, key: &str) -> Result<String, LinkError> {
        self.take(key).ok_or_else(|| LinkError::new(format!("The link has no “{key}”, and this room needs one.")))
    }

    pub fn number<T>(&mut self, key: &str, range: RangeInclusive<T>) -> Result<Option<T>, LinkError>
    where
        T: Copy + Into<u64> + TryFrom<u64>,
    {
        self.take(key).map(|text| whole_number(&text, range).map_err(|error| LinkError::in_key(key, error))).transpose()
    }

    /// One of some named options, whatever the letter case.
    pub fn choice<T>(
        &mut self,
        key: &str,
        options: impl Iterator<Item = (&'static str, T)> + Clone,
    ) -> Result<Option<T>, LinkError> {
        self.take(key).map(|value| choose(&value, options).map_err(|error| LinkError::in_key(key, error))).transpose()
    }

    /// One variant of an enum.
    pub fn variant<T: VariantArray + Copy + Into<&'static str>>(&mut self, key: &str) -> Result<Option<T>, LinkError> {
        self.choice(key, T::VARIANTS.iter().map(|&variant| (name_of(variant), variant)))
    }

    /// A list whose items are each one of some named options.
    pub fn choices<T>(
        &mut self,
        key: &str,
        options: impl Iterator<Item = (&'static str, T)> + Clone,
    ) -> Result<Vec<T>, LinkError> {
        self.list(key, |item| choose(item, options.clone()))
    }

    /// A list separated by dots, commas or spaces.
    pub fn list<T>(&mut self, key: &str, mut read: impl FnMut(&str) -> Result<T, String>) -> Result<Vec<T>, LinkError> {
        let text = self.take(key).unwrap_or_default();
        let items = text.split(is_separator).filter(|item| !item.is_empty());
        items
            .enumerate()
            .map(|(index, item)| read(item).map_err(|error| LinkError::in_item(key, index, error)))
            .collect()
    }

    /// The length of the first word in the list `key`.
    pub fn word_length(&self, key: &str) -> Option<u32> {
        let first = self.get(key)?.split(is_separator).find(|item| item.starts_with(['0', '1']))?;
        Some(first.len().min(MAX_LENGTH as usize) as u32)
    }

    pub fn words(&mut self, key: &str, cube: Cube) -> Result<Vec<Word>, LinkError> {
        self.list(key, |item| cube.parse(item).map_err(|error| error.to_string()))
    }

    /// The key `words`: each item is a `word`, or `a12` for so many of the adversary's, `most` at a time.
    pub fn script(
        &mut self,
        most: u32,
        word: &mut dyn FnMut(&str) -> Result<Word, String>,
    ) -> Result<Script, LinkError> {
        let items = self.list("words", |item| match item.strip_prefix(['a', 'A']) {
            Some(count) => whole_number(count, 0..=most).map(Item::Adversary),
            None => word(item).map(Item::Word),
        })?;
        Ok(items.into_iter().collect())
    }

    /// The moment under `key`, which counts from `first`.
    pub fn moment(&mut self, (key, first): (&str, u32)) -> Result<Option<u32>, LinkError> {
        Ok(self.number(key, first..=u32::MAX)?.map(|written| written - first))
    }

    pub fn put_moment(&mut self, (key, first): (&str, u32), at: u32) {
        self.put(key, at + first);
    }

    pub fn seed(&mut self) -> Result<u64, LinkError> {
        Ok(self.number("seed", 0..=u64::MAX)?.unwrap_or(DEFAULT_SEED))
    }

    pub fn put_seed(&mut self, seed: u64) {
        self.put_unless("seed", seed, DEFAULT_SEED);
    }

    /// Replaces any value that `key` had.
    pub fn put(&mut self, key: &str, value: impl ToString) {
        self.take(key);
        self.pairs.push((key.into(), value.to_string()));
    }

    pub fn put_some(&mut self, key: &str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.put(key, value);
        }
    }

    /// Leaves out a default.
    pub fn put_unless<T: PartialEq + ToString>(&mut self, key: &str, value: T, default: T) {
        self.put_some(key, (value != default).then_some(value));
    }

    /// Leaves out an empty list.
    pub fn put_list(&mut self, key: &str, items: impl IntoIterator<Item = impl fmt::Display>) {
        let mut list = String::new();
        for item in items {
            let _ = write!(list, "{item}.");
        }
        self.put_some(key, list.strip_suffix('.'));
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (key, value)) in self.pairs.iter().enumerate() {
            write!(f, "{}{key}=", if index > 0 { "&" } else { "" })?;
            for (place, part) in value.split(' ').enumerate() {
                write!(f, "{}{}", if place > 0 { "+" } else { "" }, utf8_percent_encode(part, ESCAPED))?;
            }
        }
        Ok(())
    }
}

/// What links call a variant.
pub fn name_of(variant: impl Into<&'static str>) -> &'static str {
    variant.into()
}

fn is_separator(character: char) -> bool {
    matches!(character, '.' | ',' | ';') || character.is_whitespace()
}

/// A whole number in `range`, or a message that gives the range.
pub fn whole_number<T: Copy + Into<u64> + TryFrom<u64>>(text: &str, range: RangeInclusive<T>) -> Result<T, String> {
    let (least, most): (u64, u64) = ((*range.start()).into(), (*range.end()).into());
    let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
    number.and_then(|number| T::try_from(number).ok()).ok_or_else(|| {
        format!("“{}” is not a whole number from {} to {}.", excerpt(text), grouped(least), grouped(most))
    })
}

fn choose<T>(value: &str, options: impl Iterator<Item = (&'static str, T)> + Clone) -> Result<T, String> {
    let found = options.clone().find(|option| option.0.eq_ignore_ascii_case(value.trim()));
    found.map(|option| option.1).ok_or_else(|| {
        let mut seen = rustc_hash::FxHashSet::default();
        let names = listed(options.map(|option| option.0).filter(|&name| seen.insert(name)), "or");
        format!("“{}” is unknown. It can be {}.", excerpt(value), if names.is_empty() { "left out" } else { &names })
    })
}
