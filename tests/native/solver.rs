#[path = "../../benches/baselines/plain_solver.rs"]
mod plain_solver;

use std::rc::Rc;

use serde_json::json;
use unseen::{
    GENERATORS, Matchup, Options, Run,
    engine::{
        Effort,
        analysis::survey::{Limits, Survey, THOROUGH},
        cube::{Cube, Word},
        generation::{GeneratorKind, Promise, Trait},
        language::{Family, Language},
        random::Random,
        solver::{Duel, Solver},
    },
    generator,
    link::Display,
    rooms::solve::{Solve, run_link},
    scenario::{Command, Findings, Packed},
};

use crate::{generators::in_order, oracle::minimax, page::Page, support::*};

fn optimum(family: &Family) -> u32 {
    Solver::new(u64::MAX).bounds(family, |_, _| {}).exact().unwrap()
}

fn solve(family: &str) -> Solve {
    Solve {
        family: family.into(),
        length: None,
        cube: Cube::new(1),
        picks: Rc::default(),
        code: None,
        switched: Vec::new(),
    }
}

fn sets(family: &Family) -> Vec<u32> {
    Solver::languages(family).into_iter().map(|words| words as u32).collect()
}

fn with_a_worst_case() -> impl Iterator<Item = &'static GeneratorKind> {
    GENERATORS.iter().filter(|kind| !kind.has(Trait::DrawsLots) && !kind.has(Trait::RunsCode))
}

/// Up to `most` languages, sparse or dense.
fn random_family(n: u32, most: u64, random: &mut Random) -> Family {
    let density = 1 + random.up_to(2);
    let mut language = || {
        let words: Vec<u64> = (0..1 << n).filter(|_| random.up_to(3) < density).collect();
        format!("words({})", joined(Cube::new(n), if words.is_empty() { &[0] } else { &words }, ","))
    };
    let all: Vec<String> = (0..most).map(|_| language()).collect();
    Family::parse(&all[random.up_to(most - 1) as usize..].join("; "), n).unwrap()
}

#[test]
fn the_optimum_equals_a_minimax_without_reductions() {
    let mut random = Random::new(4);
    for (n, most, cases) in [(1, 3, 10), (2, 12, 150), (3, 7, 250)] {
        for _ in 0..cases {
            let family = random_family(n, most, &mut random);
            assert_eq!(optimum(&family), minimax::optimum(&sets(&family), 1 << n), "{family:?}");
        }
    }
}

#[test]
fn larger_families_agree_with_the_plain_search() {
    let mut random = Random::new(5);
    let named =
        ["trees(4)", "trees(3); parities", "monotone; odd-parities"].map(|source| Family::parse(source, 3).unwrap());
    let drawn = [(3, 40, 60), (4, 12, 60), (5, 6, 10)].into_iter().flat_map(|(n, most, cases)| vec![(n, most); cases]);
    for family in named.into_iter().chain(drawn.map(|(n, most)| random_family(n, most, &mut random))) {
        assert_eq!(optimum(&family), u32::from(plain_solver::Plain::default().optimum(&sets(&family))), "{family:?}");
    }
}

#[test]
fn the_known_sizes_and_optima() {
    for (source, known) in [
        ("conjunctions", [(9, 2), (27, 2), (81, 3)]),
        ("parities", [(3, 1), (7, 2), (15, 3)]),
        ("clauses", [(8, 2), (26, 3), (80, 4)]),
        ("monotone", [(5, 1), (19, 2), (167, 3)]),
    ] {
        for (n, expected) in (2..).zip(known) {
            let family = Family::parse(source, n).unwrap();
            assert_eq!((family.members.len(), optimum(&family)), expected, "{family:?}");
        }
    }
}

#[test]
fn a_search_that_is_cut_short_gives_true_bounds() {
    let family = Family::parse("clauses", 4).unwrap();
    for limit in [0, 1000, 50_000, 500_000] {
        let bounds = Solver::new(limit).bounds(&family, |_, _| {});
        assert!(bounds.lower <= 4 && 4 <= bounds.upper && bounds.exact().is_none(), "{bounds:?}");
    }
}

/// Every order of every member, for one generator: the most mistakes.
fn worst_by_trying(family: &Rc<Family>, name: &str, mut each: impl FnMut(&[u64], &Run)) -> u32 {
    let mut most = 0;
    for member in &family.members {
        let plain = Matchup::new(Language::parse(&member.source, Some(family.cube.n())).unwrap());
        let scenario = Matchup { generator: generator(name).unwrap(), family: Some(family.clone()), ..plain };
        each_order(&mut scenario.language.words().map(|word| word.0).collect::<Vec<_>>(), 0, &mut |order| {
            let mut ordered = in_order(&scenario, order);
            if ordered.needs_rehearsal() {
                ordered.rehearsal = ordered.rehearse(u32::MAX..=u32::MAX, u64::MAX, Effort::Full).unwrap().map(Rc::new);
            }
            let run = finished(&ordered);
            most = most.max(run.mistakes().total());
            each(order, &run);
        });
    }
    most
}

