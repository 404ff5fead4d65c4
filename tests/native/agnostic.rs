use serde_json::Value;
use unseen::{
    Options,
    engine::{
        analysis::{curves::Curves, sample::Sampler},
        countable::{
            Collection, Distribution, Set,
            agnostic::{Conditions, Coverage, Infimum, Standing, Window},
        },
        random::Random,
    },
    figure::Thing,
    rooms::{
        Scenario,
        agnostic::{Agnostic, views},
    },
    scenario::Room,
};

use crate::{limit::random_set, oracle::limit::Table, page::Page, support::*};

fn rows(query: &str, algorithm: &str) -> Vec<Value> {
    lines(&format!("#/agnostic?{query}&v=1"), Options::default())
        .into_iter()
        .filter(|line| line["algorithm"] == algorithm)
        .collect()
}

fn column(rows: &[Value], key: &str) -> Vec<f64> {
    rows.iter().map(|row| row[key].as_f64().unwrap_or(f64::NAN)).collect()
}

fn assert_near(found: &[f64], expected: &[f64], tolerance: f64) {
    let near = |(a, b): (&f64, &f64)| (a - b).abs() <= tolerance * b.abs() + 1e-15;
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(near), "{found:?} is not {expected:?}");
}

/// Of an algorithm, on one sample.
type Error<'a> = &'a dyn Fn(&[usize]) -> f64;

/// The mean of `error` over every sample of n draws.
fn by_enumeration(law: &[(usize, f64)], n: usize, sample: &mut Vec<usize>, error: Error) -> f64 {
    if sample.len() == n {
        return error(sample);
    }
    let with = |&(number, mass): &(usize, f64)| {
        sample.push(number);
        let mean = by_enumeration(law, n, sample, error);
        sample.pop();
        mass * mean
    };
    law.iter().map(with).sum()
}

#[test]
fn exact_errors_agree_with_every_sample_and_estimates_with_them() {
    let mut random = Random::new(11);
    for case in 0..60 {
        let infinite = std::iter::repeat_with(|| random_set(2, &mut random)).filter(|set| set.1[500..].contains(&true));
        let (texts, tables): (Vec<String>, Vec<Table>) = infinite.take(2 + case % 4).unzip();
        let counts: std::collections::BTreeMap<usize, u64> =
            (0..5).map(|_| (1 + random.up_to(7) as usize, 1 + random.up_to(5))).collect();
        let law: Vec<(usize, f64)> =
            counts.iter().map(|(&x, &count)| (x, count as f64 / counts.values().sum::<u64>() as f64)).collect();
        let written: Vec<String> = counts.iter().map(|(x, count)| format!("{x}:{count}")).collect();
        let (f, sizes) = (3 + case % 5, [1, 2, 4, 6]);
        let query = format!(
            "collection={}&distribution=counts({})&window={f}&sizes=1.2.4.6&trials=4000&seed={case}",
            texts.join(";"),
            written.join(",")
        );

        let err = |i: usize| law.iter().filter(|point| !tables[i][point.0]).map(|point| point.1).sum::<f64>();
        let least = (0..tables.len()).map(err).fold(1.0, f64::min);
        let (window, miss) =
            (0..f.min(tables.len()), |i: usize, s: &[usize]| s.iter().filter(|&&x| !tables[i][x]).count() as i64);
        let margin = |s: &[usize]| {
            err(window
                .clone()
                .rfind(|&i| (0..i).all(|j| f as i64 * (miss(j, s) - miss(i, s)) > 2 * s.len() as i64))
                .unwrap())
                - least
        };
        let erm = |s: &[usize]| err(window.clone().min_by_key(|&i| miss(i, s)).unwrap()) - least;
        let witness = |s: &[usize]| {
            let output = tables
                .iter()
                .take(s.len())
                .map(|table| (1..).find(|x| table[*x] && !s.contains(x)).unwrap())
                .max()
                .unwrap();
            f64::from(u8::from(!counts.contains_key(&output)))
        };
        let rules: [(_, _, Error); 3] =
            [("identify", "margin", &margin), ("identify", "erm", &erm), ("generate", "witness", &witness)];
        for (task, name, error) in rules {
            let rows = rows(&format!("{query}&task={task}"), name);
            let means = sizes.map(|n| by_enumeration(&law, n, &mut Vec::new(), error));
            assert_near(&column(&rows, "exact"), &means, 1e-9);
            for ((estimate, mean), n) in column(&rows, "estimate").into_iter().zip(means).zip(sizes) {
                let variance = by_enumeration(&law, n, &mut Vec::new(), &|s| (error(s) - mean).powi(2));
                assert!(
                    (estimate - mean).abs() <= 5.0 * (variance / 4000.0).sqrt() + 1e-9 + 2.0 / 4000.0,
                    "{query} {name} at {n}"
                );
            }
        }
    }
}

