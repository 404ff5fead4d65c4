//! The files of SAT solvers: comments, `p cnf VARIABLES CLAUSES`, and clauses of signed numbers that each end in 0.

use std::ops::Range;

use super::{Parsed, rewritten};
use crate::{
    engine::{
        cube::{Cube, MAX_LENGTH},
        language::{Formula, FormulaError},
    },
    text::{counted, excerpt},
};

const SPACE: [char; 6] = [' ', '\t', '\r', '\n', '\u{a0}', '\u{feff}'];

/// Its words, each with its bytes.
fn words(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let mut end = 0;
    text.split_inclusive(SPACE).filter_map(move |piece| {
        let start = end;
        end += piece.len();
        let word = piece.trim_end_matches(SPACE);
        (!word.is_empty()).then_some((word, start..start + word.len()))
    })
}

/// Where `p cnf` ends. It starts a line, unless a field or a mail has taken the line breaks out.
fn header(text: &str) -> Option<usize> {
    let pairs = words(text).zip(words(text).skip(1));
    let mut found = pairs.filter(|((p, _), (cnf, _))| p.eq_ignore_ascii_case("p") && cnf.eq_ignore_ascii_case("cnf"));
    let is_one_line = !text.trim().contains('\n');
    found.find(|((_, p), _)| is_one_line || starts_a_line(text, p.start)).map(|(_, (_, cnf))| cnf.end)
}

fn starts_a_line(text: &str, start: usize) -> bool {
    let before = text[..start].trim_end_matches(|c| c != '\n' && c != '\r' && SPACE.contains(&c));
    before.is_empty() || before.ends_with(['\n', '\r'])
}

pub fn is_dimacs(text: &str) -> bool {
    text.trim_start_matches(SPACE).starts_with(['c', 'C', 'p', 'P']) && header(text).is_some()
}

/// An error if `text` has a comment and a clause, but is not [`is_dimacs`].
pub fn check_header(text: &str) -> Parsed<()> {
    let is_clause =
        |line: &str| line.trim_end().ends_with(" 0") && words(line).all(|(word, _)| word.parse::<i64>().is_ok());
    match words(text).next() {
        Some(("c" | "C", place)) if text.lines().any(is_clause) => {
            Err(FormulaError::at(place, "The file lacks its line “p cnf”, with the numbers of variables and clauses."))
        }
        _ => Ok(()),
    }
}

/// The words after the header, less the comments. Some collections end their files with `%` and a 0.
fn numbers(text: &str, start: usize) -> impl Iterator<Item = (&str, Range<usize>)> {
    let mut skipped = start;
    let outside_comments = move |(word, place): &(&str, Range<usize>)| {
        if word.starts_with(['c', 'C']) && starts_a_line(text, place.start) {
            skipped =
                skipped.max(text[place.start..].find(['\n', '\r']).map_or(text.len(), |length| place.start + length));
        }
        place.start >= skipped
    };
    words(text).filter(outside_comments).take_while(|(word, _)| *word != "%")
}

pub fn read(text: &str, n: Option<u32>) -> Parsed<(Formula, Cube)> {
    let mut numbers = numbers(text, header(text).unwrap_or(0));
    let mut count = || {
        let (word, place) = numbers.next().unwrap_or(("", text.len()..text.len()));
        let missing =
            || FormulaError::at(place.clone(), "“p cnf” is followed by the numbers of variables and clauses.");
        word.parse::<u32>().map(|count| (count, place.clone())).map_err(|_| missing())
    };
    let (variables, variables_place) = count()?;
    let (declared, declared_place) = count()?;
    let most = n.unwrap_or(MAX_LENGTH);
    if variables > most {
        let message = format!("The file has {variables} variables, and a word here has length {most} at most.");
        let length = Some(variables).filter(|&length| length <= MAX_LENGTH);
        return Err(FormulaError { length, ..FormulaError::at(variables_place, message) });
    }

    let mut clauses = Vec::new();
    let mut clause = Vec::new();
    for (word, place) in numbers {
        let fault = |reason| Err(FormulaError::at(place.clone(), format!("“{}” {reason}.", excerpt(word))));
        match word.parse::<i64>() {
            Ok(0) if clause.is_empty() && clauses.len() >= declared as usize => {}
            Ok(0) => clauses.push(Formula::Or(std::mem::take(&mut clause))),
            Ok(number) if number.unsigned_abs() <= variables.into() => {
                clause.push(Formula::from((number.unsigned_abs() as u32, number > 0)));
            }
            Ok(_) => return fault(format!("is past the {} that “p cnf” announces", counted(variables, "variable"))),
            Err(_) => return fault("is no number, and a comment needs a line of its own that starts with c".into()),
        }
    }
    clauses.extend((!clause.is_empty()).then_some(Formula::Or(clause)));
    if clauses.len() != declared as usize {
        let found = counted(clauses.len() as u64, "clause");
        let cause = if clauses.len() < declared as usize { " It may have been cut off." } else { "" };
        let message = format!("The file has {found}, and “p cnf” announces {declared}.{cause}");
        let readings = vec![rewritten(text, [(declared_place.clone(), clauses.len().to_string())])];
        return Err(FormulaError { readings, ..FormulaError::at(declared_place, message) });
    }
    Ok((Formula::And(clauses), Cube::new(n.unwrap_or(variables.max(1)))))
}
