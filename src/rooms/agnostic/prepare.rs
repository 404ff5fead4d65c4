//! From a spec to its experiment, and on to a sample of some size.

use std::{cell::RefCell, rc::Rc};

use super::Agnostic;
use crate::{
    engine::analysis::{
        experiment::{Design, DesignError, Experiment, Subject},
        sample::{Sample, Sampler},
    },
    link::LinkError,
    scenario::{Progress, Timer, Unready, Workshop},
};

#[derive(Clone)]
pub struct Ready {
    pub experiment: Rc<Experiment>,
    /// Of the size that was last reached.
    pub sample: Rc<Sample>,
    sampler: Rc<RefCell<Sampler>>,
}

pub fn prepare(spec: &Agnostic, workshop: &mut Workshop) -> Result<Ready, Unready> {
    let design = &spec.design;
    let experiment =
        workshop.kept(design.clone(), || Ok(Experiment::new(design).map_err(|error| located(error, design))?))?;
    let sampler = Sampler::new(experiment.clone(), spec.law(experiment.laws.len()), spec.sample.clone());
    Ok(Ready { experiment, sample: Rc::default(), sampler: Rc::new(RefCell::new(sampler)) })
}

fn located(error: DesignError, design: &Design) -> LinkError {
    match (error, &design.subject) {
        (DesignError::Collection(error), Subject::Written { collection, .. }) => {
            LinkError::in_text("collection", collection, error)
        }
        (DesignError::Distribution(error), Subject::Written { distribution, .. }) => {
            LinkError::in_text("distribution", distribution, error)
        }
        (error, _) => LinkError::in_key("sizes", error),
    }
}

/// Works on the sample of `size` for as long as `timer` allows, and at least a little.
pub fn draw(ready: &mut Ready, size: u32, timer: Timer) -> Result<(), Unready> {
    let mut sampler = ready.sampler.borrow_mut();
    loop {
        if let Some(sample) = sampler.step(size) {
            ready.sample = sample;
            return Ok(());
        }
        if timer.is_up() {
            return Err(Unready::NeedsTime(Progress { doing: "Drawing the sample".into(), moments: None }));
        }
    }
}
