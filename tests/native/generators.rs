use std::rc::Rc;

use unseen::{
    ADVERSARIES, GENERATORS, Matchup,
    engine::{
        cube::{Cube, Word},
        generation::{Item, Knowledge, Run},
        random::Random,
    },
};

use crate::{
    oracle::{generators as oracle, languages::Words},
    support::*,
};

fn scenario(generator: &str, n: u32, language: &[u64]) -> Matchup {
    generate(&format!("generator={generator}&language=words({})", joined(Cube::new(n), language, ",")))
}

fn bound(matchup: &Matchup) -> Option<u128> {
    matchup.bound().map(|bound| bound.mistakes)
}

pub fn in_order(scenario: &Matchup, order: &[u64]) -> Matchup {
    Matchup { script: Rc::new(order.iter().map(|&word| Item::Word(Word(word))).collect()), ..scenario.clone() }
}

/// Output for output, and board for board, read back from the finished run.
fn assert_agrees(scenario: &Matchup, cube: Cube, order: &[u64], expected: &[oracle::Moment]) -> u32 {
    let mut run = in_order(scenario, order).start_on(cube).unwrap();
    run.advance_to(u32::MAX).unwrap();
    for (i, expected) in (0..).zip(expected) {
        let moment = run.moment(i);
        let output = moment.output.unwrap();
        let mistake = !order[i as usize..].contains(&expected.output);
        let context = || format!("{scenario:?} {order:?} at {i}");
        let found = (output.word.0, output.crucial, output.mistake);
        assert_eq!(found, (expected.output, expected.crucial, mistake), "{}", context());
        let support = moment.knowledge.support();
        assert!(support.iter().all(|word| order[..i as usize].contains(&word.0)));
        assert_eq!(moment.knowledge.guarantees(output.word, run.marked().until(i)), !output.crucial);
        match &moment.knowledge {
            Knowledge::Stacks(stacks) => {
                let board = stacks.listed.iter().map(|stack| (stack.word.0, stack.height)).collect();
                assert_eq!(expected.board, board, "{}", context());
                assert_eq!(stacks.count() as usize, expected.board.len());
                assert!(stacks.listed.iter().all(|stack| stack.doomed == order[..i as usize].contains(&stack.word.0)));
                assert_eq!(stacks.raised.map(|stack| stack.word), output.crucial.then_some(output.word));
                assert_eq!(support.iter().any(|word| word.is_below(output.word)), !output.crucial);
            }
            Knowledge::Span(span) if !output.crucial => {
                assert_eq!(support.iter().fold(0, |sum, word| sum ^ word.0), output.word.0);
                assert!(!span.affine || support.len() % 2 == 1);
            }
            _ => {}
        }
    }
    assert!(u128::from(run.reached()) == run.language().size() && run.output(run.reached()).is_none());
    assert!(bound(scenario).is_none_or(|bound| u128::from(run.mistakes().total()) <= bound));
    run.mistakes().total()
}

#[test]
fn every_language_of_its_class_in_every_order_up_to_length_3() {
    for (n, name) in (1..=3).flat_map(|n| oracle::NAMES.map(|name| (n, name))) {
        for mut language in all_languages(n) {
            let (scenario, set) = (scenario(name, n, &language), language.iter().copied().collect());
            assert_eq!(bound(&scenario), oracle::bound(name, n, &set), "{scenario:?}");
            assert_eq!(scenario.witness().is_none(), oracle::closure(name, n, &set) == set);
            if scenario.witness().is_none() {
                each_order(&mut language, 0, &mut |order| {
                    assert_agrees(&scenario, scenario.cube(), order, &oracle::play(name, n, order));
                });
            }
        }
    }
}

/// The least language of a generator's class around a few random words.
pub fn random_member(generator: &str, n: u32, random: &mut Random) -> Vec<u64> {
    let seeds: Words = (0..=random.up_to(n.into())).map(|_| random.up_to((1 << n) - 1)).collect();
    oracle::closure(generator, n, &seeds).into_iter().collect()
}

/// A shuffle leaves few crucial moments, so sort it by layer, give or take some noise.
pub fn random_order(language: &[u64], random: &mut Random) -> Vec<u64> {
    let (mut order, noise) = (language.to_vec(), [1, 2, 3, 99][random.up_to(3) as usize]);
    shuffle(&mut order, random);
    order.sort_by_cached_key(|word| u64::from(word.count_zeros()) + random.up_to(noise - 1));
    order
}

#[test]
fn seeded_cases_up_to_length_10_in_both_storages_and_outside_the_class() {
    let mut random = Random::new(1);
    for (n, cases) in [(4, 40), (5, 30), (6, 20), (7, 8), (8, 4), (9, 2), (10, 1)] {
        for (name, case) in oracle::NAMES.into_iter().flat_map(|name| (0..cases).map(move |case| (name, case))) {
            let class = if case % 4 == 3 { oracle::NAMES[random.up_to(3) as usize] } else { name };
            let language = random_member(class, n, &mut random);
            let (scenario, order) = (scenario(name, n, &language), random_order(&language, &mut random));
            assert_eq!(bound(&scenario), oracle::bound(name, n, &language.iter().copied().collect()));
            let expected = oracle::play(name, n, &order);
            assert_agrees(&scenario, scenario.cube(), &order, &expected);
            assert_agrees(&scenario, scenario.cube().hashed(), &order, &expected);
        }
    }
}

fn printed(run: &Run) -> Vec<u64> {
    run.marked().until(run.reached()).map(|word| word.0).collect()
}

