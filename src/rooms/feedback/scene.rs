//! What is known at the moment shown, and which figure each view makes of it.

use std::rc::Rc;

use super::{Feedback, Ready, figures, narration, views};
use crate::{
    engine::{
        cube::{Cube, Word},
        feedback::{
            halving::{Round, majority},
            has,
            pac::{self, Draw},
        },
    },
    figure::{Figure, Focus, Size, Thing},
    link::{Display, Panel, View},
    scenario::{Cell, Prepared, Scene, Sentence, Table, Tick, Timeline},
    text::{counted, excerpt, grouped},
};

const MAIN_VIEWS: [View; 2] = [views::ONLINE, views::PAC];

pub struct FeedbackScene {
    pub spec: Feedback,
    pub(super) ready: Ready,
    /// Whether the sample is in view, and not the game.
    pub is_pac: bool,
    /// As far as they are shown.
    pub(super) rounds: Rc<[Round]>,
    pub(super) draws: Vec<Draw>,
    /// The languages that fit every label so far.
    pub(super) standing: Vec<u64>,
}

impl FeedbackScene {
    pub fn new(Prepared { spec, ready, at }: &Prepared<Feedback>, display: &Display) -> Self {
        let target = ready.languages[ready.target];
        let mut scene = FeedbackScene {
            spec: spec.clone(),
            ready: ready.clone(),
            is_pac: display.view(&MAIN_VIEWS) == Some(views::PAC),
            rounds: ready.rounds[..*at as usize].into(),
            draws: pac::sample(&ready.languages, target, spec.cube, spec.seed).take(spec.draws as usize).collect(),
            standing: Vec::new(),
        };
        scene.standing = scene.fitting(&scene.labelled());
        scene
    }

    pub(super) fn cube(&self) -> Cube {
        self.spec.cube
    }

    pub(super) fn target(&self) -> u64 {
        self.ready.languages[self.ready.target]
    }

    /// The words whose labels the learner has been told, in order.
    pub(super) fn labelled(&self) -> Vec<Word> {
        match self.is_pac {
            true => self.draws.iter().map(|draw| draw.word).collect(),
            false => self.rounds.iter().map(|round| round.word).collect(),
        }
    }

    pub(super) fn fitting(&self, labelled: &[Word]) -> Vec<u64> {
        let told = labelled.iter().fold(0, |all, word| all | 1 << word.0);
        self.ready.languages.iter().copied().filter(|language| (language ^ self.target()) & told == 0).collect()
    }

    /// How many of the standing languages have `word`.
    pub(super) fn in_favour(&self, word: Word) -> usize {
        self.standing.iter().filter(|&&language| has(language, word)).count()
    }

    pub(super) fn would_err(&self, word: Word) -> bool {
        majority(self.in_favour(word), self.standing.len()) != has(self.target(), word)
    }

    pub(super) fn mistakes(&self) -> u32 {
        self.rounds.iter().filter(|round| round.is_mistake()).count() as u32
    }

    /// The place in the family of the first language that fits the sample.
    pub(super) fn guess(&self) -> usize {
        self.draws.last().map_or(0, |draw| draw.guess)
    }

    /// That language's error, after no word and after each of the sample.
    pub(super) fn errors(&self) -> impl Iterator<Item = f64> {
        let first = pac::error(self.ready.languages[0], self.target(), self.cube());
        [first].into_iter().chain(self.draws.iter().map(|draw| draw.error))
    }

    /// The languages that stand, before any word and after each that was asked.
    pub(super) fn counts(&self) -> impl Iterator<Item = u32> {
        [self.ready.languages.len()].into_iter().chain(self.rounds.iter().map(|round| round.left())).map(|n| n as u32)
    }

    pub(super) fn describe(&self, word: Word) -> String {
        let side = if has(self.target(), word) { "in L" } else { "outside L" };
        let left = counted(self.standing.len() as u64, "language");
        format!("{}, {side}, in {} of {left} left", self.cube().show(word), grouped(self.in_favour(word) as u64))
    }
}

impl Scene for FeedbackScene {
    fn views(&self, panel: Panel) -> Vec<View> {
        match panel {
            Panel::Main => MAIN_VIEWS.into(),
            Panel::Side => vec![views::STANDING],
            _ => vec![if self.is_pac { views::RISK } else { views::HALVING }],
        }
    }

    fn note(&self, view: View, _: usize) -> String {
        match view {
            views::ONLINE => "you are the adversary: click a word".into(),
            views::PAC => format!("first fit: {}", excerpt(&self.ready.family.members[self.guess()].source)),
            views::STANDING => {
                format!("{} of {}", grouped(self.standing.len() as u64), grouped(self.ready.languages.len() as u64))
            }
            views::HALVING => counted(self.mistakes(), "mistake"),
            _ => "of the first language that fits".into(),
        }
    }

    fn caption(&self, view: View) -> String {
        match view {
            views::ONLINE => format!("{} · {}", self.timeline().status, counted(self.mistakes(), "mistake")),
            views::PAC => format!("A sample of {}", counted(self.spec.draws, "word")),
            _ => format!("{}: {}", view.title, self.note(view, 0)),
        }
    }

    fn draw(&self, view: View, size: Size, focus: &Focus) -> Figure {
        let pointed = match focus.pointed.or(focus.chosen) {
            Some(Thing::Word(word)) if word <= self.cube().top() => Some(word),
            _ => None,
        };
        match view {
            views::STANDING => figures::standing::draw(self, size, pointed),
            views::HALVING => figures::charts::halving(self, size),
            views::RISK => figures::charts::error(self, size),
            _ => figures::lattice::draw(self, size, pointed),
        }
    }

    fn numbers(&self, view: View) -> Option<Table> {
        let size = self.ready.languages.len();
        let left = |(left, i): (u32, u32)| vec![i.into(), left.into()];
        let error =
            |(error, m): (f64, u32)| vec![m.into(), Cell::Real(error), Cell::Real(pac::bound(size, m).min(1.0))];
        match view {
            views::HALVING => Some(Table { columns: &["i", "left"], rows: self.counts().zip(0..).map(left).collect() }),
            views::RISK => {
                Some(Table { columns: &["m", "error", "bound"], rows: self.errors().zip(0..).map(error).collect() })
            }
            _ => None,
        }
    }

    fn stacked_height(&self, view: View) -> Option<f32> {
        let heights = [(5, 480.0), (6, 720.0)];
        heights.into_iter().find(|&(n, _)| n == self.cube().n() && MAIN_VIEWS.contains(&view)).map(|(_, height)| height)
    }

    fn narration(&self) -> Sentence {
        Sentence::marked_up(&if self.is_pac { narration::sample(self) } else { narration::game(self) })
    }

    fn timeline(&self) -> Timeline {
        let mistakes = self.rounds.iter().zip(1..).filter(|(round, _)| round.is_mistake());
        Timeline {
            horizon: self.spec.words.len() as u32,
            ticks: mistakes.map(|(_, moment)| (moment, Tick::Cross)).collect(),
            status: format!("{} asked", counted(self.rounds.len() as u64, "word")),
        }
    }

    fn inspect(&self, _: View, thing: Thing) -> Option<String> {
        match thing {
            Thing::Word(word) if word <= self.cube().top() => Some(self.describe(word)),
            _ => None,
        }
    }
}
