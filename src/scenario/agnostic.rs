use std::rc::Rc;

use super::{LinkError, MAX_NUMBER, Query, whole_number};
use crate::{
    engine::{
        countable::{
            Collection, Distribution, Set,
            agnostic::{Construction, Labelled, Law, Rate, Task, Window},
        },
        language::FormulaError,
    },
    text::{excerpt, grouped},
};

/// The sample on the page is drawn one by one, so that it can grow.
pub const MAX_SAMPLE: u32 = 1_000_000;

/// A trial's cost does not grow with n; twice this still fits 32 bits.
const MAX_SIZE: u32 = 100_000_000;
const MAX_SIZES: usize = 100;
const MAX_TRIALS: u32 = 10_000_000;
const DEFAULT_TRIALS: u32 = 10_000;

/// The languages of an endless collection that one trial may look at.
const MAX_LOOKED_AT: usize = 2000;

/// An endless collection's conditions are checked on at least so many languages.
const LEAST_CHECKED: usize = 256;

const KEYS: &[&str] = &[
    "task",
    "collection",
    "distribution",
    "window",
    "sizes",
    "trials",
    "seed",
    "at",
    "sample",
    "construction",
    "rate",
    "labels",
    "shared",
];

/// What the curves are about.
#[derive(Debug, PartialEq)]
pub struct Experiment {
    pub task: Task,
    pub construction: Option<Construction>,
    pub collection: Collection,
    /// Errors are means over them. The sample on the page is from the first.
    pub laws: Vec<Law>,
    pub window: Window,
    pub sizes: Vec<u32>,
    pub trials: u32,
    pub seed: u64,
    /// As many as the conditions are checked on.
    pub languages: Vec<Set>,
}

/// An experiment, and one sample of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Agnostic {
    pub experiment: Rc<Experiment>,
    /// The first draws, typed by hand.
    pub sample: Rc<Vec<u64>>,
    /// The size of the sample.
    pub at: u32,
}

fn default_sizes(task: Task) -> Vec<u32> {
    let sizes = [1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 300, 500, 1000, 3000, 10_000];
    sizes.into_iter().filter(|&n| task == Task::Identify || n <= 1000).collect()
}

fn read_construction(query: &mut Query) -> Result<Option<Construction>, LinkError> {
    Ok(match query.choice("construction", ["2.2", "2.3", "3.1", "3.4", "A"].into_iter().zip(0..))? {
        None => None,
        Some(0) => Some(Construction::Signatures),
        Some(1) => Some(Construction::Slow(query.choice("rate", Rate::NAMES.into_iter())?.unwrap_or(Rate::Linear))),
        Some(2) => Some(Construction::NoFreeLunch(query.number("labels", 2..=100)?.unwrap_or(2))),
        Some(3) => Some(Construction::Shared(query.number("shared", 0..=12)?.unwrap_or(0))),
        Some(_) => Some(Construction::Drift),
    })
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

impl Experiment {
    fn read(query: &mut Query) -> Result<Self, LinkError> {
        let (construction, seed) = (read_construction(query)?, query.seed()?);
        let (task, (source, written)) = match construction {
            Some(built @ (Construction::Signatures | Construction::Slow(_))) => (Task::Identify, built.sources()),
            Some(built) => (Task::Generate, built.sources()),
            None => (
                query
                    .choice("task", [("identify", Task::Identify), ("generate", Task::Generate)].into_iter())?
                    .unwrap_or(Task::Identify),
                (query.require("collection")?, vec![query.require("distribution")?]),
            ),
        };
        if let Some(key) = ["task", "collection", "distribution", "rate", "labels", "shared"]
            .into_iter()
            .find(|key| query.get(key).is_some())
        {
            return Err(LinkError::in_key(key, "It does not go with this link's “construction”, or its lack of one."));
        }
        let in_collection = |error| LinkError::in_text("collection", &source, error);
        let collection = Collection::parse(&source).map_err(in_collection)?;
        let law = |text: &String| {
            Distribution::parse(text).map(Law::Written).map_err(|error| LinkError::in_text("distribution", text, error))
        };
        let laws = match construction {
            Some(Construction::Slow(rate)) => vec![Law::Labelled(Labelled::slow(rate, seed))],
            Some(Construction::NoFreeLunch(labels)) => vec![Law::Labelled(Labelled::halving(labels, seed))],
            _ => written.iter().map(law).collect::<Result<_, _>>()?,
        };
        let window = query.take("window").map_or(Ok(Window::DEFAULT), |text| {
            let message =
                format!("“{}” is not a window. It is a number, log(n), or n^(p/q) with p ≤ q ≤ 8.", excerpt(&text));
            Window::parse(&text).ok_or_else(|| LinkError::in_text("window", &text, FormulaError::new(message)))
        })?;
        let mut sizes: Vec<u32> =
            read_numbers(query, "sizes", MAX_SIZE.into())?.into_iter().map(|n| n as u32).collect();
        sizes.sort_unstable();
        sizes.dedup();
        if sizes.len() > MAX_SIZES {
            return Err(LinkError::in_key("sizes", format!("It is limited to {MAX_SIZES} sizes.")));
        }
        let (sizes, trials) = (
            if sizes.is_empty() { default_sizes(task) } else { sizes },
            query.number("trials", 1..=MAX_TRIALS)?.unwrap_or(DEFAULT_TRIALS),
        );
        let mut experiment =
            Experiment { task, construction, collection, laws, window, sizes, trials, seed, languages: Vec::new() };
        let needed = experiment.sizes.iter().map(|&n| experiment.looked_at(n)).max().unwrap_or(0);
        if needed > MAX_LOOKED_AT {
            let message = format!(
                "The largest needs {} languages a trial, and the limit is {}.",
                grouped(needed as u64),
                grouped(MAX_LOOKED_AT as u64)
            );
            return Err(LinkError::in_key("sizes", message));
        }
        let count = if experiment.collection.endless {
            needed.max(LEAST_CHECKED).max(experiment.collection.written())
        } else {
            usize::MAX
        };
        experiment.languages = match (construction, task) {
            (Some(Construction::Slow(_)), _) => {
                (0..count).map(Labelled::language).collect::<Result<_, _>>().map_err(LinkError::new)?
            }
            (Some(Construction::Drift), _) => Vec::new(),
            (_, Task::Identify) => experiment.collection.first(count).map_err(in_collection)?,
            (_, Task::Generate) => experiment.collection.first_infinite(count).map_err(in_collection)?,
        };
        Ok(experiment)
    }

    /// How many languages the algorithm considers on a sample of n.
    pub fn looked_at(&self, n: u32) -> usize {
        match self.task {
            _ if self.construction == Some(Construction::Drift) => 0,
            Task::Identify => self.collection.within(self.window.at(n) as usize),
            Task::Generate => self.collection.within(n as usize),
        }
    }

    /// The text of the language at `place`, from 0.
    pub fn name(&self, place: usize) -> String {
        match self.construction {
            Some(Construction::Slow(_)) => {
                format!("y = {}", if place == 0 { "empty".into() } else { Labelled::bits(place) })
            }
            Some(Construction::NoFreeLunch(_)) => format!("label {}", place + 1),
            _ => self.collection.name(place),
        }
    }

    /// In the order of their tallies.
    pub fn algorithms(&self) -> &'static [&'static str] {
        match (self.construction, self.task) {
            (Some(Construction::Slow(_)), _) => &["margin", "erm", "copy"],
            (Some(Construction::NoFreeLunch(_)), _) => &["witness", "first-label"],
            (Some(Construction::Drift), _) => &["best-candidate"],
            (_, Task::Identify) => &["margin", "erm"],
            (_, Task::Generate) => &["witness"],
        }
    }
}

