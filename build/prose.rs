//! Markdown as HTML, with typeset mathematics and terms that can be tapped.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, TextMergeStream, html};
use pulldown_latex::{RenderConfig, Storage, config::DisplayMode, push_mathml};

use crate::{Built, terms};

pub fn parse(markdown: &str) -> Vec<Event<'_>> {
    let options = Options::ENABLE_MATH
        | Options::ENABLE_SMART_PUNCTUATION
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_TASKLISTS;
    TextMergeStream::new(Parser::new_ext(markdown, options)).collect()
}

/// The words of `events`, without their markup.
pub fn plain(events: &[Event]) -> String {
    events
        .iter()
        .filter_map(|event| if let Event::Text(text) | Event::Code(text) = event { Some(&**text) } else { None })
        .collect()
}

/// A value that the text states, as in `[2](check:mistakes)`.
pub struct Stated {
    pub value: String,
    pub place: String,
    /// Empty if it is about the scenario on the screen.
    pub link: String,
}

/// Writes the passages of one slide. It marks each term where the slide first uses it.
pub struct Prose<'a> {
    spellings: &'a [(&'a str, usize)],
    met: Vec<usize>,
    pub stated: Vec<Stated>,
}

impl<'a> Prose<'a> {
    pub fn new(spellings: &'a [(&'a str, usize)]) -> Self {
        Prose { spellings, met: Vec::new(), stated: Vec::new() }
    }

    pub fn html(&mut self, events: &[Event]) -> Built<String> {
        self.render(events, true)
    }

    /// For a heading or a button, which cannot hold the button of a term.
    pub fn label(&mut self, events: &[Event]) -> Built<String> {
        self.render(events, false)
    }

    fn render<'e>(&mut self, events: &[Event<'e>], marks_terms: bool) -> Built<String> {
        let mut out: Vec<Event<'e>> = Vec::new();
        let mut is_in_link = false;
        let mut events = events.iter().cloned();
        while let Some(event) = events.next() {
            match event {
                Event::InlineMath(latex) => out.push(mathml(&latex, DisplayMode::Inline)?),
                Event::DisplayMath(latex) => out.push(mathml(&latex, DisplayMode::Block)?),
                Event::Text(text) => {
                    let rest = tie_punctuation(&mut out, &text);
                    let spellings = if marks_terms && !is_in_link { self.spellings } else { &[] };
                    out.extend(terms::split(rest, spellings, &mut self.met).into_iter().map(piece));
                }
                Event::Start(Tag::Link { dest_url, title, .. }) if dest_url.starts_with("check:") => {
                    let value: Vec<Event> =
                        events.by_ref().take_while(|inner| *inner != Event::End(TagEnd::Link)).collect();
                    let place = dest_url["check:".len()..].into();
                    self.stated.push(Stated { value: plain(&value), place, link: title.into_string() });
                    out.extend(value);
                }
                Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link) => {
                    is_in_link = !is_in_link;
                    out.push(event);
                }
                other => out.push(other),
            }
        }
        let mut page = String::new();
        html::push_html(&mut page, out.into_iter());
        // The fonts lack the sign that ends a proof.
        Ok(page.replace('∎', "<span class=\"end\" role=\"img\" aria-label=\"End of proof\"></span>"))
    }
}

fn markup<'e>(html: String) -> Event<'e> {
    Event::InlineHtml(html.into())
}

fn piece<'e>((text, entry): (&str, Option<usize>)) -> Event<'e> {
    match entry {
        Some(entry) => {
            markup(format!("<span role=\"button\" tabindex=\"0\" class=\"term\" data-term=\"{entry}\">{text}</span>"))
        }
        None => Event::Text(text.to_owned().into()),
    }
}

/// Browsers would break the line between a formula and its punctuation. Returns the rest of `text`.
fn tie_punctuation<'t>(out: &mut Vec<Event>, text: &'t str) -> &'t str {
    let follows_math = matches!(out.last(), Some(Event::InlineHtml(html)) if html.ends_with("</math>"));
    if !follows_math || !text.starts_with([',', '.', ':', ';', '?']) {
        return text;
    }
    out.insert(out.len() - 1, markup("<span class=\"tied\">".into()));
    out.push(markup(format!("{}</span>", &text[..1])));
    &text[1..]
}

fn mathml(latex: &str, display_mode: DisplayMode) -> Built<Event<'static>> {
    let storage = Storage::new();
    // The renderer would print a syntax error into the page instead of failing.
    if let Some(error) = pulldown_latex::Parser::new(latex, &storage).find_map(Result::err) {
        return Err(error.to_string().into());
    }
    let mut mathml = String::new();
    let config = RenderConfig { display_mode, ..RenderConfig::default() };
    push_mathml(&mut mathml, pulldown_latex::Parser::new(latex, &storage), config)?;
    Ok(markup(mathml))
}
