//! What a link says. `docs/links.md` specifies the format; `tests/frozen-links.jsonl` holds it still.

mod agnostic;
mod board;
mod display;
mod edits;
mod error;
mod examples;
mod generate;
mod lesson;
mod limit;
mod patience;
mod query;
mod registry;
mod room;
mod secret;
mod solve;
mod view;

pub use agnostic::{Agnostic, Experiment};
pub use board::{Board, MAX_GOAL};
pub use display::{Display, Hide, Panel};
pub use edits::MAX_CLICKED_LENGTH;
pub use error::{LinkError, Typed};
pub use examples::Example;
pub use generate::Generate;
pub use lesson::{COURSES, Course, Deck, Lesson, MAX_SLIDES, Slide};
pub use limit::{Limit, MAX_NUMBER};
pub use patience::{Answers, Question, hurried};
pub use query::{MAX_LINK_BYTES, Query, whole_number};
pub use registry::{ADVERSARIES, AdversaryKind, GENERATORS, GeneratorKind, KnownFamily, OPTIMAL_WORK, Promise, Setup};
pub use room::{Room, Scenario};
pub use solve::Solve;
pub use view::View;

use crate::text::{excerpt, listed};

/// The version of the link format.
const VERSION: &str = "1";

/// A scenario and how it is shown.
///
/// ```
/// use unseen::scenario::Link;
/// let link = Link::parse("https://example.org/unseen/#/generate?v=1&language=X1 | x2").unwrap();
/// assert_eq!(link.fragment(), "#/generate?language=X1+%7C+x2&v=1");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub scenario: Scenario,
    pub display: Display,
}

impl From<Scenario> for Link {
    fn from(scenario: Scenario) -> Self {
        Link { scenario, display: Display::default() }
    }
}

/// The link of a scenario, shown the default way.
pub fn fragment_of(scenario: impl Into<Scenario>) -> String {
    Link::from(scenario.into()).fragment()
}

fn fragment(room: Room, mut query: Query) -> String {
    query.put("v", VERSION);
    format!("#/{}?{query}", room.name())
}

impl Link {
    /// Reads a whole URL or its fragment.
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        Self::read(Self::keys(text)?)
    }

    /// From what [`Link::keys`] gives.
    pub fn read((room, mut query, display): (Room, Query, Display)) -> Result<Self, LinkError> {
        Ok(Link { scenario: Scenario::read(room, &mut query)?, display })
    }

    /// Whether reading it may take a noticeable time that the worker cannot spare the page.
    pub fn is_slow(text: &str) -> bool {
        text.len() > 200_000 || Self::keys(text).is_ok_and(|keys| Board::is_slow(&keys.1))
    }

    /// The fragment of a scenario file, which is any text with one link in it.
    pub fn in_file(text: &str) -> Result<&str, String> {
        let links: Vec<&str> = text.lines().filter_map(|line| line.find("#/").map(|start| &line[start..])).collect();
        match links[..] {
            [link] => Link::keys(link).map(|_| link).map_err(|error| error.message),
            [] => Err("The file has no link in it. A scenario file is one line of text, with “#/” in it.".into()),
            _ => Err(format!("The file has {} links in it, and a scenario file has one.", links.len())),
        }
    }

    /// The room, the scenario's keys with an example's filled in, and the display.
    pub fn keys(text: &str) -> Result<(Room, Query, Display), LinkError> {
        let (name, query) = query::split(text)?;
        let found = Room::ALL.iter().find(|room| name.is_empty() || room.name().eq_ignore_ascii_case(&name));
        let room = *found.ok_or_else(|| {
            let rooms = listed(Room::ALL.iter().map(|room| room.name()), "and");
            LinkError::new(format!("There is no room “{}”. The rooms are {rooms}.", excerpt(&name)))
        })?;
        let mut query = match query {
            Some(query) => versioned(query)?,
            None => Query::default(),
        };
        let examples = room.examples();
        let example = query.choice("example", examples.iter().map(|example| (example.name, example)))?;
        if let Some(example) =
            example.or(examples.first().filter(|_| query.keys().all(|key| Display::KEYS.contains(&key))))
        {
            query.fall_back_on(Query::parse(example.query)?);
        }
        let display = Display::read(&mut query)?;
        Ok((room, query, display))
    }

    /// The link as the product writes it, from `#` on.
    pub fn fragment(&self) -> String {
        let mut query = self.scenario.query();
        self.display.write(&mut query);
        fragment(self.scenario.room(), query)
    }

    pub fn with(&self, scenario: Scenario) -> Link {
        Link { scenario, display: self.display.clone() }
    }
}

fn versioned(mut query: Query) -> Result<Query, LinkError> {
    match query.take("v").filter(|version| !version.is_empty()) {
        Some(version) if version == VERSION => Ok(query),
        Some(version) => Err(LinkError::new(format!(
            "The link has version v={}, and this release reads v={VERSION}. It may come from a newer one.",
            excerpt(&version)
        ))),
        None => {
            Err(LinkError::new("The link has no v=1, which comes last, so it was probably cut off. Copy it again."))
        }
    }
}
