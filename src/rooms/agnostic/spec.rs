//! What a link of this room says.

use std::rc::Rc;

use crate::{
    engine::{
        analysis::experiment::{Design, Subject},
        countable::{
            MAX_NUMBER,
            agnostic::{Construction, Labelled, Rate, Task, Window},
        },
        language::FormulaError,
        random::Random,
    },
    link::{LinkError, Query, name_of, whole_number},
    text::excerpt,
};

/// A trial's cost does not grow with n; twice this still fits 32 bits.
const MAX_SIZE: u32 = 100_000_000;
const MAX_SIZES: usize = 100;
const MAX_TRIALS: u32 = 10_000_000;
const DEFAULT_TRIALS: u32 = 10_000;

/// The keys that say what the experiment is about. Each goes with one construction, or with none.
const SUBJECT_KEYS: [&str; 6] = ["task", "collection", "distribution", "rate", "labels", "shared"];

#[rustfmt::skip]
const KEYS: &[&str] = &[
    "task", "collection", "distribution", "window", "sizes", "trials", "seed", "at", "sample", "construction", "rate",
    "labels", "shared", "guess",
];

/// An experiment, and one sample of it. Its moments count the sample's draws.
#[derive(Clone, Debug, PartialEq)]
pub struct Agnostic {
    pub design: Rc<Design>,
    /// The first draws, typed by hand.
    pub sample: Rc<Vec<u64>>,
    /// Where the user is the algorithm of a lower bound.
    pub turn: Option<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The law is hidden until they do.
    Guessing,
    /// The number of a language in Theorem 2.2, and otherwise a string.
    Guessed(u64),
}

impl Agnostic {
    /// The place of the law that the sample is from: the first, unless the user has to guess it.
    pub fn law(&self, laws: usize) -> usize {
        if self.turn.is_some() { Random::new(!self.design.seed).up_to(laws as u64 - 1) as usize } else { 0 }
    }
}

pub fn read(query: &mut Query) -> Result<Agnostic, LinkError> {
    query.allow(KEYS)?;
    let subject = read_subject(query)?;
    if let Some(key) = SUBJECT_KEYS.into_iter().find(|key| query.get(key).is_some()) {
        return Err(LinkError::in_key(key, "It does not go with this link's “construction”, or its lack of one."));
    }
    let design = Design {
        subject,
        window: read_window(query)?,
        sizes: read_sizes(query)?,
        trials: read_trials(query)?,
        seed: query.seed()?,
    };
    let turn = query
        .number("guess", 0..=MAX_NUMBER)?
        .map(|guess| if guess == 0 { Turn::Guessing } else { Turn::Guessed(guess) });
    if turn.is_some() && design.construction().is_none_or(|construction| construction == Construction::Drift) {
        return Err(LinkError::in_key("guess", "It goes with the construction of a lower bound."));
    }
    // Without brackets, a link's numbers stand for pairs by their places in the list of all pairs.
    let sample = match design.labelled().zip(query.get("sample").filter(|text| text.contains('('))) {
        Some((law, text)) => read_pairs(&law, text)?,
        None => read_sample(query)?,
    };
    Ok(Agnostic { design: Rc::new(design), sample: Rc::new(sample), turn })
}

fn read_subject(query: &mut Query) -> Result<Subject, LinkError> {
    let names = ["2.2", "2.3", "3.1", "3.4", "A"].into_iter().map(|name| (name, name));
    let Some(name) = query.choice("construction", names)? else {
        return Ok(Subject::Written {
            task: query.variant("task")?.unwrap_or(Task::Identify),
            collection: query.require("collection")?,
            distribution: query.require("distribution")?,
        });
    };
    Ok(Subject::Construction(match name {
        "2.2" => Construction::Signatures,
        "2.3" => Construction::Slow(query.variant("rate")?.unwrap_or(Rate::Linear)),
        "3.1" => read_labels(query)?,
        "3.4" => read_shared(query)?,
        _ => Construction::Drift,
    }))
}

pub fn read_labels(query: &mut Query) -> Result<Construction, LinkError> {
    Ok(Construction::NoFreeLunch(query.number("labels", 2..=100)?.unwrap_or(2)))
}

pub fn read_shared(query: &mut Query) -> Result<Construction, LinkError> {
    Ok(Construction::Shared(query.number("shared", 0..=12)?.unwrap_or(0)))
}

