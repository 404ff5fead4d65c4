//! A language with its players: everything that decides a run.

use std::{cell::RefCell, ops::RangeInclusive, rc::Rc, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    ADVERSARIES, AdversaryKind, Bound, GENERATORS, Generator, GeneratorKind, Item, Method, Promise, Refusal, Run,
    Script, Setup, Trait, adversaries,
    generators::{ByHand, Optimal},
};
use crate::engine::{
    Effort,
    code::{Fault, Program, Transcript, sandbox::Failure},
    cube::{Cube, Marked, Word},
    language::{Family, Language, Witness},
    solver::{BRIEF_SOLVER_WORK, MAX_SOLVER_LENGTH, Solver, WorstCase},
};

/// The search for the optimum that a run usually waits for: a fraction of a second.
pub const OPTIMAL_WORK: u64 = 3_000_000;

/// A user's code that has taken so long is rehearsed no further than it must be.
const LOOKING_AHEAD: Duration = Duration::from_secs(1);

/// ```
/// use unseen::{Language, Matchup, generator};
/// let language = Language::parse("x1", Some(10)).unwrap();
/// let matchup = Matchup { generator: generator("stubborn").unwrap(), ..Matchup::new(language) };
/// let mut run = matchup.start().unwrap();
/// run.advance_to(u32::MAX).unwrap();
/// assert_eq!(run.mistakes().total(), 511);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Matchup {
    pub language: Rc<Language>,
    pub generator: &'static GeneratorKind,
    /// More generators on the same words.
    pub versus: Vec<&'static GeneratorKind>,
    pub family: Option<Rc<Family>>,
    /// What the generator `code` runs.
    pub program: Option<Program>,
    pub adversary: &'static AdversaryKind,
    pub seed: u64,
    pub script: Rc<Script>,
    /// The user's own outputs. They are then the run's first player, and `generator` is their rival.
    pub picks: Option<Rc<Vec<Word>>>,
    /// From [`Matchup::rehearse`]. A generator that solves cannot start without it.
    pub rehearsal: Option<Rc<Rehearsal>>,
}

/// The results of all the searches in one run, with which it replays at once.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Rehearsal {
    printed: Vec<Word>,
    /// The family's optimum, and the outputs that keep within it.
    optimal: Option<(u32, Vec<Word>)>,
    transcript: Option<Rc<Transcript>>,
    /// The last moment that it is good for.
    pub horizon: u32,
}

impl Matchup {
    /// With the default players.
    pub fn new(language: impl Into<Rc<Language>>) -> Self {
        Matchup {
            language: language.into(),
            generator: &GENERATORS[0],
            versus: Vec::new(),
            family: None,
            program: None,
            adversary: &ADVERSARIES[0],
            seed: 1,
            script: Rc::default(),
            picks: None,
            rehearsal: None,
        }
    }

    pub fn cube(&self) -> Cube {
        self.language.cube()
    }

    /// The generators other than the user, in the order that the run has them.
    pub fn players(&self) -> impl Iterator<Item = &'static GeneratorKind> + '_ {
        [self.generator].into_iter().chain(self.versus.iter().copied())
    }