#[test]
fn in_every_example_estimates_meet_exact_values_and_those_respect_bounds_and_floors() {
    let mut compared = 0;
    for example in Agnostic::EXAMPLES {
        for row in lines(&example.fragment(Agnostic::NAME), Options::default()) {
            let [estimate, low, high, exact] = ["estimate", "low", "high", "exact"].map(|key| row[key].as_f64());
            let [log_exact, log_bound, log_floor] =
                ["log10_exact", "log10_bound", "log10_floor"].map(|key| row[key].as_f64());
            assert!(
                log_exact.zip(log_bound).is_none_or(|(exact, bound)| exact <= bound + 1e-9),
                "{}: {row}",
                example.name
            );
            assert!(
                exact.and(log_floor).is_none_or(|floor| log_exact.is_some_and(|exact| exact >= floor - 1e-9)),
                "{}: {row}",
                example.name
            );
            let (Some(estimate), Some(low), Some(high)) = (estimate, low, high) else { continue };
            // The interval reaches 1.96 standard errors each way.
            let error = (high - estimate).max(estimate - low) / 1.96;
            assert!(high > 0.0 || exact == Some(0.0), "{}: {row}", example.name);
            assert!(
                exact.is_none_or(|exact| (exact - estimate).abs() <= 5.0 * error + 1e-12),
                "{}: {row}",
                example.name
            );
            assert!(
                row["floor"].as_f64().is_none_or(|floor| estimate + 5.0 * error >= floor),
                "{}: {row}",
                example.name
            );
            compared += usize::from(exact.is_some());
        }
    }
    assert!(compared > 150);
}

#[test]
fn the_witness_rule_errs_with_exactly_three_quarters_to_the_n() {
    let rows = rows("example=witness&sizes=3.10.61.2591.1000000", "witness");
    let expected = [3.0, 10.0, 61.0, 2591.0, 1e6].map(|n| n * 0.75f64.log10());
    assert_near(&column(&rows, "log10_exact"), &expected, 1e-9);
    assert_near(&column(&rows, "log10_bound"), &expected, 1e-9);
    assert_eq!((&rows[4]["estimate"], rows[4]["high"].as_f64().unwrap() > 0.0), (&0.0.into(), true));
}

#[test]
fn the_margin_settles_where_erm_wanders() {
    let query = "example=settles&sizes=1000.10000&trials=100000";
    assert_eq!(column(&rows(query, "margin"), "estimate"), [0.0, 0.0]);
    assert_near(&column(&rows(query, "erm"), "estimate"), &[1.5e-3, 3.6e-5], 0.06);
    assert_near(&column(&rows(query, "erm"), "not_optimal"), &[0.5, 0.5], 0.2);
}

fn curves(query: &str) -> Curves {
    let Scenario::Agnostic(scenario) = prepared(&format!("#/agnostic?{query}&sizes=1&trials=1&v=1")) else { panic!() };
    Curves::of(&scenario.ready.experiment, &mut |_| {})
}

fn infimum(query: &str) -> Infimum {
    curves(query).conditions[0].infimum().unwrap().clone()
}

