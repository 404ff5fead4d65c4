//! Offers x1, x2, … for the variables of `p and q`.

use std::ops::Range;

use logos::Logos;

use super::{lexer, lexer::Token, rewritten};
use crate::{
    engine::{cube::MAX_LENGTH, language::FormulaError},
    text::{clipped, excerpt},
};

#[derive(Logos, PartialEq)]
enum Piece {
    #[regex(r"\\[a-zA-Z]+")]
    Command,
    #[regex(r"[a-zA-Zα-ω]+(_?[0-9]+|_\{[0-9]+\}|_n|[₀-₉]+)?")]
    Name,
    /// Names that the formula's own lexer knows, and that have a space in them.
    #[regex("(?i-u:at (least|most)|if and only if)")]
    Phrase,
}

/// A longer run of letters is a word, and no product.
const LONGEST_PRODUCT: usize = 4;

/// `error` with the renamed formula as its offer, if every unknown name can be a variable.
pub fn offer(error: FormulaError, source: &str, n: Option<u32>) -> FormulaError {
    let Some(places) = unknown_names(source).filter(|places| !places.is_empty()) else { return error };
    // In `p v q` the v is an “or”.
    let has_vee = source.contains(" v ") && !source.contains(" or ");
    let is_variable = |&name: &&str| !(is_last(name) || name == "v" && has_vee);
    let mut names: Vec<&str> = places.iter().map(|place| &source[place.clone()]).filter(is_variable).collect();
    names.sort_unstable_by_key(|name| (letters(name), lexer::number(name), *name));
    names.dedup();
    if names.len() > MAX_LENGTH as usize {
        return error;
    }

    let taken = variables(source).max().unwrap_or(0);
    // y1, y2 and y7 keep their numbers.
    let keep_numbers =
        taken == 0 && names.iter().all(|name| letters(name) == letters(names[0]) && lexer::number(name) > 0);
    let new_name = |name: &str| match names.iter().position(|&other| other == name) {
        Some(_) if keep_numbers => format!("x{}", lexer::number(name)),
        Some(place) => format!("x{}", taken.saturating_add(place as u32 + 1)),
        None if is_last(name) => n.map_or(name.into(), |n| format!("x{n}")),
        None => "or".into(),
    };
    let reading = rewritten(source, places.iter().map(|place| (place.clone(), new_name(&source[place.clone()]))));
    let key: Vec<String> = names.iter().map(|name| format!("{} becomes {}", excerpt(name), new_name(name))).collect();
    let message = match key[..] {
        [] => error.message,
        _ => format!("The variables are called x1, x2, and so on: {}.", clipped(&key.join(", "), 120)),
    };
    FormulaError { readings: Vec::from_iter((reading != source).then_some(reading)), message, ..error }
}

fn letters(name: &str) -> &str {
    name.trim_end_matches(|c: char| !c.is_alphabetic())
}

fn is_last(name: &str) -> bool {
    ["xn", "x_n"].contains(&name)
}

fn variables(source: &str) -> impl Iterator<Item = u32> {
    let tokens = Token::lexer(source).spanned().filter(|(token, _)| *token == Ok(Token::Variable));
    tokens.map(|(_, place)| lexer::number(&source[place]))
}

/// None if one of them is more likely a slip, such as an operator that we do not have.
fn unknown_names(source: &str) -> Option<Vec<Range<usize>>> {
    let is_algebra = source.contains(['+', '\'']);
    let has_variables = variables(source).next().is_some();
    let mut places: Vec<Range<usize>> = Vec::new();
    for (piece, place) in Piece::lexer(source).spanned() {
        let name = &source[place.clone()];
        let is_known = Token::lexer(name).all(|token| token.is_ok())
            || Token::lexer(&source[place.start..]).next() == Some(Ok(Token::Variable));
        if piece != Ok(Piece::Name) || is_known {
            continue;
        }
        let before = source[..place.start].trim_end();
        let follows_operand = before.ends_with(|c: char| c.is_numeric() || c == ')')
            || places.last().is_some_and(|last| last.end == before.len());
        if letters(name).chars().count() == 1 || is_last(name) {
            places.push(place);
        } else if follows_operand || has_variables {
            return None;
        } else if is_algebra && name.len() <= LONGEST_PRODUCT && name.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            places.extend(place.map(|start| start..start + 1));
        } else if source[place.end..].starts_with(['(', '[']) {
            return None;
        } else {
            places.push(place);
        }
    }
    Some(places)
}
