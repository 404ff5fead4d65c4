//! Ways to build test cases.

use std::rc::Rc;

use proptest::test_runner::{Config, RngSeed};
use unseen::{
    Cube, Link, Matchup, Options, Run, Word,
    engine::random::Random,
    figure::Size,
    link::{Panel, View},
    rooms::{ROOMS, Scenario},
    scenario::{Findings, Scene},
};

pub const SIZE: Size = Size { width: 560.0, height: 340.0 };

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

pub fn joined(cube: Cube, words: &[u64], separator: &str) -> String {
    words.iter().map(|&word| cube.show(Word(word))).collect::<Vec<_>>().join(separator)
}

/// The link of every example of every room.
pub fn examples() -> impl Iterator<Item = String> {
    ROOMS.iter().flat_map(|room| room.examples.iter().map(|example| example.fragment(room.name)))
}

pub fn prepared(link: &str) -> Scenario {
    Link::parse(link).and_then(|link| link.prepare()).unwrap_or_else(|error| panic!("{link}: {error}"))
}

/// The link as the page writes it once it is open.
pub fn rewritten(link: &str) -> String {
    Link::to(&prepared(link), Link::parse(link).unwrap().display).fragment()
}

/// What a link shows before the worker has found anything.
pub fn scene(link: &str) -> Rc<dyn Scene> {
    let parsed = Link::parse(link).unwrap_or_else(|error| panic!("{link}: {error}"));
    let scenario = parsed.open().unwrap_or_else(|error| panic!("{link}: {error}"));
    scenario.scene((&parsed.display).into(), &Findings::default()).figures()
}

pub fn all_views(scene: &dyn Scene) -> Vec<View> {
    Panel::FIGURES.into_iter().flat_map(|panel| scene.views(panel)).collect()
}

pub fn generate(query: &str) -> Matchup {
    let Scenario::Generate(prepared) = prepared(&format!("#/generate?{query}&v=1")) else { unreachable!() };
    Matchup::clone(&prepared.ready.matchup)
}

pub fn finished(matchup: &Matchup) -> Run {
    let mut run = matchup.start().unwrap();
    run.advance_to(u32::MAX).unwrap();
    run
}

pub fn shuffle<T>(items: &mut [T], random: &mut Random) {
    for place in 0..items.len() {
        items.swap(place, place + random.up_to((items.len() - 1 - place) as u64) as usize);
    }
}

/// Calls `visit` with every order of `items[fixed..]`.
pub fn each_order(items: &mut [u64], fixed: usize, visit: &mut impl FnMut(&[u64])) {
    if fixed == items.len() {
        return visit(items);
    }
    for other in fixed..items.len() {
        items.swap(fixed, other);
        each_order(items, fixed + 1, visit);
        items.swap(fixed, other);
    }
}

/// Every non-empty set of words of length n.
pub fn all_languages(n: u32) -> impl Iterator<Item = Vec<u64>> {
    (1..1u64 << (1 << n)).map(move |set| (0..1 << n).filter(|word| set >> word & 1 == 1).collect())
}

/// What `unseen run` prints for a link.
pub fn lines(link: &str, options: Options) -> Vec<serde_json::Value> {
    let mut out = Vec::new();
    unseen::run(link, options, &mut out).unwrap_or_else(|error| panic!("{link}: {error}"));
    parse_lines(&out)
}

pub fn parse_lines(out: &[u8]) -> Vec<serde_json::Value> {
    str::from_utf8(out).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The last of them.
pub fn summary(link: &str) -> serde_json::Value {
    lines(link, Options { summary: true, moments: None }).remove(0)
}

/// Why a link does not open.
pub fn refusal(link: &str) -> String {
    Link::parse(link).and_then(|link| link.prepare()).map(drop).expect_err(link).to_string()
}
