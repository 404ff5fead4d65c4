//! Markdown as HTML, with typeset mathematics and terms that can be tapped.

use pulldown_cmark::{CowStr, Event, HeadingLevel, Tag, TagEnd, html};
use pulldown_latex::config::DisplayMode;

use super::{Check, Spellings, events::plain, math::mathml, terms};

/// All that a link may start with. Any other is text.
const DESTINATIONS: [&str; 3] = ["#/", "https://", "http://"];

/// Writes the passages of one slide. It marks each term where the slide first uses it.
pub struct Prose<'a> {
    spellings: Spellings<'a>,
    met: Vec<usize>,
    /// As in `[2](check:mistakes)`.
    pub stated: Vec<Check>,
    pub faults: Vec<String>,
}

impl<'a> Prose<'a> {
    pub fn new(spellings: Spellings<'a>) -> Self {
        Prose { spellings, met: Vec::new(), stated: Vec::new(), faults: Vec::new() }
    }

    pub fn html(&mut self, events: &[Event]) -> String {
        written(self.safe(events, true))
    }

    /// For a heading or a button, which cannot hold the button of a term.
    pub fn label(&mut self, events: &[Event]) -> String {
        written(self.safe(events, false))
    }

    /// Notes it, and returns it as HTML.
    pub fn fault(&mut self, fault: &str) -> String {
        self.faults.push(fault.into());
        written(vec![markup("<span class=\"fault\">"), Event::Text(fault.into()), markup("</span>")])
    }

    /// The same events, with no markup of the author's own.
    fn safe<'e>(&mut self, events: &[Event<'e>], marks_terms: bool) -> Vec<Event<'e>> {
        let mut out: Vec<Event<'e>> = Vec::new();
        let mut events = events.iter().cloned();
        while let Some(event) = events.next() {
            match event {
                Event::InlineMath(latex) => out.push(self.math(&latex, DisplayMode::Inline)),
                Event::DisplayMath(latex) => out.push(self.math(&latex, DisplayMode::Block)),
                Event::Text(text) => self.text(&text, marks_terms, &mut out),
                Event::Html(text) | Event::InlineHtml(text) => out.push(Event::Text(text)),
                Event::Start(Tag::HtmlBlock) => out.push(Event::Start(Tag::Paragraph)),
                Event::End(TagEnd::HtmlBlock) => out.push(Event::End(TagEnd::Paragraph)),
                // Its description stays.
                Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image | TagEnd::Link) => {}
                // Without its attributes, which could be any.
                Event::Start(Tag::Heading { .. }) => out.push(markup("<h3>")),
                Event::End(TagEnd::Heading(_)) => out.push(Event::End(TagEnd::Heading(HeadingLevel::H3))),
                Event::Start(Tag::Link { dest_url, title, link_type, .. }) => {
                    let inside: Vec<Event> =
                        events.by_ref().take_while(|inner| *inner != Event::End(TagEnd::Link)).collect();
                    if let Some(place) = dest_url.strip_prefix("check:") {
                        self.stated.push(Check {
                            value: plain(&inside),
                            place: place.into(),
                            link: title.into_string(),
                            step: 0,
                        });
                    }
                    let is_link = DESTINATIONS.iter().any(|start| dest_url.starts_with(start));
                    out.extend(
                        is_link
                            .then(|| Event::Start(Tag::Link { link_type, dest_url, title: "".into(), id: "".into() })),
                    );
                    out.extend(self.safe(&inside, false));
                    out.extend(is_link.then_some(Event::End(TagEnd::Link)));
                }
                other => out.push(other),
            }
        }
        out
    }

    fn math(&mut self, latex: &str, mode: DisplayMode) -> Event<'static> {
        markup(mathml(latex, mode).unwrap_or_else(|fault| self.fault(&fault)))
    }

    fn text(&mut self, text: &str, marks_terms: bool, out: &mut Vec<Event>) {
        let spellings = if marks_terms { self.spellings } else { &[] };
        for (place, part) in tie_punctuation(out, text).split('∎').enumerate() {
            // The fonts lack the sign that ends a proof.
            out.extend(
                (place > 0).then(|| markup("<span class=\"end\" role=\"img\" aria-label=\"End of proof\"></span>")),
            );
            out.extend(terms::split(part, spellings, &mut self.met).into_iter().map(piece));
        }
    }
}

fn written(events: Vec<Event>) -> String {
    let mut page = String::new();
    html::push_html(&mut page, events.into_iter());
    page
}

fn markup(html: impl Into<CowStr<'static>>) -> Event<'static> {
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
    out.insert(out.len() - 1, markup("<span class=\"tied\">"));
    out.push(markup(format!("{}</span>", &text[..1])));
    &text[1..]
}
