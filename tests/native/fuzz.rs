//! No input breaks it: links are mutated at random, and whatever opens is replayed, drawn and written again.
//! UNSEEN_FUZZ=100000 runs that many, for a longer hunt. A finding goes into `FINDINGS`.

use unseen::{
    Link, Options,
    engine::{
        language::{Language, SYNTAX_CARD},
        random::Random,
    },
    figure::{Focus, Size},
    lists::{List, Request, Wanted},
    rooms::{Scenario, lesson::COURSES},
    scenario::{Findings, JsonLines, Timer},
};

use crate::support::{all_views, examples};

const FINDINGS: &[&str] =
    &["#/generate?n=4&language=x1&role=generator&outputs=0000&at=0&v=1", "#/limit?collection=multiples(0)&v=1"];

const PIECES: &[&str] = &[
    "0",
    "1",
    "2",
    "7",
    "64",
    "65",
    "999999",
    "4294967295",
    "18446744073709551616",
    "-1",
    "0.5",
    "1/3",
    "i",
    "x1",
    "x64",
    "a3",
    "e0",
    "e1z3",
    "r",
    "(",
    ")",
    "{",
    "}",
    ",",
    ";",
    ".",
    " ",
    "%2B",
    "%3D",
    "%26",
    "%FF",
    "%00",
    "é",
    "₁",
    "∧",
    "\\",
    "$",
    "not ",
    " and ",
    " or ",
    " xor ",
    "true",
    "false",
    "all",
    "if x2 then ",
    " else ",
    " -> ",
    "<->",
    "...",
    " or ... or ",
    "^",
    "'",
    "*",
    "-",
    ">",
    "p",
    "\n",
    "\nc ",
    "Par[",
    "exactly(",
    "words(",
    "atleast(",
    "from(",
    "monotone(",
    "point(",
    "&n=1",
    "&n=6",
    "&n=64",
    "&at=0",
    "&at=1",
    "&at=7",
    "&goal=2",
    "&role=generator",
    "&outputs=0000",
    "&hide=output",
    "&hide=language.verdict",
    "&versus=random.affine",
    "&adversary=spiteful",
    "&adversary=worst",
    "&adversary=random",
    "&generator=weights",
    "&generator=optimal",
    "&generator=parity",
    "&family=parities",
    "&words=a1",
    "&sample=9.1",
    "&rounds=1",
    "&target=2",
    "&window=1",
    "&task=generate",
    "&zeros=1",
    "&moves=r",
];

fn cases(usual: usize) -> usize {
    std::env::var("UNSEEN_FUZZ").map_or(usual, |cases| cases.parse().unwrap())
}

fn mutated(text: &str, random: &mut Random) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..=random.up_to(5) / 3 {
        let piece = PIECES[random.up_to(PIECES.len() as u64 - 1) as usize];
        // Mostly in a value, since a damaged key is refused at once.
        let values: Vec<usize> = (0..characters.len())
            .filter(|&at| !characters[at].is_ascii_alphabetic())
            .chain([characters.len()])
            .collect();
        let start = if piece.starts_with('&') {
            characters.len()
        } else {
            values[random.up_to(values.len() as u64 - 1) as usize]
        };
        let end = characters.len().min(start + [0, 1, 1, 4][random.up_to(3) as usize]);
        characters.splice(start..end, piece.chars().take(if random.up_to(4) == 0 && start < end { 0 } else { 99 }));
    }
    characters.into_iter().collect()
}

/// Returns whether it opened.
fn exercise(text: &str) -> bool {
    let (link, scenario) = match Link::parse(text).and_then(|link| Ok((link.clone(), link.prepare()?))) {
        Ok(opened) => opened,
        Err(error) => {
            assert!(!error.message.is_empty());
            return false;
        }
    };
    assert_eq!(Link::parse(&link.fragment()).as_ref().map(Link::fragment), Ok(link.fragment()));
    for moment in [0, scenario.at(), scenario.moments().last] {
        let mut scenario = scenario.clone();
        scenario.seek(moment.min(300));
        if scenario.reach(Timer::ENDLESS).is_err() {
            continue;
        }
        let scene = scenario.scene((&link.display).into(), &Findings::default()).figures();
        scene.narration();
        scene.timeline();
        for view in all_views(&*scene) {
            scene.note(view, 40);
            scene.draw(view, Size { width: 400.0, height: 300.0 }, &Focus::default());
        }
    }
    let quick = match &scenario {
        Scenario::Solve(solve) => solve.spec.cube.n() < 3,
        Scenario::Agnostic(agnostic) => {
            agnostic.ready.experiment.trials <= 100 && agnostic.ready.experiment.sizes.iter().all(|&n| n <= 100)
        }
        _ => true,
    };
    if quick {
        let _ = scenario.report(Options { summary: false, moments: Some(300) }, &mut JsonLines(std::io::sink()));
    }
    true
}

