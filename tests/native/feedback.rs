//! Halving, the PAC sample and the dimensions.

use serde_json::json;
use unseen::{
    Cube, Family, Options, Solver, Word,
    engine::{
        feedback::{Dimensions, Prover, pac},
        random::Random,
    },
    rooms::feedback::Edit,
};

use crate::{oracle::feedback as oracle, page::Page, support::*};

fn assert_as_defined(languages: &[u64], words: u32) {
    let each: Vec<u32> = languages.iter().map(|&target| oracle::halving(languages, target, words)).collect();
    let expected = Dimensions {
        vc: Some(oracle::vc(languages, words)),
        littlestone: Some(oracle::littlestone(languages, words)),
        halving: each.iter().max().copied(),
    };
    assert_eq!(Dimensions::of(languages), expected, "{languages:?}");
    for (&target, &worst) in languages.iter().zip(&each) {
        assert_eq!(Prover::new(u64::MAX).halving(languages, Some(target)), Ok((worst, target)), "{languages:?}");
    }
    let (worst, hardest) = Prover::new(u64::MAX).halving(languages, None).unwrap();
    assert_eq!(oracle::halving(languages, hardest, words), worst);
}

#[test]
fn the_dimensions_are_as_defined_on_every_family_at_length_2_and_on_seeded_ones() {
    for members in 1..1u64 << 15 {
        assert_as_defined(&Vec::from_iter((1..16).filter(|language| members >> (language - 1) & 1 == 1)), 4);
    }
    let mut random = Random::new(20);
    for size in (1..=24).cycle().take(72) {
        let mut languages: Vec<u64> = (1..256).collect();
        shuffle(&mut languages, &mut random);
        assert_as_defined(&languages[..size], 8);
    }
}

#[test]
fn the_named_families_have_their_known_dimensions() {
    for (family, at_2, at_3) in [
        ("conjunctions", [2, 3, 3], [3, 4, 4]),
        ("parities", [1, 1, 1], [2, 2, 2]),
        ("clauses", [2, 2, 2], [2, 3, 3]),
        ("monotone", [2, 2, 2], [3, 3, 3]),
    ] {
        for (n, known) in [(2, at_2), (3, at_3)] {
            let last = summary(&format!("#/solve?n={n}&family={family}&v=1"));
            assert_eq!(["vc", "littlestone", "halving"].map(|name| last[name].clone()), known, "{family} at {n}");
        }
    }
}

#[test]
fn a_link_prints_each_word_and_a_tie_says_in() {
    let rows =
        lines("#/feedback?family=x1;x2;x1+and+x2;x1+or+x2&language=x1+and+x2&words=10.01.11&v=1", Options::default());
    assert_eq!(rows[0], json!({"i": 1, "word": "10", "predicted": true, "label": false, "mistake": true, "left": 2}));
    assert_eq!(rows[3], json!({"mistakes": 2, "bound": 2}));
    assert!(refusal("#/feedback?n=2&family=parities&language=x1&v=1").contains("must be a language of the family"));
}

#[test]
fn the_sample_gives_the_first_fit_and_seldom_passes_its_bound() {
    let languages = Solver::languages(&Family::parse("monotone", 4).unwrap());
    let mut passed = 0;
    for (&target, seed) in languages.iter().zip(0..) {
        let draws: Vec<_> = pac::sample(&languages, target, Cube::new(4), seed).take(30).collect();
        for (m, draw) in draws.iter().enumerate() {
            let fits = |language: &u64| draws[..=m].iter().all(|draw| (language ^ target) >> draw.word.0 & 1 == 0);
            assert_eq!(languages.iter().position(fits), Some(draw.guess));
            assert_eq!(
                draw.error,
                (0..16).filter(|word| (languages[draw.guess] ^ target) >> word & 1 == 1).count() as f64 / 16.0
            );
        }
        passed += usize::from(draws[29].error > pac::bound(languages.len(), 30));
    }
    assert!(20 * passed <= languages.len());
}

#[test]
fn another_family_brings_its_hardest_target_and_par_can_be_reached() {
    let mut page = Page::open("#/feedback?n=2&family=parities&words=01&v=1");
    page.fill("family", "conjunctions");
    assert!(page.sentence().ends_with("Force 3 mistakes.") && page.key("words").is_empty(), "{}", page.sentence());
    let mut wins = 0;
    each_order(&mut [0, 1, 2, 3], 0, &mut |order| {
        let mut page = page.clone();
        order.iter().for_each(|&word| page.edit(Edit::Ask(Word(word))));
        wins += u32::from(page.sentence().ends_with("that is par."));
    });
    assert!(wins > 0);
    page.edit(Edit::Ask(Word(1)));
    page.edit(Edit::Ask(Word(1)));
    assert!(page.problem().unwrap().contains("already"));
}
