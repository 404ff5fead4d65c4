//! A formula in the papers' notation.

use std::fmt::Write;

use super::{Formula, Literal, Quantity, Relation, Sum};
use crate::{engine::cube::Cube, text::variable_name};

impl Formula {
    /// Such as `x₁ ∨ (x₂ ∧ x₃)`. It stops soon after `room` bytes.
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
        let compound = matches!(formula, And(_) | Or(_) | Xor(_) | Equals(_) | Implies(_) | Iff(_) | If(_) | Sum(_));
        self.text += if compound { "(" } else { "" };
        self.formula(formula);
        self.text += if compound { ")" } else { "" };
    }

    fn literal(&mut self, &(index, value): &Literal) {
        self.text.extend([if value { "" } else { "¬" }, &variable_name(index)]);
    }

    fn count(&mut self, quantity: Quantity, literals: &[Literal]) {
        let _ = match quantity {
            Quantity::AtLeast(count) => write!(self.text, "at least {count} of "),
            Quantity::AtMost(count) => write!(self.text, "at most {count} of "),
            Quantity::Exactly(count) => write!(self.text, "exactly {count} of "),
            Quantity::Majority => write!(self.text, "more than half of "),
        };
        if literals.is_empty() {
            let _ = write!(self.text, "{} ones", self.cube.n());
        } else {
            self.text += "{";
            self.joined(literals, ", ", Self::literal);
            self.text += "}";
        }
    }

    fn sum(&mut self, Sum { terms, relation, bound }: &Sum) {
        for (place, (weight, literal)) in terms.iter().enumerate() {
            self.text += match (place, *weight < 0) {
                (0, false) => "",
                (0, true) => "−",
                (_, false) => " + ",
                (_, true) => " − ",
            };
            if weight.abs() != 1 {
                let _ = write!(self.text, "{}", weight.abs());
            }
            self.literal(literal);
        }
        let sign = match relation {
            Relation::Less => '<',
            Relation::AtMost => '≤',
            Relation::Equal => '=',
            Relation::Unequal => '≠',
            Relation::AtLeast => '≥',
            Relation::Greater => '>',
        };
        let _ = write!(self.text, "{} {sign} {bound}", if terms.is_empty() { "0" } else { "" });
    }

    fn formula(&mut self, formula: &Formula) {
        match formula {
            Formula::Constant(value) => self.text += if *value { "1" } else { "0" },
            Formula::Variable(index) => self.literal(&(*index, true)),
            Formula::Not(inner) => {
                self.text += "¬";
                self.operand(inner);
            }
            Formula::And(parts) if parts.is_empty() => self.text += "1",
            Formula::Or(parts) | Formula::Xor(parts) if parts.is_empty() => self.text += "0",
            Formula::And(parts) => self.joined(parts, " ∧ ", Self::operand),
            Formula::Or(parts) => self.joined(parts, " ∨ ", Self::operand),
            Formula::Xor(parts) => self.joined(parts, " ⊕ ", Self::operand),
            Formula::Equals(sides) => self.joined(&sides[..], " = ", |printer, side| match side {
                Formula::Xor(_) => printer.formula(side),
                _ => printer.operand(side),
            }),
            Formula::Implies(parts) => self.joined(parts, " → ", Self::operand),
            Formula::Iff(sides) => self.joined(&sides[..], " ↔ ", Self::operand),
            Formula::If(parts) => {
                for (keyword, part) in ["if ", " then ", " else "].into_iter().zip(parts.iter()) {
                    self.text += keyword;
                    self.operand(part);
                }
            }
            Formula::Count(quantity, literals) => self.count(*quantity, literals),
            Formula::Sum(sum) => self.sum(sum),
            Formula::List(list, words) => {
                let _ = write!(self.text, "{}(", list.name());
                self.joined(words, ", ", |printer, &word| printer.text += &printer.cube.show(word));
                self.text += ")";
            }
        }
    }
}
