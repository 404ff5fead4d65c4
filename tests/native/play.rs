//! The puzzles: their pars are true, their hints reach them, and their links are games of the other rooms.

use std::collections::BTreeSet;

use strum::VariantArray;
use unseen::{
    Cube, Language, Word,
    engine::{
        board::{Dealt, only, words_of},
        language::Family,
        random::Random,
        solver::{BoardSearch, Solver},
    },
    figure::Thing,
    rooms::{
        RoomScene,
        play::{Act, Difficulty, Edit, Game, Level, Outcome, Playing, levels},
    },
    scenario::Command,
    state::Source,
};

use crate::{
    oracle,
    page::{Page, SLOW},
    support::*,
};

fn look<T>(page: &Page, read: impl FnOnce(&Playing) -> T) -> T {
    let RoomScene::Play(scene) = page.session().scene() else { panic!("{} is no puzzle", page.link()) };
    read(scene.playing.as_ref().unwrap())
}

fn act(page: &mut Page, acts: impl IntoIterator<Item = Act>) {
    for act in acts {
        page.edit(Edit::Act(act));
        assert_eq!(page.problem(), None, "{}", page.link());
    }
}

fn outcome(page: &Page) -> Option<Outcome> {
    look(page, |playing| playing.standing.outcome)
}

fn follow_hints(page: &mut Page) {
    for _ in 0..40 {
        act(page, [Act::Hint, Act::Done]);
    }
}

fn level(name: &str) -> Page {
    Page::open(&levels().find(|level| level.name == name).unwrap().fragment())
}

fn tap(word: u64) -> Act {
    Act::Tap(Thing::Word(Word(word)))
}

fn stack(place: u32) -> Act {
    Act::Tap(Thing::Item(place))
}

/// What a built-in adversary forces on a puzzle's link.
fn forced(link: &str, adversary: &str) -> u64 {
    summary(&link.replace("&v=1", &format!("&adversary={adversary}&v=1")))["mistakes"].as_u64().unwrap()
}

/// With none of the code that found the par.
fn true_par(page: &Page) -> u32 {
    match look(page, |playing| playing.puzzle.game.clone()) {
        Game::Board(board) => {
            let numbers: Vec<u32> = serde_json::from_value(summary(&page.link())["board"].clone()).unwrap();
            oracle::board::distances(board.goal.unwrap(), 7)[&numbers] as u32
        }
        Game::Adversary(_) => forced(&page.link(), "worst") as u32,
        Game::Generator(duel) => {
            let languages = Solver::languages(&Family::parse(&duel.family, 3).unwrap());
            oracle::minimax::optimum(&Vec::from_iter(languages.into_iter().map(|words| words as u32)), 8)
        }
    }
}

#[test]
fn every_level_is_played_to_par_by_its_hints_and_par_cannot_be_beaten() {
    assert_eq!(levels().map(|level| level.name).collect::<BTreeSet<_>>().len(), levels().count());
    for level in levels() {
        let mut page = Page::open(&level.fragment());
        let par = true_par(&page);
        assert_eq!(look(&page, |playing| (playing.level, playing.standing.outcome)), (Some(level), None));
        follow_hints(&mut page);
        let result =
            look(&page, |playing| (playing.level, playing.standing.score, playing.standing.par, playing.stars()));
        assert_eq!(result, (Some(level), par, par, 2), "{}", level.name);
        let last = summary(&page.link());
        assert!(last["goal_met"] == true || last["played"]["mistakes"] == par, "{last}");
    }
}

#[test]
fn a_dealt_board_is_the_generators_own_and_one_word_a_step_is_enough() {
    let mut random = Random::new(17);
    for n in 1..=4 {
        let cube = Cube::new(n);
        let is_monotone =
            |words: &Vec<u64>| words.iter().all(|&low| cube.covers(Word(low)).all(|high| words.contains(&high.0)));
        for words in all_languages(n).filter(is_monotone) {
            let source = format!("words({})", joined(cube, &words, ","));
            let start = Dealt::new(&Language::parse(&source, Some(n)).unwrap());
            let worst = BoardSearch::new(u64::MAX).worst(start).unwrap();
            assert_eq!(u64::from(worst), forced(&format!("#/generate?language={source}&v=1"), "worst"), "{source}");
            assert!(worst <= start.bound());

            let mut board = start;
            let mut order = Vec::new();
            let mut guesses = Vec::new();
            while let Some(guess) = board.guess() {
                let choices: Vec<Word> = words_of(board.printable()).collect();
                let word = choices[random.up_to(choices.len() as u64 - 1) as usize];
                guesses.push(guess.0);
                order.push(word.0);
                board = board.raised().without(only(word));
            }
            assert_eq!(
                guesses,
                Vec::from_iter(oracle::generators::play("monotone", n, &order).iter().map(|moment| moment.output))
            );
        }
    }
}

#[test]
fn a_new_puzzle_is_fresh_and_beyond_the_easy_adversaries() {
    for &difficulty in Difficulty::VARIANTS {
        let mut links = BTreeSet::new();
        for seed in 0..12 {
            let mut page = Page::open("#/play");
            page.edit(Edit::Deal(difficulty, seed));
            let link = page.link();
            let goal: u64 = page.key("goal").parse().unwrap();
            assert!(link.starts_with("#/generate?") && !link.contains("seed"), "{link}");
            assert!(forced(&link, "top-down") < goal && forced(&link, "spiteful") < goal, "{link}");
            if difficulty != Difficulty::Hard || seed == 0 {
                assert_eq!(forced(&link, "worst"), goal, "{link}");
            }
            follow_hints(&mut page);
            assert_eq!(summary(&page.link())["goal_met"], true);
            links.insert(link);
        }
        assert!(links.len() >= 9, "{links:?}");
    }
}

