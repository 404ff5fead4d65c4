//! The adversaries that watch the generator, races, the user as the generator, and languages made without typing.

use unseen::{
    ADVERSARIES, Link, Matchup, Options,
    engine::{
        cube::{Cube, Word},
        language::{List, Tree},
        random::Random,
    },
    rooms::generate::Edit,
};

use crate::{
    generators::{in_order, random_member},
    oracle::generators::NAMES,
    page::Page,
    support::*,
};

fn mistakes(query: &str) -> u32 {
    finished(&generate(query)).mistakes().total()
}

#[test]
fn spiteful_reaches_the_bounds_and_troubles_monotone_more_as_n_grows() {
    for n in 2..=16 {
        let forced = |players: &str| mistakes(&format!("n={n}&adversary=spiteful&{players}"));
        assert_eq!(forced("language=x1&generator=conjunction"), n);
        assert_eq!(forced("language=x1&generator=affine"), n);
        assert_eq!(forced(&format!("language=not x{n}&generator=parity")), n - 1);
    }
    let against_monotone = |n, adversary| mistakes(&format!("n={n}&language=x1&adversary={adversary}"));
    assert_eq!([3, 4, 5, 7, 10, 12, 16].map(|n| against_monotone(n, "spiteful")), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!([3, 4, 5].map(|n| against_monotone(n, "worst")), [1, 2, 3]);
    assert!(["top-down", "bottom-up", "dictionary"].iter().all(|order| against_monotone(12, order) <= 2));
}

#[test]
fn worst_is_the_worst_of_all_orders_also_after_a_word_by_hand() {
    let mut random = Random::new(8);
    for (name, case) in NAMES.into_iter().flat_map(|name| (0..60).map(move |case| (name, case))) {
        let n = 3 + case % 2;
        let mut language =
            random_member(if case % 3 == 0 { NAMES[random.up_to(3) as usize] } else { name }, n, &mut random);
        if language.len() > 7 {
            continue;
        }
        shuffle(&mut language, &mut random);
        let scenario = generate(&format!(
            "generator={name}&adversary=worst&language=words({})",
            joined(Cube::new(n), &language, ",")
        ));
        for by_hand in [0, 1] {
            let (forced, mut most) = (finished(&in_order(&scenario, &language[..by_hand])).mistakes().total(), 0);
            let plain = Matchup { adversary: &ADVERSARIES[0], ..scenario.clone() };
            each_order(&mut language, by_hand, &mut |order| {
                most = most.max(finished(&in_order(&plain, order)).mistakes().total())
            });
            assert_eq!(forced, most, "{scenario:?}");
        }
    }
    assert!(refusal("#/generate?n=8&language=x1&adversary=worst&v=1").contains("limited to 64 words"));
    let too_hard = generate("n=7&language=x1&adversary=worst").start().unwrap().advance_to(1);
    assert!(too_hard.unwrap_err().to_string().contains("past the limit"));
}

#[test]
fn a_rival_plays_as_it_would_alone() {
    let alone = |generator: &str| {
        lines(&format!("#/generate?n=5&language=x1|x2&family=clauses&generator={generator}&v=1"), Options::default())
    };
    let race = alone("monotone&versus=stubborn.weights.random");
    for name in ["stubborn", "weights", "random"] {
        for (together, own) in race.iter().zip(alone(name)) {
            together["versus"][name].as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&own[key], value));
        }
    }
    assert!(refusal("#/generate?language=x1&generator=weights&v=1").contains("need a family"));
}

#[test]
fn with_two_languages_the_only_mistake_comes_late() {
    let output = lines("#/generate?example=late-mistake&v=1", Options::default());
    let wrong: Vec<_> = output.iter().filter(|line| line["mistake"] == true).map(|line| line["i"].as_u64()).collect();
    assert_eq!(wrong, [Some(32)]);
}

#[test]
fn the_users_picks_are_scored_beside_the_generator_and_the_link_hides_the_language() {
    let mut page = Page::open("#/generate?n=3&language=x1 and x2&role=generator&v=1");
    for pick in [0b000, 0b110] {
        assert!(page.session().scenario().is_blind() && !page.link().contains("x1"));
        page.edit(Edit::Play(Word(pick)));
    }
    assert_eq!(Link::parse(&page.link()).unwrap(), page.session().link());
    let last = lines(&page.link(), Options::default()).pop().unwrap();
    assert_eq!(
        (&last["mistakes"], &last["versus"]["monotone"]["mistakes"], &last["finished"]),
        (&1.into(), &1.into(), &true.into())
    );
}

#[test]
fn clicks_keep_an_antichain_of_terms() {
    let click = |source: &str, list, word| {
        let mut page = Page::open(&format!("#/generate?n=3&language={source}&v=1"));
        page.edit(Edit::Term(list, Word(word)));
        page.problem().map_or(Ok(page.key("language")), Err)
    };
    assert_eq!(click("x1", List::Maxterms, 0b110).unwrap(), "maxterms(011, 110)");
    assert_eq!(click("x1 and x2", List::Maxterms, 0b011).unwrap(), "maxterms(101)");
    assert_eq!(click("x1 and x2", List::Minterms, 0b100).unwrap(), "minterms(100)");
    assert!(click("x1", List::Maxterms, 0b111).unwrap_err().contains("empty"));
}

#[test]
fn the_maxterms_of_a_monotone_tree_are_among_its_candidates() {
    let mut monotone = 0;
    for seed in 0..400 {
        let source = unseen::engine::language::Kind::Trees(5).draw(Cube::new(4), &mut Random::new(seed));
        let language = generate(&format!("n=4&language={source}")).language;
        let tree = Tree::of(language.formula(), language.cube()).unwrap();
        for maxterm in language.cube().words().filter(|&word| language.is_maxterm(word)) {
            assert!(tree.leaves().contains(&&Tree::Zero(Some(maxterm))), "{source}");
            monotone += 1;
        }
    }
    assert!(monotone > 10);
}
