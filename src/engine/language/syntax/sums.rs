//! Comparisons of sums, such as `2x1 + x2 + x3 >= 2`. Anywhere else a plus has several readings.

use std::ops::Range;

use super::{
    Parsed,
    lexer::{self, Token},
    parser::Parser,
    respelt, rewritten,
    runs::{Part, Pattern},
};
use crate::engine::language::{Formula, FormulaError, Literal, Relation, Sum};

/// So that no sum of a formula's numbers leaves 64 bits.
const MAX_WEIGHT: i64 = 1_000_000_000_000;

const PLUS: &str = "“+” is read as “or” by some and as “xor” by others.";

/// Without a literal it is a constant.
#[derive(Clone, PartialEq)]
struct Term {
    weight: i64,
    literal: Option<Literal>,
}

impl Pattern for Term {
    fn indices_mut(&mut self) -> Vec<&mut u32> {
        self.literal.iter_mut().map(|(index, _)| index).collect()
    }
}

fn relation(token: Option<Token>) -> Option<Relation> {
    match token? {
        Token::Compare(relation) => Some(relation),
        Token::Equals => Some(Relation::Equal),
        Token::Differs => Some(Relation::Unequal),
        _ => None,
    }
}

impl Parser<'_> {
    /// None, with nothing taken, unless one starts here. `1 <= x1 + x2 <= 2` is two.
    pub fn comparison(&mut self) -> Parsed<Option<Formula>> {
        if !self.is_comparison()? {
            return Ok(None);
        }
        let mut left = self.side(false)?;
        let mut comparisons = Vec::new();
        while let Some(relation) = relation(self.peek()) {
            self.next += 1;
            let right = self.side(true)?;
            let moved = right.iter().map(|term| Term { weight: -term.weight, ..*term });
            let all: Vec<Term> = left.into_iter().chain(moved).collect();
            let terms = all.iter().filter_map(|term| Some((term.weight, term.literal?))).collect();
            let bound = all.iter().filter(|term| term.literal.is_none()).map(|term| -term.weight).sum();
            comparisons.push(Formula::Sum(Sum { terms, relation, bound }));
            left = right;
        }
        Ok(Some(if comparisons.len() == 1 { comparisons.remove(0) } else { Formula::And(comparisons) }))
    }

    /// Where a sum that starts at the token `start` would end.
    fn end_of_side(&self, start: usize) -> Option<usize> {
        use Token::*;
        let is_bracketed = self.token(start) == Some(Open);
        let first = start + usize::from(is_bracketed);
        let is_in_sums =
            |token| matches!(token, Variable | Digits | Plus | Minus | Times | Dots | Not | Prime | Power(_));
        let end = (first..).find(|&index| !self.token(index).is_some_and(is_in_sums)).filter(|&end| end > first)?;
        if is_bracketed { (self.token(end) == Some(Close)).then_some(end + 1) } else { Some(end) }
    }

    /// An equation is one of sums only if it has a plus or a minus, and cannot be one of truth values.
    fn is_comparison(&self) -> Parsed<bool> {
        let Some(sign) = self.end_of_side(self.next) else { return Ok(false) };
        match relation(self.token(sign)) {
            Some(Relation::Equal | Relation::Unequal) => {}
            other => return Ok(other.is_some()),
        }
        let end = self.end_of_side(sign + 1).unwrap_or(sign + 1);
        let tokens = &self.tokens[self.next..end];
        let has = |wanted| tokens.iter().any(|token| token.0 == wanted);
        let is_large = |(token, place): &(Token, Range<usize>)| {
            *token == Token::Digits && lexer::number(&self.source[place.clone()]) > 1
        };
        if has(Token::Minus) || has(Token::Plus) && tokens.iter().any(is_large) {
            Ok(true)
        } else if has(Token::Plus) && end == sign + 2 && self.token(sign + 1) == Some(Token::Digits) {
            Err(self.sum_of_bits(sign))
        } else {
            Ok(false)
        }
    }

    /// For the comparison that was read from the token `start` on.
    pub fn refuse_beside_xor(&self, start: usize) -> Parsed<()> {
        let mut neighbours = start.checked_sub(1).into_iter().chain([self.next]);
        let Some(xor) = neighbours.find(|&index| self.token(index) == Some(Token::Xor)) else { return Ok(()) };
        let place = self.tokens[start].1.start..self.tokens[self.next - 1].1.end;
        let readings = vec![rewritten(self.source, [(place.clone(), format!("({})", &self.source[place]))])];
        let message = "A comparison is of sums, so beside “xor” it needs brackets.";
        Err(FormulaError { readings, ..FormulaError::at(self.tokens[xor].1.clone(), message) })
    }

    /// After a side that `may_be_last`, a new line may be the next comparison.
    fn side(&mut self, may_be_last: bool) -> Parsed<Vec<Term>> {
        if self.peek() == Some(Token::Open) {
            self.bracketed(|parser| parser.sum(false))
        } else {
            self.sum(may_be_last)
        }
    }

    fn sum(&mut self, is_one_line: bool) -> Parsed<Vec<Term>> {
        let mut parts = Vec::new();
        while parts.is_empty() || matches!(self.peek(), Some(Token::Plus | Token::Minus)) {
            if is_one_line && !parts.is_empty() {
                self.refuse_a_line_break()?;
            }
            let sign = if !self.eat(Token::Plus) && self.eat(Token::Minus) { -1 } else { 1 };
            parts.push(self.dots().map_or_else(|| self.term(sign).map(Part::Term), Ok)?);
        }
        self.runs.expand(parts)
    }

    fn term(&mut self, sign: i64) -> Parsed<Term> {
        let mut weight = sign;
        if self.peek() == Some(Token::Digits) {
            let number = self.text().parse::<i64>().ok().filter(|&number| number <= MAX_WEIGHT);
            weight *= number.ok_or_else(|| FormulaError::at(self.place(), "A number is limited to 10¹²."))?;
            self.next += 1;
            if !self.eat(Token::Times) && !matches!(self.peek(), Some(Token::Variable | Token::Not)) {
                return Ok(Term { weight, literal: None });
            }
            self.refuse_a_line_break()?;
        }
        let place = self.place();
        let literal = self.factor()?.literal();
        literal
            .map(|_| Term { weight, literal })
            .ok_or_else(|| FormulaError::at(place, "A sum has variables and their negations."))
    }

    fn pluses(&self, tokens: Range<usize>) -> impl Iterator<Item = Range<usize>> + Clone {
        self.tokens[tokens].iter().filter(|token| token.0 == Token::Plus).map(|token| token.1.clone())
    }

    /// For the plus that comes next, which is in no comparison. The later ones go with it, unless one follows.
    pub fn plus(&self) -> FormulaError {
        let mut pairs = self.tokens[self.next..].array_windows();
        if let Some([(_, arrow), _]) =
            pairs.find(|[sign, bound]| &self.source[sign.1.clone()] == "=>" && bound.0 == Token::Digits)
        {
            let readings = vec![rewritten(self.source, [(arrow.clone(), ">=")])];
            return FormulaError { readings, ..FormulaError::at(arrow.clone(), "“=>” means “implies”.") };
        }
        let is_last_kind = self.tokens[self.next..].iter().all(|token| relation(Some(token.0)).is_none());
        let pluses = self.pluses(self.next..if is_last_kind { self.tokens.len() } else { self.next + 1 });
        let readings = [" or ", " xor "].map(|operator| respelt(self.source, pluses.clone(), operator));
        FormulaError { readings: readings.into(), ..FormulaError::at(self.place(), PLUS) }
    }

    /// For `x1 + x2 = 1`, whose `=` is the token `sign`. That may also count.
    fn sum_of_bits(&self, sign: usize) -> FormulaError {
        let is_bracketed = self.peek() == Some(Token::Open);
        let terms = self.next + usize::from(is_bracketed)..sign - usize::from(is_bracketed);
        let sum = self.tokens[terms.start].1.start..self.tokens[terms.end - 1].1.end;
        let joined = |operator| Vec::from_iter(self.source[sum.clone()].split('+').map(str::trim)).join(operator);
        let side = self.place().start..self.tokens[sign - 1].1.end;
        let mut readings = vec![
            rewritten(self.source, [(side.clone(), format!("({})", joined(" or ")))]),
            rewritten(self.source, [(side.clone(), joined(" xor "))]),
        ];
        let is_plain = self.tokens[terms.clone()].iter().skip(1).step_by(2).all(|token| token.0 == Token::Plus);
        if is_plain {
            let count = &self.tokens[sign + 1].1;
            let not = if self.token(sign) == Some(Token::Differs) { "not " } else { "" };
            let exactly = format!("{not}exactly({}, {})", &self.source[count.clone()], joined(", "));
            readings.push(rewritten(self.source, [(side.start..count.end, exactly)]));
        }
        FormulaError { readings, ..FormulaError::at(self.pluses(terms).next().unwrap_or(side), PLUS) }
    }
}
