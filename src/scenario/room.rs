//! What a room must say about itself.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use strum::{IntoStaticStr, VariantArray};

use super::{Answer, Clock, Options, Prepared, ReportError, Rows, Scene, Setting, Timer, Unready, Workshop};
use crate::link::{Display, Hide, LinkError, Query, View};

/// Implemented by a room's spec: the plain data that its link holds, less the moment and the display.
///
/// A link is [`read`](Room::read) into a spec, which [`prepare`](Room::prepare) makes ready, and
/// [`scene`](Room::scene) shows. Every field, menu and click changes the spec through [`apply`](Room::apply).
pub trait Room: Clone + PartialEq + Debug + 'static {
    /// In links.
    const NAME: &str;
    const TITLE: &str;
    const GROUP: Group = Group::Explore;
    /// Whether it has an [`inner`](Room::inner) scenario, and so cannot be one itself.
    const HOLDS_OTHERS: bool = false;
    /// The room opens on the first.
    const EXAMPLES: &[Example];
    const VIEWS: &[View];
    /// The key that `hide=language` covers, if `hide` covers anything here.
    const COVERED_KEY: Option<&str> = None;
    /// The key of the moment, and what it counts from.
    const MOMENT_KEY: (&str, u32) = ("at", 0);
    /// Whether Undo takes back a game that came in a link, a moment at a time.
    const UNDO_STEPS_BACK: bool = false;
    /// The parts of its [`study`](Room::study), which run side by side where there are cores for them.
    const STUDY_PARTS: usize = 1;

    type Edit: Clone + Debug;
    /// What is worked out from a spec. It must be cheap to clone.
    type Ready: Clone;
    /// What a [`study`](Room::study) has found so far.
    type Findings: Default + Serialize + DeserializeOwned;
    type Scene: Scene;

    /// Takes the room's keys out of `query`. It computes nothing.
    fn read(query: &mut Query) -> Result<Self, LinkError>;

    fn write(&self, query: &mut Query);

    /// Takes the moment out of `query`, before [`read`](Room::read) sees that.
    fn read_moment(query: &mut Query) -> Result<Option<u32>, LinkError> {
        query.moment(Self::MOMENT_KEY)
    }

    fn write_moment(&self, at: u32, query: &mut Query) {
        query.put_moment(Self::MOMENT_KEY, at);
    }

    /// The edit that `text` makes in the field of `key`.
    fn typed(key: &str, text: &str) -> Result<Self::Edit, LinkError>;

    /// Makes an edit, or says why not.
    fn apply(change: &mut Change<Self>, edit: Self::Edit) -> Result<(), LinkError>;

    /// Does all the work that does not depend on the moment shown, and writes into the spec whatever that left open.
    fn prepare(&mut self, workshop: &mut Workshop) -> Result<Self::Ready, Unready>;

    fn moments(&self, ready: &Self::Ready) -> Moments;

    /// Does the work for one moment, where there is any. Moment 0 needs none.
    fn reach(_ready: &mut Self::Ready, _moment: u32, _timer: Timer) -> Result<(), Unready> {
        Ok(())
    }

    /// The next moment of some kind, or else the last.
    fn find(prepared: &Prepared<Self>, _landmark: Landmark, _timer: Timer) -> Result<u32, Unready> {
        Ok(prepared.moments().last)
    }

    /// Told when the user goes from one moment to another.
    fn moved(&mut self, _ready: &Self::Ready, _from: u32, _to: u32) {}

    /// Whether the game itself hides the language, whatever the display covers.
    fn is_blind(&self, _ready: &Self::Ready) -> bool {
        false
    }

    /// Whether coming here from another room should go on with what was `left`, and not open this.
    fn yields_to(&self, _left: &Self) -> bool {
        false
    }

    /// Another scenario, to be played inside this one at its moment.
    fn inner(_prepared: &Prepared<Self>) -> Option<Inner<'_>> {
        None
    }

    /// The edit that keeps what has been played there, now that it has these keys. None where nothing is to be kept.
    fn played(_prepared: &Prepared<Self>, _keys: &Query) -> Option<Self::Edit> {
        None
    }

    /// What Share gives in place of this, at its first moment.
    fn shared(&self) -> Option<Self> {
        None
    }

    /// The spec and the moment that a step past the end, or back from the start, leads to.
    fn beyond(&self, _way: Way) -> Option<(Self, u32)> {
        None
    }

    /// The spec on which the worker should [`investigate`](Room::investigate) while this one is shown.
    fn study(&self, _ready: &Self::Ready, _display: &Display) -> Option<Self> {
        None
    }

    /// Whether the first part of this study should have the machine to itself.
    fn is_urgent(&self) -> bool {
        false
    }

    /// One part of long work whose results fill in as they come. Each report replaces the part's last. It returns what
    /// it has [`foreseen`](Workshop::foreseen), or what was wanted [`eventually`](Workshop::eventually).
    fn investigate(
        _: &Prepared<Self>,
        _part: usize,
        _: Clock,
        _report: &mut dyn FnMut(&Self::Findings),
    ) -> Option<Answer> {
        None
    }

    /// Adds the findings of a later part.
    fn gather(findings: &mut Self::Findings, later: Self::Findings) {
        *findings = later;
    }

    /// All that the page may show. Whatever `look` covers must be absent from it.
    fn scene(prepared: &Prepared<Self>, look: Look, findings: Self::Findings) -> Self::Scene;

    /// The whole run as rows.
    fn report(prepared: &Prepared<Self>, options: Options, rows: &mut impl Rows) -> Result<(), ReportError>;
}

