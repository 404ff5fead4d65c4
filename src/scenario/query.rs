//! The `key=value&…` part of a link.

use std::{
    borrow::Cow,
    fmt::{self, Write},
    ops::RangeInclusive,
};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::LinkError;
use crate::{
    engine::{
        cube::{Cube, Word},
        generation::{Item, Script},
    },
    text::{excerpt, grouped, listed},
};

/// Every current browser keeps an address of this size.
pub const MAX_LINK_BYTES: usize = 1_000_000;

pub(super) const DEFAULT_SEED: u64 = 1;

/// Chat programs and Markdown leave `.` and `-` alone.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-');

/// The room's name and the query, if there is one, of a link as people paste it.
pub fn split(text: &str) -> Result<(String, Option<Query>), LinkError> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let fragment = match text.split_once("#/").or(text.split_once('#')) {
        Some((_, fragment)) => fragment,
        None if text.contains("://") && !text.contains('=') => "",
        None => text,
    };
    if fragment.len() > MAX_LINK_BYTES {
        return Err(LinkError::new(format!(
            "The link has {} bytes; the limit is 1 MB.",
            grouped(fragment.len() as u64)
        )));
    }
    // An HTML page, a LaTeX source or a wrapped line may be where it was copied from.
    let mut fragment = Cow::from(fragment);
    for (mangled, meant) in [("&amp;", "&"), ("\\&", "&"), ("\\%", "%"), ("\r", ""), ("\n", "")] {
        if fragment.contains(mangled) {
            fragment = fragment.replace(mangled, meant).into();
        }
    }
    let (room, query) = fragment.split_once('?').map_or((&*fragment, None), |(room, query)| (room, Some(query)));
    let mut query = query.map(Query::parse).transpose()?;
    // The version comes last, so it is what a sentence's punctuation sticks to.
    if let Some((_, version)) = query.as_mut().and_then(|query| query.pairs.last_mut()).filter(|last| last.0 == "v") {
        version.truncate(version.trim_end_matches(PUNCTUATION).len());
    }
    Ok((room.trim_end_matches(PUNCTUATION).trim_matches('/').into(), query))
}

const PUNCTUATION: [char; 14] = ['.', ',', ';', ':', '!', '?', ')', ']', '}', '>', '"', '\'', '”', ' '];

/// Keys with their decoded values. Reading a key takes it out, so what is left at the end is unknown.
#[derive(Clone, Debug, Default)]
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

    pub fn retain(&mut self, keep: impl Fn(&str, &str) -> bool) {
        self.pairs.retain(|pair| keep(&pair.0, &pair.1));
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
        let fault = |index: usize, error| LinkError::new(format!("In “{key}”, item {}: {error}", index + 1));
        items.enumerate().map(|(index, item)| read(item).map_err(|error| fault(index, error))).collect()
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
        value.into_iter().for_each(|value| self.put(key, value));
    }

    /// Leaves out a default.
    pub fn put_unless<T: PartialEq + ToString>(&mut self, key: &str, value: T, default: T) {
        self.put_some(key, (value != default).then_some(value));
    }

    /// Leaves out an empty list.
    pub fn put_list(&mut self, key: &str, items: impl IntoIterator<Item = impl fmt::Display>) {
        let mut list = String::new();
        items.into_iter().for_each(|item| _ = write!(list, "{item}."));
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
        let names = listed(options.map(|option| option.0), "or");
        format!("“{}” is unknown. It can be {}.", excerpt(value), if names.is_empty() { "left out" } else { &names })
    })
}
