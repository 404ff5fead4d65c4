//! Which figure each view shows, and what stands beside it.

use std::cell::OnceCell;

use super::{
    Measured,
    figures::{self, Words},
    narration, numbers,
    seen::Seen,
    views,
};
use crate::{
    engine::{
        cube::Word,
        generation::{
            Knowledge,
            generators::{Accounts, Stacks},
        },
        language::Tree,
    },
    figure::{Figure, Focus, Role, Size, Thing},
    link::{Panel, View},
    scenario::{Scene, Sentence, Table, Tick, Timeline, short_word},
    text::{brief, counted, grouped},
};

/// The longest words for which each view of the cube is offered.
const CUBE_VIEWS: [(View, u32); 4] =
    [(views::LATTICE, figures::MAX_LABELLED_LENGTH), (views::HASSE, 14), (views::MAP, 20), (views::LAYERS, 64)];

pub struct GenerateScene {
    pub seen: Seen,
    measured: Measured,
    /// Each word's shade as a cell, kept while the pointer and the camera move.
    shades: OnceCell<Vec<Role>>,
}

impl GenerateScene {
    pub fn new(seen: Seen, measured: Measured) -> Self {
        GenerateScene { seen, measured, shades: OnceCell::new() }
    }

    fn tree(&self) -> Option<Tree> {
        Tree::of(self.seen.language()?.formula(), self.seen.cube)
    }

    /// The word that a thing stands for: a moment stands for its output.
    fn word_of(&self, thing: Option<Thing>) -> Option<Word> {
        match thing? {
            Thing::Word(word) => Some(word),
            Thing::Moment(moment) => Some(self.seen.record.output(moment)?.word),
            Thing::Item(_) => None,
        }
    }

    /// The view of what the generator knows.
    fn own_view(&self) -> View {
        match self.seen.knowledge {
            Knowledge::Stacks(_) => views::BOARD,
            Knowledge::Pattern(_) => views::PATTERN,
            Knowledge::Span(_) => views::BASIS,
            Knowledge::Accounts(Accounts { optimum: None, .. }) => views::WEIGHTS,
            Knowledge::Accounts(_) => views::FAMILY,
            Knowledge::Notes(_) => views::MEMORY,
            Knowledge::Nothing => views::PICKS,
        }
    }
}

impl Scene for GenerateScene {
    fn views(&self, panel: Panel) -> Vec<View> {
        let seen = &self.seen;
        match (panel, &seen.knowledge) {
            (Panel::Main, _) => {
                CUBE_VIEWS.iter().filter(|(_, most)| seen.cube.n() <= *most).map(|(view, _)| *view).collect()
            }
            (Panel::Side, _) => {
                let is_watched = seen.lineup.picks.is_none();
                let offered = [
                    (is_watched && !seen.lineup.versus.is_empty()).then_some(views::RIVALS),
                    Some(self.own_view()),
                    is_watched.then_some(views::PSEUDOCODE),
                    self.tree().map(|_| views::TREE),
                ];
                offered.into_iter().flatten().collect()
            }
            (_, Knowledge::Stacks(Stacks { legal: true, .. })) => {
                vec![views::MISTAKES, views::STACKS, views::TIGHTNESS, views::COST]
            }
            (_, Knowledge::Stacks(_)) => vec![views::MISTAKES, views::STACKS, views::COST],
            _ => vec![views::MISTAKES, views::COST],
        }
    }

    fn note(&self, view: View, room: usize) -> String {
        let seen = &self.seen;
        match view {
            views::BOARD if room < 34 => "one stack a word".into(),
            views::BOARD => "one stack for each maximal unmarked word".into(),
            views::PATTERN => "where all the printed words agree".into(),
            views::BASIS => "the printed words that enlarged the span".into(),
            views::WEIGHTS => "one for each language that still fits".into(),
            views::FAMILY => "its mistakes, if that is the language".into(),
            views::MEMORY => "and what it printed".into(),
            views::RIVALS => "on the same printed words".into(),
            views::TREE => "a dashed branch is the answer 0".into(),
            views::PICKS | views::PSEUDOCODE | views::TIGHTNESS => String::new(),
            views::MISTAKES if seen.lineup.is_blind => String::new(),
            views::MISTAKES => match seen.target.as_ref().and_then(|target| target.bound.as_ref()) {
                Some(bound) => format!("{} of at most {}", grouped(seen.record.mistakes()), brief(bound.mistakes)),
                None => grouped(seen.record.mistakes()),
            },
            views::COST => "measured here".into(),
            views::STACKS => match &seen.knowledge {
                Knowledge::Stacks(stacks) => counted(stacks.count(), "stack"),
                _ => String::new(),
            },
            _ => seen
                .target
                .as_ref()
                .map_or("the language is covered".into(), |target| narration::describe(target, room)),
        }
    }

