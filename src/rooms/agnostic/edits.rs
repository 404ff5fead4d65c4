//! What the room's fields and menus do.

use std::rc::Rc;

use super::{
    Agnostic,
    spec::{self, Turn},
};
use crate::{
    engine::{
        analysis::experiment::Subject,
        countable::agnostic::{Construction, Task, Window},
    },
    link::{LinkError, Query},
    scenario::Change,
};

#[derive(Clone, Debug)]
pub enum Edit {
    Task(Task),
    Collection(String),
    Distribution(String),
    /// A distribution from data: each number with how often it comes.
    Counts(Vec<(u64, u64)>),
    Construction(Construction),
    Window(Window),
    Sizes(Option<Vec<u32>>),
    Trials(u32),
    Seed(u64),
    /// Typed, as numbers or as pairs.
    Sample(String),

    /// Deals a hidden law and a sample of it from this seed.
    BeTheAlgorithm(u64),
    Guess(u64),
    StopGuessing,
    /// Theorem 3.4's sample that says nothing of the law.
    SharedSample,
}

pub fn typed(key: &str, text: &str) -> Result<Edit, LinkError> {
    let field = &mut Query::of_field(key, text);
    Ok(match key {
        "collection" => Edit::Collection(text.into()),
        "labels" => Edit::Construction(spec::read_labels(field)?),
        "shared" => Edit::Construction(spec::read_shared(field)?),
        "window" => Edit::Window(spec::read_window(field)?),
        "sizes" => Edit::Sizes(spec::read_sizes(field)?),
        "trials" => Edit::Trials(spec::read_trials(field)?),
        "seed" => Edit::Seed(field.seed()?),
        "sample" => Edit::Sample(text.into()),
        _ => Edit::Distribution(text.into()),
    })
}

pub fn apply(change: &mut Change<Agnostic>, edit: Edit) -> Result<(), LinkError> {
    let design = Rc::make_mut(&mut change.spec.design);
    match (edit, &mut design.subject) {
        (Edit::Task(new), Subject::Written { task, .. }) => *task = new,
        (Edit::Collection(new), Subject::Written { collection, .. }) => *collection = new,
        (Edit::Distribution(new), Subject::Written { distribution, .. }) => *distribution = new,
        (Edit::Counts(counts), Subject::Written { distribution, .. }) => {
            let pairs: Vec<String> = counts.iter().map(|(number, count)| format!("{number}:{count}")).collect();
            *distribution = format!("counts({})", pairs.join(","));
        }
        (Edit::Task(_) | Edit::Collection(_) | Edit::Distribution(_) | Edit::Counts(_), Subject::Construction(_)) => {
            return Err(LinkError::new("A construction has its own task, collection and distribution."));
        }
        (Edit::Construction(construction), subject) if *subject == Subject::Construction(construction) => {}
        (Edit::Construction(construction), subject) => {
            // The numbers of a sample or a guess mean other strings there.
            *subject = Subject::Construction(construction);
            change.spec.sample = Rc::default();
            change.spec.turn = None;
        }
        (Edit::Window(window), _) => design.window = window,
        (Edit::Sizes(sizes), _) => design.sizes = sizes,
        (Edit::Trials(trials), _) => design.trials = trials,
        (Edit::Seed(seed), _) => design.seed = seed,
        (Edit::Sample(text), _) => {
            let numbers = match design.labelled() {
                Some(law) => spec::read_pairs(&law, &text)?,
                None => spec::read_sample(&mut Query::of_field("sample", &text))?,
            };
            set_sample(change, numbers);
        }
        (Edit::BeTheAlgorithm(seed), &mut Subject::Construction(construction))
            if construction != Construction::Drift =>
        {
            design.seed = seed;
            change.spec.turn = Some(Turn::Guessing);
            change.spec.sample = Rc::new(shared_sample(construction));
            change.at = Some(dealt_size(construction));
        }
        (Edit::SharedSample, &mut Subject::Construction(construction)) => {
            change.spec.sample = Rc::new(shared_sample(construction));
            change.at = None;
        }
        (Edit::Guess(number), _) if change.spec.turn == Some(Turn::Guessing) && number > 0 => {
            change.spec.turn = Some(Turn::Guessed(number));
        }
        (Edit::StopGuessing, _) => change.spec.turn = None,
        (Edit::BeTheAlgorithm(_) | Edit::SharedSample | Edit::Guess(_), _) => {}
    }
    Ok(())
}

fn set_sample(change: &mut Change<Agnostic>, numbers: Vec<u64>) {
    if numbers != *change.spec.sample {
        change.spec.sample = Rc::new(numbers);
        change.at = None;
    }
}

/// Small, so that there is something to guess.
fn dealt_size(construction: Construction) -> u32 {
    match construction {
        Construction::Signatures => 3,
        Construction::Shared(shared) => shared.max(3),
        _ => 8,
    }
}

/// Every shared string, and no other. Empty for the other constructions.
fn shared_sample(construction: Construction) -> Vec<u64> {
    construction.shared_strings().cycle().take(dealt_size(construction) as usize).collect()
}
