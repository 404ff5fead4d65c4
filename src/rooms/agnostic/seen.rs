//! An experiment as the viewer may see it. The figures, the sentence and the controls are all built from a [`Seen`],
//! which lacks whatever is covered. What `hide=language` covers here is the distribution.

use std::rc::Rc;

use super::{Agnostic, spec::Turn, views};
use crate::{
    engine::{
        analysis::{
            curves::{Curves, Reading, best_candidate},
            experiment::Experiment,
            sample::Sample,
        },
        countable::{
            Collection, Set,
            agnostic::{Conditions, Construction, Infimum, Labelled, Law, Task, Window},
        },
    },
    link::{Detail, Hide},
    scenario::{Look, Prepared},
};

/// The language that an algorithm has chosen.
#[derive(Clone, Copy)]
pub struct Choice {
    pub place: usize,
    /// None while the verdict is covered or unknown.
    pub is_optimal: Option<bool>,
}

/// The output of the witness rule.
#[derive(Clone, Copy)]
pub struct Output {
    pub number: u64,
    /// Of the language that points at it.
    pub place: usize,
    /// None while the verdict is covered.
    pub is_correct: Option<bool>,
}

/// What the algorithms make of the sample.
pub enum Answer {
    /// Nothing is drawn yet.
    Nothing,
    Covered,
    /// Of `margin` and `erm`.
    Choices([Choice; 2]),
    Output(Output),
    /// Appendix A's best candidate.
    Candidate(u32),
}

pub struct Seen {
    pub task: Task,
    pub construction: Option<Construction>,
    pub window: Window,
    pub sizes: Vec<u32>,
    pub trials: u32,
    pub seed: u64,
    /// The first draws, typed by hand.
    pub typed: Rc<Vec<u64>>,
    /// The size of the sample, and the largest that it can have.
    pub n: u32,
    pub largest: u32,
    pub answer: Answer,
    /// None while the distribution is covered.
    pub readings: Option<Vec<Reading>>,
    /// From 0 to 1 while it samples, and on to 2 while it sums.
    pub progress: f64,
    pub turn: Option<Turn>,
    /// Whether the sentence is about a lower bound, and not about the algorithms.
    pub explains_the_floor: bool,
    /// Of the law that the sample is from. None while that is covered.
    pub law_place: Option<usize>,
    /// Of each law. Empty while anything is covered, and until they have been checked.
    pub all_conditions: Vec<Conditions>,
    experiment: Rc<Experiment>,
    sample: Rc<Sample>,
    covered: Hide,
    omitted: Vec<Detail>,
}

impl Seen {
    pub fn new(prepared: &Prepared<Agnostic>, Look { display, covered }: Look, curves: Curves) -> Self {
        let experiment = prepared.ready.experiment.clone();
        let sample = if prepared.at == 0 { Rc::default() } else { prepared.ready.sample.clone() };
        let readings = (!covered.language).then_some(curves.readings);
        let turn = prepared.spec.turn;
        let covered =
            if turn == Some(Turn::Guessing) { Hide { language: true, output: true, verdict: true } } else { covered };
        let law = prepared.spec.law(experiment.laws.len());
        Seen {
            task: experiment.task,
            construction: experiment.construction,
            window: experiment.window,
            sizes: experiment.sizes.clone(),
            trials: experiment.trials,
            seed: experiment.seed,
            typed: prepared.spec.sample.clone(),
            n: prepared.at,
            largest: prepared.moments().last,
            answer: answer(&experiment, law, &sample, curves.conditions.get(law), covered),
            readings,
            progress: curves.progress,
            turn,
            explains_the_floor: experiment.construction.is_some_and(|built| built != Construction::Drift)
                && !display.views.contains(&views::SAMPLE),
            law_place: (!covered.language).then_some(law),
            all_conditions: if covered == Hide::default() { curves.conditions } else { Vec::new() },
            experiment,
            sample,
            covered,
            omitted: display.omit.clone(),
        }
    }

    pub fn shows(&self, detail: Detail) -> bool {
        !self.omitted.contains(&detail)
    }

    /// None while it is covered.
    pub fn law(&self) -> Option<&Law> {
        self.law_place.map(|place| &self.experiment.laws[place])
    }

