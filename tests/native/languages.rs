//! A compiled language against its list of words.

use proptest::prelude::*;
use unseen::engine::{
    cube::{Cube, Word},
    language::{Class, Language, Walk, Witness},
    random::Random,
};

use crate::{oracle::languages::*, support::*};

pub const WALKS: [Walk; 5] = [Walk::Dictionary, Walk::Ranks, Walk::TopDown, Walk::TopDownBackwards, Walk::BottomUp];

/// Its first words, if it is offered.
pub fn walked(language: &Language, walk: Walk, count: usize) -> Option<Vec<u64>> {
    let mut cursor = language.walk(walk)?;
    Some(std::iter::from_fn(|| cursor.next(language)).take(count).map(|word| word.0).collect())
}

pub fn assert_describes(language: &Language, words: &Words) {
    let n = language.cube().n();
    assert_eq!(language.count(), Some(words.len() as u128));
    for walk in WALKS.into_iter().filter(|&walk| language.offers(walk)) {
        assert_eq!(walked(language, walk, usize::MAX), Some(sorted(words, walk)), "{language:?}: {walk:?}");
    }
    if language.offers(Walk::Ranks) {
        assert!(words.iter().enumerate().all(|(rank, &word)| language.nth(rank as u64) == Word(word)));
    }
    assert_eq!(language.words().map(|word| word.0).collect::<Vec<_>>(), Vec::from_iter(words.iter().copied()));
    assert!(cube(n).all(|word| language.contains(Word(word)) == words.contains(&word)));
    let layer = |ones| words.iter().filter(|word| word.count_ones() == ones).count() as u64;
    assert_eq!(language.layer_sizes(), (0..=n).map(layer).collect::<Vec<_>>());

    let (classes, log) = (language.classes(), words.len().ilog2());
    assert_eq!(classes.literals.ok(), (subcube(n, words) == *words).then_some(n - log));
    assert_eq!(classes.linear.ok(), (span(words.iter().copied()) == *words).then_some(log));
    assert_eq!(classes.affine.ok(), (affine_span(words) == *words).then_some(log));
    assert_eq!(classes.maxterms.ok(), (up_closure(n, words) == *words).then(|| maximal_outside(n, words).len() as u64));
    for class in [Class::Conjunction, Class::Linear, Class::Affine, Class::Monotone] {
        let inside = |word: Word| words.contains(&word.0);
        let holds = match classes.witness(class) {
            None => true,
            Some(Witness::Gap(word)) => subcube(n, words).contains(&word.0) && !inside(word),
            Some(Witness::NoZero) => !inside(Word(0)),
            Some(Witness::Pair([a, b])) => class == Class::Linear && inside(a) && inside(b) && !inside(Word(a.0 ^ b.0)),
            Some(Witness::Sum([a, b, c])) => [a, b, c].into_iter().all(inside) && !inside(Word(a.0 ^ b.0 ^ c.0)),
            Some(Witness::Above { inside: low, outside }) => inside(low) && !inside(outside) && low.is_below(outside),
        };
        assert!(holds, "{language:?}: {classes:?}");
    }
}

#[test]
fn every_language_up_to_length_4() {
    for n in 1..=4 {
        for words in all_languages(n) {
            let language = Language::parse(&format!("words({})", joined(Cube::new(n), &words, ",")), None).unwrap();
            assert_describes(&language, &words.into_iter().collect());
        }
    }
}

const N: u32 = 7;