#[test]
fn a_hint_is_a_best_move_after_bad_ones_too() {
    let mut page = level("three");
    act(&mut page, [stack(0), Act::Add(1), Act::Hint]);
    assert!(page.sentence().contains("Par is out of reach: from here it takes 5"));
    follow_hints(&mut page);
    assert_eq!(look(&page, |playing| (playing.standing.score, playing.stars())), (5, 1));

    let mut random = Random::new(3);
    for _ in 0..20 {
        let mut page = level("twice-each");
        for word in [15, 7, 11, 13, 14, 7, 11, 13, 14].map(|word| word * random.up_to(1)) {
            act(&mut page, [tap(word), Act::Done]);
        }
        let most = forced(&page.link(), "worst");
        follow_hints(&mut page);
        assert_eq!(u64::from(look(&page, |playing| playing.standing.score)), most, "{}", page.link());
    }
}

#[test]
fn the_first_level_has_the_player_raise_and_erase() {
    let mut page = level("raise");
    assert!(page.sentence().starts_with("Raise"));
    act(&mut page, [Act::Done, stack(1)]);
    assert!(page.sentence().starts_with("Erase"));
    act(&mut page, [stack(0), Act::Done, Act::Done]);
    assert_eq!(outcome(&page), None);
    act(&mut page, [stack(0)]);
    assert_eq!(look(&page, Playing::stars), 3);
}

#[test]
fn a_word_shows_what_it_releases_before_a_second_tap_prints_it() {
    let mut page = level("again");
    act(&mut page, [tap(0b111), tap(0b111), tap(0b011), tap(0b011), tap(0b101)]);
    assert!(page.sentence().starts_with("101 releases 001."), "{}", page.sentence());
    act(&mut page, [tap(0b100), tap(0b100)]);
    assert_eq!(page.sentence(), "100 is not on the board yet. It waits for 101 and 110.");
    act(&mut page, [tap(0b001), Act::Done]);
    assert!(page.sentence().contains("outside the language"));
    assert_eq!(page.key("words"), "111.011");
    act(&mut page, [Act::Undo, Act::Undo]);
    assert_eq!(page.key("words"), "111");
}

#[test]
fn the_end_of_a_duel_says_which_picks_were_wrong() {
    let mut page = level("vote");
    act(&mut page, [0b110, 0b110, 0b100, 0b111, 0b111, 0b111].into_iter().flat_map(|word| [tap(word), Act::Done]));
    assert_eq!(outcome(&page), Some(Outcome::Lost));
    assert!(page.sentence().ends_with("The language was B, so 110, 110 and 111 were wrong."), "{}", page.sentence());

    let in_the_solver = Page::open("#/solve?family=x1;x2;x3&outputs=000.111.001.111&v=1");
    let picks = "You output 000, a mistake; it printed 011. You output 111, rightly; it printed 111.";
    // The last pick had been printed by then.
    let says = |text: &String| text.contains(picks) && text.contains("You output 111, a mistake");
    assert!(in_the_solver.everything().iter().any(says));
}

#[test]
fn a_challenge_is_unsolved_and_has_the_score() {
    for name in ["let-go", "again", "vote"] {
        let mut page = level(name);
        let start = page.link();
        follow_hints(&mut page);
        let (challenge, score) = look(&page, |playing| (playing.challenge(), playing.standing.score));
        assert_eq!(challenge, start.replace("&v=1", &format!("&friend={score}&v=1")));
        let friends = Page::open(&challenge);
        assert_eq!(
            look(&friends, |playing| (playing.level.map(|level: &Level| level.name), playing.stars())),
            (Some(name), 0)
        );
        assert!(look(&friends, Playing::friend).unwrap().contains(&score.to_string()));

        act(&mut page, [Act::Undo; 40]);
        assert_eq!(page.link().replace("&hinted=1", ""), start);
        page.edit(Edit::Restart);
        assert_eq!(page.link(), start);
    }
}

#[test]
fn a_puzzle_leaves_the_other_rooms_as_they_were() {
    let mut page = Page::open_with(SLOW, "#/generate?n=3&language=x1&v=1");
    page.go(&levels().nth(9).unwrap().fragment(), Source::Address);
    act(&mut page, [tap(7), Act::Done]);
    let puzzle = page.link();
    page.go("generate", Source::Tab);
    page.command(Command::Undo);
    assert_eq!(page.link(), "#/generate?n=3&language=x1&v=1");
    page.go("play", Source::Tab);
    assert_eq!(page.link(), puzzle);
}

#[test]
fn a_link_that_is_no_puzzle_says_why() {
    for (link, reason) in [
        ("limit?collection=all", "Only a board, generate or solve link"),
        ("board?zeros=2", "has a goal"),
        ("board?goal=3&given=4", "leave nothing to play for"),
        ("generate?n=3&language=x1+xor+x2", "on its class"),
        ("generate?n=6&language=x1", "up to n = 5"),
        ("generate?n=3&language=x1&words=100", "only words that are on the board"),
        ("solve?n=3&family=conjunctions", "up to 12 languages"),
    ] {
        let refusal = refusal(&format!("#/{link}&play=1&v=1"));
        assert!(refusal.contains(reason), "{refusal}");
    }
}
