use std::fmt::Write;

use crate::{
    engine::cube::{Cube, Word},
    text::variable_name,
};

/// The three ways to give a language by a list of words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    /// Every word that is below none of these.
    Maxterms,
    /// Every word that is above one of these.
    Minterms,
    Words,
}

impl List {
    pub fn name(self) -> &'static str {
        match self {
            List::Maxterms => "maxterms",
            List::Minterms => "minterms",
            List::Words => "words",
        }
    }

    /// The formula with these words.
    pub fn source(self, cube: Cube, words: &[Word]) -> String {
        format!("{}({})", self.name(), words.iter().map(|&word| cube.show(word)).collect::<Vec<_>>().join(", "))
    }
}

/// A formula as it was written. Variables count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Formula {
    Constant(bool),
    Variable(u32),
    Not(Box<Formula>),
    And(Vec<Formula>),
    Or(Vec<Formula>),
    Xor(Vec<Formula>),
    Equals(Box<[Formula; 2]>),
    /// Condition, then, else.
    If(Box<[Formula; 3]>),
    /// At least so many of the literals (variable, value); of all n variables where none is listed.
    AtLeast(u32, Vec<(u32, bool)>),
    List(List, Vec<Word>),
}

impl Formula {
    /// The variable and the value that makes this formula true, if it is a literal.
    pub fn literal(&self) -> Option<(u32, bool)> {
        match self {
            Formula::Variable(index) => Some((*index, true)),
            Formula::Not(inner) => inner.literal().map(|(index, value)| (index, !value)),
            _ => None,
        }
    }

    /// Whether its form alone shows it to be monotone.
    pub(super) fn is_positive(&self) -> bool {
        match self {
            Formula::Constant(_) | Formula::Variable(_) => true,
            Formula::And(parts) | Formula::Or(parts) => parts.iter().all(Formula::is_positive),
            Formula::AtLeast(_, literals) => literals.iter().all(|literal| literal.1),
            Formula::List(list, _) => *list != List::Words,
            _ => false,
        }
    }

    /// In the papers' notation, such as `x₁ ∨ (x₂ ∧ x₃)`. It stops soon after `room` bytes.
    pub fn typeset(&self, cube: Cube, room: usize) -> String {
        let mut printer = Printer { text: String::new(), cube, room };
        printer.formula(self);
        printer.text
    }
}

struct Printer {
    text: String,
    cube: Cube,
    room: usize,
}

impl Printer {
    fn joined<T>(&mut self, items: &[T], separator: &str, print: impl Fn(&mut Self, &T)) {
        for (index, item) in items.iter().enumerate() {
            if self.text.len() > self.room {
                return;
            }
            self.text += if index > 0 { separator } else { "" };
            print(self, item);
        }
    }

    fn operand(&mut self, formula: &Formula) {
        use Formula::*;
        let compound = matches!(formula, And(_) | Or(_) | Xor(_) | Equals(_) | If(_));
        self.text += if compound { "(" } else { "" };
        self.formula(formula);
        self.text += if compound { ")" } else { "" };
    }

    fn literal(&mut self, &(index, value): &(u32, bool)) {
        self.text.extend([if value { "" } else { "¬" }, &variable_name(index)]);
    }

    fn formula(&mut self, formula: &Formula) {
        match formula {
            Formula::Constant(value) => self.text += if *value { "1" } else { "0" },
            Formula::Variable(index) => self.literal(&(*index, true)),
            Formula::Not(inner) => {
                self.text += "¬";
                self.operand(inner);
            }
            Formula::And(parts) => self.joined(parts, " ∧ ", Self::operand),
            Formula::Or(parts) => self.joined(parts, " ∨ ", Self::operand),
            Formula::Xor(parts) => self.joined(parts, " ⊕ ", Self::operand),
            Formula::Equals(sides) => self.joined(&sides[..], " = ", |printer, side| match side {
                Formula::Xor(_) => printer.formula(side),
                _ => printer.operand(side),
            }),
            Formula::If(parts) => {
                for (keyword, part) in ["if ", " then ", " else "].into_iter().zip(parts.iter()) {
                    self.text += keyword;
                    self.operand(part);
                }
            }
            Formula::AtLeast(count, literals) if literals.is_empty() => {
                let _ = write!(self.text, "at least {count} of {} ones", self.cube.n());
            }
            Formula::AtLeast(count, literals) => {
                let _ = write!(self.text, "at least {count} of {{");
                self.joined(literals, ", ", Self::literal);
                self.text += "}";
            }
            Formula::List(list, words) => {
                let _ = write!(self.text, "{}(", list.name());
                self.joined(words, ", ", |printer, &word| printer.text += &printer.cube.show(word));
                self.text += ")";
            }
        }
    }
}
