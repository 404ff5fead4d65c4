//! What the reducer makes of particular things that users do, mostly faster than the page can follow.

use unseen::{
    ADVERSARIES, Link, Word,
    engine::{countable::limit::Order, generation::AdversaryKind, random::Random},
    generator,
    rooms::{board, generate, limit, solve},
    scenario::{Command, Landmark, Reply, SPEEDS, StudyStatus, Undoable},
    state::{Input, Source, State},
};

use crate::page::{FAST, Page, RoomEdit, SLOW};

const LONG_RUN: &str = "#/generate?n=16&language=atleast(5)&v=1";

fn typing(key: &str, text: &str) -> Input {
    Input::Command(Command::Type(key.into(), text.into()))
}

fn adversary(name: &str) -> &'static AdversaryKind {
    ADVERSARIES.iter().find(|kind| kind.name == name).unwrap()
}

/// At n = 30. It is too much work for the page to compile.
fn heavy_formula(pairs: u32) -> String {
    (1..=pairs).map(|i| format!("(x{i} and x{})", i + pairs)).collect::<Vec<_>>().join(" or ")
}

/// At the top speed, with a stride that is still being computed.
fn playing() -> Page {
    let mut page = Page::open_with(SLOW, LONG_RUN);
    for command in [Command::Speed(SPEEDS.len()), Command::Play, Command::Tick(100.0)] {
        page.send(Input::Command(command));
    }
    page.work_once();
    assert!(page.desk().playing && page.session().needs_time());
    page
}

#[test]
fn pause_and_stop_end_play_where_it_has_got_to() {
    for command in [Command::Pause, Command::PlayOrPause, Command::Stop] {
        let mut page = playing();
        page.send(Input::Command(command.clone()));
        let link = page.link();
        assert!(!page.desk().playing && !page.session().needs_time(), "{command:?}");
        assert_eq!(page.session().at(), page.session().scenario().at());

        // A frame that was already on its way.
        page.command(Command::Tick(100.0));
        assert_eq!(page.link(), link);
    }
}

#[test]
fn pause_also_ends_a_play_that_is_waiting_for_its_scenario() {
    let mut page = Page::open("#/generate?language=x1&v=1");
    page.send(typing("language", &heavy_formula(15)));
    page.send(Input::Command(Command::Play));
    page.command(Command::Pause);
    assert_eq!((page.key("language"), page.desk().playing), (heavy_formula(15), false));
}

#[test]
fn play_stops_at_the_end_and_starts_again_from_there() {
    let mut page = Page::open("#/generate?n=2&language=x1&v=1");
    for command in [Command::Play, Command::Tick(1000.0), Command::Tick(1000.0)] {
        page.command(command);
    }
    assert_eq!((page.desk().at, page.desk().playing), (2, false));
    page.command(Command::Play);
    assert_eq!((page.desk().at, page.desk().playing), (0, true));
}

#[test]
fn play_and_a_pending_next_mistake_do_not_outlive_an_opened_link() {
    let mut finding = Page::open_with(SLOW, LONG_RUN);
    finding.send(Input::Command(Command::Find(Landmark::Mistake)));
    assert!(finding.session().needs_time());

    let next = "#/generate?n=4&language=x1&at=1&v=1";
    for mut page in [playing(), finding] {
        page.go(next, Source::Page);
        page.command(Command::Tick(100.0));
        assert_eq!((page.link(), page.desk().playing), (next.into(), false));
    }
}

#[test]
fn a_word_clicked_right_after_typing_a_formula_is_printed_in_that_language() {
    for (n, formula) in [(4, "x2".into()), (30, heavy_formula(15))] {
        let mut page = Page::open_with(SLOW, &format!("#/generate?n={n}&language=x1&at=3&v=1"));
        page.send(typing("language", &formula));
        page.edit(generate::Edit::Play(Word((1 << (n - 1)) - 1)));
        assert_eq!((page.key("language"), page.problem()), (formula, None));
        assert_eq!(page.key("words"), format!("0{}", "1".repeat(n - 1)));
    }
}

#[test]
fn a_word_clicked_right_after_respelling_the_formula_follows_those_printed() {
    let mut page = Page::open_with(SLOW, "#/generate?n=4&language=x1&words=1000.1001.1010.1011.1100&v=1");
    page.send(typing("language", "X1 "));
    page.edit(generate::Edit::Play(Word(0b1111)));
    assert_eq!(page.key("words"), "1000.1001.1010.1011.1100.1111");
}

