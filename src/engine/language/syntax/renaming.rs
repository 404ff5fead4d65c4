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
    #[regex("(?i-u:at (least|most)|if and only if|mod(ulo)? *2)")]
    Phrase,
}

/// A longer run of letters is a word, and no product.
const LONGEST_PRODUCT: usize = 4;

/// `error` with the renamed formula as its offer, if every unknown name can be a variable.
pub fn offer(error: FormulaError, source: &str, n: Option<u32>) -> FormulaError {
    if let Some(formula) = after_its_name(source) {
        let error = FormulaError::at(0..source.len() - formula.len(), "The formula needs no name.");
        return FormulaError { readings: vec![formula.trim().into()], ..error };
    }
    let places = match unknown_names(source) {
        Ok(places) if !places.is_empty() => places,
        Ok(_) => return error,
        Err(slip) => return lexer::unknown(source, slip),
    };
    let mut names: Vec<&str> = places.iter().map(|place| &source[place.clone()]).collect();
    names.sort_unstable_by_key(|name| (letters(name), lexer::number(name), *name));
    names.dedup();
    if n.is_none() && names.iter().all(|name| is_last(name)) {
        return FormulaError::at(places[0].clone(), "The length n is not given. Write the last variable's number.");
    }
    let are_constants = names.iter().all(|name| ["T", "F"].contains(name));
    let meaning = |name: &str| match name {
        "v" | "V" if source.contains(&format!(" {name} ")) && !source.contains(" or ") => Some("or".into()),
        "T" if are_constants => Some("true".into()),
        "F" if are_constants => Some("false".into()),
        _ => is_last(name).then(|| n.map_or(name.into(), |n| format!("x{n}"))),
    };
    names.retain(|name| meaning(name).is_none());
    if names.len() > MAX_LENGTH as usize {
        return error;
    }

    let taken = variables(source).max().unwrap_or(0);
    // y1, y2 and y7 keep their numbers.
    let keep_numbers =
        taken == 0 && names.iter().all(|name| letters(name) == letters(names[0]) && lexer::number(name) > 0);
    // In `a or ... or e` the letters between count too.
    let by_alphabet =
        Token::lexer(source).any(|token| token == Ok(Token::Dots)) && names.iter().all(|name| name.len() == 1);
    let new_name = |name: &str| match names.iter().position(|&other| other == name) {
        Some(_) if keep_numbers => format!("x{}", lexer::number(name)),
        Some(place) => {
            let place = if by_alphabet { (name.as_bytes()[0] - names[0].as_bytes()[0]).into() } else { place as u32 };
            format!("x{}", taken.saturating_add(place + 1))
        }
        None => meaning(name).unwrap_or_default(),
    };
    let reading = rewritten(source, places.iter().map(|place| (place.clone(), new_name(&source[place.clone()]))));
    let key: Vec<String> = names.iter().map(|name| format!("{} becomes {}", excerpt(name), new_name(name))).collect();
    let message = match key[..] {
        [] => error.message,
        _ => format!("The variables are called x1, x2, and so on: {}.", clipped(&key.join(", "), 120)),
    };
    FormulaError { readings: Vec::from_iter((reading != source).then_some(reading)), message, ..error }
}

/// What follows `f =`, `L :=` or `f(x, y) =`, if that has variables of ours or the name has arguments.
fn after_its_name(source: &str) -> Option<&str> {
    let (head, formula) = source.split_once('=').filter(|(_, formula)| !formula.starts_with(['=', '>']))?;
    let head = head.trim().trim_end_matches(':').trim_end();
    let (name, arguments) = head.split_once('(').unwrap_or((head, ""));
    let is_name = name.chars().count() == 1 && name.chars().all(char::is_alphabetic);
    (is_name && (arguments.ends_with(')') || variables(formula).next().is_some())).then_some(formula)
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

/// Or else the start of one that is more likely a slip, such as an operator that we do not have.
fn unknown_names(source: &str) -> Result<Vec<Range<usize>>, usize> {
    let is_algebra = source.contains(['+', '\'']);
    let has_variables = variables(source).next().is_some();
    let mut places: Vec<Range<usize>> = Vec::new();
    for (piece, place) in Piece::lexer(source).spanned() {
        let name = &source[place.clone()];
        let token = Token::lexer(&source[place.start..]).next();
        let is_known = Token::lexer(name).all(|token| token.is_ok()) || token == Some(Ok(Token::Variable));
        if piece == Ok(Piece::Command) && !is_known && token == Some(Err(())) {
            return Err(place.start);
        }
        if piece != Ok(Piece::Name) || is_known {
            continue;
        }
        let before = source[..place.start].trim_end();
        let follows_operand = before.ends_with(|c: char| c.is_numeric() || c == ')')
            || places.last().is_some_and(|last| last.end == before.len());
        let is_operator = has_variables && follows_operand && before.len() < place.start && !["v", "V"].contains(&name);
        if letters(name).chars().count() == 1 && !is_operator || is_last(name) {
            places.push(place);
        } else if follows_operand || has_variables {
            return Err(place.start);
        } else if is_algebra && name.len() <= LONGEST_PRODUCT && name.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            places.extend(place.map(|start| start..start + 1));
        } else if source[place.end..].starts_with(['(', '[']) {
            return Err(place.start);
        } else {
            places.push(place);
        }
    }
    Ok(places)
}
