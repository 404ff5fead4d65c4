use serde_json::json;
use unseen::{
    Options,
    engine::{
        countable::{Collection, Set},
        random::Random,
    },
    rooms::Scenario,
};

use crate::{
    oracle::limit::{self as oracle, Table, UNIVERSE},
    support::*,
};

/// A set's text with its table. Periods divide 60, and thresholds are below 40.
pub fn random_set(depth: u32, random: &mut Random) -> (String, Table) {
    let table = |has: &dyn Fn(usize) -> bool| (0..UNIVERSE).map(|x| x > 0 && has(x)).collect::<Table>();
    let [modulus, a, b] = [6, 20, 39].map(|most| 1 + random.up_to(most - 1) as usize);
    let kind = random.up_to(if depth == 0 { 4 } else { 10 });
    let mut part = || random_set(depth.saturating_sub(1), random);
    match kind {
        0 => (format!("multiples({modulus})"), table(&|x| x % modulus == 0)),
        1 => (format!("mod({modulus}, {a})"), table(&|x| x % modulus == a % modulus)),
        2 => (format!("from({a})"), table(&|x| x >= a)),
        3 => (format!("range({a}, {b})"), table(&|x| (a..=b).contains(&x))),
        4 => (format!("{{{b}, {a}, {modulus}}}"), table(&|x| [a, b, modulus].contains(&x))),
        5 => [part()].map(|(text, inner)| (format!("not ({text})"), table(&|x| !inner[x])))[0].clone(),
        _ => {
            let ((left, p), (right, q), or) = (part(), part(), kind > 7);
            (
                format!("({left}) {} ({right})", if or { "or" } else { "and" }),
                table(&|x| if or { p[x] || q[x] } else { p[x] && q[x] }),
            )
        }
    }
}

fn set(text: &str) -> Set {
    Collection::parse(text).unwrap().first(1).unwrap().remove(0)
}

#[test]
fn sets_agree_with_their_tables() {
    let mut random = Random::new(9);
    for _ in 0..1500 {
        let [(a, p), (b, q)] = [0; 2].map(|_| random_set(3, &mut random));
        let (first, second) = (set(&a), set(&b));
        let listed: Vec<u64> = first.elements().take_while(|&x| x < UNIVERSE as u64).collect();
        assert_eq!(listed, (1..UNIVERSE as u64).filter(|&x| p[x as usize]).collect::<Vec<_>>(), "{a}");
        assert!((1..UNIVERSE).all(|x| first.contains(x as u64) == p[x]));
        assert!(
            first.listed().into_iter().eq(first.elements().take_while(|&x| x <= first.threshold() + first.period()))
        );
        assert_eq!(first.is_infinite(), p[500..].contains(&true));
        assert_eq!(
            first.first_outside(&second, &mut 0),
            (1..UNIVERSE).find(|&x| p[x] && !q[x]).map(|x| x as u64),
            "{a} in {b}"
        );
    }
}

#[test]
fn inclusion_is_decided_where_the_common_period_is_vast() {
    assert!(set("multiples(2) and not multiples(499979)").is_subset(&set("multiples(2) or multiples(499973)")));
    assert_eq!(set("multiples(999983)").first_outside(&set("not multiples(999979)"), &mut 0), Some(999_983 * 999_979));
}

