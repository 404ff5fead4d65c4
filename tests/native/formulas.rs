//! Formulas as people type them.

use unseen::engine::language::{FormulaError, Language, SYNTAX_CARD, check_typed};

use crate::page::Page;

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
        &["not x1 or x2", "x1 -> x2", "x1=>x2", "x1 → x2", r"x_1 \to x_2", r"x_1 \Rightarrow x_2", "x1 IMPLIES x2", "x1 <= x2"],
        &["x1 -> (x2 -> x3)", "x1 -> x2 -> x3", "x1 and x2 -> x3"],
        &["((x1 or x2) -> x3) = x4", "x1 or x2 -> x3 <-> x4", "x1 ∨ x2 → x3 ↔ x4", r"x1|x2 \to x3 \iff x4", "x1|x2 implies x3 iff x4"],
        &["x1 and not x3", "Conj[(1,1),(3,0)]", "conj((1, 1); (3, 0))", "x1^1 and x3^0", r"x_1^{1} \wedge x_3^{0}", "x1 x3'", "x1x3'",
          "x1*x3'", "x1·¬x3", "x1 > x3"],
        &["x1 xor x2 xor x4 = 0", "Par[1,2,4]", r"\mathrm{Par}[1, 2, 4]"],
        &["x1 or x2 or x3 or x4", "x1 or ... or x4", "x1 or x2 or … or x4", r"x_1 \vee \dots \vee x_4", "x4 | ... | x1", "x1 + ... + x4 >= 1",
          "not atmost(0 x1 x2 x3 x4)", r"x1 \/ x[2] \/ x3 \/ x4 /\ x4", "x1 + x2\n+ x3 + x4\n>= 1"],
        &["Par[1,2,3,4]", "Par[x1...x4]"],
        &["not x1 and not x2 and not x3", "not x1 and ... and not x3", "atmost(0, x1, ..., x3)", "x1'x2'x3'"],
        &["(x1 or x3) and (x2 or x4)", "(x1 or x3) and (x2 or x4) and ... and (x2 or x4)"],
        &["atleast(2, x1, x2, x3)", "majority(x1, x2, x3)", "not atmost(1, x1, x2, x3)", "x1 + x2 + x3 ≥ 2", "2 <= x1 + x2 + x3", "x1x2 or x1x3 or x2x3"],
        &["x1 or x2 and x3", "2x1 + x2 + x3 >= 2", "2*x1 + x2 > 1 - x3", r"2 \cdot x_1 + x_2 + x_3 \geq 2"],
        &["atleast(2) and not atleast(3)", "exactly(2)", "x1 + ... + x4 = 2", "1 < x1 + x2 + x3 + x4 < 3"],
        &["(x1 or not x2) and (x2 or x3 or x4) and (not x1 or not x4)",
          "c three clauses; one runs over two lines\np cnf 4  3 \n 1 -2 0\n2 3\n 4 0\n-1 -4 0\n%\n0\n\n",
          "\u{feff}P CNF 4 3\r\n\r\n1\t-2 0\r\nc 1 2 0\r\n2 3 4 0\r\n-1 -4", "p cnf 4 3 1 -2 0 2 3 4 0 -1 -4 0"],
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
fn an_offer_is_what_was_meant() {
    for (source, offers) in [
        ("x1x2 + x3", &["x1x2 or x3", "x1x2 xor x3"][..]),
        ("p and q", &["x1 and x2"]),
        ("(q -> p) and not r", &["(x2 -> x1) and not x3"]),
        ("y1 or y3", &["x1 or x3"]),
        ("AB + C'", &["x1x2 or x3'", "x1x2 xor x3'"]),
        ("x0 or x1", &["x1 or x2"]),
        ("x1 or ... or xn", &["x1 or ... or x4"]),
        ("x1 + x2 = 1", &["(x1 or x2) = 1", "x1 xor x2 = 1", "exactly(1, x1, x2)"]),
        ("x1 or x2\nx3 or x4", &["(x1 or x2) and (x3 or x4)"]),
        ("x1 + x2 >= 1\nx3 + x4 >= 1", &["(x1 + x2 >= 1) and (x3 + x4 >= 1)"]),
        ("x1 + x2 >= 1\n-x3 + x4 >= 0", &["(x1 + x2 >= 1) and (-x3 + x4 >= 0)"]),
        ("x1 xor x2 = 0\nx2 xor x3 = 1", &["(x1 xor x2 = 0) and (x2 xor x3 = 1)"]),
        ("x1 or x2, Par[2,3];\nx4", &["(x1 or x2) and (Par[2,3]) and (x4)"]),
        ("Par[1..4]", &["Par[1...4]"]),
        ("atmost(1, x1,..,x3)", &["atmost(1, x1,...,x3)"]),
        ("Par[1,2] = 1", &["Par[1,2]", "not Par[1,2]"]),
        ("x1 xor x2 <= x3", &["x1 xor (x2 <= x3)"]),
        ("x1 + x2 + x3 => 2", &["x1 + x2 + x3 >= 2"]),
        ("x1 + x2 != 1", &["(x1 or x2) != 1", "x1 xor x2 != 1", "not exactly(1, x1, x2)"]),
        ("x1 + x2 = 0 (mod 2)", &["x1 xor x2 = 0"]),
        (r"x_1 + x_2 \equiv 1 \pmod{2}", &[r"x_1 xor x_2 \equiv 1"]),
        ("(x1+x2) % 2 == 0", &["(x1 xor x2) == 0"]),
        ("p V q", &["x1 or x2"]),
        ("x1 U x2", &[]),
        ("x1^{-1}", &[]),
        ("a or ... or d", &["x1 or ... or x4"]),
        ("f = x1 x2", &["x1 x2"]),
        ("f(p, q) := p or q", &["x1 or x2"]),
        ("p = q", &["x1 = x2"]),
        ("x1 and T", &["x1 and true"]),
        ("x[0] or x[1]", &["x1 or x2"]),
        ("x1 ^ not x1", &["x1 xor not x1"]),
    ] {
        assert_eq!(error(source).readings, offers, "{source}");
    }
}

