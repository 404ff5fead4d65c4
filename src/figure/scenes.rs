//! From a link to its scenes, all at once. The page does the same work in slices.

use std::{cell::RefCell, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{
    Scene, agnostic::AgnosticScene, board::BoardScene, generate::GenerateScene, limit::LimitScene, solve::SolveScene,
};
use crate::{
    engine::{
        analysis::{cost::Cost, curves::Curves, sample::Sample, survey::Survey},
        generation::Run,
        solver::Duel,
    },
    scenario::{Link, Scenario},
};

/// What a scene shows beyond its link: the results of jobs, as far as they have come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub costs: Vec<Cost>,
    /// The length asked about first, then the rest of the sweep.
    pub surveys: Vec<Survey>,
    pub duel: Option<Duel>,
    pub curves: Curves,
}

pub struct Scenes {
    link: Link,
    findings: Rc<Findings>,
    /// Kept from one moment to the next.
    run: Option<Rc<RefCell<Run>>>,
}

impl Scenes {
    pub fn new(link: &Link, findings: Rc<Findings>) -> Self {
        Scenes { link: link.clone(), findings, run: None }
    }

    pub fn at(&mut self, moment: u32) -> Result<Box<dyn Scene>, String> {
        self.link.scenario.seek(moment);
        let (hide, findings) = (self.link.display.hide, self.findings.clone());
        Ok(match &self.link.scenario {
            Scenario::Lesson(_) => return Err("A lesson has no figure of its own. Export one of its slides.".into()),
            Scenario::Solve(solve) => Box::new(SolveScene::new(solve, findings, !solve.outputs.is_empty())),
            Scenario::Limit(limit) => Box::new(LimitScene { scenario: limit.clone(), hide }),
            Scenario::Agnostic(agnostic) => {
                Box::new(AgnosticScene::new(agnostic, Sample::of(agnostic), findings, hide))
            }
            Scenario::Board(board) => Box::new(BoardScene(board.clone())),
            Scenario::Generate(scenario) => {
                let run = self.run.get_or_insert_with(|| Rc::new(scenario.start().into()));
                run.borrow_mut().advance_to(scenario.at).map_err(|refusal| refusal.to_string())?;
                Box::new(GenerateScene::new(scenario, run.clone(), hide, findings))
            }
        })
    }
}
