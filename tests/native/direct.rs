//! Maxterms, equations and trees that are held as they are written, because their diagrams would be too large.

use proptest::prelude::*;
use unseen::{
    Link, Options,
    engine::{
        Effort,
        cube::{Cube, Word},
        language::{Language, Walk},
        random::Random,
    },
    link::Panel,
    rooms::generate::views,
    scenario::{Command, Findings},
    state::Input,
};

use crate::{
    languages::*,
    page::{Page, SLOW},
    support::*,
};

fn variable(n: u32, random: &mut Random) -> String {
    format!("x{}", 1 + random.up_to(u64::from(n) - 1))
}

fn clauses(count: usize, width: u64, n: u32, random: &mut Random) -> String {
    let clause = |_| format!("({})", Vec::from_iter((0..width).map(|_| variable(n, random))).join(" or "));
    Vec::from_iter((0..count).map(clause)).join(" and ")
}

fn maxterms(count: usize, n: u32, random: &mut Random) -> String {
    let words = Vec::from_iter((0..count).map(|_| random.up_to(Cube::new(n).top().0 - 1)));
    format!("maxterms({})", joined(Cube::new(n), &words, ","))
}

fn tree(depth: u32, n: u32, random: &mut Random) -> String {
    if depth == 0 {
        return (random.bits() & 1).to_string();
    }
    format!("(if {} then {} else {})", variable(n, random), tree(depth - 1, n, random), tree(depth - 1, n, random))
}

fn link(n: u32, source: &str, rest: &str) -> String {
    format!("#/generate?n={n}&language={}{rest}&v=1", source.replace('=', "%3D"))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn each_form_describes_the_words_of_its_diagram(n in 1..=8u32, kind in 0..4, size in 1..7usize, seed: u64) {
        let random = &mut Random::new(seed);
        let source = match kind {
            0 => clauses(2 * size, 1 + random.up_to(3), n, random),
            1 => maxterms(size, n, random),
            2 => equations(size, n, random),
            _ => tree(size as u32, n, random),
        };
        let words = Language::parse(&source, Some(n)).ok().map(|language| language.words().map(|word| word.0).collect());
        for storage in [|cube| cube, Cube::hashed] {
            match (Language::directly(&source, Some(n), storage), &words) {
                (Some(language), Some(words)) => assert_describes(&language, words),
                (language, words) => prop_assert!(language.is_none() && words.is_none(), "{source}"),
            }
        }
    }
}

/// Released links had a diagram, so this is also what keeps their runs.
#[test]
fn on_long_words_each_form_agrees_with_its_diagram() {
    let random = &mut Random::new(4);
    let mut cases = vec![(64, maxterms(24, 64, random)), (64, tree(4, 64, random)), (40, clauses(30, 3, 40, random))];
    cases.extend([(64, 3), (64, 12), (64, 50), (40, 10), (24, 5), (22, 1)].map(|(n, k)| (n, equations(k, n, random))));
    cases.push((30, "x1 xor x2 = 1 and x3 = 0 and x9 xor x20 xor x30 = 0 and x29 = 1".into()));
    for (n, source) in cases {
        let direct = Language::directly(&source, Some(n), Cube::hashed).unwrap();
        let diagram = direct.as_diagram().unwrap();
        assert_eq!(direct.count(), diagram.count(), "{source}");
        assert_eq!(direct.layer_sizes(), diagram.layer_sizes(), "{source}");
        assert!(direct.offers(Walk::TopDown), "{source}");
        for walk in WALKS.into_iter().filter(|&walk| direct.offers(walk)) {
            assert_eq!(walked(&direct, walk, 3000), walked(&diagram, walk, 3000), "{source}: {walk:?}");
        }
    }
}

/// Clauses of nearby variables, and one of all of them. Only a diagram can count it, and that takes a second.
fn banded() -> String {
    let random = &mut Random::new(8);
    let clause = |index: u64| {
        let near = |_| format!("x{}", 1 + index % 41 + random.up_to(23));
        format!("({})", Vec::from_iter((0..4).map(near)).join(" or "))
    };
    format!("{} and (x1 or x9 or x17 or x25 or x33 or x41 or x64)", Vec::from_iter((0..300).map(clause)).join(" and "))
}

