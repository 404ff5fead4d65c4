//! A lesson's Markdown: `## ` starts a slide, `---` is a click, and a fenced block sets the scenario.
//!
//! The build reads the courses with this, and the worker a user's lesson, which may be a stranger's. So the HTML has
//! nothing that runs or fetches, and a fault shows where it is and stops nothing.

mod events;
mod math;
mod prose;
mod question;
mod scenario;

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use super::{
    terms,
    text::{self, SlideText, Step, StepText},
};
use events::{Placed, plain};
use prose::Prose;
use scenario::Scenario;

/// More than a lecture has.
const MAX_SLIDES: usize = 200;

/// Each click has its own copy of the slide's link.
const MAX_LINK_BYTES: usize = 4_000_000;

/// The spellings of the glossary's terms, each with its entry.
pub type Spellings<'a> = &'a [(&'a str, usize)];

#[derive(Default)]
pub struct Rendered {
    pub title: String,
    pub slides: Vec<SlideText>,
    pub steps: Vec<Step>,
    /// Of each slide: its name in links, and what links that go by number call it.
    pub names: Vec<(String, Option<u32>)>,
    pub checks: Vec<Check>,
    pub faults: Vec<String>,
    link_bytes: usize,
}

/// A value that the text states. The tests compare it with the scenario.
pub struct Check {
    pub value: String,
    pub place: String,
    /// Empty if it is about the scenario on the screen, at `step`.
    pub link: String,
    pub step: usize,
}

/// A lesson has a slide at least. It fails only past a limit.
pub fn lesson(source: &str, spellings: Spellings) -> Result<Rendered, String> {
    let mut events = events::parse(source);
    let title = take_title(&mut events);
    let mut lesson = Rendered { title, ..Rendered::default() };
    let mut slides: Vec<&[Placed]> = events.chunk_by(|_, (next, _)| !is_heading(next, HeadingLevel::H2)).collect();
    if slides.len() > MAX_SLIDES {
        return Err(format!("A lesson is limited to {MAX_SLIDES} slides."));
    }
    slides.extend(slides.is_empty().then_some(&[][..]));
    for (place, slide) in slides.iter().enumerate() {
        let end = slides.get(place + 1).map_or(source.len(), |next| next[0].1.start);
        lesson.add_slide(slide, end, &mut Prose::new(spellings))?;
    }
    Ok(lesson)
}

/// Markdown without slides, such as a definition.
pub fn passage(source: &str) -> Result<String, String> {
    let mut prose = Prose::new(&[]);
    let html = prose.html(&unplaced(&events::parse(source)));
    prose.faults.pop().map_or(Ok(html), Err)
}

fn is_heading(event: &Event, wanted: HeadingLevel) -> bool {
    matches!(event, Event::Start(Tag::Heading { level, .. }) if *level == wanted)
}

/// The number of events in the heading that `events` start with. 0 if they start with none of that level.
fn heading_length(events: &[Placed], level: HeadingLevel) -> usize {
    let end = || events.iter().position(|(event, _)| matches!(event, Event::End(TagEnd::Heading(_))));
    events.first().filter(|(first, _)| is_heading(first, level)).and_then(|_| end()).map_or(0, |end| end + 1)
}

fn take_title(events: &mut Vec<Placed>) -> String {
    let length = heading_length(events, HeadingLevel::H1);
    plain(&unplaced(events.drain(..length).as_slice()))
}

fn unplaced<'a>(events: &[Placed<'a>]) -> Vec<Event<'a>> {
    events.iter().map(|(event, _)| event.clone()).collect()
}

impl Rendered {
    /// Its source ends at `end`.
    fn add_slide(&mut self, events: &[Placed], end: usize, prose: &mut Prose) -> Result<(), String> {
        let (heading, body) = events.split_at(heading_length(events, HeadingLevel::H2));
        let mut words = unplaced(heading.get(1..heading.len().saturating_sub(1)).unwrap_or_default());
        self.names.push(take_name(&mut words));
        let mut text = SlideText { heading: prose.label(&words), steps: Vec::new() };

        let clicks = body.iter().filter(|(event, _)| *event == Event::Rule).map(|(_, place)| place.start);
        let first = events.first().map_or(end, |(_, place)| place.start);
        let bounds: Vec<usize> = [first].into_iter().chain(clicks).chain([end]).collect();
        let last = self.steps.len() + bounds.len() - 2;
        let mut scenario = Scenario::default();
        for (step, bounds) in body.split(|(event, _)| *event == Event::Rule).zip(bounds.windows(2)) {
            let events = self.add_step(step, bounds[0]..bounds[1], &mut scenario)?;
            text.steps.push(self.step_text(events, prose, last));
        }
        self.slides.push(text);
        self.faults.append(&mut prose.faults);
        Ok(())
    }

    /// Returns its events, less its fenced block.
    fn add_step<'a>(
        &mut self,
        events: &[Placed<'a>],
        source: Range<usize>,
        scenario: &mut Scenario,
    ) -> Result<Vec<Event<'a>>, String> {
        let mut events = events.to_vec();
        let block = scenario.follow(&mut events);
        let link = scenario.link();
        self.link_bytes += link.len();
        if self.link_bytes > MAX_LINK_BYTES {
            return Err("The links of all of a lesson's clicks are limited to 4 MB together.".into());
        }
        self.steps.push(Step { slide: self.slides.len(), link, is_room: scenario.is_room, source, block });
        Ok(unplaced(&events))
    }

    /// For the step that was added last. Its slide's `last` one may come later.
    fn step_text(&mut self, mut events: Vec<Event>, prose: &mut Prose, last: usize) -> StepText {
        let step = self.steps.len() - 1;
        let asked = question::take(&mut events);
        // It would be shown with its answers.
        let has_more = std::iter::from_fn(|| question::take(&mut events)).count() > 0;
        let mut html = prose.html(&events);
        if has_more {
            html += &prose.fault("A click has one question. Put --- before the next.");
        }
        self.note_checks(prose, step);
        let question = asked
            .and_then(|events| question::read(&events, prose).inspect_err(|fault| html += &prose.fault(fault)).ok());
        // The next click shows the answer.
        self.note_checks(prose, last.min(step + 1));
        StepText { html, question }
    }

    fn note_checks(&mut self, prose: &mut Prose, step: usize) {
        self.checks.extend(prose.stated.drain(..).map(|check| Check { step, ..check }));
    }
}

/// From `{#name was=3}` at the end of a heading, or else from its words. Markdown's own reading of that would also take
/// `{0,1}`.
fn take_name(heading: &mut [Event]) -> (String, Option<u32>) {
    if let Some(Event::Text(last)) = heading.last_mut()
        && let Some((words, inside)) = last.strip_suffix('}').and_then(|text| text.rsplit_once("{#"))
    {
        let (name, number) = inside.split_once(" was=").unwrap_or((inside, ""));
        let found = (name.into(), number.parse().ok());
        *last = words.trim_end().to_owned().into();
        return found;
    }
    let words = plain(heading).to_ascii_lowercase();
    let words = words.split(|character: char| !character.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    (words.collect::<Vec<_>>().join("-"), None)
}
