//! What the room's fields and menus do.

use std::rc::Rc;

use super::{Agnostic, spec};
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
    Sample(Vec<u64>),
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
        "sample" => Edit::Sample(spec::read_sample(field)?),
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
        (Edit::Construction(construction), subject) => *subject = Subject::Construction(construction),
        (Edit::Window(window), _) => design.window = window,
        (Edit::Sizes(sizes), _) => design.sizes = sizes,
        (Edit::Trials(trials), _) => design.trials = trials,
        (Edit::Seed(seed), _) => design.seed = seed,
        (Edit::Sample(numbers), _) if numbers == *change.spec.sample => {}
        (Edit::Sample(numbers), _) => {
            change.spec.sample = Rc::new(numbers);
            change.at = None;
        }
    }
    Ok(())
}
