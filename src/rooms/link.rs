use super::{
    ROOMS, RoomKind, Scenario, Spec,
    play::{self, Play},
};
use crate::{
    engine::generation::{GENERATORS, Trait},
    link::{self, Display, LinkError, Query},
    scenario::{Options, ReportError, Room, Rows, Timer, Unready, Workshop},
    text::{excerpt, listed},
};

/// A scenario, a moment of it, and how it is shown.
///
/// ```
/// let link = unseen::Link::parse("https://example.org/unseen/#/generate?v=1&language=X1 | x2").unwrap();
/// assert_eq!(link.fragment(), "#/generate?language=X1+%7C+x2&v=1");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub spec: Spec,
    /// None for the scenario's usual moment.
    pub at: Option<u32>,
    pub display: Display,
}

impl From<Spec> for Link {
    fn from(spec: Spec) -> Self {
        Link { spec, at: None, display: Display::default() }
    }
}

impl RoomKind {
    /// Its first example.
    pub fn home(&self) -> Link {
        Link::parse(self.name).unwrap_or_else(|error| panic!("every example opens: {error}"))
    }
}

impl Link {
    /// Reads a whole URL or its fragment. It computes nothing.
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        let (room, query) = Self::keys(text)?;
        Self::read(room, query)
    }

    /// The room, and the keys with an example's filled in.
    pub fn keys(text: &str) -> Result<(&'static RoomKind, Query), LinkError> {
        let (name, mut query) = link::split(text)?;
        let room =
            ROOMS.iter().find(|room| name.is_empty() || room.name.eq_ignore_ascii_case(&name)).ok_or_else(|| {
                let rooms = listed(ROOMS.iter().map(|room| room.name), "and");
                LinkError::new(format!("There is no room “{}”. The rooms are {rooms}.", excerpt(&name)))
            })?;
        let named = query.choice("example", room.examples.iter().map(|example| (example.name, example)))?;
        let is_bare = query.keys().all(|key| Display::KEYS.contains(&key));
        if let Some(example) = named.or(room.examples.first().filter(|_| is_bare)) {
            query.fall_back_on(Query::parse(example.query)?);
        }
        if query.get(play::KEY).is_none() || room.name == Play::NAME {
            return Ok((room, query));
        }
        // A puzzle is a link of the room whose game it is, shown in another.
        query.put(play::HOST_KEY, room.name);
        Ok((Spec::Play(Play::Levels).room(), query))
    }

    /// From what [`Link::keys`] gives.
    pub fn read(room: &RoomKind, mut query: Query) -> Result<Self, LinkError> {
        let display = Self::read_display(&mut query)?;
        let at = (room.read_moment)(&mut query)?;
        Ok(Link { spec: (room.read)(&mut query)?, at, display })
    }

    pub fn read_display(query: &mut Query) -> Result<Display, LinkError> {
        Display::read(query, ROOMS.iter().flat_map(|room| room.views).copied())
    }

    /// The link that shows `scenario`.
    pub fn to(scenario: &Scenario, display: Display) -> Self {
        let at = Some(scenario.at()).filter(|&at| at != scenario.moments().usual);
        Link { spec: scenario.spec(), at, display }
    }

    /// The same scenario with a user's Python. In a run it plays, as the generator unless it is a rival.
    pub fn with_code(mut self, source: &str) -> Result<Self, LinkError> {
        match &mut self.spec {
            Spec::Generate(run) => {
                run.code = Some(source.into());
                if run.running_code().is_none() {
                    run.generator = GENERATORS.iter().find(|kind| kind.has(Trait::RunsCode)).expect("it is listed");
                }
            }
            Spec::Solve(solve) => solve.code = Some(source.into()),
            _ => return Err(LinkError::new("Code goes with a link of the Generate room or the Solver.")),
        }
        Ok(self)
    }

    /// As the product writes it, from `#` on.
    pub fn fragment(&self) -> String {
        let mut query = self.spec.query();
        let room = query.take(play::HOST_KEY).unwrap_or_else(|| self.spec.room().name.into());
        if let Some(at) = self.at {
            self.spec.write_moment(at, &mut query);
        }
        self.display.write(&mut query);
        link::fragment(&room, query)
    }

    /// Prepares its spec, however long that takes.
    pub fn prepare(&self) -> Result<Scenario, LinkError> {
        self.prepare_in(Workshop::unlimited())
    }

    /// Its whole run as rows, the first of them as soon as can be.
    pub fn report(&self, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
        self.prepare_in(Workshop::prompt())?.report(options, rows)
    }

    fn prepare_in(&self, mut workshop: Workshop) -> Result<Scenario, LinkError> {
        let scenario = self.spec.prepare(self.at, &mut workshop).map_err(Unready::into_error)?;
        self.at.map_or(Ok(()), |at| scenario.check_moment(at))?;
        Ok(scenario)
    }

    /// Prepares it and reaches its moment, so that it has a scene.
    pub fn open(&self) -> Result<Scenario, LinkError> {
        let mut scenario = self.prepare()?;
        scenario.reach(Timer::ENDLESS).map_err(Unready::into_error)?;
        Ok(scenario)
    }
}
