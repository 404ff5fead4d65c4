//! Links that list scenarios with captions in plain text. They are read as Markdown that shows the same.

use super::text::ROOM;
use crate::{
    link::{self, LinkError, Query},
    rooms::Link,
};

pub const FIRST_KEY: &str = "scenario1";

pub fn read(query: &mut Query) -> Result<String, LinkError> {
    let title = query.take("title").map(|title| format!("# {}\n", escaped(&title.replace(['\r', '\n'], " "))));
    let mut text = title.unwrap_or_default();
    for number in 1.. {
        let key = format!("scenario{number}");
        let Some(link) = query.take(&key) else { break };
        let caption = query.take(&format!("caption{number}")).unwrap_or_default();
        text += &slide("", &paragraphs(&caption), &link).map_err(|error| LinkError::in_key(&key, error))?;
    }
    query.allow(&["title", "slide", "scenario1", "caption1"])?;
    Ok(text)
}

/// The Markdown of a slide that has the whole room of `link`, which is any but a lesson's.
pub fn slide(heading: &str, prose: &str, link: &str) -> Result<String, LinkError> {
    if Link::keys(link)?.0.holds_others {
        return Err(LinkError::new("A slide cannot be a lesson itself, or a homework."));
    }
    let (room, keys) = link::split(link)?;
    let prose = if prose.is_empty() { String::new() } else { format!("{prose}\n\n") };
    Ok(format!("\n## {heading}\n\n{prose}```{ROOM}\n{}\n```\n", link::fragment(&room, keys)))
}

/// With every line break kept.
fn paragraphs(caption: &str) -> String {
    let caption = caption.replace("\r\n", "\n").replace('\r', "\n");
    caption.trim_end().split('\n').map(escaped).collect::<Vec<_>>().join("\\\n")
}

/// One line that Markdown shows as it is.
fn escaped(line: &str) -> String {
    let mut text = String::new();
    let mut last = None;
    for character in line.chars() {
        // These mean something only in a run, or where they start a list.
        let is_harmless = match character {
            ',' | ';' | ':' | '?' | '/' | '%' | '(' | '@' | '^' => true,
            '.' | '-' | ')' => last.is_some_and(char::is_alphabetic),
            other => !other.is_ascii_punctuation(),
        };
        match character {
            ' ' | '\t' if last.is_none_or(char::is_whitespace) => text.push('\u{a0}'),
            _ if is_harmless => text.push(character),
            _ => text.extend(['\\', character]),
        }
        last = Some(character);
    }
    text
}