fn note(page: &Page) -> String {
    page.scene().note(page.scene().views(Panel::Main)[0], 200)
}

/// The count sets the bound, which is part of a link's run.
#[test]
fn a_count_that_takes_long_comes_after_the_first_moment() {
    let link = link(64, &banded(), "&at=3");
    let mut page = Page::open(&link);
    assert!(note(&page).contains("not counted yet"), "{}", note(&page));
    page.command(Command::Shift(2));
    page.command(Command::Type("language".into(), "x1 or".into()));
    page.command(Command::Try);
    let before = (page.link(), page.sentence(), page.desk().drafts, page.problem().unwrap(), page.desk().undo);

    page.study();
    page.settle();
    assert_eq!(before, (page.link(), page.sentence(), page.desk().drafts, page.problem().unwrap(), page.desk().undo));
    let exported = Link::parse(&page.link()).unwrap().open().unwrap();
    let exported = exported.scene(page.session().display().into(), &Findings::default()).figures();
    assert_eq!(note(&page), exported.note(exported.views(Panel::Main)[0], 200));

    let language = Language::parse(&banded(), Some(64)).unwrap();
    let bound = language.classes().maxterms.unwrap() * u64::from(language.count().unwrap().ilog2() + 1);
    assert!(page.scene().note(views::MISTAKES, 80).replace(',', "").ends_with(&format!("at most {bound}")));
    assert_eq!(lines(&link, Options { summary: true, moments: Some(5) })[0]["bound"], bound);
}

#[test]
fn a_count_that_comes_on_the_way_to_a_moment_is_kept() {
    let mut page = Page::open_with(SLOW, &link(64, &banded(), ""));
    let job = page.session().study().next().unwrap();
    page.send(Input::Command(Command::Seek(5000)));
    assert!(page.session().needs_time());
    page.run(job);
    page.settle();
    assert_eq!(page.desk().at, 5000);
    assert!(note(&page).contains(" words"), "{}", note(&page));
    assert!(page.session().study().next().is_none());
}

#[test]
fn layers_that_only_a_diagram_can_count_come_after_the_first_moment() {
    let equation = |i| format!("x{} xor x{} xor x{} = 1", i, i + 7, i + 12);
    let source = Vec::from_iter((1..=30).map(equation)).join(" and ");
    let mut page = Page::open(&link(64, &source, "&generator=affine&adversary=random"));
    let has_bars = |page: &Page| page.everything().iter().any(|line| line.contains(">in L<"));
    assert!(!has_bars(&page));
    page.study();
    page.settle();
    assert!(has_bars(&page));
}

#[test]
fn a_small_language_that_is_not_counted_yet_has_its_worst_order_and_its_end() {
    // At most one 0, in so many clauses that counting is put off.
    let mut pairs = Vec::from_iter((1..=63).flat_map(|i| (1..i).map(move |j| format!("(x{i}|x{j})"))));
    let random = &mut Random::new(10);
    pairs.sort_by_cached_key(|_| random.bits());
    let source = pairs.join("and");
    let language = Language::attempt(&source, Some(63), Effort::Full).unwrap().unwrap();
    assert_eq!(language.count(), None);

    let words = Vec::from_iter(language.words().map(|word| language.cube().show(word)));
    let game = Page::open(&link(63, &source, &format!("&role=generator&outputs={}", words.join("."))));
    assert!(!game.session().has_secrets());
    for adversary in ["top-down", "worst"] {
        let options = Options { summary: false, moments: Some(100) };
        let played =
            |source| lines(&link(63, source, &format!("&generator=conjunction&adversary={adversary}")), options);
        assert_eq!(played(&source), played("atleast(62)"));
    }
}

#[test]
fn a_wide_diagram_within_the_limit_is_built() {
    let crossed = Vec::from_iter((1..=16).map(|i| format!("(x{i} or x{})", 49 + i % 16))).join(" and ");
    for source in [crossed, maxterms(36, 64, &mut Random::new(9))] {
        let direct = Language::directly(&source, Some(64), Cube::hashed).unwrap();
        assert_eq!(direct.as_diagram().unwrap().count(), direct.count());
    }
}

