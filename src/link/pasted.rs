//! Links as people paste them, or keep them in a file.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::{LinkError, Query, VERSION};
use crate::text::{excerpt, grouped};

/// Every current browser keeps an address of this size.
pub const MAX_LINK_BYTES: usize = 1_000_000;

/// The room's name and its keys, less the version.
pub fn split(text: &str) -> Result<(String, Query), LinkError> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let fragment = match text.split_once("#/").or(text.split_once('#')).or(text.split_once("%23%2F")) {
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
    let mut fragment = decoded(fragment);
    for (mangled, meant) in [("&amp;", "&"), ("\\&", "&"), ("\\%", "%"), ("\r", ""), ("\n", "")] {
        if fragment.contains(mangled) {
            fragment = fragment.replace(mangled, meant).into();
        }
    }
    let (room, query) = fragment.split_once('?').map_or((&*fragment, None), |(room, query)| (room, Some(query)));
    let query = query.map(|query| versioned(Query::parse(query)?)).transpose()?.unwrap_or_default();
    Ok((room.trim_end_matches(PUNCTUATION).trim_matches('/').into(), query))
}

/// Mail and slide programs encode a fragment once more, and may do so in turn. Every link with keys has a plain `=`.
fn decoded(fragment: &str) -> Cow<'_, str> {
    let mut fragment = Cow::from(fragment);
    for _ in 0..MOST_ENCODINGS {
        let room = fragment.split('?').next().unwrap_or_default();
        if room.contains('%') || fragment.contains('%') && !fragment.contains('=') {
            fragment = percent_decode_str(&fragment).decode_utf8_lossy().into_owned().into();
        }
    }
    fragment
}

const MOST_ENCODINGS: usize = 3;

const PUNCTUATION: [char; 14] = ['.', ',', ';', ':', '!', '?', ')', ']', '}', '>', '"', '\'', '”', ' '];

fn versioned(mut query: Query) -> Result<Query, LinkError> {
    let version = query.take("v").unwrap_or_default();
    // The version comes last, so it is what a sentence's punctuation sticks to.
    match version.trim_end_matches(PUNCTUATION) {
        VERSION => Ok(query),
        "" => Err(LinkError::new("The link has no v=1, which comes last, so it was probably cut off. Copy it again.")),
        other => Err(LinkError::new(format!(
            "The link has version v={}, and this release reads v={VERSION}. It may come from a newer one.",
            excerpt(other)
        ))),
    }
}

/// The fragment of a scenario file, which is any text with one link in it.
pub fn in_file(text: &str) -> Result<&str, LinkError> {
    let links: Vec<&str> =
        text.lines().filter_map(|line| line.find("#/").or(line.find("#%2F")).map(|start| &line[start..])).collect();
    match links[..] {
        [link] => split(link).map(|_| link),
        [] => Err(LinkError::new("The file has no link in it. A scenario file is one line of text, with “#/” in it.")),
        _ => Err(LinkError::new(format!("The file has {} links in it, and a scenario file has one.", links.len()))),
    }
}
