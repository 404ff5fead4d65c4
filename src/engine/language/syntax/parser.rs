//! Tokens to a [`Formula`], and the word length that it needs.

use std::ops::Range;

use super::{
    Origin, Parsed, all_of,
    lexer::{self, Token, Tokens},
    readings::{self, Link},
    respelt, rewritten,
    runs::{Part, Runs},
};
use crate::{
    engine::{
        cube::{Cube, MAX_LENGTH},
        language::{Formula, FormulaError},
    },
    text::excerpt,
};

/// Keeps every recursion over a formula inside the browser's stack.
pub const MAX_DEPTH: u32 = 200;

pub fn parse(source: &str, tokens: Tokens, n: Option<u32>, origin: Origin) -> Parsed<(Formula, Cube)> {
    if tokens.is_empty() {
        return Err(FormulaError::new("The formula is empty. Try x1 or (x2 and x3)."));
    }
    let length = |token: &(Token, Range<usize>)| token.1.len() as u32;
    let first_word =
        tokens.windows(3).find(|three| matches!((three[0].0, three[2].0), (Token::List(_), Token::Digits)));
    let listed = first_word.map(|three| length(&three[2]).min(MAX_LENGTH));
    let variables = tokens.iter().filter(|token| token.0 == Token::Variable);
    let last_variable = variables.map(|token| lexer::number(&source[token.1.clone()])).max().unwrap_or(1);
    let runs = Runs::default();
    let mut parser =
        Parser { source, origin, tokens, next: 0, depth: 0, n: n.or(listed), least: last_variable, listed, runs };
    let formula = parser.formula()?;
    match parser.peek() {
        None => Ok((formula, Cube::new(parser.n.unwrap_or(parser.least)))),
        Some(Token::Close) => Err(FormulaError::at(parser.place(), "This bracket closes nothing.")),
        Some(_) => {
            parser.refuse_a_line_break()?;
            Err(FormulaError {
                readings: vec![parser.joined_at_commas()], ..parser.expected("“and”, “or” or “xor”")
            })
        }
    }
}

pub struct Parser<'a> {
    pub source: &'a str,
    pub origin: Origin,
    pub tokens: Tokens,
    pub next: usize,
    depth: u32,
    /// The length, where the caller or a listed word fixes it.
    pub n: Option<u32>,
    /// The least length that has every variable and can meet every threshold.
    pub least: u32,
    /// The length of the first listed word.
    pub listed: Option<u32>,
    pub runs: Runs,
}

impl<'a> Parser<'a> {
    pub fn token(&self, index: usize) -> Option<Token> {
        self.tokens.get(index).map(|token| token.0)
    }

    pub fn peek(&self) -> Option<Token> {
        self.token(self.next)
    }

    pub fn place(&self) -> Range<usize> {
        self.tokens.get(self.next).map_or(self.source.len()..self.source.len(), |token| token.1.clone())
    }

