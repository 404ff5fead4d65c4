//! The text of sets. A number in one may be a·i + b, so that one entry stands for a whole sequence.

use std::ops::Range;

use num_integer::Integer;

use super::{
    Set,
    atom::{Atom, Reading, Term},
};
use crate::{
    engine::language::{FormulaError, MAX_DEPTH, MAX_FORMULA_BYTES},
    text::excerpt,
};

/// Runs that the sets of one text may have in all: a few dozen milliseconds, and 16 MB.
const MAX_RUNS: usize = 4_000_000;

pub type Parsed<T> = Result<T, FormulaError>;

/// Reads one stretch of a text, and evaluates it as it goes.
pub struct Reader<'a> {
    source: &'a str,
    at: usize,
    end: usize,
    /// The value of i, where it may be used.
    index: Option<u64>,
    pub used_index: bool,
    depth: u32,
    pub runs: usize,
    pub reading: Reading,
    /// A common period in i of the parts read so far that never settle.
    pub cycle: u64,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a str, part: Range<usize>, index: Option<u64>) -> Parsed<Self> {
        if source.len() > MAX_FORMULA_BYTES {
            return Err(FormulaError::new("The text is past the limit of 100 kB."));
        }
        Ok(Reader {
            source,
            at: part.start,
            end: part.end,
            index,
            used_index: false,
            depth: 0,
            runs: 0,
            reading: Reading::Exact,
            cycle: 1,
        })
    }

    /// The next token: a name, a number, or one sign. Empty at the end.
    pub fn peek(&mut self) -> &'a str {
        let rest = self.source[self.at..self.end]
            .trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '$' | '\\' | '\u{feff}'));
        self.at = self.end - rest.len();
        let length = match rest.chars().next() {
            Some(first) if first.is_ascii_alphabetic() => rest.bytes().take_while(u8::is_ascii_alphabetic).count(),
            Some(first) if first.is_ascii_digit() || first == '.' => {
                rest.bytes().take_while(|&b| b.is_ascii_digit() || b == b'.').count()
            }
            other => other.map_or(0, char::len_utf8),
        };
        &rest[..length]
    }

    pub fn place(&mut self) -> usize {
        self.peek();
        self.at
    }

    pub fn take(&mut self) -> &'a str {
        let token = self.peek();
        self.at += token.len();
        token
    }

    pub fn eat(&mut self, spellings: &[&str]) -> bool {
        let token = self.peek();
        spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(token)) && !self.take().is_empty()
    }

    pub fn expected(&mut self, what: &str) -> FormulaError {
        let token = self.peek();
        let message = if token.is_empty() {
            format!("The text ends where {what} should come.")
        } else {
            format!("Expected {what}, but found “{}”.", excerpt(token))
        };
        FormulaError::at(self.at..self.at + token.len(), message)
    }

    pub fn expect(&mut self, sign: &str) -> Parsed<()> {
        if self.eat(&[sign]) { Ok(()) } else { Err(self.expected(&format!("“{sign}”"))) }
    }

    pub fn finish(&mut self, what: &str) -> Parsed<()> {
        if self.peek().is_empty() { Ok(()) } else { Err(self.expected(what)) }
    }

    /// Blames what has been read since `start`.
    pub fn since<T>(&self, start: usize, result: Result<T, String>) -> Parsed<T> {
        let message =
            |message| if self.used_index { format!("At i = {}: {message}", self.index.unwrap_or(0)) } else { message };
        result.map_err(|reason| FormulaError::at(start..self.at, message(reason)))
    }

    pub fn number(&mut self) -> Parsed<u64> {
        self.term().map(|term| term.value)
    }

    /// Such as `12`, `i`, `2i+1` or `3*i - 2`.
    fn term(&mut self) -> Parsed<Term> {
        let start = self.place();
        let mut sum = 0i64;
        let mut slope = 0i64;
        let mut sign = 1;
        loop {
            let factor = self.peek().parse::<i64>().ok().inspect(|_| _ = self.take());
            let times = factor.is_some() && self.eat(&["*", "·"]);
            let term = match (factor, self.index.is_some() && self.eat(&["i"])) {
                (factor, true) => {
                    self.used_index = true;
                    slope = slope.saturating_add(sign * factor.unwrap_or(1));
                    factor.unwrap_or(1).saturating_mul(self.index.unwrap_or(0) as i64)
                }
                (Some(factor), false) if !times => factor,
                _ if self.peek().eq_ignore_ascii_case("i") => {
                    return Err(FormulaError::at(self.at..self.at + 1, "Only a collection's last entry can use i."));
                }
                _ => return Err(self.expected("a whole number")),
            };
            sum = sum.saturating_add(sign * term);
            // A + typed into a link arrives as a space.
            let spaced = self.used_index && self.peek().starts_with(|c: char| c.is_ascii_digit());
            sign = if self.eat(&["-", "−"]) {
                -1
            } else if self.eat(&["+"]) || spaced {
                1
            } else {
                break;
            };
        }
        let value = self.since(start, u64::try_from(sum).map_err(|_| "The number is negative.".into()))?;
        Ok(Term { value, slope })
    }

    fn terms(&mut self, close: &str) -> Parsed<Vec<Term>> {
        let mut terms = Vec::new();
        while !self.eat(&[close]) {
            terms.push(self.term()?);
            self.eat(&[",", ";"]);
        }
        Ok(terms)
    }

    fn charged(&mut self, start: usize, set: Result<Set, String>) -> Parsed<Set> {
        self.runs += set.as_ref().map_or(0, Set::intricacy);
        self.since(
            start,
            if self.runs > MAX_RUNS {
                Err("The sets are past the limit of 4,000,000 runs in all.".into())
            } else {
                set
            },
        )
    }

    /// `not` binds tightest, then `and`, then `or`.
    pub fn set(&mut self) -> Parsed<Set> {
        self.joined(
            &["or", "|", "∨", "∪", "cup", "lor"],
            |a, b| a || b,
            |reader| reader.joined(&["and", "&", "∧", "∩", "cap", "land"], |a, b| a && b, Self::operand),
        )
    }

    fn joined(
        &mut self,
        spellings: &[&str],
        rule: fn(bool, bool) -> bool,
        part: fn(&mut Self) -> Parsed<Set>,
    ) -> Parsed<Set> {
        let start = self.place();
        let mut set = part(self)?;
        while self.eat(spellings) {
            let other = part(self)?;
            self.runs += set.intricacy() + other.intricacy();
            set = self.charged(start, set.combine(&other, rule))?;
        }
        Ok(set)
    }

    fn operand(&mut self) -> Parsed<Set> {
        let start = self.place();
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(FormulaError::at(start..start, format!("The set is nested more than {MAX_DEPTH} deep.")));
        }
        let unknown = self.expected("a set: all, multiples(3), mod(4, 1), from(10), range(1, 50) or {1, 2}");
        let set = match &*self.take().to_ascii_lowercase() {
            "(" => Ok(self.set().and_then(|set| self.expect(")").map(|()| set))?),
            "not" | "!" | "~" | "¬" | "neg" => {
                self.reading = self.reading.negated();
                let inner = self.operand()?;
                self.reading = self.reading.negated();
                inner.combine(&inner, |a, _| !a)
            }
            "all" => Set::range(1, None),
            "{" => Atom::Finite(self.terms("}")?).set(self.reading),
            name @ ("multiples" | "mod" | "from" | "range") => {
                self.expect("(")?;
                named(name, &self.terms(")")?).and_then(|atom| {
                    let cycle = atom.cycle().unwrap_or(1).clamp(1, super::MAX_SPAN);
                    self.cycle = self.cycle.lcm(&cycle).min(super::MAX_SPAN);
                    atom.set(self.reading)
                })
            }
            _ => return Err(unknown),
        };
        self.depth -= 1;
        self.charged(start, set)
    }
}

fn named(name: &str, terms: &[Term]) -> Result<Atom, String> {
    match (name, terms) {
        ("multiples", &[modulus]) => Ok(Atom::Residue { modulus, remainder: Term::fixed(0) }),
        ("mod", &[modulus, remainder]) => Ok(Atom::Residue { modulus, remainder }),
        ("from", &[first]) => Ok(Atom::Range { first, last: None }),
        ("range", &[first, last]) => Ok(Atom::Range { first, last: Some(last) }),
        ("mod" | "range", _) => Err(format!("“{name}” takes two numbers.")),
        _ => Err(format!("“{name}” takes one number.")),
    }
}
