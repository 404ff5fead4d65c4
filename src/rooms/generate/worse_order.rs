//! "Find a worse order", for the page's worker and for `unseen search`.

use std::{cell::RefCell, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Generate, prepare::advance};
use crate::{
    engine::{
        analysis::{
            case::{Case, Hunt},
            orders::MAX_ORDER_WORDS,
        },
        cube::Word,
        generation::{ADVERSARIES, Item, Method, Setup, Trait, adversaries},
        solver::{MAX_SOLVER_WORK, Solver},
    },
    link::LinkError,
    rooms::{Link, Spec},
    scenario::{Prepared, Timer, Unready, Workshop},
};

/// On the page.
pub const USUAL_SECONDS: f64 = 10.0;

/// For a search that must be over within so many `seconds`. It leaves time to start, and for the last replay.
pub fn allowed_ms(seconds: f64) -> f64 {
    (900.0 * seconds).max(1000.0 * (seconds - 1.0))
}

/// The worst order so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Found {
    pub mistakes: u32,
    /// Whether it is proved that no order forces more.
    pub exact: bool,
    pub bound: Option<u128>,
    /// Where the game is too long to play whole: the moment up to which mistakes were counted.
    pub cut_at: Option<u32>,
    /// Whether the user's code fails at the end of `order`.
    pub fails: bool,
    order: Vec<Word>,
    /// The place of the adversary that prints the rest.
    adversary: usize,
}

impl Found {
    /// Whether `spec` has this order.
    pub fn is_in(&self, spec: &Generate) -> bool {
        let by_hand = spec.script.by_hand().iter().map(|(_, word)| word);
        by_hand.eq(&self.order) && *spec.adversary == ADVERSARIES[self.adversary]
    }

    /// Puts the order into `spec`, and returns the moment that shows its result.
    pub fn apply(&self, spec: &mut Generate) -> u32 {
        spec.script = Rc::new(self.order.iter().copied().map(Item::Word).collect());
        spec.adversary = &ADVERSARIES[self.adversary];
        if self.fails { spec.script.length() } else { self.cut_at.unwrap_or(u32::MAX) }
    }
}

/// Searches until `timer` is up, and reports each improvement. Returns the last, with its link.
pub fn search(link: Link, timer: Timer, report: &mut dyn FnMut(&Found)) -> Result<(Found, Link), LinkError> {
    let Spec::Generate(mut spec) = link.spec else {
        return Err(LinkError::new("A search for a worse order takes a link of the Generate room."));
    };
    spec.picks = None;
    spec.resigned = false;
    if spec.adversary.method == Method::Searching {
        spec.adversary = &ADVERSARIES[0];
    }
    let alone = Generate { versus: Vec::new(), ..spec.clone() };
    let prepared = Prepared::new(alone, None, &mut Workshop::unlimited()).map_err(Unready::into_error)?;
    let matchup = &prepared.ready.matchup;
    let language = &matchup.language;
    spec.cube = language.cube();

    let solver = Rc::new(RefCell::new(Solver::new(MAX_SOLVER_WORK)));
    let optimal = spec.generator.has(Trait::Solves).then(|| matchup.optimal(&solver));
    let optimal = optimal.transpose().map_err(LinkError::new)?;
    solver.borrow_mut().limit = u64::MAX;
    let hunt = Hunt::new(spec.generator, Setup { optimal: optimal.as_ref(), ..matchup.setup() });
    let moments = hunt.moments(language);
    let found = |case: &Case| Found {
        mistakes: case.mistakes,
        exact: case.exact,
        bound: matchup.bound().map(|bound| bound.mistakes),
        cut_at: Some(moments).filter(|&moments| u128::from(moments) < language.size()),
        fails: case.fault.is_some(),
        order: case.order.clone(),
        adversary: case.adversary,
    };

    let start = hunt.spell(language, own_order(&prepared, moments)?, adversaries::usual(language));
    let start = start.expect("the link's run has been played");
    let mut told = None;
    let worst = found(&hunt.worsen(language, start, &mut |case, _| {
        if told.replace((case.mistakes, case.exact)) != Some((case.mistakes, case.exact)) {
            report(&found(case));
        }
        !timer.is_up()
    }));
    report(&worst);
    let at = worst.apply(&mut spec).min(moments);
    let at = Some(at).filter(|&at| at != spec.script.length());
    Ok((worst, Link { spec: Spec::Generate(spec), at, display: link.display }))
}

/// The link's own, so that the result is never better for the generator than what the user had.
fn own_order(prepared: &Prepared<Generate>, moments: u32) -> Result<Vec<Word>, LinkError> {
    let run = &mut prepared.ready.run.borrow_mut();
    let moments = moments.min(MAX_ORDER_WORDS);
    advance(run, moments, Timer::ENDLESS, |_| false).map_err(Unready::into_error)?;
    Ok(run.marked().until(moments).collect())
}
