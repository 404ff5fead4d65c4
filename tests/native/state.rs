//! The reducer: what holds of any sequence of inputs, in every room.

use unseen::{
    ADVERSARIES, Cube, GENERATORS, Word,
    engine::code::TEMPLATES,
    engine::{
        countable::{agnostic::Task, limit::Order},
        language::{Kind, List},
        random::Random,
    },
    figure::Thing,
    link::Cover,
    rooms::{ROOMS, Spec, agnostic, board, generate, homework, lesson, limit, play, solve},
    scenario::{Command, Landmark, Undoable},
    state::{Input, Source},
};

use crate::{
    page::{FAST, Page, RoomEdit, SLOW, assert_same_scene},
    support::examples,
};

/// Small scenarios of every room.
const STARTS: &[&str] = &[
    "#/generate?n=3&language=x1+or+x2&words=111.a1.110&v=1",
    "#/generate?language=x1+xor+x3&generator=affine&adversary=spiteful&goal=2&at=2&v=1",
    "#/generate?n=3&language=x1+or+x3&role=generator&outputs=000&v=1",
    "#/generate?n=3&language=x2&generator=weights&family=conjunctions&hide=language.output&v=1",
    "#/board?goal=3&moves=e0z2&v=1",
    "#/board?run=language%3Dx1%2Bor%2Bx3&at=1&v=1",
    "#/solve?family=conjunctions&outputs=000&v=1",
    "#/feedback?family=conjunctions&words=000.011&v=1",
    "#/limit?collection=multiples(i)&target=2&rounds=6&words=a1.8&v=1",
    "#/agnostic?collection=multiples(2);all&distribution=geometric(all,0.5)&sizes=1.5&trials=10&v=1",
    "#/play?v=1",
    "#/homework?problem1=%2Fboard%3Fgoal%3D2%26v%3D1&mode=set&v=1",
    "#/board?zeros=7&goal=3&moves=e0.e0&given=2&play=1&v=1",
    "#/generate?n=3&language=maxterms(001)&play=1&v=1",
    "#/solve?family=x1;x2;x3&play=1&friend=1&v=1",
    "#/lesson?scenario1=%2Fboard&scenario2=%2Flimit&caption2=two&v=1",
];

struct User(Random);