    /// The laws of a construction that has two, which are no secret.
    pub fn both_laws(&self) -> Option<[&Law; 2]> {
        if let [first, second] = &self.experiment.laws[..] { Some([first, second]) } else { None }
    }

    /// How a construction with hidden labels numbers its pairs. Its labels are those of no sample.
    pub fn pairs(&self) -> Option<Labelled> {
        let Law::Labelled(law) = &self.experiment.laws[0] else { return None };
        let mut pairs = law.clone();
        pairs.seed = 0;
        Some(pairs)
    }

    pub fn is_guessing(&self) -> bool {
        self.turn == Some(Turn::Guessing)
    }

    pub fn guess(&self) -> Option<u64> {
        if let Some(Turn::Guessed(number)) = self.turn { Some(number) } else { None }
    }

    /// The same as [`law`](Self::law), for what would also tell whether an answer is right.
    pub fn judging_law(&self) -> Option<&Law> {
        self.law().filter(|_| !self.covered.covers_verdict())
    }

    /// None while anything is covered, and until they have been checked.
    pub fn conditions(&self) -> Option<&Conditions> {
        self.all_conditions.get(self.law_place?)
    }

    pub fn infimum(&self) -> Option<&Infimum> {
        self.conditions()?.infimum()
    }

    /// err(L) of the language at `place`. A large support makes it dear, so it comes with the conditions.
    pub fn true_error(&self, place: usize) -> Option<f64> {
        match self.judging_law()? {
            Law::Labelled(law) => Some(law.error(self.language(place))),
            Law::Written(_) => self.infimum().map(|infimum| infimum.error + libm::exp(infimum.log_excess[place])),
        }
    }

    pub fn collection(&self) -> &Collection {
        &self.experiment.collection
    }

    pub fn algorithms(&self) -> &'static [&'static str] {
        self.experiment.algorithms()
    }

    /// How many languages there are to show.
    pub fn languages(&self) -> usize {
        self.experiment.languages.len()
    }

    /// How many of them the algorithms consider.
    pub fn looked_at(&self) -> usize {
        self.experiment.looked_at(self.n)
    }

    pub fn language(&self, place: usize) -> &Set {
        &self.experiment.languages[place]
    }

    pub fn name(&self, place: usize) -> String {
        self.experiment.name(place)
    }

    /// A number as the construction writes it.
    pub fn show(&self, number: u64) -> String {
        self.experiment.laws[0].show(number)
    }

    /// How often it was drawn.
    pub fn count(&self, number: u64) -> u32 {
        self.sample.counts.get(&number).copied().unwrap_or(0)
    }

    /// Each number of the sample with its count, in no order.
    pub fn drawn(&self) -> impl Iterator<Item = (u64, u32)> {
        self.sample.counts.iter().map(|(&number, &count)| (number, count))
    }

    pub fn distinct_numbers(&self) -> usize {
        self.sample.counts.len()
    }

    pub fn last_drawn(&self) -> Option<u64> {
        self.sample.last
    }

    /// The draws outside each language of the window.
    pub fn misses(&self) -> &[u32] {
        &self.sample.misses
    }

    /// Each language's least unseen element. They are covered with the output.
    pub fn pointers(&self) -> &[u64] {
        if self.covered.output { &[] } else { &self.sample.pointers }
    }
}

fn answer(
    experiment: &Experiment,
    law: usize,
    sample: &Sample,
    conditions: Option<&Conditions>,
    covered: Hide,
) -> Answer {
    let drifts = experiment.construction == Some(Construction::Drift);
    let infimum = conditions.and_then(Conditions::infimum).filter(|_| !covered.verdict);
    let choice = |place| Choice { place, is_optimal: infimum.and_then(|infimum| infimum.is_optimal(place)) };
    match (sample.choices, sample.output()) {
        (None, None) if !drifts => Answer::Nothing,
        _ if covered.output => Answer::Covered,
        (Some(places), _) => Answer::Choices(places.map(choice)),
        (_, Some((place, number))) => {
            let is_correct = (!covered.verdict).then(|| experiment.laws[law].supports(number));
            Answer::Output(Output { number, place, is_correct })
        }
        (None, None) => Answer::Candidate(best_candidate(sample.size)),
    }
}