/// A formula with its truth table, one bit a word.
fn formula() -> impl Strategy<Value = (String, u128)> {
    let table = |holds: &dyn Fn(u64) -> bool| cube(N).map(|word| u128::from(holds(word)) << word).sum::<u128>();
    let list = || prop::collection::vec(cube(N), 0..6);
    let text = |name: &str, words: &[u64]| format!("{name}({})", joined(Cube::new(N), words, ", "));
    let leaf = prop_oneof![
        8 => (1..=N).prop_map(move |i| (format!("x{i}"), table(&|word| word >> (N - i) & 1 == 1))),
        1 => any::<bool>().prop_map(move |value| (value.to_string(), table(&|_| value))),
        1 => (0..N + 2).prop_map(move |k| (format!("atleast({k})"), table(&|word| word.count_ones() >= k))),
        1 => (0..5u32).prop_map(move |k| {
            (format!("atleast({k}, x6, not x1, x3)"), table(&|word| ((word ^ 0b1000000) & 0b1010010).count_ones() >= k))
        }),
        1 => (0..N + 2).prop_map(move |k| (format!("atmost({k})"), table(&|word| word.count_ones() <= k))),
        1 => (0..5u32).prop_map(move |k| {
            (format!("exactly({k}, x2, ..., x5)"), table(&|word| (word & 0b0111100).count_ones() == k))
        }),
        1 => Just(("majority(x1, ..., x4)".into(), table(&|word| (word >> 3).count_ones() > 2))),
        1 => Just(("Par[1,2,4]".into(), table(&|word| (word & 0b1101000).count_ones() % 2 == 0))),
        3 => (prop::collection::vec((-9..10i64, 1..=N, any::<bool>()), 1..8), 0..6usize, 2..12i64).prop_map(move |(terms, sign, bound)| {
            let term = |&(weight, i, value): &(i64, u32, bool)| format!("{weight:+}x{i}{}", if value { "" } else { "'" });
            let text = format!("{} + 1 {} {bound}", terms.iter().map(term).collect::<String>(), ["<", "<=", "=", "!=", ">=", ">"][sign]);
            let sum = |word: u64| terms.iter().filter(|(_, i, value)| (word >> (N - i) & 1 == 1) == *value).map(|term| term.0).sum::<i64>() + 1;
            (text, table(&|word| [i64::lt, i64::le, i64::eq, i64::ne, i64::ge, i64::gt][sign](&sum(word), &bound)))
        }),
        1 => list().prop_map(move |ws| (text("maxterms", &ws), table(&|word| !ws.iter().any(|&w| below(word, w))))),
        1 => list().prop_map(move |ws| (text("minterms", &ws), table(&|word| ws.iter().any(|&w| below(w, word))))),
    ];
    leaf.prop_recursive(4, 30, 3, |inner| {
        (0..10, inner.clone(), inner.clone(), inner).prop_map(|(kind, (a, p), (b, q), (c, r))| match kind {
            0 => (format!("not ({a})"), !p),
            1 => (format!("({a}) and ({b})"), p & q),
            2 => (format!("({a}) or ({b}) and ({c})"), p | q & r),
            3 => (format!("({a}) xor ({b}) xor ({c})"), p ^ q ^ r),
            4 => (format!("({a}) xor ({b}) = 0 and ({c}) != ({b})"), !(p ^ q) & (r ^ q)),
            5 => (format!("({a}) or ({b})"), p | q),
            6 => (format!("({a}) or ({b}) -> ({c}) -> ({a})"), !(p | q) | !r | p),
            7 => (format!("({a}) -> ({b}) <-> ({c})"), !((!p | q) ^ r)),
            8 => (format!("({a})({b})' or ({c})"), p & !q | r),
            _ => (format!("if {a} then {b} else {c}"), p & q | !p & r),
        })
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_formula_means_its_truth_table((source, table) in formula()) {
        let words = cube(N).filter(|word| table >> word & 1 == 1).collect();
        if let Some(language) = Language::directly(&source, Some(N), Cube::hashed) {
            assert_describes(&language, &words);
        }
        match Language::parse(&source, Some(N)) {
            Ok(language) => assert_describes(&language, &words),
            Err(error) => prop_assert!(table == 0 && error.message.contains("empty"), "{error}"),
        }
    }

    #[test]
    fn a_monotone_threshold_has_the_maxterms_of_its_words(weights in prop::collection::vec(1..12u64, 2..=N as usize), share in 0..100u64) {
        let need = weights.iter().sum::<u64>() * share / 100;
        let sum = |word: u64| weights.iter().zip(1..).map(|(weight, i)| weight * (word >> (N - i) & 1)).sum::<u64>();
        let language = Language::parse(&threshold(weights.iter().copied(), need), Some(N)).unwrap();
        assert_describes(&language, &cube(N).filter(|&word| sum(word) > need).collect());
    }
}

fn threshold(weights: impl Iterator<Item = u64>, need: u64) -> String {
    format!("{} > {need}", Vec::from_iter(weights.zip(1..).map(|(weight, i)| format!("{weight}x{i}"))).join(" + "))
}

#[test]
fn a_threshold_has_its_maxterms_counted_with_64_large_weights() {
    // Any 32 of these fall short, and any 33 do not. So there are C(64, 32).
    let language = Language::parse(&threshold(3000..3064, 32 * 3064), None).unwrap();
    assert_eq!(language.classes().maxterms, Ok(1_832_624_140_942_590_534));
    let uneven = Language::parse(&threshold((0..64).map(|i| 1 + i * 7919 % 1000), 16_000), None).unwrap();
    assert!(uneven.classes().maxterms.is_ok());
}

pub fn equations(count: usize, n: u32, random: &mut Random) -> String {
    let equation = |_| {
        let variables: Vec<String> = (1..=n).filter(|_| random.bits() & 1 == 1).map(|i| format!("x{i}")).collect();
        format!("{} = {}", [&variables[..], &["0".into()]].concat().join(" xor "), random.bits() & 1)
    };
    (0..count).map(equation).collect::<Vec<_>>().join(" and ")
}

#[test]
fn large_languages_are_measured_without_being_listed() {
    let parse = |source: &str| Language::parse(source, Some(64)).unwrap();
    assert_eq!(parse("true").size(), 1 << 64);
    assert_eq!(parse("true").nth(u64::MAX), Word(u64::MAX));
    assert_eq!(parse("atleast(32)").classes().maxterms, Ok(Cube::new(64).layer_size(31)));
    assert_eq!(parse("x1 and not x64").classes().literals, Ok(2));
    for seed in 0..4 {
        let mut random = Random::new(seed);
        let maxterms: Vec<u64> = (0..30).map(|_| random.bits()).collect();
        let language = parse(&format!("maxterms({})", joined(Cube::new(64), &maxterms, ",")));
        assert_eq!(language.classes().maxterms, Ok(30));
        assert!(maxterms.iter().all(|&word| language.is_maxterm(Word(word))));
        for count in [12, 56] {
            let language = parse(&equations(count, 64, &mut random));
            assert_eq!(language.classes().affine, Ok(64 - count as u32));
            assert!(language.contains(Word(walked(&language, Walk::TopDown, 1).unwrap()[0])));
        }
    }
}

#[test]
fn a_formula_that_explodes_is_refused_by_name() {
    let pairs: Vec<String> = (1..=32).map(|i| format!("(x{i} and x{})", i + 32)).collect();
    assert!(Language::parse(&pairs.join(" or "), None).unwrap_err().message.contains("past the limit of"));
}
