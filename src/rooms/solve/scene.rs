//! Which figure each view shows, and what stands beside it.

use std::rc::Rc;

use super::{
    Solve, edits,
    figures::{self, cases::Shown},
    narration, sweep, views,
};
use crate::{
    engine::{
        analysis::survey::Survey,
        cube::Word,
        generation::{Item, generators::Ledger},
        language::Family,
        solver::Duel,
    },
    figure::{Figure, Focus, Rect, Size, Thing, accounts, picks},
    link::{Detail, Display, Hide, Panel, View},
    rooms::generate::{self, Generate, GenerateScene},
    scenario::{Look, Prepared, Room, Scene, Sentence, Table, Timeline, Timer, Workshop},
    text::{counted, excerpt},
};

pub struct SolveScene {
    pub spec: Solve,
    pub family: Rc<Family>,
    /// The length asked about first, then the rest of the sweep.
    pub surveys: Vec<Survey>,
    /// Whether the game is in view, and so is what the sentence is about.
    pub is_playing: bool,
    lists_the_family: bool,
    has_dimensions: bool,
    /// The user's picks in all.
    picks: u32,
    /// The game against the optimal adversary, as far as it is shown.
    duel: Duel,
    /// The same game on the lattice.
    lattice: GenerateScene,
}

impl SolveScene {
    pub fn new(Prepared { spec, ready, at }: &Prepared<Solve>, display: &Display, mut surveys: Vec<Survey>) -> Self {
        let rounds = *at as usize;
        let whole = &*ready.duel;
        let duel = Duel {
            outputs: whole.outputs[..rounds].to_vec(),
            printed: whole.printed[..rounds].to_vec(),
            forced: whole.forced[..rounds].to_vec(),
            member: whole.member,
            over: whole.over && rounds == whole.outputs.len(),
        };
        if surveys.first().is_none_or(|first| first.n != spec.cube.n()) {
            surveys.insert(0, Survey::new(spec.cube.n(), Some(&ready.family), spec.code.is_some()));
        }
        let picks = spec.picks.len() as u32;
        let is_playing = display.view(&main_views(picks)) == Some(views::DUEL);
        SolveScene {
            lattice: lattice(&ready.family, &duel),
            spec: spec.clone(),
            family: ready.family.clone(),
            surveys,
            is_playing,
            lists_the_family: is_playing || display.views.contains(&views::FAMILY),
            has_dimensions: !display.omit.contains(&Detail::Dimensions),
            picks,
            duel,
        }
    }

    /// The link of a generator's worst run, once it has one.
    pub fn run_link(&self, generator: usize) -> Option<String> {
        let survey = &self.surveys[0];
        let case = survey.cases.iter().find(|case| case.generator == generator)?;
        Some(edits::run_link(&self.spec, survey, case))
    }

    /// The lattice, over the list of picks.
    fn duel(&self, size: Size, focus: &Focus) -> Figure {
        let height = picks::HEIGHT * picks::lines(self.family.cube, &self.duel, size.width);
        let above = Size { height: (size.height - height).max(size.height / 2.0), ..size };
        let mut figure = Figure { size, ..self.lattice.draw(generate::views::LATTICE, above, focus) };
        figure.marks.push(picks::draw(&self.family, &self.duel, Rect::new(0.0, above.height, size.width, height)));
        figure.description += &picks::description(&self.family, &self.duel);
        figure
    }

    fn accounts(&self, size: Size, pointed: Option<Thing>) -> Figure {
        let mut ledger = Ledger::new(self.family.clone());
        for ((&output, &printed), moment) in self.duel.outputs.iter().zip(&self.duel.printed).zip(1..) {
            ledger.record(moment, Word(output), Word(printed), |_, _, _| {});
        }
        let word = if let Some(Thing::Word(word)) = pointed { Some(word) } else { None };
        accounts::draw(&ledger.at(self.duel.printed.len() as u32, None), false, word, size)
    }
}

fn main_views(picks: u32) -> Vec<View> {
    if picks == 0 {
        vec![views::WORST, views::EVERY, views::DUEL]
    } else {
        vec![views::DUEL, views::WORST, views::EVERY]
    }
}

