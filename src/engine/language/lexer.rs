//! The spellings of a formula: plain text, Unicode and LaTeX.

use std::ops::Range;

use logos::Logos;

use super::{FormulaError, List};
use crate::text::{SUBSCRIPTS, excerpt};

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\n\u{a0}\u{2009}\u{200b}\u{202f}\u{feff}$]+")]
#[logos(skip r"\\([,;:! ()\[\]\\]|left|right|q?quad|[bB]igg?[lr]?|displaystyle)")]
pub enum Token {
    /// Its letter may have a bar, or end a brace, as in `\bar{x}_2`.
    #[regex(r"(x|X|𝑥)[\u{304}\u{305}}]? *(_ *)?([0-9]+|\{ *[0-9]+ *\}|[₀-₉]+)")]
    Variable,
    #[regex("[0-9]+")]
    Digits,
    #[regex(r"(?i-u:true|\\top)|⊤")]
    True,
    #[regex(r"(?i-u:false|\\bot)|⊥")]
    False,
    #[regex(r"(?i-u:not|\\neg|\\lnot|\\overline|\\bar)|[!~¬]")]
    Not,
    #[regex(r"(?i-u:and|\\land|\\wedge)|\\?&|&&|∧")]
    And,
    #[regex(r"(?i-u:or|\\lor|\\vee)|\|\|?|∨")]
    Or,
    #[regex(r"(?i-u:xor|\\oplus)|⊕")]
    Xor,
    #[regex("==?")]
    Equals,
    #[regex(r"!=|≠|(?i-u:\\neq?)")]
    Differs,
    #[regex("(?i-u:if)")]
    If,
    #[regex("(?i-u:then)")]
    Then,
    #[regex("(?i-u:else)")]
    Else,
    #[regex("(?i-u:at[ _]?least)")]
    AtLeast,
    #[regex("(?i-u:maxterms?)", |_| List::Maxterms)]
    #[regex("(?i-u:minterms?)", |_| List::Minterms)]
    #[regex("(?i-u:words?)", |_| List::Words)]
    List(List),
    #[regex(r"[(\[{]|\\\{")]
    Open,
    #[regex(r"[)\]}]|\\\}")]
    Close,
    #[regex("[,;.]")]
    Comma,
    /// A LaTeX command that only changes the font. It and its closing brace are dropped.
    #[regex(r"\\(text(rm|tt|bf|it|sf)?|math(rm|tt|bf|it|sf)|operatorname) *\{")]
    Font,
    #[token("^")]
    Caret,
    #[token("+")]
    Plus,
}

/// The tokens of `source`, each with its bytes.
pub fn tokens(source: &str) -> Result<Vec<(Token, Range<usize>)>, FormulaError> {
    let mut tokens = Vec::new();
    let mut open = Vec::new();
    for (token, place) in Token::lexer(source).spanned() {
        let token = token.map_err(|()| unknown(source, place.start))?;
        let sign = source[place.clone()].chars().nth(1).filter(|_| token == Token::Variable);
        let before = matches!(sign, Some('\u{304}' | '\u{305}')).then_some(Token::Not);
        for token in [before, Some(token), (sign == Some('}')).then_some(Token::Close)].into_iter().flatten() {
            match token {
                Token::Open | Token::Font => open.push(token),
                Token::Close if open.pop() == Some(Token::Font) => continue,
                _ => {}
            }
            if token != Token::Font {
                tokens.push((token, place.clone()));
            }
        }
    }
    for (symbol, meanings) in [(Token::Caret, [" and ", " xor "]), (Token::Plus, [" or ", " xor "])] {
        if let Some((_, place)) = tokens.iter().find(|token| token.0 == symbol) {
            let sign = &source[place.clone()];
            let [first, second] = meanings.map(str::trim);
            let message = format!("“{sign}” is read as “{first}” by some and as “{second}” by others.");
            let respell = |meaning| source.split(sign).map(str::trim).collect::<Vec<_>>().join(meaning);
            return Err(FormulaError {
                readings: meanings.map(respell).into(),
                ..FormulaError::at(place.clone(), message)
            });
        }
    }
    // A formula copied from a sentence brings the sentence's punctuation.
    tokens.pop_if(|last| last.0 == Token::Comma);
    Ok(tokens)
}

/// The number in a `Variable` or `Digits` token; `u32::MAX` if it is larger.
pub fn number(text: &str) -> u32 {
    let digit = |c: char| c.to_digit(10).or_else(|| SUBSCRIPTS.iter().position(|&sub| sub == c).map(|at| at as u32));
    text.chars().filter_map(digit).fold(0, |number: u32, digit| number.saturating_mul(10).saturating_add(digit))
}

/// Blames the whole name around `start`, because the lexer may have taken its first letters for a keyword.
fn unknown(source: &str, start: usize) -> FormulaError {
    let mut rest = source[start..].chars();
    let first = rest.next().unwrap_or(' ');
    let (start, name) = if first.is_ascii_alphabetic() || first == '\\' {
        let start = source[..start].trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '\\').len();
        (start, 1 + source[start + 1..].bytes().take_while(u8::is_ascii_alphanumeric).count())
    } else {
        (start, first.len_utf8())
    };
    let place = start..start + name;
    let message = format!(
        "“{}” means nothing here. Variables are x1, x2, …, joined by not, and, or, xor.",
        excerpt(&source[place.clone()])
    );
    FormulaError::at(place, message)
}
