//! Formulas as people type them.

use unseen::engine::language::{FormulaError, Language};

fn words(source: &str) -> Vec<u64> {
    let language = Language::parse(source, Some(4)).unwrap_or_else(|error| panic!("{source}: {error}"));
    language.words().map(|word| word.0).collect()
}

fn error(source: &str) -> FormulaError {
    Language::parse(source, Some(4)).expect_err(source)
}

#[test]
fn spellings_agree() {
    #[rustfmt::skip]
    let groups: &[&[&str]] = &[
        &["x1 or (x2 and (not x3))", "X1 OR X2 AND NOT X3", "x_1 | x_2 & !x_3", "x1||x2&&~x3", "x₁ ∨ x₂ ∧ ¬x₃",
          r"$x_{1} \lor x_2 \land \lnot x_3$", r"\[ x_1 \vee \left( x_2 \wedge \neg x_3 \right). \]", "x1 or\r\n\tx2 and not x3",
          r"x_1 \text{ or } (x_2 \,\&\, \overline{x_3})", "𝑥1 ∨ (𝑥2 ∧ ¬𝑥3)", "x 1 or x 2 and not x 3",
          "if x1 then true else if x2 then not x3 else 0", "x1 = 1 or x2 = 1 and x3 = 0",
          r"\mathit{x}_1 \vee x_2 \wedge \bar{x}_{3}", "x1 ∨ x2 ∧ x̄3"],
        &["(x1 xor x2) = 0", "x1 xor x2 = 0", "x1 ⊕ x2 == 0", r"x_1 \oplus x_2 \neq 1", "x1 = x2", "not x1 xor x2"],
        &["x1 and x2", "x1 ∧ x2 = 1", "x1 = 1 and x2", "minterms(1100)", "atleast(2, x1, x2)", "at least(2; x2; x1)"],
        &["(x1 = x2) and (x3 = x4)", "x1 xor x2 = 0 and x3 xor x4 = 0", "x1 = x2 and x3 = x4", "WORDS{0000 0011, 1100,1111,}"],
        &["x1 or (x2 and x3)", "maxterms(0011, 0101)", "minterms(1000, 0110)", "maxterms(0011.0101.0001)"],
        &["x1 and (if x2 then x3 else (x3 or x4))", "x1 and if x2 then x3 else x3 or x4"],
    ];
    for group in groups {
        group.iter().for_each(|source| assert_eq!(words(source), words(group[0]), "{source}"));
    }
}

#[test]
fn two_common_readings_are_both_offered() {
    for (source, readings) in [
        ("x1 ^ x2", ["x1 and x2", "x1 xor x2"]),
        ("x1+x2+x3", ["x1 or x2 or x3", "x1 xor x2 xor x3"]),
        ("x1 and x2 xor x3", ["(x1 and x2) xor x3", "x1 and (x2 xor x3)"]),
        ("x1 xor x2 or x3", ["x1 xor (x2 or x3)", "(x1 xor x2) or x3"]),
        ("x1 and x2 = 0", ["(x1 and x2) = 0", "x1 and (x2 = 0)"]),
        ("x1 = x2 and x3", ["x1 = (x2 and x3)", "(x1 = x2) and x3"]),
        ("x4 = 1 and x1 and x2 = 0", ["x4 = 1 and (x1 and x2) = 0", "(x4 = 1) and x1 and (x2 = 0)"]),
        ("x1 = 1 and x2 xor x3", ["(x1 = 1 and x2) xor x3", "(x1 = 1) and (x2 xor x3)"]),
    ] {
        assert_eq!(error(source).readings, readings, "{source}");
        assert_ne!(words(readings[0]), words(readings[1]), "{source}");
    }
}

#[test]
fn an_error_names_its_cause_and_points_at_its_place() {
    for (source, place, cause) in [
        ("x1 and", "", "ends where a variable"),
        ("x1 x2", "x2", "Expected “and”"),
        ("(x1 or x2", "(", "never closed"),
        ("x1)", ")", "closes nothing"),
        ("x1 or x7", "x7", "no x7 in a word of length 4"),
        ("x0", "x0", "start at x1"),
        ("x99999999999", "x99999999999", "length 64 at most"),
        ("x1 nand x2", "nand", "means nothing"),
        ("x1 orange x2", "orange", "means nothing"),
        ("x1 → x2", "→", "means nothing"),
        ("words(0101, 011)", "011", "has length 3, but the length n is 4"),
        ("words(0121)", "0121", "0 and 1 only"),
        ("0101", "0101", "words(0101)"),
        ("if x1 then x2", "", "“else”"),
        ("x1 = x2 = x3", "=", "one “=”"),
        ("atleast(2, x1, x1)", "x1", "different variables"),
    ] {
        let error = error(source);
        assert_eq!(&source[error.place.clone().unwrap()], place, "{source}");
        assert!(error.message.contains(cause), "{source}: {error}");
    }
    assert!(error("x1 and not x1").message.contains("language is empty"));
    assert_eq!(error("x1 or x5 or x7").length, Some(7));
}

#[test]
fn the_length_defaults_to_the_least_that_fits() {
    for (source, n) in
        [("true", 1), ("x1 or x12", 12), ("words(01011)", 5), ("atleast(3)", 3), ("x2 and words(011)", 3)]
    {
        assert_eq!(Language::parse(source, None).unwrap().cube().n(), n, "{source}");
    }
}

#[test]
fn the_limits_on_size_and_depth_are_exact() {
    let nested = |depth: usize| format!("{}x1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(words(&nested(200)), words("x1"));
    assert!(error(&nested(201)).message.contains("nested more than 200"));
    assert!(error(&"not ".repeat(20_000)).message.contains("nested more than 200"));
    let long = format!("x1{}", " or x2".repeat(16_666));
    assert_eq!(words(&long), words("x1 or x2"));
    assert!(error(&format!("{long} or x2")).message.contains("100 kB"));
}