/// The heading that a room stands under in the header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
pub enum Group {
    Learn,
    Play,
    Explore,
}

/// A scenario inside a lesson or a homework.
#[derive(Clone, Copy, Debug)]
pub struct Inner<'a> {
    pub link: &'a str,
    /// What is opened for it: the same with the moves that have been kept.
    pub resumed: &'a str,
    pub setting: Setting,
    /// The steps of one slide share it.
    pub slide: usize,
}

impl<'a> Inner<'a> {
    /// None for an empty link.
    pub fn new(link: &'a str, setting: Setting, slide: usize) -> Option<Self> {
        (!link.is_empty()).then_some(Inner { link, resumed: link, setting, slide })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Forward,
    Backward,
}

/// A named scenario. Links may say `example=NAME`, so a name and its query never change.
#[derive(Debug, PartialEq, Eq)]
pub struct Example {
    /// The heading that it stands under in the menu.
    pub group: &'static str,
    pub name: &'static str,
    pub title: &'static str,
    pub query: &'static str,
}

impl Example {
    /// The group of one that links may name, and that the menu has a better one for.
    pub const UNLISTED: &str = "";

    pub const fn new(group: &'static str, name: &'static str, title: &'static str, query: &'static str) -> Self {
        Example { group, name, title, query }
    }

    pub fn fragment(&self, room: &str) -> String {
        format!("#/{room}?example={}&v=1", self.name)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Moments {
    /// The one that a link shows unless it says otherwise.
    pub usual: u32,
    pub last: u32,
    /// How far past the last a link may point. It then shows the last.
    pub slack: u32,
    /// Whether the game goes on past the last, which is then a limit.
    pub is_cut: bool,
}

impl Moments {
    pub fn new(usual: u32, last: u32) -> Self {
        Moments { usual, last, slack: 0, is_cut: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    Mistake,
    Crucial,
    /// In a lesson, the start of the next slide or the one before.
    Slide(Way),
}

/// How a scenario is being shown.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub display: &'a Display,
    /// What `display` covers, less what has been revealed since.
    pub covered: Hide,
}

impl<'a> From<&'a Display> for Look<'a> {
    fn from(display: &'a Display) -> Self {
        Look { display, covered: display.hide }
    }
}

/// An edit in the making.
pub struct Change<'a, R: Room> {
    pub spec: R,
    /// None for the new spec's usual moment. A moment past the last shows the last.
    pub at: Option<u32>,
    pub effects: Effects,
    /// The scenario that the user is looking at.
    pub shown: &'a Prepared<R>,
    pub look: Look<'a>,
    /// Whether a field holds text that was refused.
    pub has_typo: bool,
}

/// What an edit does besides changing the spec.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// Plays on, at about so many moments a second.
    pub play: Option<f64>,
    /// Shows this view in its panel.
    pub show: Option<View>,
    /// Leaves for this link.
    pub go: Option<String>,
}
