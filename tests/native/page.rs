//! The page without a browser: the reducer, with the test playing the event loop and the worker.

use std::{cell::Cell, rc::Rc};

use unseen::{
    figure::{Focus, write::svg},
    rooms::{Edit, RoomScene, agnostic, board, feedback, generate, homework, lesson, limit, play, solve},
    scenario::{Clock, Command, Desk, Job, Scene, Way},
    state::{Action, Input, Session, Source, State, Ticket},
    worker,
};

use crate::support::{SIZE, all_views};

/// No slice of work ever runs out of time.
pub const FAST: Clock = || 0.0;

/// Every slice runs out of time at once, so that whatever can be pending is.
pub const SLOW: Clock = || {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 20.0)
};

/// One room's edit.
pub trait RoomEdit {
    fn input(self) -> Input;
}

macro_rules! room_edits {
    ($($folder:ident $room:ident),*) => {$(
        impl RoomEdit for $folder::Edit {
            fn input(self) -> Input {
                Input::Edit(Edit::$room(self))
            }
        }
    )*};
}
room_edits!(generate Generate, board Board, solve Solve, limit Limit, agnostic Agnostic, lesson Lesson, play Play, homework Homework, feedback Feedback);

#[derive(Clone)]
pub struct Page(pub State);

impl Page {
    pub fn open(link: &str) -> Self {
        Self::open_with(FAST, link)
    }

    pub fn open_with(clock: Clock, link: &str) -> Self {
        let mut page = Page(State::new(clock, link));
        page.settle();
        page.settle_slide();
        assert_eq!(page.problem(), None, "{link}");
        page
    }

    /// Leaves pending whatever it starts. The methods below wait for that.
    pub fn send(&mut self, input: Input) {
        self.0.apply(Action::Main(input));
    }

    /// Works, and prepares in the worker, until nothing is pending.
    pub fn settle(&mut self) {
        while self.work_once() {}
    }

    /// Returns whether there was anything to do.
    pub fn work_once(&mut self) -> bool {
        match self.session().preparation() {
            Some(job) => self.run(job),
            None if self.session().needs_time() => self.send(Input::Work),
            None => return false,
        }
        true
    }

    /// Runs the study to its end.
    pub fn study(&mut self) {
        while let Some(job) = { self.session().study().next() } {
            self.run(job);
        }
    }

    pub fn run(&mut self, (ticket, job): (Ticket, Rc<Job>)) {
        worker::run(&job, FAST, &mut |reply| self.send(Input::Reply(ticket, Some(reply))));
        self.send(Input::Reply(ticket, None));
    }

    pub fn act(&mut self, input: Input) {
        self.send(input);
        self.settle();
    }

    pub fn edit(&mut self, edit: impl RoomEdit) {
        self.act(edit.input());
    }

    pub fn command(&mut self, command: Command) {
        self.act(Input::Command(command));
    }

    /// Presses a clicker's button, and waits for the slide's scenario too.
    pub fn click(&mut self, way: Way) {
        self.0.apply(Action::Click(way));
        self.settle();
        self.settle_slide();
    }

    /// Does something to the scenario inside a lesson or a homework.
    pub fn act_inside(&mut self, input: Input) {
        self.settle_slide();
        self.0.apply(Action::Slide(input));
        self.settle_slide();
        self.settle();
    }

    pub fn settle_slide(&mut self) {
        while let Some(slide) = &self.0.slide {
            match slide.preparation() {
                Some((ticket, job)) => {
                    worker::run(&job, FAST, &mut |reply| self.0.apply(Action::Slide(Input::Reply(ticket, Some(reply)))))
                }
                None if slide.needs_time() => self.0.apply(Action::Slide(Input::Work)),
                None => break,
            }
        }
    }

    /// Types into a field, and leaves it.
    pub fn fill(&mut self, key: &str, text: &str) {
        self.command(Command::Type(key.into(), text.into()));
        self.command(Command::Commit);
    }

    pub fn go(&mut self, link: &str, source: Source) {
        self.act(Input::Open(link.into(), source));
    }

    pub fn session(&self) -> &Session {
        &self.0.main
    }

    pub fn desk(&self) -> Desk {
        self.session().desk()
    }

    pub fn link(&self) -> String {
        self.session().link().fragment()
    }

    /// The value of one of the spec's keys. Empty if it is left out.
    pub fn key(&self, key: &str) -> String {
        self.session().link().spec.query().take(key).unwrap_or_default()
    }

    pub fn problem(&self) -> Option<String> {
        self.desk().problem.map(|problem| problem.message)
    }

    pub fn scene(&self) -> Rc<dyn Scene> {
        self.session().scene().figures()
    }

    pub fn sentence(&self) -> String {
        self.scene().narration().plain()
    }

    pub fn turn(&self) -> Rc<board::Turn> {
        let RoomScene::Board(turn) = self.session().scene() else { panic!("{} is no board", self.link()) };
        turn
    }

    /// All that the scene shows or says, with what pointing at each mark would say.
    pub fn everything(&self) -> Vec<String> {
        let scene = self.scene();
        let mut shown = vec![self.sentence(), format!("{:?}", scene.timeline())];
        for view in all_views(&*scene) {
            let figure = scene.draw(view, SIZE, &Focus::default());
            shown.push(scene.note(view, 80));
            shown.push(figure.description.clone());
            shown.extend(figure.marks.iter().filter_map(|mark| mark.label.clone()));
            shown.extend(figure.marks.iter().filter_map(|mark| scene.inspect(view, mark.thing?)));
            shown.extend(svg::document(&figure, view.title, "", "").lines().map(String::from));
        }
        shown
    }
}

/// Names the first difference, since the whole is too long to read.
#[track_caller]
pub fn assert_same_scene(first: &Page, second: &Page) {
    let [ours, theirs] = [first, second].map(Page::everything);
    let difference = ours.iter().zip(&theirs).find(|(ours, theirs)| ours != theirs);
    assert!(difference.is_none() && ours.len() == theirs.len(), "{}\n{}\n{difference:#?}", first.link(), second.link());
}
