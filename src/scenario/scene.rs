use super::{Sentence, Table};
use crate::{
    figure::{Figure, Focus, Size, Thing},
    link::{Panel, View},
};

/// One room at one moment: all that the page shows of it, and all that can be exported. The defaults are for a
/// room whose figures are those of a scenario inside it.
pub trait Scene {
    /// The figures that `panel` can show, the default first.
    fn views(&self, _panel: Panel) -> Vec<View> {
        Vec::new()
    }

    /// What stands beside the figure's title, in about `room` characters.
    fn note(&self, _view: View, _room: usize) -> String {
        String::new()
    }

    /// What stands over the figure in a lesson, in place of both. It uses no term that the lesson may have yet to define.
    fn caption(&self, view: View) -> String {
        view.title.into()
    }

    fn draw(&self, _view: View, _size: Size, _focus: &Focus) -> Figure {
        Figure::default()
    }

    /// What a chart plots, unless the run's rows have that.
    fn numbers(&self, _view: View) -> Option<Table> {
        None
    }

    /// Whether a click in `view` is a move. Any other only looks.
    fn takes_clicks(&self, view: View) -> bool {
        self.views(Panel::Main).contains(&view)
    }

    /// The height that the figure wants where panels are stacked, as on a phone.
    fn stacked_height(&self, _view: View) -> Option<f32> {
        None
    }

    fn narration(&self) -> Sentence {
        Sentence::default()
    }

    fn timeline(&self) -> Timeline;

    /// A line about something that is pointed at in `view`.
    fn inspect(&self, _view: View, _thing: Thing) -> Option<String> {
        None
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
