//! From a formula as people write it to a [`Formula`], or to an error that offers what may have been meant.

mod calls;
mod dimacs;
mod lexer;
mod offers;
mod parser;
mod readings;
mod renaming;
mod runs;
mod sums;

use std::ops::Range;

pub use dimacs::is_dimacs;
pub use parser::MAX_DEPTH;

use super::{Formula, FormulaError};
use crate::{engine::cube::Cube, text::grouped};

/// Keeps a formula well inside the longest link.
pub const MAX_FORMULA_BYTES: usize = 100_000;

/// Each kind of formula, with examples that need n = 4 at most.
pub const SYNTAX_CARD: &[(&str, &[&str])] = &[
    ("Not, and, or", &["x1 or (x2 and not x3)", "x1 | x2 & !x3"]),
    ("Implies, if and only if", &["x1 -> x2", "x1 <-> x2"]),
    ("Parity", &["x1 xor x2 xor x3 = 0", "Par[1,2,4]"]),
    ("Conjunction", &["x1 x2 x3'", "Conj[(1,1),(3,0)]"]),
    ("A run of terms", &["x1 or ... or x4"]),
    ("Counting", &["atleast(2)", "atmost(1, x1, x2, x3)", "exactly(2)", "majority(x1, x2, x3)"]),
    ("Weights", &["2x1 + x2 + x3 >= 2"]),
    ("Decision tree", &["if x1 then x2 else x3"]),
    ("Lists", &["maxterms(0011, 0101)", "minterms(1000)", "words(0101, 1111)"]),
];

type Parsed<T> = Result<T, FormulaError>;

/// The formula, and the cube of `n` or else the least that fits it.
pub fn parse(source: &str, n: Option<u32>) -> Parsed<(Formula, Cube)> {
    read(source, n).map_err(|error| offers::tried(error, n))
}

/// Refuses the few spellings whose meaning is unlikely to be the one that was meant. In a link they keep it.
pub fn check_typed(source: &str) -> Parsed<()> {
    match read_as(Origin::Typed, source, None) {
        Err(error) if read(source, None).is_ok() => Err(error),
        _ => Ok(()),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Link,
    Typed,
}

/// [`parse`], but an error's offers have not been tried.
fn read(source: &str, n: Option<u32>) -> Parsed<(Formula, Cube)> {
    read_as(Origin::Link, source, n)
}

fn read_as(origin: Origin, source: &str, n: Option<u32>) -> Parsed<(Formula, Cube)> {
    if source.len() > MAX_FORMULA_BYTES {
        let size = grouped(source.len() as u64);
        return Err(FormulaError::new(format!("The formula has {size} bytes; the limit is 100 kB.")));
    }
    if is_dimacs(source) {
        return dimacs::read(source, n);
    }
    dimacs::check_header(source)?;
    let tokens = lexer::tokens(source).map_err(|error| renaming::offer(error, source, n))?;
    parser::parse(source, tokens, n, origin)
}

/// `source` with other text in some places, which ascend.
fn rewritten<T: AsRef<str>>(source: &str, changes: impl IntoIterator<Item = (Range<usize>, T)>) -> String {
    let mut text = String::new();
    let mut copied = 0;
    for (place, new) in changes {
        text.extend([&source[copied.min(place.start)..place.start], new.as_ref()]);
        copied = place.end;
    }
    text + &source[copied..]
}

/// `source` with `operator` in place of each of these signs and the space around it.
fn respelt(source: &str, signs: impl Iterator<Item = Range<usize>>, operator: &str) -> String {
    rewritten(source, signs.map(|sign| (with_spaces(source, &sign), operator)))
}

fn with_spaces(source: &str, sign: &Range<usize>) -> Range<usize> {
    source[..sign.start].trim_end().len()..source.len() - source[sign.end..].trim_start().len()
}

/// The conjunction of these parts of a text.
fn all_of<'a>(parts: impl Iterator<Item = &'a str>) -> String {
    let parts = parts.map(str::trim).filter(|part| !part.is_empty());
    Vec::from_iter(parts.map(|part| format!("({part})"))).join(" and ")
}