impl Agnostic {
    pub(super) fn read(query: &mut Query) -> Result<Self, LinkError> {
        query.allow(KEYS)?;
        let (experiment, sample) = (Experiment::read(query)?, read_numbers(query, "sample", MAX_NUMBER)?);
        let scenario = Agnostic { experiment: Rc::new(experiment), sample: Rc::new(sample), at: 0 };
        let at = query.number("at", 0..=scenario.last_moment())?.unwrap_or(scenario.default_size());
        Ok(Agnostic { at, ..scenario })
    }

    fn default_size(&self) -> u32 {
        if self.sample.is_empty() { 10 } else { self.sample.len() as u32 }.min(self.last_moment())
    }

    pub(super) fn write(&self, query: &mut Query) {
        let experiment = &*self.experiment;
        match (experiment.construction, &experiment.laws[0]) {
            (Some(Construction::Signatures), _) => query.put("construction", "2.2"),
            (Some(Construction::Slow(rate)), _) => {
                query.put("construction", "2.3");
                query.put("rate", Rate::NAMES[rate as usize].0);
            }
            (Some(Construction::NoFreeLunch(labels)), _) => {
                query.put("construction", "3.1");
                query.put("labels", labels);
            }
            (Some(Construction::Shared(shared)), _) => {
                query.put("construction", "3.4");
                query.put("shared", shared);
            }
            (None, Law::Written(law)) => {
                query.put_some("task", (experiment.task == Task::Generate).then_some("generate"));
                query.put("collection", &experiment.collection.source);
                query.put("distribution", &law.source);
            }
            _ => query.put("construction", "A"),
        }
        query.put_unless("window", experiment.window, Window::DEFAULT);
        query.put_list("sizes", experiment.sizes.iter().filter(|_| experiment.sizes != default_sizes(experiment.task)));
        query.put_unless("trials", experiment.trials, DEFAULT_TRIALS);
        query.put_seed(experiment.seed);
        query.put_list("sample", self.sample.iter());
        query.put_unless("at", self.at, self.default_size());
    }

    /// The largest sample that needs no more languages than the experiment has.
    pub fn last_moment(&self) -> u32 {
        let too_large = |n| self.experiment.looked_at(n as u32) > self.experiment.languages.len();
        crate::engine::search::least(1..u64::from(MAX_SAMPLE) + 1, too_large) as u32 - 1
    }

    pub fn seek(&mut self, moment: u32) {
        self.at = moment;
    }
}