/// Until the game is over, any member that fits will do as the language, because it stays covered.
fn lattice(family: &Family, duel: &Duel) -> GenerateScene {
    let spec = Generate {
        script: Rc::new(duel.printed.iter().map(|&word| Item::Word(Word(word))).collect()),
        picks: Some(Rc::new(duel.outputs.iter().copied().map(Word).collect())),
        ..Generate::new(&family.members[duel.member].source, Some(family.cube.n()))
    };
    let mut run = Prepared::new(spec, None, &mut Workshop::unlimited()).expect("the member has every printed word");
    run.reach(Timer::ENDLESS).expect("each word is printed once");
    let look = Look { display: &Display::default(), covered: Hide { language: !duel.over, ..Hide::default() } };
    Generate::scene(&run, look, Default::default())
}

impl Scene for SolveScene {
    fn views(&self, panel: Panel) -> Vec<View> {
        match panel {
            Panel::Main => main_views(self.picks),
            Panel::Side => vec![views::SWEEP],
            _ => Vec::from_iter(self.lists_the_family.then_some(views::FAMILY)),
        }
    }

    fn note(&self, view: View, room: usize) -> String {
        match view {
            views::WORST | views::EVERY => "over all members and orders".into(),
            views::DUEL if self.duel.over => self.lattice.note(generate::views::LATTICE, room),
            views::DUEL => "you are the generator".into(),
            views::SWEEP => "hollow points are lower bounds".into(),
            _ if self.duel.printed.is_empty() => counted(self.family.members.len() as u64, "language"),
            _ => "your mistakes, if it is the one".into(),
        }
    }

    fn caption(&self, view: View) -> String {
        match view {
            views::WORST | views::EVERY => "The most mistakes, over all languages and orders".into(),
            views::DUEL => "You are the generator: tap a word".into(),
            _ => view.title.into(),
        }
    }

    fn draw(&self, view: View, size: Size, focus: &Focus) -> Figure {
        match view {
            views::DUEL => self.duel(size, focus),
            views::SWEEP => figures::sweep::draw(&self.surveys, &self.spec.switched, size),
            views::FAMILY => self.accounts(size, focus.pointed),
            _ => {
                let shown = Shown { strangers: view == views::EVERY, dimensions: self.has_dimensions };
                figures::cases::draw(&self.family, &self.surveys[0], shown, size, focus.pointed)
            }
        }
    }

    fn numbers(&self, view: View) -> Option<Table> {
        match view {
            views::SWEEP => Some(sweep::table(&self.spec.family, &self.surveys)),
            views::WORST | views::EVERY => Some(sweep::table(&self.spec.family, &self.surveys[..1])),
            _ => None,
        }
    }

    fn takes_clicks(&self, view: View) -> bool {
        view != views::FAMILY
    }

    fn stacked_height(&self, view: View) -> Option<f32> {
        match view {
            views::DUEL => self.lattice.stacked_height(generate::views::LATTICE).map(|height| height + picks::HEIGHT),
            views::WORST | views::EVERY => Some(480.0),
            views::SWEEP => Some(380.0),
            _ => None,
        }
    }

    fn narration(&self) -> Sentence {
        if self.is_playing {
            narration::duel(self.family.cube, &self.duel, self.surveys[0].bounds)
        } else {
            narration::result(&self.family, &self.surveys[0])
        }
    }

    fn timeline(&self) -> Timeline {
        Timeline { horizon: self.picks, ticks: Vec::new(), status: format!("{} printed", self.duel.printed.len()) }
    }

    fn inspect(&self, view: View, thing: Thing) -> Option<String> {
        match figures::Item::of(thing) {
            Some(figures::Item::Run(generator)) => {
                let case = self.surveys[0].cases.iter().find(|case| case.generator == generator)?;
                Some(format!("{} on {}", case.kind().name, excerpt(&case.language)))
            }
            Some(figures::Item::Fold) => Some("no theorem bounds their mistakes here".into()),
            Some(figures::Item::Series(_)) => None,
            None => self.lattice.inspect(view, thing),
        }
    }
}
