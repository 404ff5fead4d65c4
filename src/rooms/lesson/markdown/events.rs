//! Markdown as events, in which only what is at the top level starts a slide or a click.

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, TextMergeWithOffset};

/// With its place in the source.
pub type Placed<'a> = (Event<'a>, Range<usize>);

const OPTIONS: Options = Options::ENABLE_MATH
    .union(Options::ENABLE_SMART_PUNCTUATION)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_TABLES);

pub fn parse(source: &str) -> Vec<Placed<'_>> {
    let mut events = Vec::new();
    let mut depth = 0;
    for (event, place) in TextMergeWithOffset::new(Parser::new_ext(source, OPTIONS).into_offset_iter()) {
        depth -= usize::from(matches!(event, Event::End(_)));
        let is_nested = depth > 0;
        depth += usize::from(matches!(event, Event::Start(_)));
        // To Markdown, `---` right under a line makes that a heading. Here it is a click all the same.
        let underline = || source[place.clone()].trim_end().rfind('\n').map(|newline| place.start + newline + 1);
        match event {
            Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }) if is_nested || underline().is_some() => {
                events.push((Event::Start(Tag::Paragraph), place));
            }
            Event::End(TagEnd::Heading(HeadingLevel::H2)) if is_nested || underline().is_some() => {
                let click = underline().filter(|_| !is_nested).map(|start| (Event::Rule, start..place.end));
                events.push((Event::End(TagEnd::Paragraph), place));
                events.extend(click);
            }
            Event::Rule if is_nested => {}
            _ => events.push((event, place)),
        }
    }
    events
}

/// The words of `events`, without their markup.
pub fn plain(events: &[Event]) -> String {
    let words = events.iter().map(|event| match event {
        Event::Text(text) | Event::Code(text) | Event::InlineMath(text) | Event::InlineHtml(text) => &**text,
        _ => "",
    });
    words.collect()
}
