//! The text of sets. A number in one may be a·i + b, so that one entry stands for a whole sequence.

use std::ops::Range;

use super::Set;
use crate::{
    language::{FormulaError, MAX_DEPTH, MAX_FORMULA_BYTES},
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
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a str, part: Range<usize>, index: Option<u64>) -> Parsed<Self> {
        if source.len() > MAX_FORMULA_BYTES {
            return Err(FormulaError::new("The text is past the limit of 100 kB."));
        }
        Ok(Reader { source, at: part.start, end: part.end, index, used_index: false, depth: 0, runs: 0 })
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

    /// Such as `12`, `i`, `2i+1` or `3*i - 2`.
    pub fn number(&mut self) -> Parsed<u64> {
        let (start, mut sum, mut sign) = (self.place(), 0i64, 1);
        loop {
            let factor = self.peek().parse::<i64>().ok().inspect(|_| _ = self.take());
            let times = factor.is_some() && self.eat(&["*", "·"]);
            let term = match (factor, self.index.is_some() && self.eat(&["i"])) {
                (factor, true) => {
                    self.used_index = true;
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
        self.since(start, u64::try_from(sum).map_err(|_| "The number is negative.".into()))
    }

    fn numbers(&mut self, close: &str) -> Parsed<Vec<u64>> {
        let mut numbers = Vec::new();
        while !self.eat(&[close]) {
            numbers.push(self.number()?);
            self.eat(&[",", ";"]);
        }
        Ok(numbers)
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
        let (start, mut set) = (self.place(), part(self)?);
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
            "not" | "!" | "~" | "¬" | "neg" => self.operand().map(|set| set.combine(&set, |a, _| !a))?,
            "all" => Set::range(1, None),
            "{" => Set::finite(self.numbers("}")?),
            name @ ("multiples" | "mod" | "from" | "range") => {
                match (name, &self.expect("(").and_then(|()| self.numbers(")"))?[..]) {
                    ("multiples", &[modulus]) => Set::residue(modulus, 0),
                    ("mod", &[modulus, remainder]) => Set::residue(modulus, remainder),
                    ("from", &[first]) => Set::range(first, None),
                    ("range", &[first, last]) => Set::range(first, Some(last)),
                    _ => Err(format!(
                        "“{name}” takes {}.",
                        if matches!(name, "mod" | "range") { "two numbers" } else { "one number" }
                    )),
                }
            }
            _ => return Err(unknown),
        };
        self.depth -= 1;
        self.charged(start, set)
    }
}