#[test]
fn a_far_moment_is_kept_by_edits_made_or_refused_on_the_way_there() {
    let on_the_way = || {
        let mut page = Page::open_with(SLOW, LONG_RUN);
        page.send(Input::Command(Command::Seek(900)));
        assert!(page.session().needs_time());
        page
    };
    let mut page = on_the_way();
    page.edit(generate::Edit::Adversary(adversary("dictionary")));
    assert_eq!(page.session().scenario().at(), 900);
    page.command(Command::Undo);
    assert_eq!(page.session().scenario().at(), 900);

    let mut page = on_the_way();
    page.fill("language", "x1 or");
    assert_eq!((page.session().scenario().at(), page.problem().is_some()), (900, true));

    let mut page = on_the_way();
    page.edit(generate::Edit::Adversary(adversary("worst")));
    assert_eq!(page.session().scenario().at(), 900);
    assert!(page.problem().unwrap().contains("limited to 64 words"));
}

#[test]
fn two_quick_picks_in_the_duel_are_both_played() {
    let mut page = Page::open("#/solve?n=5&family=monotone(1)&v=1");
    page.send(solve::Edit::Pick(Word(0b11111)).input());
    assert!(page.session().preparation().is_some());
    page.edit(solve::Edit::Pick(Word(0b01111)));
    assert_eq!((page.key("outputs"), page.problem()), ("11111.01111".into(), None));
}

#[test]
fn waiting_for_the_worker_is_no_error() {
    let mut random = Random::new(1);
    let cube = unseen::Cube::new(20);
    let words = (0..500).map(|_| Word(random.up_to(cube.top().0))).collect();
    for edit in [generate::Edit::Race(generator("optimal").unwrap()), generate::Edit::ListedLanguage(cube, words)] {
        let mut page = Page::open("#/generate?n=6&language=x1&v=1");
        let before = page.link();
        page.send(edit.input());
        assert!(page.session().preparation().is_some() && page.link() == before);
        while page.desk().progress.is_some() {
            assert_eq!(page.problem(), None);
            page.work_once();
        }
        assert_eq!(page.problem(), None);
        assert_ne!(page.link(), before);
    }
}

#[test]
fn an_error_from_the_worker_keeps_its_place_and_its_fixes() {
    // The first member is heavy, so only the worker gets as far as the second.
    let heavy = (1..=8).map(|i| format!("(x{i} and x{})", i + 8)).collect::<Vec<_>>().join(" or ");
    let family = format!("{}x1 ^ x2", format!("{heavy}; ").repeat(60));
    let mut page = Page::open("#/generate?n=16&language=x1&generator=weights&family=x1;x2&v=1");
    page.send(Input::Command(Command::Set("family".into(), family.clone())));
    assert!(page.session().preparation().is_some());
    page.settle();

    let problem = page.desk().problem.unwrap();
    let error = &problem.typed.as_ref().unwrap().error;
    assert!(problem.is_in("family"));
    assert_eq!(&family[error.place.clone().unwrap()], "^");
    assert!(error.readings.len() == 2 && error.readings[1].ends_with("x1 xor x2"), "{:?}", error.readings);
    assert_eq!((page.key("family"), page.desk().drafts.get("family")), ("x1;x2".into(), Some(&*family)));
}

#[test]
fn a_link_whose_optimum_is_hard_goes_to_the_worker_and_can_be_stopped() {
    let mut page = Page(State::new(FAST, include_str!("../hard-optimum.link")));
    let (ticket, _) = page.session().preparation().unwrap();
    assert!(page.session().is_opening() && page.problem().is_none());

    page.command(Command::Stop);
    page.act(Input::Reply(ticket, Some(Reply::Failed("too late".into()))));
    assert_eq!((page.desk().progress, page.problem()), (None, Some("Stopped before that scenario was ready.".into())));
}

#[test]
fn findings_about_an_earlier_scenario_are_ignored() {
    let mut page = Page::open("#/solve?n=2&family=x1;x2&v=1");
    let earlier = page.session().study().next().unwrap();
    page.fill("family", "x1; not x1");
    page.run(earlier);
    assert!(page.session().findings().0.iter().all(Option::is_none) && page.desk().study == Some(StudyStatus::Running));
    page.study();
    assert!(page.sentence().starts_with("The optimum is 1.") && page.desk().study == Some(StudyStatus::Done));
}

#[test]
fn a_typo_goes_when_another_language_runs() {
    let others = [
        generate::Edit::Draw(unseen::engine::language::Kind::Conjunctions).input(),
        Input::Open("#/generate?example=parity&v=1".into(), Source::Page),
        Input::Command(Command::Undo),
    ];
    for other in others {
        let mut page = Page::open("#/generate?n=4&language=x1&v=1");
        page.fill("language", "x1 or x2");
        page.fill("language", "x1 or or");
        page.edit(generate::Edit::Play(Word(0b1111)));
        page.command(Command::Undo);
        page.fill("language", "x1 or or");
        assert_eq!(page.key("language"), "x1 or x2");
        assert!(page.problem().is_some() && page.desk().drafts.get("language") == Some("x1 or or"));

        page.act(other);
        assert_ne!(page.key("language"), "x1 or x2");
        assert!(page.problem().is_none() && page.desk().drafts.is_empty());
    }
}

