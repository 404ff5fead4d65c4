//! The keys that change how a scenario is shown, and never its run.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use super::{LinkError, Query, name_of};

/// One thing that can be covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Cover {
    Language,
    Output,
    Verdict,
}

/// What is covered, so that a class can be asked about it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hide {
    pub language: bool,
    pub output: bool,
    pub verdict: bool,
}

impl Hide {
    pub fn has(self, cover: Cover) -> bool {
        match cover {
            Cover::Language => self.language,
            Cover::Output => self.output,
            Cover::Verdict => self.verdict,
        }
    }

    pub fn with(self, cover: Cover, on: bool) -> Self {
        match cover {
            Cover::Language => Hide { language: on, ..self },
            Cover::Output => Hide { output: on, ..self },
            Cover::Verdict => Hide { verdict: on, ..self },
        }
    }

    /// A verdict would give away a covered output.
    pub fn covers_verdict(self) -> bool {
        self.output || self.verdict
    }
}

/// A part of a figure that a lesson leaves out until it has been introduced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Detail {
    /// The lines of the lattice.
    Edges,
    /// The ticks on safe words.
    Safe,
    Maxterms,
    /// The coins on maximal unmarked words.
    Counts,
    /// Whatever a theorem promises.
    Bound,
    /// The words under a decision tree's 0-leaves.
    Candidates,
    /// In the limit: whether each language is consistent.
    Status,
    /// In the limit: Kleinberg–Mullainathan.
    Critical,
    /// In the limit: the other generator.
    Weights,
    /// In the Agnostic room: what the rules choose from the sample.
    Choices,
    /// In the Solver: learning with feedback.
    Dimensions,
}

/// Lights up whatever has this name in the figures, as `maximal` or `0011:y` does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Light {
    pub name: String,
    /// A letter or two to write beside it.
    pub tag: Option<String>,
}

impl Light {
    const LONGEST_TAG: usize = 3;

    fn read(item: &str) -> Result<Self, String> {
        let (name, tag) = item.split_once(':').map_or((item, None), |(name, tag)| (name, Some(tag)));
        if tag.is_some_and(|tag| tag.chars().count() > Self::LONGEST_TAG) {
            return Err(format!("A tag has at most {} characters.", Self::LONGEST_TAG));
        }
        Ok(Light { name: name.to_ascii_lowercase(), tag: tag.map(String::from) })
    }
}

impl fmt::Display for Light {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)?;
        self.tag.as_ref().map_or(Ok(()), |tag| write!(f, ":{tag}"))
    }
}

/// The parts that every room has, under the same names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Panel {
    /// The large figure.
    Main,
    /// The figure beside it.
    Side,
    Chart,
    Narration,
    Controls,
}

impl Panel {
    pub const FIGURES: [Panel; 3] = [Panel::Main, Panel::Side, Panel::Chart];
}

/// One of the figures that a panel can show. Each room names its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// In links.
    pub name: &'static str,
    pub title: &'static str,
}

impl View {
    pub const fn new(name: &'static str, title: &'static str) -> Self {
        View { name, title }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Display {
    pub hide: Hide,
    pub present: bool,
    /// Each panel shows the one of these that it has, or else its default.
    pub views: Vec<View>,
    /// Only these, and nothing around them, as in an embedded frame. Empty for the whole page.
    pub panels: Vec<Panel>,
    /// `assist=off`: no hints, best play or worst orders.
    pub unassisted: bool,
    /// In a lesson, the moment after which the clicker goes to the next slide.
    pub until: Option<u32>,
    pub omit: Vec<Detail>,
    pub lit: Vec<Light>,
}

impl Display {
    pub const KEYS: [&str; 8] = ["hide", "present", "view", "panels", "assist", "until", "omit", "lit"];

    /// `views` are those of every room.
    pub fn read(query: &mut Query, views: impl Iterator<Item = View> + Clone) -> Result<Self, LinkError> {
        let covers = query.choices("hide", Cover::VARIANTS.iter().map(|&cover| (name_of(cover), cover)))?;
        Ok(Display {
            hide: covers.into_iter().fold(Hide::default(), |hide, cover| hide.with(cover, true)),
            present: query.choice("present", [("1", true), ("0", false)].into_iter())?.unwrap_or(false),
            views: query.choices("view", views.map(|view| (view.name, view)))?,
            panels: query.choices("panels", Panel::VARIANTS.iter().map(|&panel| (name_of(panel), panel)))?,
            unassisted: query.choice("assist", [("on", false), ("off", true)].into_iter())?.unwrap_or(false),
            until: query.number("until", 0..=u32::MAX)?,
            omit: query.choices("omit", Detail::VARIANTS.iter().map(|&detail| (name_of(detail), detail)))?,
            lit: query.list("lit", Light::read)?,
        })
    }

    pub fn write(&self, query: &mut Query) {
        query.put_list(
            "hide",
            Cover::VARIANTS.iter().filter(|&&cover| self.hide.has(cover)).map(|&cover| name_of(cover)),
        );
        query.put_list("view", self.views.iter().map(|view| view.name));
        query.put_list("panels", self.panels.iter().map(|&panel| name_of(panel)));
        query.put_some("assist", self.unassisted.then_some("off"));
        query.put_some("until", self.until);
        query.put_list("omit", self.omit.iter().map(|&detail| name_of(detail)));
        query.put_list("lit", &self.lit);
        query.put_some("present", self.present.then_some(1));
    }

    /// Which of a panel's `views`, the default first, it shows.
    pub fn view(&self, views: &[View]) -> Option<View> {
        self.views.iter().find(|view| views.contains(view)).or(views.first()).copied()
    }

    /// Shows `view` in the panel that has `views`.
    pub fn choose(&mut self, view: View, views: &[View]) {
        self.views.retain(|other| !views.contains(other));
        self.views.extend((views.first() != Some(&view)).then_some(view));
    }

    /// Whether a game with this `goal` is homework, of which only the moves may change.
    pub fn fixes(&self, goal: Option<u32>) -> bool {
        self.unassisted && goal.is_some()
    }

    pub fn is_embedded(&self) -> bool {
        !self.panels.is_empty()
    }

    pub fn shows(&self, panel: Panel) -> bool {
        self.panels.is_empty() || self.panels.contains(&panel)
    }
}
