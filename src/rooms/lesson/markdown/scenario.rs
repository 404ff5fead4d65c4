//! The fenced blocks that set a slide's scenario.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::{
    events::{Placed, plain},
    text::ROOM,
    unplaced,
};

/// As the slide's steps have set it so far.
#[derive(Default)]
pub struct Scenario {
    /// Such as `board`. None while there is no scenario.
    room: Option<String>,
    keys: Vec<(String, String)>,
    pub is_room: bool,
}

impl Scenario {
    /// Takes a step's block out of it, and returns where that was. A block in some other language is text.
    pub fn follow(&mut self, step: &mut Vec<Placed>) -> Option<Range<usize>> {
        // A light lasts for one step.
        self.keys.retain(|(key, _)| key != "lit");
        let (start, is_room) = step.iter().enumerate().find_map(|(index, (event, _))| match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if ["", ROOM].contains(&&**kind) => {
                Some((index, !kind.is_empty()))
            }
            _ => None,
        })?;
        let end = start + step[start..].iter().position(|(event, _)| *event == Event::End(TagEnd::CodeBlock))?;
        let text = plain(&unplaced(&step[start..end]));
        match text.trim().split_once("#/") {
            Some((_, link)) => self.replace(link, is_room),
            None if self.room.is_some() && text.lines().all(is_keys) => self.change(&text, false),
            None => return None,
        }
        step.drain(start..=end).next().map(|(_, place)| place)
    }

    fn replace(&mut self, link: &str, is_room: bool) {
        let (room, keys) = link.split_once(['?', '\n']).unwrap_or((link, ""));
        let panels = (!is_room).then(|| ("panels".into(), "main".into()));
        *self = Scenario { room: Some(room.trim().into()), keys: Vec::from_iter(panels), is_room };
        self.change(keys, true);
    }

    /// Outside a whole link, a key without a value goes.
    fn change(&mut self, keys: &str, is_whole: bool) {
        for (key, value) in keys.split(['&', '\n']).filter_map(|pair| pair.trim().split_once('=')) {
            self.keys.retain(|(known, _)| known != key);
            if (is_whole || !value.is_empty()) && key != "v" {
                self.keys.push((key.into(), value.into()));
            }
        }
    }

    /// Empty for text alone.
    pub fn link(&self) -> String {
        let keys: String = self.keys.iter().map(|(key, value)| format!("{key}={value}&")).collect();
        self.room.as_ref().map(|room| format!("#/{room}?{keys}v=1")).unwrap_or_default()
    }
}

fn is_keys(line: &str) -> bool {
    let starts_with_a_key = |(key, _): (&str, &str)| key.chars().all(|letter| letter.is_ascii_lowercase());
    line.trim().is_empty() || line.trim().split_once('=').is_some_and(starts_with_a_key)
}