#[test]
fn the_classes_of_the_theorems_are_played_at_length_64() {
    let random = &mut Random::new(5);
    let crossed = Vec::from_iter((1..=32).map(|i| format!("(x{i} or x{})", i + 32))).join(" and ");
    let monotone = [maxterms(60, 64, random), maxterms(1000, 64, random), clauses(200, 3, 64, random), crossed];
    let mut cases = Vec::from_iter(monotone.map(|source| (source, "monotone", ["dictionary", "top-down"])));
    cases.extend([17, 30, 40].map(|count| (equations(count, 64, random), "affine", ["dictionary", "random"])));
    cases.push((tree(9, 64, random), "monotone", ["dictionary", "top-down"]));
    for (source, generator, adversaries) in cases {
        let language = Language::attempt(&source, Some(64), Effort::Full).unwrap().unwrap();
        for adversary in adversaries {
            let link = link(64, &source, &format!("&generator={generator}&adversary={adversary}"));
            let rows = lines(&link, Options { summary: false, moments: Some(200) });
            let mut printed = Vec::from_iter(rows[1..=200].iter().map(|row| row["printed"].as_str().unwrap()));
            assert!(printed.iter().all(|word| language.contains(Word(u64::from_str_radix(word, 2).unwrap()))));
            printed.sort_unstable();
            printed.dedup();
            assert_eq!(printed.len(), 200, "{adversary}");
        }
    }
}

#[test]
fn a_class_is_known_in_its_other_spellings() {
    for spelling in [
        "(xA = 1 or xB != 0)",
        "xA + 2xB >= 1",
        "not Conj[(A,0),(B,0)]",
        "not (xA' xB' or false)",
        "(not xA -> xB)",
        "atleast(1, xA, xB)",
    ] {
        let pair = |i: u32| spelling.replace('A', &i.to_string()).replace('B', &(i + 32).to_string());
        let source = Vec::from_iter((1..=32).map(pair)).join(" and ");
        let language = Language::attempt(&source, None, Effort::Brief).unwrap().expect(spelling);
        assert_eq!(language.count(), Some(3u128.pow(32)), "{spelling}");
    }
    let random = &mut Random::new(11);
    let plain = tree(9, 64, random);
    let [plain, spelt] = [plain.replace("if ", "if not "), plain.replace(" then", " = 0 then")]
        .map(|source| Language::attempt(&source, Some(64), Effort::Brief).unwrap().unwrap());
    assert_eq!(plain.layer_sizes(), spelt.layer_sizes());

    let empty = format!("{} and maxterms({})", maxterms(1000, 64, random), "1".repeat(64));
    assert!(Language::attempt(&empty, None, Effort::Brief).unwrap_err().message.contains("empty"));
}

#[test]
fn a_language_that_cannot_be_counted_says_so_and_has_the_weaker_bound() {
    let matchup = generate(&format!("n=64&language={}", maxterms(1000, 64, &mut Random::new(6))));
    assert_eq!(matchup.language.count(), None);
    let link = link(64, matchup.language.source(), "");
    assert_eq!(lines(&link, Options { summary: true, moments: Some(5) })[0]["bound"], 1000 * 65);
    let error = unseen::run(&link, Options { summary: true, moments: None }, &mut Vec::new()).unwrap_err();
    assert!(error.to_string().contains("too hard to count"), "{error}");

    let mut page = Page::open(&link);
    page.study();
    page.settle();
    assert!(note(&page).contains("too hard to count"), "{}", note(&page));
    assert!(page.scene().note(views::MISTAKES, 80).ends_with("at most 65,000"));
}

#[test]
fn an_adversary_that_cannot_print_a_language_offers_those_that_can() {
    let random = &mut Random::new(7);
    for (source, adversary, offers) in [
        (equations(32, 64, random), "top-down", &["dictionary", "random"][..]),
        (maxterms(200, 64, random), "random", &["top-down", "dictionary", "spiteful"]),
    ] {
        let link = |adversary| link(64, &source, &format!("&adversary={adversary}"));
        let error = Link::parse(&link(adversary)).unwrap().prepare().map(drop).unwrap_err().to_string();
        assert!(error.contains("cannot print"), "{error}");
        for offer in offers {
            assert!(error.contains(&format!("“{offer}”")), "{error}");
            assert_eq!(lines(&link(offer), Options { summary: false, moments: Some(9) }).len(), 11);
        }
    }
}
