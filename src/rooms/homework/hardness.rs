//! How hard a problem is.

use serde::{Deserialize, Serialize};

use super::{Problem, judge::MAX_MOMENTS};
use crate::{
    engine::{
        board::{Dealt, MAX_DEALT_LENGTH},
        generation::Matchup,
        solver::BoardSearch,
    },
    rooms::play::Game,
    scenario::{Prepared, Unready, Workshop},
};

/// Of a search for the worst order.
const STEPS: u64 = 300_000;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Hardness {
    /// The most mistakes that can be forced. None where the search does not end.
    pub worst: Option<u32>,
    /// Whether the problem's own adversary reaches the goal.
    is_free: bool,
}

impl Hardness {
    pub fn of(game: &Game) -> Self {
        // A family's optimum knows no order of words.
        let Game::Adversary(run) = game else { return Hardness { worst: Some(0), is_free: false } };
        let Ok(prepared) = Prepared::new(run.clone(), None, &mut Workshop::unlimited()) else {
            return Hardness::default();
        };
        let matchup = &prepared.ready.matchup;
        let unaided = &mut prepared.ready.run.borrow_mut();
        let is_free = unaided.advance_to(MAX_MOMENTS).is_ok() && Some(unaided.mistakes().total()) >= run.goal;
        Hardness { worst: worst(matchup), is_free }
    }
}

fn worst(matchup: &Matchup) -> Option<u32> {
    if matchup.generator.plays_the_board_on(&matchup.language) && matchup.cube().n() < MAX_DEALT_LENGTH {
        BoardSearch::new(STEPS).worst(Dealt::new(&matchup.language)).ok()
    } else {
        matchup.worst_case(STEPS).ok()?.mistakes().ok()
    }
}

/// What a lecturer should know before setting it.
pub fn flaw(problem: &Problem, workshop: &mut Workshop) -> Result<Option<&'static str>, Unready> {
    let game @ Game::Adversary(run) = &problem.puzzle.game else { return Ok(None) };
    let hardness = workshop.in_the_worker(format!("hardness {}", run.query()), || Ok(Hardness::of(game)))?;
    Ok(match hardness.worst {
        Some(worst) if Some(worst) < run.goal => Some("No order reaches this goal."),
        _ if hardness.is_free && !problem.is_puzzle => Some("Pressing End solves it."),
        _ => None,
    })
}