#[test]
fn a_misleading_spelling_is_refused_when_it_is_typed_and_keeps_its_meaning_in_a_link() {
    for (source, meaning, cause) in [
        ("atleast(1, x1x2, x3x4)", "x1 or ... or x4", "no products"),
        ("atleast(1, x1..x3)", "x1 or x3", "three dots"),
        ("words(0000,...,0011)", "words(0000, 0011)", "no dots"),
    ] {
        assert_eq!(words(source), words(meaning));
        let mut page = Page::open("#/generate?n=4&language=x1&v=1");
        page.fill("language", source);
        assert!(page.problem().unwrap().contains(cause));
        assert_eq!(page.key("language"), "x1");
    }
    assert_eq!(check_typed("atleast(2, x1 x2 x3) and words(011.111)"), Ok(()));
}

#[test]
fn every_example_on_the_card_is_a_language_with_words_outside_it() {
    for source in SYNTAX_CARD.iter().flat_map(|row| row.1) {
        assert!((1..16).contains(&words(source).len()), "{source}");
    }
}

#[test]
fn an_error_names_its_cause_and_points_at_its_place() {
    for (source, place, cause) in [
        ("x1 and", "", "ends where a variable"),
        ("x1 0", "0", "Expected “and”"),
        ("(x1 or x2", "(", "never closed"),
        ("x1)", ")", "closes nothing"),
        ("x1 or x7", "x7", "no x7 in a word of length 4"),
        ("x0", "x0", "start at x1"),
        ("x99999999999", "x99999999999", "length 64 at most"),
        ("x1 nand x2", "nand", "means nothing"),
        ("p nand q", "nand", "means nothing"),
        (r"\sum_{i=1}^3 x_i \geq 2", r"\sum", "means nothing"),
        ("majority(x1x2, x3, x4)", "x1x2", "no products"),
        ("atmost(1, x1 x2, x3)", "x1 x2", "no products"),
        ("x1 orange x2", "orange", "means nothing"),
        ("x1 <-> x2 <-> x3", "<->", "two readings"),
        ("x1 or ...", "...", "between a first term and a last"),
        ("x1 or ... or not x4", "...", "differ only in their variables"),
        ("Conj[(1,2)]", "2", "0 or 1"),
        ("Par[1,5]", "5", "no x5 in a word of length 4"),
        ("p cnf 4 1\n1 5 0", "5", "past the 4 variables"),
        ("p cnf 4 2\n1 2 0", "2", "cut off"),
        ("c no header\n1 2 0", "c", "lacks its line “p cnf”"),
        ("0.5x1 + x2 >= 1", ".", "whole"),
        ("x1 + x2 >= 1.5", ".", "whole"),
        ("p cnf 65 1\n1 0", "65", "65 variables"),
        ("words(0101, 011)", "011", "has length 3, but the length n is 4"),
        ("words(0121)", "0121", "0 and 1 only"),
        ("0101", "0101", "words(0101)"),
        ("if x1 then x2", "", "“else”"),
        ("x1 = x2 = x3", "=", "one “=”"),
        ("atleast(2, x1, x1)", "x1, x1", "different variables"),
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
    for (source, n) in [
        ("true", 1),
        ("x1 or x12", 12),
        ("words(01011)", 5),
        ("atleast(3)", 3),
        ("x2 and words(011)", 3),
        ("x1 or ... or x64", 64),
        ("Par[2,9]", 9),
        ("p cnf 5 1 1 0", 5),
    ] {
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