fn coverage(query: &str) -> Coverage {
    match curves(query).conditions.pop() {
        Some(Conditions::Generation(coverage)) => coverage,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_language_past_the_first_few_hundred_counts_towards_the_infimum() {
    let query = "collection=range(1,i)&distribution=counts(1:1,300:1)";
    assert_eq!(infimum(query).attained(), Some((299, 0.5f64.ln())));
    assert_near(&column(&rows(&format!("{query}&sizes=1.10.100"), "erm"), "exact"), &[0.5; 3], 1e-12);

    let far = "collection=range(1,i)&distribution=counts(1:1,900000:1)";
    assert_eq!((infimum(far).standing, infimum(far).error), (Standing::Approached, 0.0));
    assert_near(&column(&rows(&format!("{far}&sizes=10"), "margin"), "exact"), &[0.5], 1e-12);
}

#[test]
fn an_undecided_infimum_gives_no_exact_value_and_no_verdict() {
    let query = "collection={i}&distribution=counts(1:1,900000:3)";
    assert_eq!(infimum(query).is_optimal(0), None);
    for row in rows(&format!("{query}&sizes=1.10"), "erm") {
        assert!(["exact", "bound", "not_optimal", "exact_not_optimal"].iter().all(|key| row[key].is_null()), "{row}");
        // L₁ errs 3/4, and the best language 1/4.
        assert!(row["high"].as_f64().unwrap() >= 0.5, "{row}");
    }
}

/// A set in which i occurs, under any number of `not`, `and` and `or`.
fn moving_set(depth: u32, random: &mut Random) -> String {
    let a = 1 + random.up_to(6);
    let b = random.up_to(400);
    match random.up_to(if depth == 0 { 8 } else { 14 }) {
        0 => format!("from({a}i)"),
        1 => format!("range({a}, i+{b})"),
        2 => format!("range(i, {b})"),
        3 => format!("range(i, {a}i)"),
        4 => format!("{{{a}, i+{b}}}"),
        5 => "multiples(i)".into(),
        6 => format!("mod({a}, i)"),
        7 => format!("mod(i, {b})"),
        8 => format!("mod(i+{a}, {a}i)"),
        9 | 10 => format!("not ({})", moving_set(depth - 1, random)),
        kind => {
            let word = if kind % 2 == 0 { "and" } else { "or" };
            format!("({}) {word} ({})", moving_set(depth - 1, random), moving_set(depth - 1, random))
        }
    }
}

#[test]
fn the_infimum_agrees_with_a_search_of_all_languages_that_differ() {
    let mut random = Random::new(14);
    let mut decided = 0;
    for _ in 0..300 {
        let source = moving_set(2, &mut random);
        let numbers: std::collections::BTreeSet<u64> = (0..4).map(|_| 1 + random.up_to(500)).collect();
        let counts: Vec<String> = numbers.iter().map(|number| format!("{number}:1")).collect();
        let law = Distribution::parse(&format!("counts({})", counts.join(","))).unwrap();
        let collection = Collection::parse(&source).unwrap();
        // Past the support, only the residues of i still matter.
        let Ok(languages) = collection.first(1000) else { continue };
        let error =
            |language: &Set| numbers.iter().filter(|&&x| !language.contains(x)).count() as f64 / numbers.len() as f64;
        let least = languages.iter().map(error).fold(1.0, f64::min);

        let found = Infimum::of(&law, &collection, &languages[..20]);
        let doubt = found.doubt().unwrap_or(0.0);
        assert!(
            found.error - doubt - 1e-9 <= least && least <= found.error + 1e-9,
            "{source} under {numbers:?}: {found:?}"
        );
        if let Some((index, _)) = found.attained() {
            assert_eq!(languages.iter().position(|language| error(language) == least), Some(index), "{source}");
            decided += 1;
        }
        for (count, tail) in (20..).zip(collection.tails(20).unwrap_or_default()) {
            assert!(tail.inside.is_subset(&languages[count]) && languages[count].is_subset(&tail.around), "{source}");
        }
    }
    assert!(decided > 200, "{decided}");
}

#[test]
fn w_is_final_only_where_that_is_proved() {
    let late = coverage("task=generate&collection=from(i)&distribution=geometric(not {300, 900}, 0.01)");
    assert_eq!((late.witness, late.witness_final, late.inside, late.none_later), (300, false, None, false));
    let early = coverage("task=generate&collection=from(i)&distribution=geometric(not {3, 9}, 0.01)");
    assert_eq!((early.witness, early.witness_final, early.inside), (9, true, Some(9)));
}

#[test]
fn the_interval_holds_the_exact_error_when_a_large_error_is_rare() {
    let query = "collection={1};{2};{3}&distribution=counts(1:45001,2:45000,3:9999)&sizes=35";
    let holds = |seed: &u32| {
        let row = rows(&format!("{query}&seed={seed}"), "erm");
        (column(&row, "low")[0]..=column(&row, "high")[0]).contains(&column(&row, "exact")[0])
    };
    assert!((1..=60).filter(holds).count() >= 57);
}

fn studied(query: &str) -> Page {
    let mut page = Page::open(&format!("#/agnostic?{query}&v=1"));
    page.study();
    page
}

#[test]
fn a_gap_just_under_one_is_not_rounded_to_a_tenth() {
    let query = "collection={3};{2}&distribution=counts(1:1,2:1999)&sizes=1&trials=1";
    assert_near(
        &[infimum("collection={3};{2}&distribution=counts(1:1,2:1999)").attained().unwrap().1.exp()],
        &[0.9995],
        1e-12,
    );
    let conditions = studied(query).scene().draw(views::CONDITIONS, SIZE, &Default::default()).description;
    assert!(conditions.contains("i* = 2, Δ = 0.9995."), "{conditions}");
}

#[test]
fn the_not_optimal_chart_reads_out_its_own_values() {
    let query = "example=settles&sizes=10000&trials=2000";
    let erm = rows(query, "erm");
    let scene = studied(query).scene();
    let sampled = |view| {
        let figure = scene.draw(
            view,
            SIZE,
            &unseen::figure::Focus { pointed: Some(Thing::Moment(10_000)), ..Default::default() },
        );
        crate::floors::texts(&figure).rsplit("|sampled ").next().unwrap().split(' ').next().unwrap().to_owned()
    };
    let pointed_at = sampled(views::WRONG);
    assert_near(&[pointed_at.parse().unwrap()], &column(&erm, "not_optimal"), 0.01);
    assert!(sampled(views::ERROR).ends_with("·10⁻⁵"));

    let described = scene.draw(views::WRONG, SIZE, &Default::default()).description;
    assert!(described.contains(&pointed_at) && !described.contains("10⁻⁵"), "{described}");
}

#[test]
fn an_undecided_infimum_calls_no_language_optimal() {
    let shown = studied("collection={i}&distribution=counts(1:1,900000:3)&sizes=1&trials=10").everything().concat();
    assert!(shown.contains("The infimum is undecided") && !shown.contains("optimal)") && !shown.contains('✓'));
}

#[test]
fn conditions_are_checked() {
    let settles = infimum("example=settles");
    let (index, log_gap) = settles.attained().unwrap();
    assert_eq!((index, settles.margin_clears(Window::DEFAULT, 1000)), (1, Some(65)));
    assert_near(&[log_gap.exp(), settles.log_excess[201]], &[0.5, 0.2f64.ln() - 198.0 * 2f64.ln()], 1e-9);
    assert_eq!(infimum("collection=range(1, i)&distribution=geometric(all, 0.5)").standing, Standing::Approached);
    let tied = infimum("collection={1}; multiples(2)&distribution=1/4 point(1) 3/4 geometric(from(3), 1/2)");
    assert_eq!(tied.log_excess, [f64::NEG_INFINITY; 2]);
    let witness = coverage("example=witness");
    assert_eq!((witness.inside, witness.witness, witness.witness_final), (Some(2), 3, true));
    assert!(coverage("example=infinite-witness").witness_growing);
    let failing = column(&rows("example=infinite-witness&sizes=50.51", "witness"), "estimate");
    assert!(failing[0] > 0.99 && failing[1] == 0.0);
}

#[test]
fn the_floors_have_their_known_values() {
    assert_near(
        &column(&rows("construction=2.2&sizes=1.3.10&trials=1", "erm"), "floor"),
        &[0.125, 0.0781, 0.0245],
        2e-3,
    );
    type Rate = fn(f64) -> f64;
    let rates: [(_, &[u32], Rate); 3] = [
        ("n", &[1, 2, 4, 8, 16, 2048], |n| 1.0 / n),
        ("sqrt", &[1, 4, 16, 1024], |n| 1.0 / n.sqrt()),
        ("log", &[1, 3, 15, 255, 65535], |n| 1.0 / (n + 1.0).log2()),
    ];
    for (name, sizes, rate) in rates {
        for n in sizes {
            let floor = column(&rows(&format!("construction=2.3&rate={name}&sizes={n}&trials=1"), "copy"), "floor")[0];
            assert!(floor >= rate((*n).into()) / 8.0, "{name} at {n}");
        }
    }
    assert_near(&column(&rows("construction=3.1&labels=5&sizes=7&trials=1", "witness"), "floor"), &[0.8], 1e-12);
    assert_near(
        &column(&rows("construction=3.4&sizes=1.9&trials=1", "witness"), "floor"),
        &[0.25, 0.5f64.powi(10)],
        1e-12,
    );
    let shared = column(&rows("construction=3.4&shared=3&sizes=3.6&trials=1", "witness"), "floor");
    assert!((shared[0] - 0.5 * 6.0 / 216.0).abs() < 1e-12 && shared[1] >= 0.25 / 64.0);
    assert_eq!(
        column(&rows("construction=A&sizes=1.10.100.1000.1000000", "best-candidate"), "index"),
        [1.0, 3.0, 7.0, 10.0, 20.0]
    );
}

#[test]
fn windows_are_rounded_up_exactly() {
    let at = |text: &str, n| Window::parse(text).unwrap().at(n);
    assert_eq!(
        [
            at("n^(1/3)", 1000),
            at("n^(1/3)", 1001),
            at("N^{2/3}", 1_000_000),
            at("log(n)", 1024),
            at("log n", 1),
            at("7", 5)
        ],
        [10, 11, 10_000, 10, 1, 7]
    );
}

#[test]
fn a_size_has_the_same_result_whatever_the_other_sizes() {
    assert_eq!(rows("example=noisy&sizes=30", "erm")[0], rows("example=noisy&sizes=5.30.1000000", "erm")[1]);
    assert_ne!(rows("example=noisy&sizes=30", "margin"), rows("example=noisy&sizes=30&seed=2", "margin"));
}

#[test]
fn bad_input_names_its_cause() {
    for (query, message) in [
        ("distribution=0.5 point(1) 0.4 point(2)", "add up to 9/10"),
        ("distribution=0.333 point(1) 0.667 poisson(2)", "found “poisson”"),
        ("distribution=uniform(all)", "“uniform” needs a finite set"),
        ("distribution=geometric({1}, 0.5)", "needs an infinite set"),
        ("distribution=geometric(all, 1.5)", "less than 1"),
        ("distribution=point(0)", "start at 1"),
        ("distribution=1/0 point(1)", "divides by 0"),
        ("collection=all;{1,2}&task=generate", "Language 2 is finite"),
        ("collection=from(i)&task=generate&sizes=5000", "limit is 2,000"),
        ("sizes=10, 100, 2,500", "may mark thousands"),
        ("window=n^2", "is not a window"),
        ("construction=2.2", "does not go with"),
    ] {
        let refusal = refusal(&format!("#/agnostic?example=noisy&{query}&v=1"));
        assert!(refusal.contains(message), "{query}: {refusal}");
    }
}

#[test]
fn a_sample_that_is_extended_or_cut_back_is_the_one_drawn_at_once() {
    for task in ["identify", "generate"] {
        let link = format!(
            "#/agnostic?task={task}&collection=all;multiples(2);multiples(3)&distribution=geometric(all,0.1)&sample=7.7.8&v=1"
        );
        let Scenario::Agnostic(scenario) = prepared(&link) else { panic!() };
        let new_sampler = || Sampler::new(scenario.ready.experiment.clone(), 0, scenario.spec.sample.clone());
        let mut sampler = new_sampler();
        for size in [0, 2, 3, 50, 9000, 9001, 10, 10] {
            let draw = |sampler: &mut Sampler| std::iter::repeat_with(|| sampler.step(size)).flatten().next().unwrap();
            let sample = draw(&mut sampler);
            let fresh = draw(&mut new_sampler());
            assert_eq!((&sample.counts, sample.last, sample.choices), (&fresh.counts, fresh.last, fresh.choices));
            assert_eq!(sample.counts.values().sum::<u32>(), size);
            let languages =
                if size == 0 { vec![] } else { (1..=scenario.ready.experiment.looked_at(size) as u64).collect() };
            let outside =
                |step: &u64| sample.counts.iter().filter(|entry| entry.0 % step != 0).map(|entry| entry.1).sum::<u32>();
            let unseen =
                |step: &u64| (1..).map(|k| k * step).find(|number| !sample.counts.contains_key(number)).unwrap();
            match task {
                "identify" => assert_eq!(sample.misses, languages.iter().map(outside).collect::<Vec<_>>()),
                _ => assert_eq!(sample.pointers, languages.iter().map(unseen).collect::<Vec<_>>()),
            }
        }
    }
}