#[test]
fn a_link_with_a_typo_is_mended_in_its_field() {
    let mut page = Page(State::new(FAST, "#/generate?n=3&language=x1+or&generator=affine&words=111&v=1"));
    assert_eq!(page.desk().drafts.get("language"), Some("x1 or"));
    page.fill("language", "x1");
    assert_eq!(page.link(), "#/generate?n=3&language=x1&generator=affine&words=111&v=1");
    assert!(page.problem().is_none() && page.desk().drafts.is_empty());
}

#[test]
fn the_last_move_and_undo_survive_leaving_the_room() {
    let start = "#/generate?language=x1+or+x3&v=1";
    let mut page = Page::open(start);
    page.edit(generate::Edit::Play(Word(0b101)));
    let played = page.link();
    page.go("#/board", Source::Tab);
    assert_eq!(page.desk().undo, None);

    page.go("#/generate", Source::Tab);
    assert_eq!(page.link(), played);
    page.command(Command::Undo);
    assert_eq!(page.link(), start);

    // The browser's Back button opens the link that the room was left on.
    page.go("#/board", Source::Tab);
    page.go(start, Source::Address);
    page.command(Command::Redo);
    assert_eq!(page.link(), played);
}

#[test]
fn undo_brings_back_work_that_an_example_replaced() {
    let mut page = Page::open("#/generate?n=3&language=x1&v=1");
    page.edit(generate::Edit::Play(Word(0b101)));
    let played = page.link();
    page.go("#/generate?example=parity&v=1", Source::Page);
    assert_eq!(page.desk().undo, Some(Undoable::Opening));
    page.command(Command::Undo);
    assert_eq!(page.link(), played);
}

#[test]
fn a_space_added_to_a_formula_keeps_what_was_played() {
    for (link, key) in [
        ("#/generate?example=force-four&words=1111.0111&v=1", "language"),
        ("#/solve?example=conjunctions&outputs=000&v=1", "family"),
        ("#/limit?example=multiples&words=12.a1.60&v=1", "collection"),
    ] {
        let mut page = Page::open(link);
        let text = page.key(key);
        let rest = |page: &Page| (["words", "goal", "outputs"].map(|key| page.key(key)), page.desk().at);
        let before = rest(&page);
        page.fill(key, &format!("{text} "));
        assert_eq!((page.key(key), rest(&page)), (format!("{text} "), before));
    }
}

#[test]
fn another_adversary_keeps_the_words_printed_by_hand_and_those_before_them() {
    let mut page = Page::open("#/generate?n=4&language=x1&words=a2.1000&v=1");
    page.edit(generate::Edit::Adversary(adversary("bottom-up")));
    assert_eq!((page.key("words"), page.desk().at), ("1111.1011.1000".into(), 3));

    let mut page = Page::open("#/limit?collection=multiples(2)&words=a2.20&v=1");
    page.edit(limit::Edit::Order(Order::Random));
    assert_eq!((page.key("words"), page.desk().at), ("2.4.20".into(), 3));
}

#[test]
fn see_the_run_and_to_the_board_keep_a_game_that_was_taken_over() {
    for run in ["n=4&language=x1+or+x2&at=2", "language=x1+or+x4&at=2"] {
        let mut page = Page::open(&format!("#/generate?{run}&v=1"));
        page.edit(generate::Edit::ToTheBoard);
        let left_at = page.turn().run_link(page.session().display()).unwrap();
        assert!(Link::parse(&left_at).unwrap().at > Some(0));
        for edit in [board::Edit::Tap(0), board::Edit::Add(7), board::Edit::Done] {
            page.edit(edit);
        }
        let game = page.link();

        let see_the_run = page.turn().run_link(page.session().display()).unwrap();
        assert_eq!(see_the_run, left_at);
        page.go(&see_the_run, Source::Page);
        page.edit(generate::Edit::ToTheBoard);
        assert_eq!(page.link(), game);
    }
}

#[test]
fn choosing_an_example_again_starts_it_afresh_after_a_take_over() {
    let example = "#/board?example=from-a-run&v=1";
    let mut page = Page::open(example);
    let fresh = page.link();
    page.edit(board::Edit::Tap(0));
    page.edit(board::Edit::Done);
    assert_ne!(page.link(), fresh);
    page.go(example, Source::Page);
    assert_eq!(page.link(), fresh);
}

#[test]
fn a_count_typed_beside_a_new_start_does_not_bring_the_old_board_back() {
    let mut page = Page::open("#/board?zeros=3&v=1");
    page.send(typing("zeros", "30"));
    page.fill("erase0", "1");
    assert_eq!(page.turn().hand, Page::open("#/board?zeros=30&v=1").turn().hand);
}