    pub fn text(&self) -> &'a str {
        &self.source[self.place()]
    }

    pub fn eat(&mut self, token: Token) -> bool {
        let found = self.peek() == Some(token);
        self.next += usize::from(found);
        found
    }

    pub fn expected(&self, what: &str) -> FormulaError {
        let is_decimal_point = || self.text() == "." && self.token(self.next + 1) == Some(Token::Digits);
        let message = match self.peek() {
            Some(_) if is_decimal_point() => "Numbers here are whole. Multiply both sides to make them so.".into(),
            Some(_) => format!("Expected {what}, but found “{}”.", excerpt(self.text())),
            None => format!("The formula ends where {what} should come."),
        };
        FormulaError::at(self.place(), message)
    }

    pub fn expect(&mut self, token: Token, what: &str) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(what)) }
    }

    pub fn bracketed<T>(&mut self, inside: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let open = self.place();
        self.expect(Token::Open, "“(”")?;
        let value = inside(self)?;
        if self.peek().is_none() {
            return Err(FormulaError::at(open, "This bracket is never closed."));
        }
        self.expect(Token::Close, "an operator or “)”")?;
        Ok(value)
    }

    /// Takes the dots that come next, if any do.
    pub fn dots<T>(&mut self) -> Option<Part<T>> {
        let place = self.place();
        self.eat(Token::Dots).then_some(Part::Dots(place))
    }

    /// “If and only if” binds loosest, and then “implies”.
    fn formula(&mut self) -> Parsed<Formula> {
        let left = self.implication()?;
        if !self.eat(Token::Iff) {
            return Ok(left);
        }
        let right = self.implication()?;
        if self.peek() == Some(Token::Iff) {
            let message = "A chain of “if and only if” has two readings. Bracket it, or join its pairs with “and”.";
            return Err(FormulaError::at(self.place(), message));
        }
        Ok(Formula::Iff(Box::new([left, right])))
    }

    fn implication(&mut self) -> Parsed<Formula> {
        let mut parts = vec![self.chain()?];
        while self.eat(Token::Implies) {
            parts.push(self.chain()?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { Formula::Implies(parts) })
    }

    fn chain(&mut self) -> Parsed<Formula> {
        let mut chain: Vec<Link> = Vec::new();
        let mut operator = Token::Or;
        let mut operator_place = 0..0;
        loop {
            let start = self.place().start;
            let operand = self.dots().map_or_else(|| self.product().map(Part::Term), Ok)?;
            let is_dots = matches!(operand, Part::Dots(_));
            chain.push(Link { operator, operator_place, operand, place: start..self.tokens[self.next - 1].1.end });
            operator_place = self.place();
            // One operator beside the dots will do for both sides.
            operator = match (self.peek(), self.token(self.next + 1)) {
                (Some(next @ (Token::And | Token::Or | Token::Xor | Token::Equals | Token::Differs)), _) => {
                    self.next += 1;
                    next
                }
                (Some(Token::Dots), Some(next @ (Token::And | Token::Or | Token::Xor))) => next,
                (Some(Token::Plus), _) => return Err(self.plus()),
                _ if is_dots && self.starts_factor(self.next) => operator,
                _ => return readings::read(chain, self.source, &mut self.runs),
            };
        }
    }

    /// Whether it may follow another factor with nothing between them.
    fn starts_factor(&self, index: usize) -> bool {
        use Token::*;
        matches!(
            self.token(index),
            Some(Variable | Not | Open | AtLeast | AtMost | Exactly | Majority | Conj | Par | List(_))
        )
    }

    /// Factors side by side, which binds tighter than any operator but “not”. Or else a comparison of sums.
    fn product(&mut self) -> Parsed<Formula> {
        let start = self.next;
        if let Some(comparison) = self.comparison()? {
            self.refuse_beside_xor(start)?;
            return Ok(comparison);
        }
        let first = self.factor()?;
        // `x1 = 0 x2 = 1` is two equations that have lost their “and”.
        if matches!(first, Formula::Constant(_)) && self.next == start + 1 && self.peek() != Some(Token::Times) {
            return Ok(first);
        }
        let mut factors = vec![Part::Term(first)];
        loop {
            let has_sign = self.eat(Token::Times);
            if self.peek() == Some(Token::Dots) && (has_sign || self.starts_factor(self.next + 1)) {
                let operator = start.checked_sub(1).and_then(|before| self.token(before));
                if !has_sign && factors.len() == 1 && matches!(operator, Some(Token::Or | Token::Xor)) {
                    return Err(self.bare_dots(start - 1));
                }
                factors.extend(self.dots());
            } else if has_sign || self.starts_factor(self.next) {
                self.refuse_a_line_break()?;
                factors.push(Part::Term(self.factor()?));
            } else {
                let mut factors = self.runs.expand(factors)?;
                return Ok(if factors.len() == 1 { factors.remove(0) } else { Formula::And(factors) });
            }
        }
    }

    /// For `x1 or x2 ... x9`.
    fn bare_dots(&self, operator: usize) -> FormulaError {
        let operator = &self.source[self.tokens[operator].1.clone()];
        let readings = [operator, "*"]
            .map(|sign| respelt(self.source, [self.place()].into_iter(), &format!(" {sign} ... {sign} ")));
        FormulaError { readings: readings.into(), ..FormulaError::at(self.place(), "The dots have no operator.") }
    }

    /// A clause on each line must not be read as one long clause with products in it.
    pub fn refuse_a_line_break(&self) -> Parsed<()> {
        let (before, place) = &self.tokens[self.next - 1];
        if *before == Token::Times || !self.source[place.end.min(self.place().start)..self.place().start].contains('\n')
        {
            return Ok(());
        }
        let reading = all_of(self.source.lines().map(|line| line.trim_end().trim_end_matches([',', ';'])));
        let message = "Nothing joins this line to the one before it.";
        Err(FormulaError { readings: vec![reading], ..FormulaError::at(self.place(), message) })
    }

    /// The formula with “and” for each comma that is outside all brackets.
    fn joined_at_commas(&self) -> String {
        let mut depth = 0;
        let mut cuts = vec![0];
        for (token, place) in &self.tokens {
            match token {
                Token::Open => depth += 1,
                Token::Close => depth -= 1,
                Token::Comma if depth == 0 && &self.source[place.clone()] != "." => {
                    cuts.extend([place.start, place.end])
                }
                _ => {}
            }
        }
        cuts.push(self.source.len());
        all_of(cuts.chunks(2).map(|ends| &self.source[ends[0]..ends[1]]))
    }

    pub fn nested(&mut self, inside: impl FnOnce(&mut Self) -> Parsed<Formula>) -> Parsed<Formula> {
        if self.depth == MAX_DEPTH {
            return Err(FormulaError::at(self.place(), format!("The formula is nested more than {MAX_DEPTH} deep.")));
        }
        self.depth += 1;
        let formula = inside(self);
        self.depth -= 1;
        formula
    }

    /// An operand with any primes and powers after it.
    pub fn factor(&mut self) -> Parsed<Formula> {
        let operand = self.operand()?;
        let mut is_negated = false;
        while let Some(sign @ (Token::Prime | Token::Power(_))) = self.peek() {
            is_negated ^= sign != Token::Power(true);
            self.next += 1;
        }
        Ok(if is_negated { operand.negated() } else { operand })
    }

    fn operand(&mut self) -> Parsed<Formula> {
        let formula = match (self.peek(), self.text()) {
            (Some(Token::Variable), _) => Formula::Variable(self.index()?),
            (Some(Token::True), _) | (Some(Token::Digits), "1") => Formula::Constant(true),
            (Some(Token::False), _) | (Some(Token::Digits), "0") => Formula::Constant(false),
            (Some(Token::Open), _) => return self.nested(|parser| parser.bracketed(Self::formula)),
            (Some(Token::Not), _) => return self.nested(Self::negation),
            (Some(Token::If), _) => return self.nested(Self::decision),
            (Some(Token::Digits), digits) if digits.bytes().all(|digit| digit <= b'1') => {
                let message = format!("A word stands in a list, as in words({}).", excerpt(digits));
                return Err(FormulaError::at(self.place(), message));
            }
            (Some(Token::Minus), _) => return Err(self.minus()),
            _ => return self.call(),
        };
        self.next += 1;
        Ok(formula)
    }

    fn minus(&self) -> FormulaError {
        let reading = rewritten(self.source, [(self.place(), "not ")]);
        FormulaError { readings: vec![reading], ..FormulaError::at(self.place(), "A minus belongs in a sum.") }
    }

    /// The number of the variable that the next token names.
    pub fn index(&mut self) -> Parsed<u32> {
        let index = lexer::number(self.text());
        let prefix = if self.peek() == Some(Token::Digits) { "x" } else { "" };
        let name = || excerpt(&format!("{prefix}{}", self.text().replace("x}", "x")));
        let fault = |message: String| FormulaError::at(self.place(), message);
        let least = self.least.max(index);
        match self.n {
            _ if index == 0 => Err(FormulaError {
                readings: vec![self.counted_from_one()],
                ..fault(format!("There is no {}: variables start at x1.", name()))
            }),
            _ if index > MAX_LENGTH => {
                Err(fault(format!("There is no {}: a word has length {MAX_LENGTH} at most.", name())))
            }
            Some(n) if index > n => Err(FormulaError {
                length: Some(least).filter(|&n| n <= MAX_LENGTH && self.listed.is_none()),
                ..fault(format!("There is no {} in a word of length {n}.", name()))
            }),
            _ => {
                self.least = least;
                Ok(index)
            }
        }
    }

    fn counted_from_one(&self) -> String {
        let next = |place: &Range<usize>| {
            let text = &self.source[place.clone()];
            let letter = text.trim_end_matches(|c: char| c.is_numeric() || "_ {}[]".contains(c));
            let brace = if text.starts_with("x}") { "}_" } else { "" };
            (place.clone(), format!("{letter}{brace}{}", lexer::number(text).saturating_add(1)))
        };
        rewritten(
            self.source,
            self.tokens.iter().filter(|token| token.0 == Token::Variable).map(|token| next(&token.1)),
        )
    }

    fn negation(&mut self) -> Parsed<Formula> {
        self.next += 1;
        Ok(self.factor()?.negated())
    }

    fn decision(&mut self) -> Parsed<Formula> {
        self.next += 1;
        let condition = self.formula()?;
        self.expect(Token::Then, "“then”")?;
        let yes = self.formula()?;
        self.expect(Token::Else, "“else”")?;
        Ok(Formula::If(Box::new([condition, yes, self.formula()?])))
    }
}