impl User {
    fn below(&mut self, count: usize) -> usize {
        self.0.up_to(count as u64 - 1) as usize
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    fn typing(&mut self, key: &str, texts: &[&str]) -> Input {
        Input::Command(Command::Set(key.into(), self.pick(texts).into()))
    }

    /// Something that changes the scenario without leaving its room, or is refused.
    fn edit(&mut self, page: &Page) -> Input {
        let options = match page.session().scenario().spec() {
            Spec::Generate(_) => self.generate_edits(),
            Spec::Board(_) => self.board_edits(),
            Spec::Solve(_) => self.solve_edits(),
            Spec::Feedback(_) => self.feedback_edits(),
            Spec::Limit(_) => self.limit_edits(),
            Spec::Agnostic(_) => self.agnostic_edits(),
            Spec::Lesson(_) => self.lesson_edits(),
            Spec::Play(_) => self.play_edits(),
            Spec::Homework(_) => self.homework_edits(),
        };
        self.pick(&options)
    }

    fn generate_edits(&mut self) -> Vec<Input> {
        use generate::Edit::*;
        let word = Word(self.0.up_to(7));
        let generator = &GENERATORS[self.below(GENERATORS.len())];
        let mut options = vec![Play(word).input(); 6];
        options.extend([
            self.typing("language", &["x1 or x2", " x1  or x2", "x3", "x1 or", "not x2 and x3", "x9", ""]),
            self.typing("n", &["3", "3", "2", "", "0"]),
            self.typing("seed", &["1", "2", "two"]),
            self.typing("family", &["clauses", "x1; x2", "none"]),
            self.typing("code", &[TEMPLATES[3].source, "def choose(n, m, _): return 7 // (2 - len(m))", "def (", ""]),
            Generator(generator).input(),
            Race(generator).input(),
            Adversary(&ADVERSARIES[self.below(ADVERSARIES.len())]).input(),
            Term(self.pick(&[List::Maxterms, List::Minterms]), word).input(),
            Draw(self.pick(&[Kind::Conjunctions, Kind::Trees(3)])).input(),
            ListedLanguage(Cube::new(3), vec![word, Word(7)]).input(),
            ListedOrder(Cube::new(3), vec![Word(7), word]).input(),
            self.pick(&[BeTheGenerator, HiddenMember(word.0), BeTheAdversary, Resign]).input(),
            self.pick(&[BeTheGenerator, Resign]).input(),
        ]);
        options
    }

    fn feedback_edits(&mut self) -> Vec<Input> {
        use unseen::rooms::feedback::Edit::*;
        let mut options = vec![Ask(Word(self.0.up_to(7))).input(); 4];
        options.extend([
            self.typing("family", &["clauses", " conjunctions", "x1; x2", "none"]),
            self.typing("language", &["x1", "x1 and x2", "x1 or", ""]),
            self.typing("n", &["2", "3", "9", ""]),
            self.pick(&[Draw, DoubleTheSample, NewSample, Language(None)]).input(),
        ]);
        options
    }

    fn board_edits(&mut self) -> Vec<Input> {
        use board::Edit::*;
        let mut options = vec![Done.input(); 4];
        options.extend([
            Tap(self.below(3)).input(),
            Tap(self.below(3)).input(),
            Add(self.0.up_to(2)).input(),
            Hint.input(),
            Goal(self.pick(&[None, Some(1), Some(2), Some(4)])).input(),
            self.pick(&[Restart, ShowMe]).input(),
            self.typing("zeros", &["1", "30", "", "0"]),
            self.typing("erase0", &["1", "99", "x"]),
        ]);
        options
    }

    fn play_edits(&mut self) -> Vec<Input> {
        use play::Act::*;
        let acts = [
            Tap(Thing::Item(self.0.up_to(2) as u32)),
            Tap(Thing::Word(Word(self.0.up_to(8)))),
            Hint,
            Hint,
            Done,
            Done,
            Done,
            Add(2),
            Undo,
        ];
        let mut options = Vec::from(acts.map(|act| play::Edit::Act(act).input()));
        options.push(self.pick(&[play::Edit::Restart, play::Edit::Deal(play::Difficulty::Easy, 1)]).input());
        options
    }

    fn solve_edits(&mut self) -> Vec<Input> {
        let mut options = vec![solve::Edit::Pick(Word(self.0.up_to(7))).input(); 6];
        options.push(self.typing("family", &["conjunctions ", "parities", "x1; x2", "none"]));
        options.push(self.typing("n", &["2", "3", "", "9"]));
        options
    }

    fn limit_edits(&mut self) -> Vec<Input> {
        let mut options = vec![limit::Edit::Print(1 + self.0.up_to(11)).input(); 4];
        options.extend([
            limit::Edit::Order(self.pick(&[Order::Increasing, Order::Random, Order::Intersection])).input(),
            self.typing("collection", &["multiples(i) ", "all; from(i)", "all", "evens"]),
            self.typing("target", &["1", "3", "0"]),
            self.typing("rounds", &["1", "4", "9"]),
            self.typing("seed", &["1", "2"]),
        ]);
        options
    }

    fn agnostic_edits(&mut self) -> Vec<Input> {
        vec![
            agnostic::Edit::Task(self.pick(&[Task::Identify, Task::Generate])).input(),
            agnostic::Edit::Counts(vec![(2, 3), (5, 1)]).input(),
            self.typing("collection", &["all; from(i)", "{1}; {2}", "evens"]),
            self.typing("distribution", &["point(2)", "geometric(all, 0.3)", "0.5 point(1)"]),
            self.typing("sample", &["2 2 4", "", "0"]),
            self.typing("window", &["2", "log(n)", "n^2"]),
            self.typing("sizes", &["3 1", "7"]),
            self.typing("seed", &["1", "2"]),
        ]
    }

    fn lesson_edits(&mut self) -> Vec<Input> {
        use lesson::Edit::*;
        vec![
            self.typing("text", &["# a &amp; b\r\n#/c", "50% + é\n---\n## $x$\n```\n#/board\n```", ""]),
            Scenario("#/limit?v=1".into()).input(),
            Editing(self.pick(&[true, false])).input(),
            Add(self.pick(STARTS).into()).input(),
            self.pick(&[MoveEarlier, Remove]).input(),
        ]
    }

    fn homework_edits(&mut self) -> Vec<Input> {
        use homework::Edit::*;
        vec![
            self.typing("title", &["Week 3", " ", ""]),
            Add(self.pick(STARTS).into()).input(),
            Remove(self.below(3)).input(),
            self.pick(&[Varies(true), Varies(false), ParOnly(true)]).input(),
            self.pick(&[Mode(homework::Mode::Mark), Mode(homework::Mode::Set)]).input(),
        ]
    }

    fn command(&mut self) -> Command {
        use Command::*;
        let cover = Cover(self.pick(&[self::Cover::Language, self::Cover::Output]), self.below(3) == 0);
        let seek = Seek(self.below(9) as u32);
        let find = Find(self.pick(&[Landmark::Mistake, Landmark::Crucial]));
        let often = self.pick(&[seek, Forward, Undo, Tick(50.0)]);
        let seldom = self.pick(&[cover, find, Backward, End, Redo, Play, Pause, Stop, Dismiss, RevealLanguage]);
        self.pick(&[often, seldom])
    }

    /// Anything at all, in any room.
    fn input(&mut self, page: &Page) -> Input {
        match (self.below(20), self.edit(page)) {
            (0, _) => Input::Open(self.pick(STARTS).into(), self.pick(&[Source::Page, Source::Tab, Source::Address])),
            (1, _) => generate::Edit::ToTheBoard.input(),
            (2..=4, Input::Command(Command::Set(key, text))) => Input::Command(Command::Type(key, text)),
            (2..=11, edit) => edit,
            _ => Input::Command(self.command()),
        }
    }
}

/// The link without its display, which is no part of an edit.
fn position(page: &Page) -> String {
    unseen::Link { display: Default::default(), ..page.session().link() }.fragment()
}

fn assert_reopens(page: &Page) {
    let reopened = Page::open(&page.link());
    assert_eq!(reopened.link(), page.link());

    let reopened = Page::open(&page.session().link_as_shown().fragment());
    match page.session().scenario().spec() {
        // The choices of a step in progress are in no link.
        Spec::Board(spec) if spec.hand.is_some() => {
            let [ours, theirs] = [page, &reopened].map(Page::turn);
            assert_eq!((&ours.game, &ours.hand.position), (&theirs.game, &theirs.hand.position), "{}", page.link());
        }
        Spec::Play(play::Play::Puzzle(puzzle)) if is_in_mid_move(&puzzle) => {}
        spec => {
            assert_eq!(reopened.session().scenario().spec(), spec);
            assert_same_scene(page, &reopened);
        }
    }
}

#[test]
fn every_room_has_a_start() {
    assert!(ROOMS.iter().all(|room| STARTS.iter().any(|start| start.starts_with(&format!("#/{}?", room.name)))));
}

#[test]
fn undo_takes_back_any_edits_one_at_a_time_and_redo_makes_them_again() {
    for (seed, start) in (0..300).zip(STARTS.iter().cycle()) {
        let mut user = User(Random::new(seed));
        let mut page = Page::open_with(user.pick(&[FAST, SLOW]), start);
        let mut trail = vec![page.session().link()];
        for _ in 0..12 {
            page.act(user.edit(&page));
            let link = page.session().link();
            if trail.last().is_some_and(|last| (&last.spec, last.at) != (&link.spec, link.at)) {
                trail.push(link);
            }
        }

        let is_at = |page: &Page, link: &unseen::Link| {
            page.session().link().spec == link.spec && page.session().link().at == link.at
        };
        for link in trail.iter().rev().skip(1) {
            assert_eq!(page.desk().undo, Some(Undoable::Edit), "seed {seed}");
            page.command(Command::Undo);
            assert!(is_at(&page, link), "seed {seed}: {} is not {}", page.link(), link.fragment());
        }
        assert_eq!(position(&page), position(&Page::open(start)));
        for link in &trail[1..] {
            page.command(Command::Redo);
            assert!(is_at(&page, link), "seed {seed}: {} is not {}", page.link(), link.fragment());
        }
        assert!(!page.desk().can_redo, "seed {seed}");
    }
}

#[test]
fn the_link_reopens_the_same_scenario_and_scene_after_anything() {
    for (seed, start) in (0..150).zip(STARTS.iter().cycle()) {
        let mut user = User(Random::new(seed));
        let mut page = Page::open(start);
        for _ in 0..20 {
            page.act(user.input(&page));
            assert_reopens(&page);
        }
    }
    for example in examples().filter(|example| !example.contains("million")) {
        assert_reopens(&Page::open(&example));
    }
}

#[test]
fn inputs_that_arrive_while_work_is_pending_leave_a_scene_and_a_link_that_agree() {
    for (seed, start) in (0..300).zip(STARTS.iter().cycle()) {
        let mut user = User(Random::new(seed));
        let mut page = Page::open_with(SLOW, start);
        for _ in 0..40 {
            page.send(user.input(&page));
            if user.below(3) == 0 {
                page.work_once();
            }
            assert!(!page.0.on_stage().scene().figures().timeline().status.is_empty());
        }
        page.settle();
        assert_eq!(page.desk().progress, None);
        assert_reopens(&page);
    }
}

#[test]
fn a_slow_machine_ends_where_a_fast_one_does() {
    for (seed, start) in (0..200).zip(STARTS.iter().cycle()) {
        let mut user = User(Random::new(seed));
        let mut fast = Page::open(start);
        let mut slow = Page::open_with(SLOW, start);
        for _ in 0..20 {
            let input = user.input(&fast);
            fast.act(input.clone());
            slow.act(input.clone());
            assert_eq!((slow.link(), slow.problem()), (fast.link(), fast.problem()), "seed {seed}: {input:?}");
        }
    }
}

fn is_in_mid_move(puzzle: &play::Puzzle) -> bool {
    puzzle.choosing != Default::default() || matches!(&puzzle.game, play::Game::Board(board) if board.hand.is_some())
}
