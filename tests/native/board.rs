use proptest::prelude::*;
use serde_json::json;
use unseen::{
    Link, Options,
    engine::{
        board::{Game, Hand, Move, Position, best_line, best_move, steps_needed},
        cube::Cube,
        generation::Knowledge,
        random::Random,
    },
    rooms::{
        Scenario,
        board::{Edit, Turn, views},
        generate,
    },
    scenario::Command,
};

use crate::{
    generators::{random_member, random_order},
    oracle::board as oracle,
    page::Page,
    support::*,
};

fn numbers(position: &Position) -> Vec<u32> {
    position.groups().flat_map(|(number, count)| vec![number; count as usize]).collect()
}

#[test]
fn par_and_hints_agree_with_exhaustive_search() {
    for goal in 1..=5 {
        let distances = oracle::distances(goal, 9);
        assert_eq!(
            (distances[&vec![0, 0]], distances[&vec![0]]),
            (1 << (goal - 1), (1 << (goal - 1)) + u64::from(goal > 1))
        );
        for (board, &distance) in &distances {
            let mut position: Position = board.iter().copied().collect();
            assert_eq!(steps_needed(&position, goal), Some(distance), "{board:?} to {goal}");
            if position.raise().unwrap() < goal {
                position.finish(&best_move(&position, goal).unwrap()).unwrap();
                assert_eq!(distances[&numbers(&position)], distance - 1, "{board:?} to {goal}");
            }
        }
    }
}