#[test]
fn the_three_algorithms_agree_with_their_definitions_and_weights_keeps_its_bound() {
    let mut random = Random::new(10);
    for case in 0..150 {
        let count = 1 + random.up_to(11) as usize;
        let infinite = std::iter::repeat_with(|| random_set(2, &mut random))
            .filter(|set| set.1[500..].iter().filter(|&&has| has).count() > 30);
        let (texts, tables): (Vec<String>, Vec<Table>) = infinite.take(count).unzip();
        let (target, adversary) = (1 + case % count, ["increasing", "random", "intersection"][case % 3]);
        let link = format!(
            "#/limit?collection={}&target={target}&adversary={adversary}&seed={case}&rounds=12&v=1",
            texts.join(";")
        );
        let mut output = lines(&link, Options::default());
        let (last, number) = (output.pop().unwrap(), |value: &serde_json::Value| value.as_u64().unwrap());
        let printed: Vec<u64> = output.iter().map(|line| number(&line["printed"])).collect();
        assert!(printed.iter().enumerate().all(|(i, &x)| tables[target - 1][x as usize] && !printed[..i].contains(&x)));
        let found: Vec<_> = output
            .iter()
            .map(|line| (number(&line["guess"]), number(&line["km"]["output"]), number(&line["weights"]["output"])))
            .collect();
        assert_eq!(found, oracle::play(&tables, &printed), "{link}");
        let mistakes = found.iter().filter(|round| !tables[target - 1][round.2 as usize]).count();
        assert_eq!(last["weights"]["mistakes"], mistakes);
        assert!(mistakes as f64 <= 3.0 * (target as f64).log2() + 0.7181);
    }
}

#[test]
fn the_known_games() {
    let output = lines("#/limit?collection=multiples%28i%29&target=6&v=1", Options::default());
    assert_eq!((&output[0]["km"], &output[0]["printed"]), (&json!({"output": 1, "mistake": true}), &json!(6)));
    assert_eq!((output.len(), &output[50]["km"]), (51, &json!({"mistakes": 5, "last": 5})));
    for target in 1..=64 {
        let last = lines(
            &format!("#/limit?collection=multiples(i)&target={target}&adversary=intersection&rounds=30&v=1"),
            Options::default(),
        )
        .pop()
        .unwrap();
        assert!(
            last["weights"]["bound"]
                .as_u64()
                .is_none_or(|bound| last["weights"]["mistakes"].as_u64().unwrap() <= bound)
        );
    }
    let Scenario::Limit(unfair) = prepared("#/limit?example=unfair&v=1") else { panic!() };
    assert_eq!(unfair.ready.stream.skipped, Some(3));
}

#[test]
fn a_plus_that_arrived_as_a_space_is_still_a_plus() {
    let run = |collection: &str| lines(&format!("#/limit?collection={collection}&target=3&v=1"), Options::default());
    assert_eq!(run("from(2i+1)"), run("From( 2*I %2B 1 )"));
    assert_eq!(run("from(2i+1)")[0]["printed"], 7);
}

#[test]
fn bad_input_is_refused_with_the_reason() {
    for (query, message) in [
        ("collection=multiples(i)&target=6&words=6.7", "7 is outside the target"),
        ("collection=multiples(i)&target=6&words=a2.6", "6 was already printed, in round 1"),
        ("collection=all;range(1,5)", "Language 2 is finite"),
        ("collection=all;evens", "At character 5: Expected a set"),
        ("collection=from(i);all", "Only a collection's last entry can use i"),
        ("collection=multiples(i-1)", "At i = 1: A modulus is at least 1"),
        ("collection=multiples(1000001)", "period is limited to 1,000,000"),
        ("collection=multiples(1009) or multiples(1013)", "period is limited"),
        ("collection=all&target=2", "from 1 to 1"),
        ("collection=all&rounds=2001", "from 1 to 2,000"),
        ("collection=multiples(2) or multiples(400000) or from(i)&rounds=2000", "past the limit"),
    ] {
        let refusal = refusal(&format!("#/limit?{query}&v=1"));
        assert!(refusal.contains(message), "{query}: {refusal}");
    }
}

#[test]
fn weights_plays_on_however_large_the_numbers_get() {
    let output = lines("#/limit?collection=multiples(5000)&v=1", Options::default());
    assert_eq!(output[49]["weights"], json!({"output": 250_000, "mistake": false}));
    assert_eq!(output[50]["weights"], json!({"mistakes": 0, "last": null, "bound": 0}));
    // The first common number is the heaviest, far past the first of either language.
    let output = lines("#/limit?collection=multiples(1009);multiples(1013)&target=2&v=1", Options::default());
    assert_eq!(output[0]["weights"]["output"], 1009 * 1013);
    let by_hand = lines("#/limit?collection=multiples(i)&target=6&words=600000000000&v=1", Options::default());
    assert_eq!(by_hand[50]["weights"]["bound"], 8);
}
