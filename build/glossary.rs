//! The terms that can be tapped. Each `## heading` lists an entry's spellings, and the first is its title.

use std::cmp::Reverse;

use crate::{Built, markdown};

pub struct Glossary<'a> {
    /// Each title, with its definition in HTML.
    pub entries: Vec<(&'a str, String)>,
    /// Each with its entry's place. The longest come first, and `Gold` before `gold`.
    pub spellings: Vec<(&'a str, usize)>,
}

impl<'a> Glossary<'a> {
    pub fn read(source: &'a str) -> Built<Self> {
        let mut entries = Vec::new();
        let mut spellings = Vec::new();
        for (place, entry) in source.split("\n## ").skip(1).enumerate() {
            let (heading, definition) = entry.split_once('\n').ok_or("a term has no definition")?;
            let names: Vec<&str> = heading.split(", ").collect();
            entries.push((names[0], markdown::passage(definition)?));
            spellings.extend(names.into_iter().map(|name| (name, place)));
        }
        spellings.sort_by_key(|&(name, _)| (Reverse(name.len()), name));
        Ok(Glossary { entries, spellings })
    }
}
