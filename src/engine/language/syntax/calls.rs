//! The forms with a name and arguments: counts, lists of words, and the paper's `Conj` and `Par`.

use std::ops::Range;

use super::{
    Origin, Parsed,
    lexer::{self, Token},
    parser::Parser,
    rewritten,
    runs::Part,
};
use crate::engine::{
    cube::{Cube, MAX_LENGTH},
    language::{Formula, FormulaError, List, Literal, Quantity},
};

impl Parser<'_> {
    pub fn call(&mut self) -> Parsed<Formula> {
        let arguments: &dyn Fn(&mut Self) -> Parsed<Formula> = match self.peek() {
            Some(Token::AtLeast) => &|parser| parser.numbered(Quantity::AtLeast),
            Some(Token::AtMost) => &|parser| parser.numbered(Quantity::AtMost),
            Some(Token::Exactly) => &|parser| parser.numbered(Quantity::Exactly),
            Some(Token::Majority) => &|parser| parser.count(Quantity::Majority),
            Some(Token::Conj) => &|parser| Ok(Formula::And(parser.arguments(Self::pair)?)),
            Some(Token::Par) => &Self::parity,
            Some(Token::List(list)) => &move |parser| parser.list(list),
            _ => return Err(self.expected("a variable such as x1")),
        };
        let start = self.next;
        self.next += 1;
        let formula = self.nested(|parser| parser.bracketed(arguments))?;
        let name = self.tokens[start].0;
        // Links may have these two with any dots or no space between their arguments.
        if self.origin == Origin::Typed || !matches!(name, Token::AtLeast | Token::List(_)) {
            self.refuse_loose_dots(start)?;
            self.refuse_products(start)?;
        }
        if name == Token::Par {
            self.refuse_a_parity_with_a_value(start)?;
        }
        Ok(formula)
    }

    /// `Par[1,2] = 1` may say that it holds, or that the sum is 1. The call began at the token `start`.
    fn refuse_a_parity_with_a_value(&self, start: usize) -> Parsed<()> {
        let Some([(Token::Equals | Token::Differs, sign), (Token::Digits, value), ..]) = self.tokens.get(self.next..)
        else {
            return Ok(());
        };
        let call = self.tokens[start].1.start..self.tokens[self.next - 1].1.end;
        let with =
            |not| rewritten(self.source, [(call.start..value.end, format!("{not}{}", &self.source[call.clone()]))]);
        let message = "Par[…] says by itself that the sum is 0. With “not”, it says that the sum is 1.";
        Err(FormulaError { readings: vec![with(""), with("not ")], ..FormulaError::at(sign.clone(), message) })
    }

    /// Dots that would only part two arguments, though they look like a run.
    fn refuse_loose_dots(&self, start: usize) -> Parsed<()> {
        let is_list = matches!(self.token(start), Some(Token::List(_)));
        let is_loose = |(token, place): &&(Token, Range<usize>)| match token {
            Token::Comma => self.source[place.start..].starts_with(".."),
            Token::Dots => is_list,
            _ => false,
        };
        let Some((_, first)) = self.tokens[start..self.next].iter().find(is_loose) else { return Ok(()) };
        if is_list {
            return Err(FormulaError::at(first.clone(), "A list has every word written out, and no dots."));
        }
        let dots = first.start..first.end + 1;
        let readings = vec![rewritten(self.source, [(dots.clone(), "...")])];
        Err(FormulaError { readings, ..FormulaError::at(dots, "A run has three dots.") })
    }

    /// Spaces may part the arguments. But `x1x2`, or `x1 x2` among commas, is meant as one.
    fn refuse_products(&self, start: usize) -> Parsed<()> {
        let tokens = &self.tokens[start..self.next];
        let mut listed = tokens.iter().skip_while(|token| token.0 != Token::Variable);
        let has_commas = listed.any(|token| token.0 == Token::Comma);
        let is_product = |[left, right]: &&[(Token, Range<usize>); 2]| {
            matches!(
                (left.0, right.0),
                (Token::Variable | Token::Prime | Token::Power(_), Token::Variable | Token::Not)
            ) && (has_commas || left.1.end == right.1.start)
        };
        let Some([left, right]) = tokens.array_windows().find(is_product) else { return Ok(()) };
        let message = "The arguments here are single variables, and no products. Part them with commas.";
        Err(FormulaError::at(left.1.start..right.1.end, message))
    }

    /// Skips separators, and says whether another argument follows.
    fn has_argument(&mut self) -> bool {
        while self.eat(Token::Comma) {}
        !matches!(self.peek(), None | Some(Token::Close))
    }

    fn arguments(&mut self, argument: fn(&mut Self) -> Parsed<Formula>) -> Parsed<Vec<Formula>> {
        let mut parts = Vec::new();
        while self.has_argument() {
            parts.push(self.dots().map_or_else(|| argument(self).map(Part::Term), Ok)?);
        }
        self.runs.expand(parts)
    }

    fn numbered(&mut self, quantity: fn(u32) -> Quantity) -> Parsed<Formula> {
        let count = lexer::number(self.text());
        self.expect(Token::Digits, "the number of ones")?;
        if !self.has_argument() {
            self.least = self.least.max(count.min(MAX_LENGTH));
        }
        self.count(quantity(count))
    }

    fn count(&mut self, quantity: Quantity) -> Parsed<Formula> {
        let start = self.place().start;
        let mut literals: Vec<Literal> = Vec::new();
        for argument in self.arguments(Self::factor)? {
            match argument.literal() {
                Some(literal) if literals.iter().all(|other| other.0 != literal.0) => literals.push(literal),
                _ => {
                    let place = start..self.tokens[self.next - 1].1.end;
                    return Err(FormulaError::at(
                        place,
                        "What is counted must be different variables or their negations.",
                    ));
                }
            }
        }
        Ok(Formula::Count(quantity, literals))
    }

    /// A variable by its number, or by its name.
    fn position(&mut self) -> Parsed<Formula> {
        if !matches!(self.peek(), Some(Token::Digits | Token::Variable)) {
            return Err(self.expected("the number of a variable"));
        }
        let index = self.index()?;
        self.next += 1;
        Ok(Formula::Variable(index))
    }

    /// `(3, 0)` says that x3 is 0.
    fn pair(&mut self) -> Parsed<Formula> {
        self.bracketed(|parser| {
            let variable = parser.position()?;
            parser.expect(Token::Comma, "“,”")?;
            let literal = match parser.text() {
                "1" => variable,
                "0" => variable.negated(),
                _ => return Err(parser.expected("0 or 1")),
            };
            parser.next += 1;
            Ok(literal)
        })
    }

    /// As in Proposition 4, the sum is 0.
    fn parity(&mut self) -> Parsed<Formula> {
        Ok(Formula::Equals(Box::new([Formula::Xor(self.arguments(Self::position)?), Formula::Constant(false)])))
    }

    fn list(&mut self, list: List) -> Parsed<Formula> {
        let mut words = Vec::new();
        while self.has_argument() {
            let text = self.text();
            let place = self.place();
            // Full stops part the words of a list, however many there are.
            if text.starts_with('.') && self.eat(Token::Dots) {
                continue;
            }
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
