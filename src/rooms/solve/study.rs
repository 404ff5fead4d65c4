//! The room's long work, in parts that need nothing of each other.

use std::ops::RangeInclusive;

use super::{Solve, prepare::foresee};
use crate::{
    engine::analysis::survey::{LAST_SWEPT, Survey, THOROUGH},
    scenario::{Answer, Prepared},
};

enum Part {
    /// The length that the link asks about.
    Asked,
    Duel,
    Sweep(RangeInclusive<u32>),
}

/// The shortest lengths take less time than starting a worker does, so they go together.
const FIRST_ALONE: u32 = 4;

pub const PARTS: usize = 3 + (LAST_SWEPT - FIRST_ALONE + 1) as usize;

fn part(number: usize) -> Part {
    match number as u32 {
        0 => Part::Asked,
        1 => Part::Duel,
        2 => Part::Sweep(1..=FIRST_ALONE - 1),
        later => Part::Sweep(FIRST_ALONE + later - 3..=FIRST_ALONE + later - 3),
    }
}

pub fn investigate(prepared: &Prepared<Solve>, number: usize, report: &mut dyn FnMut(&Vec<Survey>)) -> Option<Answer> {
    let family = &prepared.ready.family;
    let asked = family.cube.n();
    match part(number) {
        Part::Asked => {
            let program = prepared.spec.program();
            let mut report = |so_far: &Survey| report(&vec![so_far.clone()]);
            Survey::of(&family.source, asked, Some(family), program.as_ref(), THOROUGH, &mut report);
        }
        Part::Duel => return foresee(family),
        Part::Sweep(lengths) => {
            report(&lengths.filter(|&n| n != asked).filter_map(|n| Survey::swept(&family.source, n)).collect());
        }
    }
    None
}

/// The sweep that the page draws, on a thread for each core.
#[cfg(not(target_arch = "wasm32"))]
pub fn sweep(link: &crate::Link) -> Result<crate::scenario::Table, crate::LinkError> {
    use std::{sync::Mutex, thread};

    use crate::{Link, LinkError, rooms::Scenario};

    let open = |link: &str| match Link::parse(link)?.prepare()? {
        Scenario::Solve(prepared) => Ok(prepared),
        _ => Err(LinkError::new("A sweep takes a link of the Solver.")),
    };
    let link = link.fragment();
    let family = open(&link)?.spec.family;
    let parts = Mutex::new((0..PARTS).filter(|&number| !matches!(part(number), Part::Duel)));
    let next_part = || parts.lock().expect("no thread panics").next();
    let work = || {
        // A scenario cannot be shared between threads.
        let prepared = open(&link).expect("it has opened before");
        let mut surveys = Vec::new();
        while let Some(number) = next_part() {
            let mut last = Vec::new();
            investigate(&prepared, number, &mut |found| last.clone_from(found));
            surveys.append(&mut last);
        }
        surveys
    };
    let surveys: Vec<Survey> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from).min(PARTS);
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("no thread panics")).collect()
    });
    super::report::check_code(&surveys)?;
    Ok(super::sweep::table(&family, &surveys))
}
