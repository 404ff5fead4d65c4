//! A collection under a distribution: what the agnostic curves and samples are about.

use crate::{
    engine::{
        countable::{
            Collection, Distribution, Set,
            agnostic::{Construction, Labelled, Law, Task, Window},
        },
        language::FormulaError,
        search::least,
    },
    text::grouped,
};

/// A sample that is shown is drawn one by one, so that it can grow.
const MAX_SAMPLE: u32 = 1_000_000;

/// The languages of an endless collection that one trial may look at.
const MAX_LOOKED_AT: usize = 2000;

/// An endless collection's conditions are checked on at least so many languages.
const LEAST_CHECKED: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Written { task: Task, collection: String, distribution: String },
    Construction(Construction),
}

/// An experiment as plain data.
#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    pub subject: Subject,
    pub window: Window,
    /// Ascending. None stands for the task's usual sizes.
    pub sizes: Option<Vec<u32>>,
    pub trials: u32,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DesignError {
    #[error(transparent)]
    Collection(FormulaError),
    #[error(transparent)]
    Distribution(FormulaError),
    #[error("The largest needs {} languages a trial, and the limit is {}.", grouped(*.0 as u64), grouped(MAX_LOOKED_AT as u64))]
    Sizes(usize),
}

#[derive(Debug, PartialEq)]
pub struct Experiment {
    pub task: Task,
    pub construction: Option<Construction>,
    pub collection: Collection,
    /// Errors are means over them.
    pub laws: Vec<Law>,
    pub window: Window,
    pub sizes: Vec<u32>,
    pub trials: u32,
    pub seed: u64,
    /// As many as the conditions are checked on.
    pub languages: Vec<Set>,
}

impl Design {
    pub fn task(&self) -> Task {
        match self.subject {
            Subject::Written { task, .. } => task,
            Subject::Construction(Construction::Signatures | Construction::Slow(_)) => Task::Identify,
            Subject::Construction(_) => Task::Generate,
        }
    }

    pub fn construction(&self) -> Option<Construction> {
        if let Subject::Construction(construction) = self.subject { Some(construction) } else { None }
    }

    /// Its law, if that has hidden labels.
    pub fn labelled(&self) -> Option<Labelled> {
        match self.construction()? {
            Construction::Slow(rate) => Some(Labelled::slow(rate, self.seed)),
            Construction::NoFreeLunch(labels) => Some(Labelled::halving(labels, self.seed)),
            _ => None,
        }
    }

    pub fn sizes(&self) -> Vec<u32> {
        let usual = [1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 300, 500, 1000, 3000, 10_000];
        let usual = usual.into_iter().filter(|&n| self.task() == Task::Identify || n <= 1000);
        self.sizes.clone().unwrap_or_else(|| usual.collect())
    }
}

impl Experiment {
    pub fn new(design: &Design) -> Result<Self, DesignError> {
        let (construction, (collection, written)) = match &design.subject {
            Subject::Written { collection, distribution, .. } => {
                (None, (collection.clone(), vec![distribution.clone()]))
            }
            Subject::Construction(construction) => (Some(*construction), construction.sources()),
        };
        let collection = Collection::parse(&collection).map_err(DesignError::Collection)?;
        let law = |text: &String| Distribution::parse(text).map(Law::Written).map_err(DesignError::Distribution);
        let laws = match design.labelled() {
            Some(labelled) => vec![Law::Labelled(labelled)],
            None => written.iter().map(law).collect::<Result<_, _>>()?,
        };
        let mut experiment = Experiment {
            task: design.task(),
            construction,
            collection,
            laws,
            window: design.window,
            sizes: design.sizes(),
            trials: design.trials,
            seed: design.seed,
            languages: Vec::new(),
        };
        experiment.languages = experiment.list_languages()?;
        Ok(experiment)
    }

    fn list_languages(&self) -> Result<Vec<Set>, DesignError> {
        let needed = self.sizes.iter().map(|&n| self.looked_at(n)).max().unwrap_or(0);
        if needed > MAX_LOOKED_AT {
            return Err(DesignError::Sizes(needed));
        }
        let count = needed.max(LEAST_CHECKED).max(self.collection.written());
        let languages = match (self.construction, self.task) {
            (Some(Construction::Slow(_)), _) => {
                (0..count).map(Labelled::language).collect::<Result<_, _>>().map_err(FormulaError::new)
            }
            (Some(Construction::Drift), _) => Ok(Vec::new()),
            (_, Task::Identify) => self.collection.first(count),
            (_, Task::Generate) => self.collection.first_infinite(count),
        };
        languages.map_err(DesignError::Collection)
    }

    /// The largest sample that needs no more languages than it has.
    pub fn largest_sample(&self) -> u32 {
        let too_large = |n| self.looked_at(n as u32) > self.languages.len();
        least(1..u64::from(MAX_SAMPLE) + 1, too_large) as u32 - 1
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