#[test]
fn weights_and_optimal_keep_their_bounds_in_every_order_and_the_survey_is_exact() {
    let mut random = Random::new(6);
    let families = [(2, 10); 100].into_iter().chain([(3, 7); 200]).map(|(n, most)| random_family(n, most, &mut random));
    // A language of 7 or 8 words has too many orders to try them all, hundreds of times.
    for (case, family) in families.filter(|family| sets(family).iter().all(|set| set.count_ones() <= 6)).enumerate() {
        let (n, sets, best) = (family.cube.n(), sets(&family), optimum(&family));
        let known = Rc::new(family);
        let weights = worst_by_trying(&known, "weights", |order, run| {
            let outputs: Vec<u64> = (0..order.len() as u32).map(|i| run.output(i).unwrap().word.0).collect();
            assert_eq!(outputs, minimax::weights(&sets, 1 << n, order));
        });
        assert!(weights <= sets.len().ilog2());
        assert_eq!(worst_by_trying(&known, "optimal", |_, _| {}), best, "{known:?}");
        for found in (case % 8 == 0)
            .then(|| Survey::of(&known.source, n, Some(&known), None, THOROUGH, &mut |_| {}).cases)
            .into_iter()
            .flatten()
        {
            assert!(found.exact);
            assert_eq!(
                found.mistakes,
                worst_by_trying(&known, GENERATORS[found.generator].name, |_, _| {}),
                "{known:?} {found:?}"
            );
        }
    }
}

#[test]
fn every_worst_case_opens_as_a_run_with_that_many_mistakes() {
    let check = |source: &str, survey: &Survey| {
        for case in &survey.cases {
            let link = run_link(&solve(source), survey, case);
            assert_eq!(summary(&link)["mistakes"], case.mistakes, "{link}");
        }
    };
    for (source, n) in [("conjunctions", 3), ("clauses", 3), ("monotone", 3), ("parities; x1", 4)] {
        let known = Rc::new(Family::parse(source, n).unwrap());
        let survey = Survey::of(source, n, Some(&known), None, THOROUGH, &mut |_| {});
        assert_eq!(survey.cases.len(), with_a_worst_case().count());
        check(source, &survey);
    }
    let sampled = Survey::of("monotone", 8, None, None, THOROUGH, &mut |_| {});
    assert!(
        sampled.cases.len() == with_a_worst_case().filter(|kind| kind.promise != Promise::Family).count()
            && sampled.cases.iter().all(|case| !case.exact)
    );
    check("monotone", &sampled);
}

#[test]
fn the_worst_run_of_optimal_is_its_own_even_after_a_long_search() {
    let family = Rc::new(Family::parse("clauses", 4).unwrap());
    let survey = Survey::of("clauses", 4, Some(&family), None, Limits { steps: 1000, ..THOROUGH }, &mut |_| {});
    let case = survey.cases.iter().find(|case| case.kind().name == "optimal").unwrap();
    let mut page = Page::open(&run_link(&solve("clauses"), &survey, case));
    page.command(Command::End);
    assert_eq!(page.key("generator"), "optimal");
    assert!(page.sentence().ends_with("The generator made 4 mistakes, against a bound of 4."), "{}", page.sentence());
}

#[test]
fn a_worst_case_that_is_cut_short_is_never_under_the_optimum() {
    let mut random = Random::new(17);
    let named = ["conjunctions", "parities", "monotone(1)", "trees(3)"].map(|source| Family::parse(source, 4).unwrap());
    let mut cut_short = 0;
    for family in named.into_iter().chain((0..20).map(|_| random_family(4, 12, &mut random))).map(Rc::new) {
        let survey = Survey::of(&family.source, 4, Some(&family), None, Limits { steps: 1, ..THOROUGH }, &mut |_| {});
        for case in &survey.cases {
            let link = run_link(&solve(&family.source), &survey, case);
            assert!(case.mistakes >= optimum(&family), "{link}");
            assert_eq!(summary(&link)["mistakes"], case.mistakes, "{link}");
            cut_short += usize::from(!case.exact);
        }
    }
    assert!(cut_short > 100, "{cut_short}");
}

