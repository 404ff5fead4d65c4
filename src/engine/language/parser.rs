//! Tokens to a [`Formula`], and the word length that it needs.

use std::ops::Range;

use super::{
    Formula, FormulaError, List,
    lexer::{self, Token},
    readings::{self, Link},
};
use crate::{
    engine::cube::{Cube, MAX_LENGTH},
    text::{excerpt, grouped},
};

/// Keeps a formula well inside the longest link.
pub const MAX_FORMULA_BYTES: usize = 100_000;

/// Keeps every recursion over a formula inside the browser's stack.
pub const MAX_DEPTH: u32 = 200;

type Parsed<T> = Result<T, FormulaError>;

pub fn parse(source: &str, n: Option<u32>) -> Parsed<(Formula, Cube)> {
    if source.len() > MAX_FORMULA_BYTES {
        let size = grouped(source.len() as u64);
        return Err(FormulaError::new(format!("The formula has {size} bytes; the limit is 100 kB.")));
    }
    let tokens = lexer::tokens(source)?;
    if tokens.is_empty() {
        return Err(FormulaError::new("The formula is empty. Try x1 or (x2 and x3)."));
    }
    let length = |token: &(Token, Range<usize>)| token.1.len() as u32;
    let first_word =
        tokens.windows(3).find(|three| matches!((three[0].0, three[2].0), (Token::List(_), Token::Digits)));
    let listed = first_word.map(|three| length(&three[2]).min(MAX_LENGTH));
    let variables = tokens.iter().filter(|token| token.0 == Token::Variable);
    let last_variable = variables.map(|token| lexer::number(&source[token.1.clone()])).max().unwrap_or(1);
    let mut parser = Parser { source, tokens, next: 0, depth: 0, n: n.or(listed), least: last_variable, listed };
    let formula = parser.chain()?;
    match parser.peek() {
        None => Ok((formula, Cube::new(parser.n.unwrap_or(parser.least)))),
        Some(Token::Close) => Err(FormulaError::at(parser.place(), "This bracket closes nothing.")),
        Some(_) => Err(parser.expected("“and”, “or” or “xor”")),
    }
}

