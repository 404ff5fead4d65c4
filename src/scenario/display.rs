//! The keys that change how a scenario is shown, and never its run.

use super::{LinkError, Query, View};

/// What is covered, so that a class can be asked about it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hide {
    pub language: bool,
    pub output: bool,
    pub verdict: bool,
}

impl Hide {
    fn flags(&mut self) -> [(&'static str, &mut bool); 3] {
        [("language", &mut self.language), ("output", &mut self.output), ("verdict", &mut self.verdict)]
    }

    /// A verdict would give away a covered output.
    pub fn covers_verdict(self) -> bool {
        self.output || self.verdict
    }
}

/// The parts that every room has, under the same names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub const NAMES: [(&str, Panel); 5] = [
        ("main", Panel::Main),
        ("side", Panel::Side),
        ("chart", Panel::Chart),
        ("narration", Panel::Narration),
        ("controls", Panel::Controls),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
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
}

impl Display {
    pub(super) const KEYS: [&str; 6] = ["hide", "present", "view", "panels", "assist", "until"];

    pub(super) fn read(query: &mut Query) -> Result<Self, LinkError> {
        let mut hide = Hide::default();
        let names = hide.flags().map(|flag| (flag.0, flag.0));
        let hidden = query.choices("hide", names.into_iter())?;
        hide.flags().into_iter().for_each(|(name, flag)| *flag = hidden.contains(&name));
        Ok(Display {
            hide,
            present: query.choice("present", [("1", true), ("0", false)].into_iter())?.unwrap_or(false),
            views: query.choices("view", View::ALL.iter().map(|&view| (view.name(), view)))?,
            panels: query.choices("panels", Panel::NAMES.into_iter())?,
            unassisted: query.choice("assist", [("on", false), ("off", true)].into_iter())?.unwrap_or(false),
            until: query.number("until", 0..=u32::MAX)?,
        })
    }

    pub(super) fn write(&self, query: &mut Query) {
        let mut hide = self.hide;
        query.put_list("hide", hide.flags().into_iter().filter(|flag| *flag.1).map(|flag| flag.0));
        query.put_list("view", self.views.iter().map(|view| view.name()));
        query.put_list("panels", self.panels.iter().map(|panel| panel.name()));
        query.put_some("assist", self.unassisted.then_some("off"));
        query.put_some("until", self.until);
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

    pub fn is_embedded(&self) -> bool {
        !self.panels.is_empty()
    }

    pub fn shows(&self, panel: Panel) -> bool {
        self.panels.is_empty() || self.panels.contains(&panel)
    }
}
