//! Ways to build test cases.

use proptest::test_runner::{Config, RngSeed};
use unseen::{
    engine::{
        cube::{Cube, Word},
        generation::Run,
        random::Random,
    },
    report::{Options, json_lines},
    scenario::{Generate, Link},
};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

pub fn joined(cube: Cube, words: &[u64], separator: &str) -> String {
    words.iter().map(|&word| cube.show(Word(word))).collect::<Vec<_>>().join(separator)
}

pub fn generate(query: &str) -> Generate {
    Generate::parse(query).unwrap_or_else(|error| panic!("{query}: {error}"))
}

pub fn finished(scenario: &Generate) -> Run {
    let mut run = scenario.start();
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
    lines_of(&Link::parse(link).unwrap_or_else(|error| panic!("{link}: {error}")), options)
}

pub fn lines_of(link: &Link, options: Options) -> Vec<serde_json::Value> {
    let mut out = Vec::new();
    json_lines(&link.scenario, options, &mut out).unwrap();
    String::from_utf8(out).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn refusal(link: &str) -> String {
    Link::parse(link).expect_err(link).to_string()
}
