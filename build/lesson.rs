//! A lesson's file: `## ` starts a slide, `---` is a click, and a fenced block sets the scenario.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag, TagEnd};

use crate::{
    Built,
    glossary::Glossary,
    prose::{self, Prose, plain},
    question,
    text::{SlideText, StepText},
};

pub struct Lesson {
    pub title: String,
    pub slides: Vec<Slide>,
}

pub struct Slide {
    pub name: String,
    /// What links that go by number call it.
    pub number: Option<u32>,
    /// One for each step. Empty for text alone.
    pub links: Vec<String>,
    pub text: SlideText,
    pub checks: Vec<Check>,
}

/// A value that the text states. The tests compare it with the scenario.
#[derive(Debug)]
#[allow(dead_code, reason = "it is written out as source code")]
pub struct Check {
    value: String,
    place: String,
    link: String,
    /// Whether that link is on the screen, so that the value must be true of its moment.
    is_shown: bool,
}

impl Lesson {
    pub fn read(source: &str, glossary: &Glossary) -> Built<Self> {
        let events = prose::parse(source);
        let is_heading = |event: &Event| matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }));
        let mut parts = events.chunk_by(|_, next| !is_heading(next));
        let title = plain(parts.next().unwrap_or_default());
        let mut slides = parts.map(|part| Slide::read(part, glossary)).collect::<Built<Vec<_>>>()?;
        if slides.iter().all(|slide| slide.number.is_none()) {
            slides.iter_mut().zip(1..).for_each(|(slide, number)| slide.number = Some(number));
        }
        Ok(Lesson { title, slides })
    }
}

impl Slide {
    fn read(events: &[Event], glossary: &Glossary) -> Built<Self> {
        let Event::Start(Tag::Heading { id, attrs, .. }) = &events[0] else { unreachable!("a heading starts it") };
        let body = events.iter().position(|event| matches!(event, Event::End(TagEnd::Heading(_)))).unwrap_or(0) + 1;
        let heading = &events[1..body - 1];
        let name = id.as_deref().map_or_else(|| slug(&plain(heading)), String::from);
        let number = attrs.iter().find(|(key, _)| &**key == "was").and_then(|(_, value)| value.as_deref());

        let mut prose = Prose::new(&glossary.spellings);
        let text = SlideText { heading: prose.label(heading)?, steps: Vec::new() };
        let number = number.map(str::parse).transpose()?;
        let mut slide = Slide { name, number, links: Vec::new(), text, checks: Vec::new() };
        let mut scenario = Scenario::default();
        let mut steps = Vec::new();
        for step in events[body..].split(|event| *event == Event::Rule) {
            let mut step = step.to_vec();
            scenario.change(&take_block(&mut step));
            slide.links.push(scenario.link());
            steps.push(step);
        }
        for step in steps {
            slide.add_step(step, &mut prose).map_err(|error| format!("{}: {error}", slide.name))?;
        }
        Ok(slide)
    }

    fn add_step(&mut self, mut events: Vec<Event>, prose: &mut Prose) -> Built<()> {
        let place = self.text.steps.len();
        let asked = question::take(&mut events);
        let html = prose.html(&events)?;
        self.note_checks(prose, place);
        let question = asked.map(|events| question::read(&events, prose)).transpose()?;
        // The next click shows the answer.
        self.note_checks(prose, (place + 1).min(self.links.len() - 1));
        self.text.steps.push(StepText { html, question });
        Ok(())
    }

    fn note_checks(&mut self, prose: &mut Prose, step: usize) {
        for prose::Stated { value, place, link } in prose.stated.drain(..) {
            let is_shown = link.is_empty();
            let link = if is_shown { self.links[step].clone() } else { link };
            self.checks.push(Check { value, place, link, is_shown });
        }
    }
}

fn slug(heading: &str) -> String {
    let words = heading.split(|character: char| !character.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase()
}

/// Takes the fenced block out of a step, and returns its text.
fn take_block(events: &mut Vec<Event>) -> String {
    let start = events.iter().position(|event| matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_)))));
    let end = events.iter().position(|event| *event == Event::End(TagEnd::CodeBlock));
    start.zip(end).map(|(start, end)| plain(events.drain(start..=end).as_slice())).unwrap_or_default()
}

/// The scenario of a slide, as its steps have set it so far.
#[derive(Default)]
struct Scenario {
    /// Such as `#/board`. Empty while there is none.
    room: String,
    keys: Vec<(String, String)>,
}

impl Scenario {
    /// A whole link replaces it. Keys alone change it, and one without a value goes. Lights last for one step.
    fn change(&mut self, block: &str) {
        let mut block = block.trim();
        self.keys.retain(|(key, _)| key != "lit");
        if block.starts_with("#/") {
            let (room, keys) = block.split_once('?').unwrap_or((block, ""));
            *self = Scenario { room: room.into(), keys: vec![("panels".into(), "main".into())] };
            block = keys;
        }
        for (key, value) in block.split(['&', '\n']).filter_map(|pair| pair.split_once('=')) {
            self.keys.retain(|(known, _)| known != key);
            if !value.is_empty() && key != "v" {
                self.keys.push((key.into(), value.into()));
            }
        }
    }

    fn link(&self) -> String {
        let keys: String = self.keys.iter().map(|(key, value)| format!("{key}={value}&")).collect();
        if self.room.is_empty() { String::new() } else { format!("{}?{keys}v=1", self.room) }
    }
}