    /// Those after the run's first player.
    pub fn rivals(&self) -> Vec<&'static GeneratorKind> {
        self.players().skip(usize::from(self.picks.is_none())).collect()
    }

    pub fn setup(&self) -> Setup<'_> {
        Setup { seed: self.seed, program: self.program.as_ref(), ..Setup::new(self.cube(), self.family.as_ref()) }
    }

    fn recorded_optimal(&self) -> Option<Optimal> {
        let (optimum, outputs) = self.rehearsal.as_ref()?.optimal.as_ref()?;
        Some(Optimal::recorded(self.family.clone()?, *optimum, outputs))
    }

    /// The most mistakes that `kind` can make on this language, where a theorem says so.
    pub fn bound_of(&self, kind: &GeneratorKind) -> Option<Bound> {
        let optimal = kind.has(Trait::Solves).then(|| self.recorded_optimal()).flatten();
        kind.bound_on(&self.language, Setup { optimal: optimal.as_ref(), ..self.setup() })
    }

    /// That of the first player. The user has none.
    pub fn bound(&self) -> Option<Bound> {
        if self.picks.is_some() { None } else { self.bound_of(self.generator) }
    }

    pub fn keeps_promise(&self) -> bool {
        self.generator.is_kept_by(&self.language, self.setup())
    }

    /// Why the language is outside the generator's class, if it is.
    pub fn witness(&self) -> Option<Witness> {
        match self.generator.promise {
            Promise::Class(class) => self.language.classes().witness(class),
            _ => None,
        }
    }

    /// The search for the generator's worst order, within so many steps.
    pub fn worst_case(&self, steps: u64) -> Result<WorstCase, Refusal> {
        self.generator.worst_case(&self.language, self.setup(), steps)
    }

    /// The run at moment 0.
    pub fn start(&self) -> Result<Run, Refusal> {
        self.start_on(self.cube())
    }

    /// The same run, with the storage of `cube`.
    pub fn start_on(&self, cube: Cube) -> Result<Run, Refusal> {
        let Some(rehearsal) = &self.rehearsal else { return self.start_with(cube, None) };
        let script = Rc::new(rehearsal.printed.iter().copied().map(Item::Word).collect());
        Matchup { script, adversary: &ADVERSARIES[adversaries::usual(&self.language)], ..self.clone() }
            .start_with(cube, self.recorded_optimal().as_ref())
    }

    fn start_with(&self, cube: Cube, optimal: Option<&Optimal>) -> Result<Run, Refusal> {
        let transcript = self.rehearsal.as_ref().and_then(|rehearsal| rehearsal.transcript.as_ref());
        let setup = Setup { cube, optimal, transcript, ..self.setup() };
        let user = self.picks.clone().map(|picks| Ok(Box::new(ByHand(picks)) as Box<dyn Generator>));
        let others = self.players().map(|kind| (kind.build)(setup));
        let generators = user.into_iter().chain(others).collect::<Result<_, _>>()?;
        let adversary = self.adversary.start(&self.language, self.generator, setup)?;
        Ok(Run::new(self.language.clone(), Marked::new(cube), generators, adversary, self.script.clone()))
    }

    /// Whether a single moment of its run can take long.
    pub fn needs_rehearsal(&self) -> bool {
        let is_slow = self.generator.promise == Promise::Family || self.generator.has(Trait::RunsCode);
        self.adversary.method == Method::Searching && is_slow || self.players().any(|kind| kind.has(Trait::Solves))
    }

    /// The family's best play, within the limit of `solver`.
    pub fn optimal(&self, solver: &Rc<RefCell<Solver>>) -> Result<Optimal, Refusal> {
        let family = self.family.as_ref().ok_or(Refusal::NoFamily)?;
        let limit = solver.borrow().limit;
        let optimum = solver.borrow_mut().bounds(family, |_, _| {}).exact().ok_or(Refusal::Unsolved(limit))?;
        Ok(Optimal::searching(family.clone(), optimum, solver.clone()))
    }

    /// Plays the run to the end of `until`, or with slow code only to its start. It allows `limit` on the search for
    /// the optimum.
    pub fn rehearse(
        &self,
        until: RangeInclusive<u32>,
        limit: u64,
        effort: Effort,
    ) -> Result<Option<Rehearsal>, Refusal> {
        let brief = effort == Effort::Brief;
        let solving_player = self.players().position(|kind| kind.has(Trait::Solves));
        if solving_player.is_some() && self.cube().n() > MAX_SOLVER_LENGTH {
            return Err(Refusal::Unsolved(limit));
        }
        if brief && (self.adversary.method == Method::Searching || self.program.is_some()) {
            return Ok(None);
        }

        let solver = Rc::new(RefCell::new(Solver::new(if brief { BRIEF_SOLVER_WORK } else { limit })));
        let optimal = match solving_player.map(|_| self.optimal(&solver)).transpose() {
            Err(Refusal::Unsolved(_)) if brief => return Ok(None),
            other => other?,
        };
        if !brief {
            // With the optimum proved, the generator has to answer.
            solver.borrow_mut().limit = u64::MAX;
        }
        let mut run = self.start_with(self.cube(), optimal.as_ref())?;
        let is_slow = |run: &Run| run.transcript().is_some_and(|said| said.took > LOOKING_AHEAD);
        let mut horizon = *until.start();
        let mut transcript = play(&mut run, horizon)?;
        while horizon < *until.end() && !is_slow(&run) {
            horizon = if run.reached() < horizon { *until.end() } else { horizon + 1 };
            transcript = play(&mut run, horizon)?;
        }
        if solver.borrow().is_exhausted() {
            return Ok(None);
        }

        let outputs = solving_player.map(|place| {
            let player = run.player(place + usize::from(self.picks.is_some()));
            (0..).map_while(|moment| Some(player.output(moment)?.word)).collect()
        });
        let optimal = optimal.map(|optimal| optimal.optimum()).zip(outputs);
        Ok(Some(Rehearsal { printed: run.marked().until(run.reached()).collect(), optimal, transcript, horizon }))
    }
}

/// A search that cannot get past the user's code counts as a fault of that, so the link still opens with it.
fn play(run: &mut Run, until: u32) -> Result<Option<Rc<Transcript>>, Refusal> {
    let outcome = run.advance_to(until);
    let Some(mut transcript) = run.transcript().cloned() else { return outcome.map(|()| None) };
    match outcome {
        Err(Refusal::Failed(fault)) => transcript.fault = Some(*fault),
        Err(refusal @ Refusal::TooHard(_)) => {
            transcript.fault.get_or_insert(Fault::new(Failure::new(refusal.to_string()), run.marked()));
        }
        other => other?,
    }
    Ok(Some(Rc::new(transcript)))
}