pub fn read_window(query: &mut Query) -> Result<Window, LinkError> {
    let Some(text) = query.take("window") else { return Ok(Window::DEFAULT) };
    Window::parse(&text).ok_or_else(|| {
        let message =
            format!("“{}” is not a window. It is a number, log(n), or n^(p/q) with p ≤ q ≤ 8.", excerpt(&text));
        LinkError::in_text("window", &text, FormulaError::new(message))
    })
}

pub fn read_sizes(query: &mut Query) -> Result<Option<Vec<u32>>, LinkError> {
    let mut sizes: Vec<u32> = read_numbers(query, "sizes", MAX_SIZE.into())?.into_iter().map(|n| n as u32).collect();
    sizes.sort_unstable();
    sizes.dedup();
    if sizes.len() > MAX_SIZES {
        return Err(LinkError::in_key("sizes", format!("It is limited to {MAX_SIZES} sizes.")));
    }
    Ok(Some(sizes).filter(|sizes| !sizes.is_empty()))
}

pub fn read_trials(query: &mut Query) -> Result<u32, LinkError> {
    Ok(query.number("trials", 1..=MAX_TRIALS)?.unwrap_or(DEFAULT_TRIALS))
}

pub fn read_sample(query: &mut Query) -> Result<Vec<u64>, LinkError> {
    read_numbers(query, "sample", MAX_NUMBER)
}

/// As they are shown, with or without their brackets.
pub fn read_pairs(law: &Labelled, text: &str) -> Result<Vec<u64>, LinkError> {
    let is_separator = |character: char| "(),;".contains(character) || character.is_whitespace();
    let parts: Vec<&str> = text.split(is_separator).filter(|part| !part.is_empty()).collect();
    let is_paired = text.matches(',').count() >= parts.len().div_ceil(2);
    let pair = |(index, pair): (usize, &[&str])| {
        let number = if let [point, label] = pair { law.read(point, label).filter(|_| is_paired) } else { None };
        let example = law.show(law.join(2, 1));
        number.ok_or_else(|| {
            LinkError::in_item("sample", index, format!("A draw is a point with its label, such as {example}."))
        })
    };
    parts.chunks(2).enumerate().map(pair).collect()
}

/// Commas alone separate. Beside spaces, as in `10 2,500`, one may also mark thousands.
fn read_numbers(query: &mut Query, key: &str, most: u64) -> Result<Vec<u64>, LinkError> {
    let text = query.get(key).unwrap_or("").trim().as_bytes();
    let is_grouped = |part: &[u8]| part[1] == b',' && part[2..].iter().all(u8::is_ascii_digit);
    if text.contains(&b' ') && text.windows(5).any(is_grouped) {
        return Err(LinkError::in_key(key, "A comma may mark thousands, or a new number. Drop it, or add a space."));
    }
    query.list(key, |item| whole_number(item, 1..=most))
}

pub fn write(spec: &Agnostic, query: &mut Query) {
    let design = &*spec.design;
    match &design.subject {
        Subject::Written { task, collection, distribution } => {
            query.put_unless("task", name_of(*task), name_of(Task::Identify));
            query.put("collection", collection);
            query.put("distribution", distribution);
        }
        Subject::Construction(Construction::Signatures) => query.put("construction", "2.2"),
        Subject::Construction(Construction::Slow(rate)) => {
            query.put("construction", "2.3");
            query.put("rate", name_of(*rate));
        }
        Subject::Construction(Construction::NoFreeLunch(labels)) => {
            query.put("construction", "3.1");
            query.put("labels", labels);
        }
        Subject::Construction(Construction::Shared(shared)) => {
            query.put("construction", "3.4");
            query.put("shared", shared);
        }
        Subject::Construction(Construction::Drift) => query.put("construction", "A"),
    }
    query.put_unless("window", design.window, Window::DEFAULT);
    query.put_list("sizes", design.sizes.iter().flatten());
    query.put_unless("trials", design.trials, DEFAULT_TRIALS);
    query.put_seed(design.seed);
    query.put_list("sample", spec.sample.iter());
    query.put_some("guess", spec.turn.map(|turn| if let Turn::Guessed(number) = turn { number } else { 0 }));
}