#[test]
fn adversaries_print_the_first_unmarked_word_of_their_order() {
    let mut random = Random::new(2);
    for n in (1..=8).flat_map(|n| [n; 6]) {
        let mut language: Vec<u64> = (0..1 << n).filter(|_| random.up_to(2) > 0).collect();
        language.extend(language.is_empty().then_some(0));
        for adversary in &ADVERSARIES[..4] {
            let mut order = language.clone();
            match adversary.name {
                "top-down" => order.sort_by_key(|word| word.count_zeros()),
                "bottom-up" => order.sort_by_key(|word| word.count_ones()),
                "random" => shuffle(&mut order, &mut Random::new(n.into())),
                _ => {}
            }
            let by_hand = order.remove(order.len() / 2);
            let before = order.len() / 3;
            order.insert(before, by_hand);
            let script = Rc::new([Item::Adversary(before as u32), Item::Word(Word(by_hand))].into_iter().collect());
            let scenario = Matchup { adversary, seed: n.into(), script, ..scenario("monotone", n, &language) };
            for cube in [scenario.cube(), scenario.cube().hashed()] {
                let mut run = scenario.start_on(cube).unwrap();
                (1..=order.len() as u32).for_each(|moment| run.advance_to(moment).unwrap());
                assert_eq!(printed(&run), order, "{scenario:?}");
                if n <= 6 {
                    assert_agrees(&scenario, cube, &order, &oracle::play("monotone", n, &order));
                }
            }
        }
    }
}

#[test]
fn stubborn_fails_where_monotone_does_not() {
    for n in 2..=10 {
        let mistakes = |name| finished(&generate(&format!("n={n}&language=x1&generator={name}"))).mistakes().total();
        assert_eq!(mistakes("stubborn"), (1 << (n - 1)) - 1);
        assert!(mistakes("monotone") <= n);
    }
}

#[test]
fn the_worst_order_of_the_running_example_forces_four() {
    let scenario = generate("n=4&language=x1 or (x2 and x3)");
    let maxterms: Vec<u64> = (0..16).filter(|&word| scenario.language.is_maxterm(Word(word))).collect();
    assert_eq!((maxterms, scenario.language.size(), bound(&scenario)), (vec![0b0011, 0b0101], 10, Some(8)));
    // A safe word may as well be printed at once, so only orders that keep the marked words closed upwards matter.
    fn worst(scenario: &Matchup, order: &[u64]) -> u32 {
        let ready = |word: &Word| {
            !order.contains(&word.0) && scenario.cube().covers(*word).all(|cover| order.contains(&cover.0))
        };
        let next: Vec<Word> = scenario.language.words().filter(ready).collect();
        let each = next.into_iter().map(|word| worst(scenario, &[order, &[word.0]].concat()));
        each.max().unwrap_or_else(|| finished(&in_order(scenario, order)).mistakes().total())
    }
    assert_eq!(worst(&scenario, &[]), 4);
}

#[test]
fn the_known_order_raises_a_stack_to_three() {
    let words = "11111.10111.11011.10011.11101.10101.11001.11110.10001.11100.10110.11010.11000.10100.10010.10000";
    let run = finished(&generate(&format!("n=5&language=x1&words={words}")));
    let highest = (0..=16).filter_map(|i| match run.moment(i).knowledge {
        Knowledge::Stacks(stacks) => stacks.heights.last().map(|entry| entry.0),
        _ => None,
    });
    assert_eq!(highest.max(), Some(3));
}

#[test]
fn every_pairing_runs_at_length_64_in_memory_that_follows_the_words_printed() {
    for (generator, adversary) in GENERATORS[..5].iter().flat_map(|g| ADVERSARIES[..5].iter().map(move |a| (g, a))) {
        for language in ["true", "x1", "x64 = 0"] {
            let scenario = Matchup { generator, adversary, ..generate(&format!("n=64&language={language}")) };
            let mut run = scenario.start().unwrap();
            run.advance_to(3000).unwrap();
            let distinct: Words = printed(&run).into_iter().collect();
            assert_eq!(distinct.len(), 3000);
            assert!(distinct.iter().all(|&word| scenario.language.contains(Word(word))));
            assert!(bound(&scenario).is_none_or(|bound| u128::from(run.mistakes().total()) <= bound));
            assert!(run.bytes() < 3000 * 1000, "{scenario:?}: {}", run.bytes());
        }
    }
}

#[test]
fn a_marked_or_foreign_word_is_refused_with_the_reason() {
    let scenario = generate("n=3&language=x1&words=a2.111");
    let mut run = scenario.start().unwrap();
    let refusal = run.advance_to(4).unwrap_err().to_string();
    assert!(refusal.starts_with("111 is already marked: it was word number 1"), "{refusal}");
    assert_eq!(run.reached(), 2);
    assert!(run.check(Word(0b011), 2).unwrap_err().to_string().contains("outside the language"));
    assert_eq!(run.check(Word(0b111), 0), Ok(()));
}

#[test]
fn a_board_too_large_to_list_is_tallied_exactly() {
    // Dense storage visits every stack. Hashed storage counts the zeros that it passes over.
    let scenario = generate("n=22&language=x1 or x2&words=a1500000.0111000000000000000000.1000000000000000000111");
    let [dense, hashed] = [scenario.cube(), scenario.cube().hashed()].map(|cube| {
        let mut run = scenario.start_on(cube).unwrap();
        run.advance_to(1_500_010).unwrap();
        [1_400_000, 1_500_001, 1_500_010].map(|moment| match run.moment(moment).knowledge {
            Knowledge::Stacks(stacks) => (stacks.count() as usize > stacks.listed.len(), stacks.heights, stacks.raised),
            _ => panic!("monotone keeps a board"),
        })
    });
    assert!(dense.iter().all(|board| board.0));
    assert_eq!(dense, hashed);
}
