use super::Sentence;
use crate::{
    figure::{Figure, Focus, Size, Thing},
    link::{Panel, View},
};

/// One room at one moment: all that the page shows of it, and all that can be exported.
pub trait Scene {
    /// The figures that `panel` can show, the default first.
    fn views(&self, panel: Panel) -> Vec<View>;

    /// What stands beside the figure's title, in about `room` characters.
    fn note(&self, view: View, room: usize) -> String;

    /// What stands over the figure in a lesson, in place of both. It uses no term that the lesson may have yet to define.
    fn caption(&self, view: View) -> String {
        view.title.into()
    }

    fn draw(&self, view: View, size: Size, focus: &Focus) -> Figure;

    /// The height that the figure wants where panels are stacked, as on a phone.
    fn stacked_height(&self, _view: View) -> Option<f32> {
        None
    }

    fn narration(&self) -> Sentence;

    fn timeline(&self) -> Timeline;

    /// A line about something that is pointed at in `view`.
    fn inspect(&self, view: View, thing: Thing) -> Option<String>;

    /// Whether `view` shows that line itself. The main panel always does.
    fn reads_out(&self, _view: View) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tick {
    Dot,
    Cross,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    /// Where the slider ends.
    pub horizon: u32,
    /// The moments to mark. [`Timeline::gap`] says how many there is room for.
    pub ticks: Vec<(u32, Tick)>,
    /// Such as "6 of 10 printed".
    pub status: String,
}

impl Timeline {
    /// The least distance between two ticks.
    pub fn gap(horizon: u32) -> u32 {
        horizon.div_ceil(48).max(1)
    }
}