#[test]
fn a_search_that_reaches_its_limit_says_so() {
    let sentence = |limits: Limits| {
        let family = Rc::new(Family::parse("clauses", 3).unwrap());
        let findings = Findings(vec![Some(Packed::new(&vec![Survey::of(
            "clauses",
            3,
            Some(&family),
            None,
            limits,
            &mut |_| {},
        )]))]);
        let scenario = prepared("#/solve?n=3&family=clauses&v=1");
        scenario.scene((&Display::default()).into(), &findings).figures().narration().plain()
    };
    assert!(sentence(Limits { optimum: 10, ..THOROUGH }).starts_with("The search has reached its limit."));
    assert!(sentence(Limits { steps: 1, ..THOROUGH }).contains("A ≥ marks a search that reached its limit."));
    assert!(!sentence(THOROUGH).contains("limit"));
}

#[test]
fn the_optimal_adversary_forces_the_optimum_from_anyone() {
    let mut random = Random::new(7);
    for _ in 0..200 {
        let family = Rc::new(random_family(3, 12, &mut random));
        let duel = Duel::play(&family, &mut Solver::new(u64::MAX), |_| Some(Word(random.up_to(7)))).unwrap();
        let named = &family.members[duel.member].words;
        let wrong = |i: &usize| !named.contains(duel.outputs[*i]) || duel.printed[..*i].contains(&duel.outputs[*i]);
        assert!(
            duel.over
                && named.list().len() == duel.printed.len()
                && duel.printed.iter().all(|&word| named.contains(word))
        );
        assert_eq!((0..duel.outputs.len()).filter(wrong).count() as u32, duel.forced[duel.forced.len() - 1]);
        assert!(duel.forced[0] >= optimum(&family) && duel.forced.is_sorted());
    }
}

#[test]
fn families_have_the_members_that_their_names_say() {
    let size = |source: &str, n| Family::parse(source, n).unwrap().members.len();
    assert_eq!(
        [
            size("monotone", 5),
            size("monotone(1)", 4),
            size("trees(8)", 3),
            size("trees(2)", 4),
            size("Odd Parities", 3)
        ],
        [7580, 16, 255, 9, 7]
    );
    assert_eq!(size("x1; X1 ; x1 and x1;; words(10; 11)", 2), 1);
    for source in ["conjunctions", "clauses", "parities", "odd-parities", "monotone(2)", "trees(4)"] {
        let (family, mut random) = (Family::parse(source, 4).unwrap(), Random::new(1));
        let find = |source: &str| family.find(&Language::parse(source, Some(4)).unwrap());
        family.members.iter().enumerate().for_each(|(place, member)| assert_eq!(find(&member.source), Some(place)));
        (0..50).for_each(|_| {
            assert!(
                find(&unseen::engine::language::Parts::new(source).unwrap().draw(family.cube, &mut random)).is_some()
            )
        });
    }
}

#[test]
fn solve_links() {
    let output = lines("#/solve?n=3&family=conjunctions&v=1", Options::default());
    assert_eq!(
        output[with_a_worst_case().count()..],
        [json!({"languages": 27, "optimum": 2, "vc": 3, "littlestone": 4, "halving": 4})]
    );
    for (query, message) in [
        ("family=monotone&n=6", "limited to 60,000 languages"),
        ("family=trees(30)&n=6", "limited to 60,000 languages"),
        ("family=clauses&n=7", "from 1 to 6"),
        ("family=conjuctions", "The families are"),
        ("family=clauses; x1 or", "At character 15"),
        ("family=trees(0)", "takes a number from 1"),
    ] {
        let refusal = refusal(&format!("#/solve?{query}&v=1"));
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn once_the_study_is_done_the_page_replies_by_itself_as_the_worker_would() {
    let mut page = Page::open("#/solve?n=4&family=clauses&view=duel&v=1");
    let duel = page.session().study().nth(1).unwrap();
    page.run(duel);
    for word in [6, 9, 3, 12] {
        page.send(crate::page::RoomEdit::input(unseen::rooms::solve::Edit::Pick(Word(word))));
        assert!(page.session().preparation().is_none() && page.problem().is_none(), "{word}");
    }
    assert_eq!(page.scene().narration(), scene(&page.link()).narration());
}

#[test]
fn a_loose_bound_never_draws_the_optimum_falling() {
    use unseen::{Bounds, rooms::solve::sweep};
    let survey = |(n, lower, upper)| Survey { n, bounds: Some(Bounds { lower, upper }), ..Survey::default() };
    let surveys = [(4, 4, 4), (5, 4, 7), (6, 3, 9), (7, 2, 2)].map(survey);
    assert_eq!(Vec::from_iter(sweep::series(&surveys, sweep::OPTIMUM).iter().map(|point| point.n)), [4, 5, 7]);
}
