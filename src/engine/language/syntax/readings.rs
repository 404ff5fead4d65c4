//! Groups a flat chain of operands and operators as people read it, and refuses a chain with two common readings.

use std::ops::Range;

use super::{
    Parsed,
    lexer::Token,
    rewritten,
    runs::{self, Part, Runs},
};
use crate::engine::language::{Formula, FormulaError};

/// An operand, with the operator before it. The first of a chain comes after an imagined `or`.
pub struct Link {
    pub operator: Token,
    pub operator_place: Range<usize>,
    pub operand: Part<Formula>,
    pub place: Range<usize>,
}

fn joins(link: &Link) -> bool {
    matches!(link.operator, Token::And | Token::Or)
}

fn equates(link: &Link) -> bool {
    matches!(link.operator, Token::Equals | Token::Differs)
}

/// The place of the `=` in a group: a stretch of the chain without `and` or `or`.
fn equation(group: &[Link]) -> Option<usize> {
    group.iter().position(equates)
}

fn constant_side(group: &[Link]) -> Option<bool> {
    match group {
        [.., last @ Link { operand: Part::Term(Formula::Constant(value)), .. }] if equates(last) => {
            Some(*value == (last.operator == Token::Equals))
        }
        _ => None,
    }
}

/// `not` binds tightest, then `xor`, `=`, `and`, `or`.
pub fn read(chain: Vec<Link>, source: &str, runs: &mut Runs) -> Parsed<Formula> {
    let groups: Vec<&[Link]> = chain.chunk_by(|_, next| !joins(next)).collect();
    for (index, group) in groups.iter().enumerate() {
        if let Some(second) = group.iter().filter(|link| equates(link)).nth(1) {
            let message = "An equation has one “=”. Join several equations with “and”.";
            return Err(FormulaError::at(second.operator_place.clone(), message));
        }
        if has_two_readings(&groups, index) {
            let operator = &group[1].operator_place;
            let message = format!("“{}” beside “and” or “or” has two readings.", &source[operator.clone()]);
            let readings = vec![bracket(source, loose_runs(&groups)), bracket(source, tight_runs(&groups))];
            return Err(FormulaError { readings, ..FormulaError::at(operator.clone(), message) });
        }
    }
    term(split(chain, Token::Or, runs)?)
}

fn term(part: Part<Formula>) -> Parsed<Formula> {
    match part {
        Part::Term(formula) => Ok(formula),
        Part::Dots(place) => Err(runs::misplaced(place)),
    }
}

fn has_two_readings(groups: &[&[Link]], index: usize) -> bool {
    let group = groups[index];
    let is_dots = |group: &[Link]| matches!(group, [Link { operand: Part::Dots(_), .. }]);
    let bare =
        |neighbour: Option<&&[Link]>| neighbour.is_some_and(|group| equation(group).is_none() && !is_dots(group));
    match (equation(group), constant_side(group)) {
        (None, _) => group.len() > 1 && groups.len() > 1,
        // `x1 and x2 = 1` says the same either way.
        (Some(1), Some(true)) => false,
        (Some(_), side) => bare(groups[..index].last()) || side.is_none() && bare(groups.get(index + 1)),
    }
}

/// What to bracket so that `xor` and `=` bind tighter than `and` and `or`.
fn tight_runs(groups: &[&[Link]]) -> Vec<Range<usize>> {
    let compound = groups.iter().filter(|group| group.len() > 1);
    compound.map(|group| group[0].place.start..group[group.len() - 1].place.end).collect()
}

/// What to bracket so that `and` and `or` bind tighter, except where they join one equation to the next thing.
fn loose_runs(groups: &[&[Link]]) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for pair in groups.windows(2) {
        if equation(pair[0]).is_some() && (constant_side(pair[0]).is_some() || equation(pair[1]).is_some()) {
            continue;
        }
        let left = &pair[0][pair[0].len() - 1].place;
        let right = &pair[1][0].place;
        match runs.last_mut() {
            Some(run) if run.end == left.end => run.end = right.end,
            _ => runs.push(left.start..right.end),
        }
    }
    if runs.is_empty() {
        // Only `x1 = 1 and x2 xor x3` and its like come here: the other reading brackets the left.
        let last = groups.iter().find(|group| equation(group).is_none() && group.len() > 1);
        runs.extend(last.map(|group| groups[0][0].place.start..group[0].place.end));
    }
    runs
}

fn bracket(source: &str, runs: Vec<Range<usize>>) -> String {
    rewritten(source, runs.into_iter().map(|run| (run.clone(), format!("({})", &source[run]))))
}

/// Splits at the operators of one level, loosest first.
fn split(mut chain: Vec<Link>, level: Token, runs: &mut Runs) -> Parsed<Part<Formula>> {
    if chain.len() == 1 {
        return Ok(chain.remove(0).operand);
    }
    let tighter = match level {
        Token::Or => Token::And,
        Token::And => Token::Equals,
        _ => Token::Xor,
    };
    let differs = chain.iter().any(|link| link.operator == Token::Differs);
    let mut stretches: Vec<Vec<Link>> = Vec::new();
    for link in chain {
        let starts = link.operator == level || level == Token::Equals && equates(&link);
        match stretches.last_mut() {
            Some(stretch) if !starts => stretch.push(link),
            _ => stretches.push(vec![link]),
        }
    }
    let mut parts = stretches.into_iter().map(|stretch| split(stretch, tighter, runs)).collect::<Parsed<Vec<_>>>()?;
    Ok(Part::Term(match level {
        _ if parts.len() == 1 => return Ok(parts.remove(0)),
        Token::Or => Formula::Or(runs.expand(parts)?),
        Token::And => Formula::And(runs.expand(parts)?),
        Token::Xor => Formula::Xor(runs.expand(parts)?),
        _ => {
            let equal = Formula::Equals(Box::new([term(parts.remove(0))?, term(parts.remove(0))?]));
            if differs { equal.negated() } else { equal }
        }
    }))
}