#[test]
fn mutated_links_open_or_are_refused() {
    let slides = COURSES
        .iter()
        .flat_map(|course| course.slides)
        .map(|slide| slide.links[0].to_string())
        .filter(|link| !link.is_empty());
    let seed = |text: String| {
        let (room, mut query) = Link::keys(&text).unwrap();
        [("trials", "20"), ("sizes", "1.2.9")]
            .into_iter()
            .filter(|_| room.name == "agnostic")
            .for_each(|(key, value)| query.put(key, value));
        let plain = query
            .keys()
            .map(|key| format!("{key}={}", query.get(key).unwrap().replace('+', "%2B").replace('&', "%26")));
        (room.name, plain.collect::<Vec<_>>().join("&"))
    };
    let seeds: Vec<_> = examples().chain(slides).map(seed).filter(|seed| !seed.1.contains("n=20")).collect();
    let mut random = Random::new(12);
    let cases = cases(2500);
    let links =
        seeds.iter().cycle().take(cases).map(|(room, query)| format!("#/{room}?{}&v=1", mutated(query, &mut random)));
    let (mut opened, mut broken) = (0, Vec::new());
    for link in FINDINGS.iter().map(|link| link.to_string()).chain(links) {
        match std::panic::catch_unwind(|| exercise(&link)) {
            Ok(did) => opened += usize::from(did),
            Err(_) => broken.push(link),
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
    assert!(opened > cases / 20, "only {opened} opened");
}

#[test]
fn a_mutated_formula_is_read_or_refused_and_every_offer_is_read() {
    let others = ["c a\np cnf 4 2\n1 -2 0\n3 4 0\n%\n0", "p and q -> r", "x1x2 + x3 = 1", "x1^1 and x2^0", "x0 ^ x1"];
    let seeds = SYNTAX_CARD.iter().flat_map(|row| row.1).chain(&others);
    let mut random = Random::new(14);
    let mut offers = 0;
    for seed in seeds.cycle().take(cases(20_000)) {
        let source = mutated(&mutated(seed, &mut random), &mut random).replace("%2B", "+").replace("%3D", "=");
        let n = [None, Some(4), Some(7)][random.up_to(2) as usize];
        match std::panic::catch_unwind(|| Language::parse(&source, n).map(drop)).expect(&source) {
            Ok(()) => {}
            Err(error) => {
                assert!(error.place.is_none_or(|place| source.get(place).is_some()), "{source:?}");
                for offer in error.readings {
                    assert!(Language::parse(&offer, error.length.or(n)).is_ok(), "{source:?} offers {offer:?}");
                    offers += 1;
                }
            }
        }
    }
    assert!(offers > 100, "only {offers} offers");
}

#[test]
fn mutated_lists_are_read_or_refused() {
    let mut random = Random::new(13);
    for text in [
        "word\r\n\"0101\";1100\n",
        "0,1\n1,1",
        "value,count\n3,2\n1200,1",
        "id,word,note\n1,1.0e0,a",
        "3:2, 5:1",
        "[[0,1],\n[1,1]]",
        r#"{"a":[{"value":1}]}"#,
        r#"{"1":2,"3":4}"#,
    ]
    .iter()
    .cycle()
    .take(12_000)
    {
        let text = mutated(text, &mut random);
        for wanted in [Wanted::Words(4), Wanted::Numbers] {
            match Request::new(&text, wanted).read().and_then(|reading| reading.list) {
                Ok(List::Words(cube, words)) => assert!(words.iter().all(|&word| word <= cube.top()), "{text:?}"),
                Ok(List::Numbers(counts)) => assert!(counts[0].0 > 0, "{text:?}"),
                Err(error) => assert!(!error.to_string().is_empty(), "{text:?}"),
            }
        }
    }
}

#[test]
fn a_family_cannot_repeat_a_large_name_without_end() {
    let error = unseen::engine::language::Family::parse(&["conjunctions"; 500].join(";"), 10).unwrap_err();
    assert!(error.message.contains("8 of them names"));
}
