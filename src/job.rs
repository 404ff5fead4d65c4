//! Work that is too heavy or too rare for the page. The worker runs it, and only the worker links its code.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        analysis::{
            cost,
            curves::Curves,
            survey::{self, Survey, THOROUGH},
        },
        cube::Word,
    },
    export::{Export, qr_code},
    figure::Findings,
    lists,
    scenario::{Link, Question, Scenario},
};

/// Each report costs the page a redraw.
const REPORT_MS: f64 = 120.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Export(Rc<Export>),
    /// Of a URL.
    QrCode(String),
    Answer(Question),
    /// Pasted lists: of words, with the length that they should have, and of numbers.
    Words(String, u32),
    Numbers(String),
    Costs,
    /// These take a link.
    Survey(String),
    Duel(String),
    Curves(String),
}

/// Each replaces the one before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    File(String),
    Answer(#[serde(with = "serde_bytes")] Vec<u8>),
    QrCode(Option<(u32, String)>),
    Findings(Rc<Findings>),
    /// With their length.
    Words(u32, Vec<Word>),
    /// As the text of a distribution.
    Counts(String),
    Failed(String),
}

impl Job {
    /// `clock` is in milliseconds.
    pub fn run(&self, clock: &dyn Fn() -> f64, reply: &mut dyn FnMut(Reply)) {
        if let Err(reason) = self.try_run(clock, reply) {
            reply(Reply::Failed(reason));
        }
    }

    fn try_run(&self, clock: &dyn Fn() -> f64, reply: &mut dyn FnMut(Reply)) -> Result<(), String> {
        let mut findings = Findings::default();
        let mut found = |change: &dyn Fn(&mut Findings)| {
            change(&mut findings);
            reply(Reply::Findings(Rc::new(findings.clone())));
        };
        let scenario = match self {
            Job::Survey(link) | Job::Duel(link) | Job::Curves(link) => {
                Some(Link::parse(link).map_err(|error| error.message)?.scenario)
            }
            _ => None,
        };
        match (self, scenario) {
            (Job::Export(export), _) => reply(Reply::File(export.file()?)),
            (Job::QrCode(url), _) => reply(Reply::QrCode(qr_code(url))),
            (Job::Answer(question), _) => reply(Reply::Answer(question.answer())),
            (Job::Words(text, n), _) => {
                reply(lists::words(text, *n).map(|(cube, words)| Reply::Words(cube.n(), words))?)
            }
            (Job::Numbers(text), _) => reply(Reply::Counts(lists::distribution(text)?)),
            (Job::Costs, _) => cost::measure(clock, |cost| found(&|findings| findings.costs.push(cost))),
            (Job::Survey(_), Some(Scenario::Solve(solve))) => {
                let (source, n) = (&solve.family().source, solve.cube().n());
                Survey::of(source, n, Some(&solve.known), THOROUGH, &mut |survey| {
                    found(&|all| all.surveys = vec![survey.clone()])
                });
                Survey::sweep(source, n, |survey| found(&|all| all.surveys.push(survey.clone())));
            }
            (Job::Duel(_), Some(Scenario::Solve(solve))) => {
                let duel = survey::duel(&solve)?;
                found(&|findings| findings.duel = Some(duel.clone()));
            }
            (Job::Curves(_), Some(Scenario::Agnostic(agnostic))) => {
                let (mut due, mut sampling) = (clock() + REPORT_MS, true);
                let curves = Curves::of(&agnostic.experiment, &mut |curves| {
                    if clock() >= due || sampling && curves.progress >= 1.0 {
                        (due, sampling) = (clock() + REPORT_MS, curves.progress < 1.0);
                        found(&|findings| findings.curves = curves.clone());
                    }
                });
                found(&|findings| findings.curves = curves.clone());
            }
            _ => return Err("The link is of another room.".into()),
        }
        Ok(())
    }
}
