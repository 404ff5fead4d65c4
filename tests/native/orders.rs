//! The search for a worse order: against every order, and every result against its own replay.

use std::rc::Rc;

use unseen::{
    Cube, Family, GENERATORS, Language, Link, Matchup, Options, Word,
    engine::{
        analysis::case::{Case, Hunt},
        cube::Marked,
        generation::{Item, Setup, Trait},
        random::Random,
        solver::{Beam, Reduction, WorstCase},
    },
    generator,
    rooms::generate::{Edit, worse_order},
    scenario::Timer,
};

use crate::{
    page::{Page, SLOW},
    support::*,
};

fn searched(matchup: &Matchup, steps: u64) -> Case {
    let hunt = Hunt::new(matchup.generator, matchup.setup());
    let case = hunt.worsen_within(&matchup.language, hunt.spell(&matchup.language, Vec::new(), 0).unwrap(), steps);
    assert_eq!(mistakes(matchup, &case.order), case.mistakes, "{}", case.language);
    case
}

fn mistakes(matchup: &Matchup, order: &[Word]) -> u32 {
    let script = Rc::new(order.iter().copied().map(Item::Word).collect());
    finished(&Matchup { script, ..matchup.clone() }).mistakes().total()
}

fn monotone_languages(n: u32) -> impl Iterator<Item = Matchup> {
    let members = Family::parse("monotone", n).unwrap().members.into_iter();
    members.map(move |member| Matchup::new(Language::parse(&member.source, Some(n)).unwrap()))
}

#[test]
fn every_generator_gets_the_worst_of_all_orders_on_small_languages() {
    let mut random = Random::new(20);
    let sampled = all_languages(3).filter(|words| words.len() <= 6 && random.up_to(3) == 0).map(|words| (3, words));
    for (n, mut words) in all_languages(2).map(|words| (2, words)).chain(sampled) {
        let language =
            Rc::new(Language::parse(&format!("words({})", joined(Cube::new(n), &words, ",")), Some(n)).unwrap());
        let family = Some(Rc::new(Family::parse("conjunctions", n).unwrap()));
        for kind in GENERATORS.iter().filter(|kind| !kind.has(Trait::Solves) && !kind.has(Trait::RunsCode)) {
            let matchup = Matchup { generator: kind, family: family.clone(), ..Matchup::new(language.clone()) };
            let mut worst = 0;
            each_order(&mut words, 0, &mut |order| {
                worst = worst.max(mistakes(&matchup, &Vec::from_iter(order.iter().copied().map(Word))));
            });
            let case = searched(&matchup, 30_000);
            assert!(case.mistakes == worst && (case.exact || kind.has(Trait::DrawsLots)), "{kind:?}: {case:?}");
        }
    }
}

/// The search without reductions is itself checked against every order, in solver.rs.
#[test]
fn erasing_one_stack_a_step_loses_nothing_on_any_monotone_language_up_to_length_4() {
    for matchup in (1..=4).flat_map(monotone_languages).filter(|matchup| matchup.language.size() < 16) {
        let cube = matchup.cube();
        let value = |reduction| {
            let generator = (matchup.generator.build)(Setup::new(cube, None)).unwrap();
            WorstCase::new(matchup.language.clone(), generator, Marked::new(cube), reduction, u64::MAX)
                .mistakes()
                .unwrap()
        };
        let worst = value(if matchup.language.size() <= 10 { Reduction::None } else { Reduction::SafeWords });
        let mut beam = Beam::new(&matchup.language, 10_000);
        while beam.step() > 0 {}
        let case = searched(&matchup, u64::MAX);
        assert_eq!([value(Reduction::Stacks), beam.mistakes(), case.mistakes], [worst; 3], "{}", case.language);
        assert!(case.exact && mistakes(&matchup, &beam.order()) == worst);
    }
}

#[test]
fn monotone_languages_at_length_5_are_proved() {
    assert!(monotone_languages(5).step_by(41).all(|matchup| searched(&matchup, u64::MAX).exact));
    assert_eq!(searched(&generate("language=maxterms(01000)"), u64::MAX).mistakes, 3);
}

#[test]
fn x1_costs_n_minus_2_mistakes() {
    for n in 6..=12 {
        assert_eq!(searched(&generate(&format!("n={n}&language=x1")), 600_000).mistakes, n - 2);
    }
}

#[test]
fn a_found_link_replays_to_its_count_and_is_no_better_than_the_links_own_order() {
    for query in [
        "n=9&language=x1 or x2&versus=stubborn",
        "n=16&language=x1&generator=stubborn&adversary=dictionary",
        "n=8&language=x1 and not x2&generator=conjunction&adversary=worst",
        "n=7&language=x1 xor x2&generator=random&adversary=random&seed=5",
        "n=3&language=x1 or x2&generator=optimal&family=clauses",
        "n=64&language=x1 or x2",
        "n=40&language=x1 xor x40&generator=affine",
    ] {
        let link = format!("#/generate?{query}&v=1");
        let mut reports = Vec::new();
        let mut report = |found: &worse_order::Found| reports.push(found.mistakes);
        let (found, result) =
            worse_order::search(Link::parse(&link).unwrap(), Timer::new(SLOW, 400.0), &mut report).unwrap();
        let count =
            |link: &str| lines(link, Options { summary: true, moments: found.cut_at })[0]["mistakes"].as_u64().unwrap();
        assert_eq!(count(&result.fragment()), u64::from(found.mistakes), "{query}");
        assert!(query.contains("worst") || count(&link) <= u64::from(found.mistakes), "{query}");
        assert!(reports.is_sorted() && reports.last() == Some(&found.mistakes));
    }
}

#[test]
fn a_result_goes_only_into_the_matchup_that_it_was_found_for() {
    let mut page = Page::open("#/generate?n=5&language=x1&v=1");
    let link = page.session().link();
    let unseen::rooms::Spec::Generate(spec) = link.spec.clone() else { panic!() };
    let (found, _) = worse_order::search(link, Timer::ENDLESS, &mut |_| {}).unwrap();
    let result = Edit::WorseOrder(Box::new((spec, found)));

    let mut other = page.clone();
    other.edit(Edit::Generator(generator("parity").unwrap()));
    other.edit(result.clone());
    assert_eq!(other.key("words"), "");
    page.edit(result);
    assert!(page.sentence().contains("made 3 mistakes") && page.key("words").len() == 16 * 6 - 1);
}