#[test]
fn the_best_line_to_16_counts_in_skew_binary() {
    let game = Game::replay(2, best_line(Position::zeros(2), 16)).unwrap();
    assert_eq!(game.gold(), Vec::from_iter(0..1 << 15));
    assert_eq!(game.appeared(u32::MAX), Vec::from_iter((1..16).map(|m| (1 << m) - 1)));
    for step in [1, 2, 100, 12_345, 32_767] {
        let digits: Vec<u64> = game.after(step).groups().filter(|group| group.0 > 0).map(|group| group.1).collect();
        assert!(digits[0] <= 2 && digits[1..].iter().all(|&digit| digit == 1));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn gold_never_passes_the_steps(zeros in 1..40u64, taps in prop::collection::vec((0..99usize, 0..99usize, 0..4u64), 1..300)) {
        let (mut game, mut hand) = (Game::new(zeros), Hand::new(Position::zeros(zeros)));
        for (first, second, zeros) in taps {
            prop_assert_eq!(hand.slots.iter().map(|slot| slot.count).sum::<u64>(), hand.position.stacks());
            // Mostly the lowest stack, or nothing would grow.
            let last = hand.slots.len() - 1;
            hand.tap(if first < 90 { last } else { first % (last + 1) });
            hand.zeros = if second < 60 && last > 0 { 0 } else { zeros + 1 };
            prop_assert!(hand.choice().cost() >= 1 << (hand.raised().unwrap() - 1));
            prop_assert_eq!(hand.choice().to_string().parse::<Move>(), Ok(hand.choice()));
            game.play(hand.choice()).unwrap();
            let position = game.after(game.steps());
            prop_assert!(numbers(&position).iter().map(|m| (1 << m) - 1).sum::<u32>() <= game.steps());
            hand = hand.followed_by(position);
        }
        prop_assert!(game.appeared(u32::MAX).iter().enumerate().all(|(m, &step)| step >= 1 << m));
    }
}

#[test]
fn monotone_runs_are_legal_games_with_the_same_boards() {
    let mut random = Random::new(3);
    for (n, case) in (1..=7).flat_map(|n| (0..25).map(move |case| (n, case))) {
        let language = random_member(if case % 5 == 0 { "affine" } else { "monotone" }, n, &mut random);
        let [list, order] =
            [language.clone(), random_order(&language, &mut random)].map(|words| joined(Cube::new(n), &words, "."));
        let query = format!("language=words({list})&words={order}");
        let scenario = generate(&query);
        let run = finished(&scenario);
        let mut page = Page::open(&format!("#/generate?{query}&v=1"));
        page.edit(generate::Edit::ToTheBoard);
        let Scenario::Board(mut board) = prepared(&page.link()) else { panic!("{query}") };
        assert_eq!(board.at, board.ready.game.steps());
        assert_eq!(board.ready.game.steps() + u32::from(board.ready.last_raise), run.crucial().total());
        assert!(!board.ready.last_raise || scenario.witness().is_some());
        assert_eq!(Link::parse(&page.link()).unwrap(), page.session().link());
        for step in 0..run.crucial().total() {
            board.seek(step);
            let turn = Turn::of(&board);
            let Knowledge::Stacks(stacks) = run.moment(run.crucial().nth(step).unwrap()).knowledge else { panic!() };
            let heights = stacks.heights.iter().map(|&(height, tally)| (height, tally.stacks.into()));
            assert!(turn.hand.position.groups().eq(heights));
            assert_eq!(turn.words().unwrap().1, stacks);
        }
    }
}

fn summary(query: &str) -> serde_json::Value {
    crate::support::summary(&format!("#/board?{query}&v=1"))
}

#[test]
fn links_play_as_documented() {
    assert_eq!(summary("zeros=2&moves=e0z2.e0.e1"), json!({"steps": 3, "board": [2], "highest": 2, "gold": 3}));
    assert_eq!(summary("zeros=14&moves=E0X12Z1, r")["board"], json!([0, 1, 1]));
    assert_eq!(summary("moves=e1-0")["board"], json!([]));
    assert_eq!(summary("goal=3&moves=e0z2.e0")["goal_met"], false);
    assert_eq!(summary("goal=3&moves=e0z2.e0.e1.r")["goal_step"], 4);
    assert_eq!(lines("#/board?moves=e0z2.e0.e1&at=1&v=1", Options::default()).len(), 4);
    assert_eq!(summary(&format!("moves={}", "e1z1.".repeat(100_000)))["steps"], 100_000);
}

#[test]
fn a_won_game_has_no_more_gold_than_steps() {
    let won = summary("example=best-4");
    assert_eq!([&won["steps"], &won["gold"], &won["goal_step"], &won["par"]], [8, 7, 8, 8]);
    for line in lines("#/board?example=best-4&v=1", Options::default()).iter().take(8) {
        assert!(line["gold"].as_u64() <= line["step"].as_u64(), "{line}");
    }
}

#[test]
fn a_game_that_is_won_on_the_page_is_won_on_the_command_line() {
    let query = "goal=3&moves=e0z2.e0.e1";
    assert!(Page::open(&format!("#/board?{query}&v=1")).sentence().starts_with("You made a 3 at step 4!"));
    assert_eq!(summary(query), summary(&format!("{query}.r")));
    assert_eq!(summary(query)["goal_met"], true);
}

/// The label of each stack, from the left.
fn stacks(page: &Page) -> Vec<String> {
    let figure = page.scene().draw(views::COINS, SIZE, &Default::default());
    figure.marks.into_iter().filter_map(|mark| mark.label).collect()
}

#[test]
fn the_stack_that_is_tapped_on_a_runs_board_is_the_one_that_goes() {
    let mut start = Page::open("#/generate");
    start.edit(generate::Edit::ToTheBoard);
    let labels = stacks(&start);
    assert!(labels.iter().any(|label| label.ends_with("0011")) && labels.iter().any(|label| label.ends_with("0110")));
    for (place, label) in labels.iter().enumerate() {
        let mut page = start.clone();
        page.edit(Edit::Tap(place));
        let tapped = page.turn().hand.slots[place].clone();
        assert!(label.starts_with(&format!("Stack of {}", tapped.number)) && tapped.raised == label.contains("raised"));

        page.edit(Edit::Done);
        let turn = page.turn();
        assert_eq!(turn.hand.gone, [(place, tapped)]);
        // No stack keeps a word that may now be another's.
        assert!(stacks(&page).iter().all(|label| !label.contains(", 0") && !label.contains(", 1")));
    }
}

#[test]
fn the_board_of_a_finished_run_shows_no_further_raise() {
    let mut page = Page::open("#/generate?example=monotone&at=10&v=1");
    page.edit(generate::Edit::ToTheBoard);
    let turn = page.turn();
    assert_eq!(turn.at, finished(&generate("example=monotone")).crucial().total());
    assert_eq!((turn.hand.raised(), &turn.hand.position), (None, &turn.game.after(turn.at)));
    assert!(
        page.sentence().starts_with("The run is over") && stacks(&page).iter().all(|label| !label.contains("raised"))
    );
}

#[test]
fn an_illegal_move_is_refused_with_its_rule() {
    for (moves, message) in [
        ("e0z2.z1", "item 2: Every step must erase at least one number"),
        ("e2", "it has 0 stacks of 2, not 1"),
        ("e0-0", "it has 1 stack of 0, not 2"),
        ("e0-1.e0", "item 2: The board is empty"),
        ("e0-1.r", "item 2: The board is empty"),
        ("r.e0", "Nothing can follow r"),
        ("e0z18446744073709551615", "limited to 10,000,000"),
        ("erase", "“erase” is not a move"),
    ] {
        let refusal = refusal(&format!("#/board?moves={moves}&v=1"));
        assert!(refusal.contains(message), "{moves}: {refusal}");
    }
}

#[test]
fn taking_over_a_run_keeps_the_steps_before_and_drops_the_words() {
    let mut page = Page::open("#/board?example=from-a-run&at=3&v=1");
    let run = page.turn().game.clone();
    page.edit(Edit::Tap(0));
    page.edit(Edit::Add(5));
    assert!(page.turn().words().is_some());

    page.edit(Edit::Done);
    let own = page.turn().game.clone();
    assert_eq!((own.steps(), &own.moves()[..3]), (4, &run.moves()[..3]));
    assert!(page.turn().words().is_none());
    assert_eq!(Page::open(&page.link()).turn().game, own);

    page.edit(Edit::Restart);
    assert_eq!(Page::open(&page.link()).turn().game, page.turn().game);
    page.command(Command::Undo);
    assert_eq!(page.turn().game, own);
}

#[test]
fn a_won_game_takes_no_more_moves_and_a_new_challenge_starts_afresh() {
    let mut page = Page::open("#/board?goal=2&v=1");
    for edit in [Edit::Tap(1), Edit::Done, Edit::Done, Edit::Tap(0), Edit::Done] {
        page.edit(edit);
        assert_eq!(page.problem(), None);
    }
    assert!(page.sentence().starts_with("You made a 2 at step 2!"));
    page.edit(Edit::Goal(Some(3)));
    assert_eq!(page.link(), "#/board?zeros=2&goal=3&v=1");
    for edit in [Edit::Tap(1), Edit::Add(2), Edit::Done, Edit::Done] {
        page.edit(edit);
    }
    assert_eq!((page.key("moves"), page.problem()), ("e0z2".into(), None));
}
