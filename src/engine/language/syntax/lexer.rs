//! The spellings of a formula: plain text, Unicode and LaTeX.

use std::ops::Range;

use logos::Logos;

use super::{Parsed, respelt, rewritten, with_spaces};
use crate::{
    engine::language::{FormulaError, List, Relation},
    text::{SUBSCRIPTS, excerpt},
};

const MODULO_TWO: &str = "A sum modulo 2 is written with “xor”.";

/// Each with its bytes.
pub type Tokens = Vec<(Token, Range<usize>)>;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\n\u{a0}\u{2009}\u{200b}\u{202f}\u{feff}$]+")]
#[logos(skip r"\\([,;:! ()\[\]\\]|left|right|q?quad|[bB]igg?[lr]?|displaystyle)")]
pub enum Token {
    /// Its letter may have a bar, or end a brace, as in `\bar{x}_2`.
    #[regex(r"(x|X|𝑥)[\u{304}\u{305}}]? *(_ *)?([0-9]+|\{ *[0-9]+ *\}|\[[0-9]+\]|[₀-₉]+)")]
    Variable,
    #[regex("[0-9]+")]
    Digits,
    #[regex(r"(?i-u:true|\\top)|⊤")]
    True,
    #[regex(r"(?i-u:false|\\bot)|⊥")]
    False,
    #[regex(r"(?i-u:not|\\neg|\\lnot|\\overline|\\bar)|[!~¬]")]
    Not,
    #[regex(r"(?i-u:and|\\land|\\wedge)|\\?&|&&|/\\|∧")]
    And,
    #[regex(r"(?i-u:or|\\lor|\\vee)|\|\|?|\\/|∨")]
    Or,
    #[regex(r"(?i-u:xor|\\oplus)|⊕")]
    Xor,
    #[regex(r"--?>|==?>|[→⇒⟶⟹]|(?i-u:\\?implies|\\to|\\(long)?rightarrow)")]
    Implies,
    #[regex(r"<--?>|<==?>|[↔⇔⟷⟺≡]|(?i-u:\\?iff|if and only if|\\equiv|\\(long)?leftrightarrow)")]
    Iff,
    /// Nothing takes it. Otherwise it would be “less than minus”.
    #[token("<-")]
    LeftArrow,
    #[regex(r"<|\\lt", |_| Relation::Less)]
    #[regex(r"<=|[≤⩽]|\\leq?", |_| Relation::AtMost)]
    #[regex(r">=|[≥⩾]|\\geq?", |_| Relation::AtLeast)]
    #[regex(r">|\\gt", |_| Relation::Greater)]
    Compare(Relation),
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
    #[regex("(?i-u:at[ _]?most)")]
    AtMost,
    #[regex("(?i-u:exactly)")]
    Exactly,
    #[regex("(?i-u:maj(ority)?)")]
    Majority,
    #[regex("(?i-u:conj)")]
    Conj,
    #[regex("(?i-u:par)")]
    Par,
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
    #[regex(r"\.\.\.+|[…⋯]|\\[lc]?dots[bc]?")]
    Dots,
    /// A LaTeX command that only changes the font. It and its closing brace are dropped.
    #[regex(r"\\(text(rm|tt|bf|it|sf)?|math(rm|tt|bf|it|sf)|operatorname) *\{")]
    Font,
    #[token("^")]
    Caret,
    /// The paper writes x¹ for a variable and x⁰ for its negation.
    #[regex(r"\^1|\^\{ *1 *\}|¹", |_| true)]
    #[regex(r"\^0|\^\{ *0 *\}|⁰", |_| false)]
    Power(bool),
    #[regex("['’′]")]
    Prime,
    #[token("+")]
    Plus,
    #[regex("[-−]")]
    Minus,
    #[regex(r"[*·⋅×∗]|\\cdot|\\times")]
    Times,
    /// Nothing takes it, but it tells what a plus means.
    #[regex(r"(?i-u:\\?[pb]?mod *2|modulo *2|\\pmod *\{2\}|\( *\\?b?mod *2 *\))|% +2")]
    ModuloTwo,
}

pub fn tokens(source: &str) -> Parsed<Tokens> {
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
    refuse_carets(source, &tokens)?;
    refuse_modulo(source, &tokens)?;
    // A formula copied from a sentence brings the sentence's punctuation.
    tokens.pop_if(|last| last.0 == Token::Comma);
    Ok(tokens)
}

fn refuse_carets(source: &str, tokens: &Tokens) -> Parsed<()> {
    let Some((_, first)) = tokens.iter().find(|token| token.0 == Token::Caret) else { return Ok(()) };
    if source[first.end..].starts_with('{') {
        return Err(FormulaError::at(first.clone(), "The only powers are 1, for a variable, and 0, for its negation."));
    }
    let carets = tokens.iter().filter(|token| token.0 == Token::Caret).map(|token| token.1.clone());
    // To someone who writes ^ for xor, x1^1 is no power either.
    let all = source.match_indices('^').map(|(start, _)| start..start + 1);
    let readings = vec![respelt(source, carets, " and "), respelt(source, all, " xor ")];
    let message = "“^” is read as “and” by some and as “xor” by others.";
    Err(FormulaError { readings, ..FormulaError::at(first.clone(), message) })
}

fn refuse_modulo(source: &str, tokens: &Tokens) -> Parsed<()> {
    let Some((_, first)) = tokens.iter().find(|token| token.0 == Token::ModuloTwo) else { return Ok(()) };
    let changes = tokens.iter().filter_map(|(token, place)| match token {
        Token::Plus => Some((with_spaces(source, place), " xor ")),
        Token::ModuloTwo => Some((with_spaces(source, place).start..place.end, "")),
        _ => None,
    });
    let readings = vec![rewritten(source, changes)];
    Err(FormulaError { readings, ..FormulaError::at(first.clone(), MODULO_TWO) })
}

/// The number in a `Variable` or `Digits` token; `u32::MAX` if it is larger.
pub fn number(text: &str) -> u32 {
    let digit = |c: char| c.to_digit(10).or_else(|| SUBSCRIPTS.iter().position(|&sub| sub == c).map(|at| at as u32));
    text.chars().filter_map(digit).fold(0, |number: u32, digit| number.saturating_mul(10).saturating_add(digit))
}

/// Blames the whole name around `start`, because the lexer may have taken its first letters for a keyword.
pub fn unknown(source: &str, start: usize) -> FormulaError {
    let mut rest = source[start..].chars();
    let first = rest.next().unwrap_or(' ');
    let (start, name) = if first.is_ascii_alphabetic() || first == '\\' {
        let start = source[..start].trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '\\').len();
        (start, 1 + source[start + 1..].bytes().take_while(u8::is_ascii_alphanumeric).count())
    } else {
        (start, first.len_utf8())
    };
    let place = start..start + name;
    let advice = match first {
        '%' if rest.take(2).filter(char::is_ascii_hexdigit).count() == 2 => {
            "Perhaps a mail or slide program has encoded the link a second time."
        }
        '%' => MODULO_TWO,
        '?' => "A decision is written “if x1 then x2 else x3”.",
        _ => "Variables are x1, x2, …, joined by not, and, or, xor.",
    };
    let message = format!("“{}” means nothing here. {advice}", excerpt(&source[place.clone()]));
    FormulaError::at(place, message)
}