struct Parser<'a> {
    source: &'a str,
    tokens: Vec<(Token, Range<usize>)>,
    next: usize,
    depth: u32,
    /// The length, where the caller or a listed word fixes it.
    n: Option<u32>,
    /// The least length that has every variable and can meet every threshold.
    least: u32,
    /// The length of the first listed word.
    listed: Option<u32>,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Option<Token> {
        self.tokens.get(self.next).map(|token| token.0)
    }

    fn place(&self) -> Range<usize> {
        self.tokens.get(self.next).map_or(self.source.len()..self.source.len(), |token| token.1.clone())
    }

    fn text(&self) -> &'a str {
        &self.source[self.place()]
    }

    fn eat(&mut self, token: Token) -> bool {
        let found = self.peek() == Some(token);
        self.next += usize::from(found);
        found
    }

    fn expected(&self, what: &str) -> FormulaError {
        let message = match self.peek() {
            Some(_) => format!("Expected {what}, but found “{}”.", excerpt(self.text())),
            None => format!("The formula ends where {what} should come."),
        };
        FormulaError::at(self.place(), message)
    }

    fn expect(&mut self, token: Token, what: &str) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(what)) }
    }

    fn bracketed<T>(&mut self, inside: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let open = self.place();
        self.expect(Token::Open, "“(”")?;
        let value = inside(self)?;
        if self.peek().is_none() {
            return Err(FormulaError::at(open, "This bracket is never closed."));
        }
        self.expect(Token::Close, "an operator or “)”")?;
        Ok(value)
    }

    fn chain(&mut self) -> Parsed<Formula> {
        let mut chain = Vec::new();
        let mut operator = Token::Or;
        let mut operator_place = 0..0;
        loop {
            let start = self.place().start;
            let operand = self.operand()?;
            chain.push(Link { operator, operator_place, operand, place: start..self.tokens[self.next - 1].1.end });
            match self.peek() {
                Some(next @ (Token::And | Token::Or | Token::Xor | Token::Equals | Token::Differs)) => {
                    (operator, operator_place) = (next, self.place());
                    self.next += 1;
                }
                _ => return readings::read(chain, self.source),
            }
        }
    }

    fn nested(&mut self, inside: impl FnOnce(&mut Self) -> Parsed<Formula>) -> Parsed<Formula> {
        if self.depth == MAX_DEPTH {
            return Err(FormulaError::at(self.place(), format!("The formula is nested more than {MAX_DEPTH} deep.")));
        }
        self.depth += 1;
        let formula = inside(self);
        self.depth -= 1;
        formula
    }

    fn operand(&mut self) -> Parsed<Formula> {
        let formula = match (self.peek(), self.text()) {
            (Some(Token::Variable), _) => Formula::Variable(self.variable()?),
            (Some(Token::True), _) | (Some(Token::Digits), "1") => Formula::Constant(true),
            (Some(Token::False), _) | (Some(Token::Digits), "0") => Formula::Constant(false),
            (Some(Token::Open), _) => return self.nested(|parser| parser.bracketed(Self::chain)),
            (Some(Token::Not), _) => return self.nested(Self::negation),
            (Some(Token::If), _) => return self.nested(Self::decision),
            (Some(Token::AtLeast), _) => return self.call(Self::threshold),
            (Some(Token::List(list)), _) => return self.call(|parser| parser.list(list)),
            (Some(Token::Digits), digits) if digits.bytes().all(|digit| digit <= b'1') => {
                let message = format!("A word stands in a list, as in words({}).", excerpt(digits));
                return Err(FormulaError::at(self.place(), message));
            }
            _ => return Err(self.expected("a variable such as x1")),
        };
        self.next += 1;
        Ok(formula)
    }

    fn variable(&self) -> Parsed<u32> {
        let index = lexer::number(self.text());
        let name = excerpt(&self.text().replace("x}", "x"));
        let fault = |message: String| Err(FormulaError::at(self.place(), message));
        match self.n {
            _ if index == 0 => fault(format!("There is no {name}: variables start at x1.")),
            _ if index > MAX_LENGTH => fault(format!("There is no {name}: a word has length {MAX_LENGTH} at most.")),
            Some(n) if index > n => fault(format!("There is no {name} in a word of length {n}.")).map_err(|error| {
                FormulaError { length: Some(self.least).filter(|&n| n <= MAX_LENGTH && self.listed.is_none()), ..error }
            }),
            _ => Ok(index),
        }
    }

    fn negation(&mut self) -> Parsed<Formula> {
        self.next += 1;
        Ok(Formula::Not(Box::new(self.operand()?)))
    }

    fn decision(&mut self) -> Parsed<Formula> {
        self.next += 1;
        let condition = self.chain()?;
        self.expect(Token::Then, "“then”")?;
        let yes = self.chain()?;
        self.expect(Token::Else, "“else”")?;
        Ok(Formula::If(Box::new([condition, yes, self.chain()?])))
    }

    fn call(&mut self, arguments: impl FnOnce(&mut Self) -> Parsed<Formula>) -> Parsed<Formula> {
        self.next += 1;
        self.nested(|parser| parser.bracketed(arguments))
    }

    /// Skips separators, and says whether another argument follows.
    fn has_argument(&mut self) -> bool {
        while self.eat(Token::Comma) {}
        !matches!(self.peek(), None | Some(Token::Close))
    }

    fn threshold(&mut self) -> Parsed<Formula> {
        let count = lexer::number(self.text());
        self.expect(Token::Digits, "the number of ones")?;
        let mut literals: Vec<(u32, bool)> = Vec::new();
        while self.has_argument() {
            let place = self.place();
            match self.operand()?.literal() {
                Some(literal) if literals.iter().all(|other| other.0 != literal.0) => literals.push(literal),
                _ => return Err(FormulaError::at(place, "atleast counts different variables or their negations.")),
            }
        }
        if literals.is_empty() {
            self.least = self.least.max(count.min(MAX_LENGTH));
        }
        Ok(Formula::AtLeast(count, literals))
    }

    fn list(&mut self, list: List) -> Parsed<Formula> {
        let mut words = Vec::new();
        while self.has_argument() {
            let text = self.text();
            let place = self.place();
            self.expect(Token::Digits, "a word such as 0101")?;
            let n = *self.n.get_or_insert((text.len() as u32).min(MAX_LENGTH));
            words.push(Cube::new(n).parse(text).map_err(|error| FormulaError {
                length: self.listed.filter(|&listed| listed != n),
                ..FormulaError::at(place, error.to_string())
            })?);
        }
        Ok(Formula::List(list, words))
    }
}
