//! The text of a distribution.

use std::collections::BTreeMap;

use num_integer::Integer;

use super::{Distribution, Shape};
use crate::engine::{
    countable::{
        Set,
        syntax::{Parsed, Reader},
    },
    language::FormulaError,
};

/// Of the one denominator that all weights and finite masses share.
const MAX_DENOMINATOR: u128 = 10u128.pow(30);

/// Numbers that the parts may list in all.
const MAX_POINTS: usize = 2_000_000;

type Fraction = (u128, u128);

/// A decimal or a fraction of two, or a percentage.
fn fraction(reader: &mut Reader) -> Parsed<Fraction> {
    let decimal = |reader: &mut Reader| {
        let (whole, places) = reader.peek().split_once('.').unwrap_or((reader.peek(), ""));
        let number = format!("{whole}{places}").parse::<u64>().ok().filter(|_| places.len() <= 18);
        let number = number.ok_or_else(|| reader.expected("a decimal or a fraction"))?;
        reader.take();
        Parsed::Ok((u128::from(number), 10u128.pow(places.len() as u32)))
    };
    let start = reader.place();
    let top = decimal(reader)?;
    let bottom = if reader.eat(&["/"]) { decimal(reader)? } else { (if reader.eat(&["%"]) { 100 } else { 1 }, 1) };
    let (top, bottom) = (top.0 * bottom.1, top.1 * bottom.0);
    reader.since(
        start,
        if bottom == 0 {
            Err("It divides by 0.".into())
        } else {
            Ok((top / top.gcd(&bottom), bottom / top.gcd(&bottom)))
        },
    )
}

/// A part with its support.
fn shape(reader: &mut Reader) -> Parsed<(Shape, Set)> {
    let start = reader.place();
    let unknown = reader.expected("point, uniform, geometric or counts");
    let name = reader.take().to_ascii_lowercase();
    if !["point", "uniform", "geometric", "counts"].contains(&&*name) {
        return Err(unknown);
    }
    reader.expect("(")?;
    let mut counts = BTreeMap::<u64, u64>::new();
    match &*name {
        "point" => _ = counts.insert(reader.number()?, 1),
        "counts" => {
            while reader.peek() != ")" {
                let number = reader.number()?;
                reader.expect(":")?;
                let count = reader.number()?;
                reader.since(start, if count >> 40 > 0 { Err("A count is limited to 2⁴⁰.".into()) } else { Ok(()) })?;
                *counts.entry(number).or_default() += count;
                reader.eat(&[",", ";"]);
            }
        }
        _ => {
            let set = reader.set()?;
            if set.is_infinite() != (name == "geometric") {
                return reader.since(
                    start,
                    Err(format!("“{name}” needs {} set.", if name == "uniform" { "a finite" } else { "an infinite" })),
                );
            }
            let listed = set.listed();
            if name == "uniform" {
                let sums = listed.into_iter().zip(1..).collect::<Vec<_>>();
                reader.expect(")")?;
                return reader.since(
                    start,
                    if sums.is_empty() { Err("The set is empty.".into()) } else { Ok((Shape::Counts(sums), set)) },
                );
            }
            let (top, bottom) = reader.expect(",").and_then(|()| fraction(reader))?;
            reader.expect(")")?;
            let early = listed.partition_point(|&number| number <= set.threshold());
            let p = top as f64 / bottom as f64;
            let valid =
                (1e-4..1.0).contains(&p).then(|| (Shape::Geometric { set: set.clone(), listed, early, p }, set));
            return reader.since(start, valid.ok_or_else(|| "p is at least 0.0001, and less than 1.".into()));
        }
    }
    reader.expect(")")?;
    let sums = counts.into_iter().filter(|entry| entry.1 > 0).scan(0, |sum, (number, count)| {
        *sum += count;
        Some((number, *sum))
    });
    let sums: Vec<(u64, u64)> = sums.collect();
    let support = if sums.is_empty() {
        Err("Every count is 0.".into())
    } else {
        Set::finite(sums.iter().map(|entry| entry.0).collect())
    };
    reader.since(start, support.map(|support| (Shape::Counts(sums), support)))
}

impl Distribution {
    pub fn parse(source: &str) -> Parsed<Self> {
        let mut reader = Reader::new(source, 0..source.len(), None)?;
        let mut terms = Vec::new();
        let mut support = Set::finite(Vec::new()).map_err(FormulaError::new)?;
        let mut points = 0;
        while terms.is_empty() || !reader.peek().is_empty() {
            let start = reader.place();
            let weight = if reader.peek().starts_with(|c: char| c.is_ascii_digit() || c == '.') {
                fraction(&mut reader)?
            } else {
                (1, 1)
            };
            reader.eat(&["*", "·"]);
            let (shape, set) = shape(&mut reader)?;
            points += support.intricacy()
                + match &shape {
                    Shape::Counts(sums) => sums.len(),
                    Shape::Geometric { listed, .. } => listed.len(),
                };
            let joined = if points > MAX_POINTS {
                Err("The parts are past the limit of 2,000,000 numbers.".into())
            } else {
                support.combine(&set, |a, b| a || b)
            };
            support = if weight.0 == 0 { support } else { reader.since(start, joined)? };
            terms.push((weight, shape));
            // A + typed into a link arrives as a space, so none is needed.
            reader.eat(&["+"]);
        }
        let common = |so_far: u128, ((_, bottom), shape): &(Fraction, Shape)| {
            let own = bottom.checked_mul(shape.total())?;
            (so_far / so_far.gcd(&own)).checked_mul(own).filter(|&common| common <= MAX_DENOMINATOR)
        };
        let denominator = terms
            .iter()
            .try_fold(1, common)
            .ok_or_else(|| FormulaError::new("The weights' common denominator is past the limit of 10³⁰."))?;
        let parts: Vec<_> = terms
            .into_iter()
            .map(|((top, bottom), shape)| (top.saturating_mul(denominator / bottom), shape))
            .filter(|part| part.0 > 0)
            .collect();
        let sum = parts.iter().fold(0, |sum: u128, part| sum.saturating_add(part.0));
        if sum != denominator {
            let divisor = sum.gcd(&denominator);
            let sum = if divisor == denominator {
                (sum / divisor).to_string()
            } else {
                format!("{}/{}", sum / divisor, denominator / divisor)
            };
            return Err(FormulaError::new(format!(
                "The weights add up to {sum}, and must add up to exactly 1. Fractions such as 1/3 are exact."
            )));
        }
        Ok(Distribution::new(source, parts, denominator, support))
    }
}
