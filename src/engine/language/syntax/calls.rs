//! The forms with a name and arguments: counts, lists of words, and the paper's `Conj` and `Par`.

use super::{
    Parsed,
    lexer::{self, Token},
    parser::Parser,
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
        self.next += 1;
        self.nested(|parser| parser.bracketed(arguments))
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