    fn caption(&self, view: View) -> String {
        match view {
            views::PSEUDOCODE => String::new(),
            views::TREE => "A dashed branch is the answer 0".into(),
            views::TIGHTNESS => "The worst order found, against the bound".into(),
            views::COST => "Time for one word, measured in this browser".into(),
            views::STACKS => format!("The size of M · {}", self.timeline().status),
            views::MISTAKES | views::WEIGHTS => format!("{} · {}", view.title, self.timeline().status),
            _ => self.timeline().status,
        }
    }

    fn draw(&self, view: View, size: Size, focus: &Focus) -> Figure {
        let seen = &self.seen;
        let words = Words::new(seen, &self.shades);
        let pointed = self.word_of(focus.pointed.or(focus.chosen));
        match (view, &seen.knowledge) {
            (views::LATTICE, _) => figures::lattice::draw(&words, size, pointed),
            (views::HASSE, _) => figures::grids::hasse(&words, size, pointed, focus.camera),
            (views::MAP, _) => figures::grids::map(&words, size, pointed, focus.camera),
            (views::LAYERS, _) => figures::layers::draw(&words, size, self.word_of(focus.chosen), pointed),
            (views::RIVALS, _) => figures::rivals::boards(seen, size, pointed),
            (views::PICKS, _) if seen.lineup.picks.is_some() => figures::rivals::picks(seen, size),
            (views::PSEUDOCODE, _) => figures::pseudocode::draw(seen, size),
            (views::TREE, _) => match (seen.language(), self.tree()) {
                (Some(language), Some(tree)) => figures::tree::draw(seen, language, &tree, size, pointed),
                _ => Figure::default(),
            },
            (views::MISTAKES, _) if seen.lineup.is_blind => {
                Figure::notice(size, "A generator gets no verdict. Yours come at the end.")
            }
            (views::MISTAKES, _) => figures::charts::mistakes(seen, size, focus.pointed),
            (views::STACKS, Knowledge::Stacks(stacks)) => figures::charts::board_size(seen, stacks, size),
            (views::COST, _) => figures::charts::costs(&self.measured.costs, size),
            (views::TIGHTNESS, _) => figures::tightness::draw(&self.measured.gaps, size),
            _ => figures::knowledge(seen, size, pointed),
        }
    }

    fn numbers(&self, view: View) -> Option<Table> {
        numbers::of(view, &self.seen, &self.measured)
    }

    fn stacked_height(&self, view: View) -> Option<f32> {
        match (view, self.seen.cube.n()) {
            (views::LATTICE, 5) => Some(480.0),
            (views::LATTICE, 6) | (views::LAYERS, 25..) => Some(720.0),
            (views::LAYERS, _) => Some(560.0),
            _ => None,
        }
    }

    fn narration(&self) -> Sentence {
        narration::narrate(&self.seen)
    }

    fn timeline(&self) -> Timeline {
        let seen = &self.seen;
        let gap = Timeline::gap(seen.horizon);
        let mistakes =
            seen.record.mistake_moments(gap, usize::MAX).into_iter().map(|(moment, _)| (moment, Tick::Cross));
        let was_right = |&moment: &u32| seen.record.output(moment).is_some_and(|output| output.mistake == Some(false));
        let guesses = seen.crucial_moments(gap).into_iter().filter(was_right).map(|moment| (moment, Tick::Dot));
        // The slider's thumb sits on the current moment.
        let ticks = mistakes.chain(guesses).filter(|&(moment, _)| moment < seen.index).collect();
        let of =
            seen.language().and_then(|language| Some(format!(" of {}", brief(language.count()?)))).unwrap_or_default();
        Timeline { horizon: seen.horizon, ticks, status: format!("{}{of} printed", grouped(seen.index)) }
    }

    fn inspect(&self, _: View, thing: Thing) -> Option<String> {
        let seen = &self.seen;
        match thing {
            Thing::Word(word) => (word <= seen.cube.top()).then(|| Words::new(seen, &self.shades).label(word, true)),
            Thing::Moment(moment) => {
                let output = seen.record.output(moment)?;
                let verdict = if output.mistake? { ", a mistake" } else { "" };
                Some(format!("moment {}: {}{verdict}", grouped(moment), short_word(seen.cube, output.word)))
            }
            Thing::Item(_) => None,
        }
    }
}
