//! From a spec to its run, and on to a moment of it.

use std::{cell::RefCell, ops::RangeInclusive, rc::Rc};

use rustc_hash::FxHashSet;

use super::spec::{FamilyChoice, Generate};
use crate::{
    engine::{
        code::{MAX_CODE_MOMENTS, Program},
        cube::{Cube, WordError},
        generation::{ADVERSARIES, Item, MAX_MOMENTS, Matchup, OPTIMAL_WORK, Refusal, Run, adversaries},
        language::{Family, FormulaError, Language},
        solver::MAX_SOLVER_WORK,
    },
    link::LinkError,
    scenario::{Landmark, Prepared, Progress, Room, Timer, Unready, Workshop},
    text::{counted, grouped},
};

/// Of a run on the page. A table that doubles holds the old and the new at once, so a tab stays under a gigabyte.
const MAX_RUN_BYTES: usize = 500_000_000;

/// The most moments between two looks at the clock.
const LONGEST_STRIDE: u32 = 1 << 14;

/// Of the moments that a user's code is rehearsed for, if it is quick. They double as the user goes on.
const FIRST_HORIZON: u32 = 128;

#[derive(Clone)]
pub struct Ready {
    pub matchup: Rc<Matchup>,
    /// It only ever grows, so scenes of earlier moments can share it.
    pub run: Rc<RefCell<Run>>,
    /// Whether counting L or its layers has been put off. The count can lower the bound, but changes no moment.
    pub awaits_count: bool,
}

impl Ready {
    /// The last moment that the run can reach without another rehearsal.
    fn horizon(&self) -> u32 {
        self.matchup.rehearsal.as_ref().map_or(u32::MAX, |rehearsal| rehearsal.horizon)
    }

    /// Whether the user is the generator and has picks still to make.
    pub fn is_unfinished(&self) -> bool {
        self.matchup.picks.as_ref().is_some_and(|picks| self.matchup.language.has_more_than(picks.len() as u32))
    }
}

/// The end of the game, or of as much of it as a link can show.
pub fn last_moment(spec: &Generate, language: &Language) -> u32 {
    language.size().min(most_moments(spec).into()) as u32
}

pub fn most_moments(spec: &Generate) -> u32 {
    if spec.running_code().is_some() { MAX_CODE_MOMENTS } else { MAX_MOMENTS }
}

fn moments_to_rehearse(spec: &Generate, at: Option<u32>) -> RangeInclusive<u32> {
    let picks = spec.picks.as_ref().map_or(0, |picks| picks.len() as u32);
    let wanted = at.unwrap_or(0).max(spec.script.length()).max(picks);
    let needed = (wanted.min(MAX_CODE_MOMENTS - 1) + 1).next_power_of_two();
    needed..=needed.max(FIRST_HORIZON)
}

pub fn prepare(spec: &mut Generate, workshop: &mut Workshop) -> Result<Ready, Unready> {
    let mut language = language(spec, workshop)?;
    let mut awaits_count = false;
    if language.may_be_counted() {
        match workshop.eventually(count_of(&language), || language.counted().map(Rc::new)) {
            Some(counted) => language = Rc::unwrap_or_clone(counted).unwrap_or(language),
            None => awaits_count = true,
        }
    }
    check_words(spec, &language)?;
    spec.cube = language.cube();

    let family = match &spec.family {
        Some(FamilyChoice::Given(source)) => Some(family(source, spec.cube, workshop)?),
        Some(FamilyChoice::Fitting(preferred)) => Some(fitting_family(preferred, &language, workshop)?),
        None => None,
    };
    spec.family = family.as_ref().map(|family| FamilyChoice::Given(family.source.as_str().into()));

    let mut matchup = Matchup {
        generator: spec.generator,
        versus: spec.versus.clone(),
        family,
        program: spec.running_code().map(|source| Program::new(source)),
        adversary: spec.adversary,
        seed: spec.seed,
        script: spec.script.clone(),
        picks: spec.picks.clone(),
        ..Matchup::new(language)
    };
    let is_replayed = matchup.program.is_some() && workshop.serves_the_page();
    if matchup.needs_rehearsal() || is_replayed {
        let until = if is_replayed { moments_to_rehearse(spec, workshop.at) } else { u32::MAX..=u32::MAX };
        let limit = if spec.long_search { MAX_SOLVER_WORK } else { OPTIMAL_WORK };
        let rehearse = |effort| matchup.rehearse(until.clone(), limit, effort).map_err(LinkError::new);
        matchup.rehearsal = Some(workshop.shared(format!("rehearsal {until:?} {}", spec.query()), rehearse)?);
    }
    let run = workshop.kept_if(
        Matchup { script: Rc::default(), ..matchup.clone() },
        |run: &RefCell<Run>| run.borrow_mut().carry_on(&spec.script),
        || Ok(RefCell::new(matchup.start().map_err(LinkError::new)?)),
    )?;
    Ok(Ready { matchup: Rc::new(matchup), run, awaits_count })
}

/// In a form that the adversary can go through. Only for that does it wait for a large diagram.
fn language(spec: &Generate, workshop: &mut Workshop) -> Result<Rc<Language>, Unready> {
    let name = format!("{:?} {}", spec.length, spec.language);
    let language = workshop.shared(format!("language {name}"), |effort| {
        Language::attempt(&spec.language, spec.length, effort)
            .map_err(|error| LinkError::in_text("language", &spec.language, error))
    })?;
    let walk = spec.adversary.walk;
    if *workshop.kept((name.clone(), walk), || Ok(language.offers(walk)))? {
        return Ok(language);
    }
    let diagram = match language.may_become_a_diagram() {
        true => workshop.in_the_worker(format!("diagram {name}"), || Ok(language.as_diagram().map(Rc::new)))?,
        false => Rc::default(),
    };
    Rc::unwrap_or_clone(diagram).ok_or_else(|| infeasible(spec, &language).into())
}

/// The question to which the answer is the language with its counts, if it can have them.
pub fn count_of(language: &Language) -> String {
    format!("count {} {}", language.cube().n(), language.source())
}

/// It offers the adversaries that can print the language.
fn infeasible(spec: &Generate, language: &Language) -> LinkError {
    let readings = adversaries::feasible(language).map(|place| ADVERSARIES[place].name.into()).collect();
    let error = FormulaError { readings, ..FormulaError::new(Refusal::Infeasible(spec.adversary.name).to_string()) };
    LinkError::in_text("adversary", spec.adversary.name, error)
}

pub fn family(source: &str, cube: Cube, workshop: &mut Workshop) -> Result<Rc<Family>, Unready> {
    workshop.shared(format!("family {} {source}", cube.n()), |effort| {
        Family::attempt(source, cube.n(), effort).map_err(|error| LinkError::in_text("family", source, error))
    })
}

/// The first of `preferred` and the named families that has the language, or else the language beside each variable.
fn fitting_family(preferred: &str, language: &Language, workshop: &mut Workshop) -> Result<Rc<Family>, Unready> {
    let classes = language.classes();
    let candidates = [
        Some(preferred.to_owned()),
        classes.literals.ok().map(|_| "conjunctions".into()),
        classes.maxterms.ok().map(|count| format!("monotone({count})")),
        classes.affine.ok().map(|_| "parities; odd-parities".into()),
        Some("clauses".into()),
    ];
    for source in candidates.into_iter().flatten() {
        match family(&source, language.cube(), workshop) {
            Ok(family) if family.find(language).is_some() => return Ok(family),
            Ok(_) | Err(Unready::Invalid(_)) => {}
            Err(not_yet) => return Err(not_yet),
        }
    }
    let variables: String = (1..=language.cube().n()).map(|index| format!("; x{index}")).collect();
    family(&format!("{}{variables}", language.as_member()), language.cube(), workshop)
}

/// Whether the adversary has already printed one of them comes out only when the run gets there.
fn check_words(spec: &Generate, language: &Language) -> Result<(), LinkError> {
    let wrong_length = |word| WordError::WrongLength { word: spec.cube.show(word), n: language.cube().n() };
    let mut seen = FxHashSet::default();
    for (index, item) in spec.script.items().into_iter().enumerate() {
        let Item::Word(word) = item else { continue };
        let fault = if spec.cube != language.cube() {
            wrong_length(word).to_string()
        } else if !language.contains(word) {
            Refusal::Outside { word: spec.cube.show(word) }.to_string()
        } else if !seen.insert(word) {
            format!("{} comes twice, and the adversary prints each word once.", spec.cube.show(word))
        } else {
            continue;
        };
        return Err(LinkError::in_item("words", index, fault));
    }
    if spec.script.length() > last_moment(spec, language) {
        let limit = if language.size() <= u128::from(most_moments(spec)) {
            format!("the language has only {}", counted(language.size(), "word"))
        } else {
            format!("the limit is {}", grouped(most_moments(spec)))
        };
        return Err(LinkError::in_key(
            "words",
            format!("It prints {} words, but {limit}.", grouped(spec.script.length())),
        ));
    }
    match spec.picks.as_deref().map(Vec::as_slice) {
        Some(&[first, ..]) if spec.cube != language.cube() => {
            Err(LinkError::in_item("outputs", 0, wrong_length(first)))
        }
        Some(picks @ [_, ..]) if !language.has_more_than(picks.len() as u32 - 1) => {
            Err(LinkError::in_key("outputs", "It has more words than the game has moments."))
        }
        _ => Ok(()),
    }
}

pub fn reach(ready: &Ready, moment: u32, timer: Timer) -> Result<(), Unready> {
    if moment > ready.horizon() {
        return Err(Unready::Beyond(moment));
    }
    let run = &mut ready.run.borrow_mut();
    advance(run, moment, timer, |_| false)?;
    if run.reached() < moment {
        // It could not be counted, so the end has come as a surprise.
        let reason = format!("The game ends at moment {}: that is all of L.", grouped(run.reached()));
        return Err(Unready::Ends { moment: run.reached(), reason: LinkError::new(reason) });
    }
    Ok(())
}

/// Plays on to `moment`, or until the run is `far_enough`, for as long as `timer` allows and at least a little.
pub fn advance(run: &mut Run, moment: u32, timer: Timer, far_enough: impl Fn(&Run) -> bool) -> Result<(), Unready> {
    let ends = |run: &Run, reason: String| Unready::Ends { moment: run.reached(), reason: LinkError::new(reason) };
    let mut stride = 1;
    let mut is_up = false;
    while run.reached() < moment && !run.is_over() && !far_enough(run) {
        if is_up {
            let doing = format!("Computing moment {}", grouped(run.reached()));
            return Err(Unready::NeedsTime(Progress { doing, moments: Some((run.reached(), moment)) }));
        }
        if !timer.is_endless() && run.bytes() > MAX_RUN_BYTES {
            let reason = format!(
                "The run stops at moment {}, where it fills the page's limit of 500 MB.",
                grouped(run.reached())
            );
            return Err(ends(run, reason));
        }
        let quick = Timer::new(timer.clock, 1.0);
        match run.advance_towards(moment.min(run.reached() + stride)) {
            Err(refusal @ (Refusal::TooHard(_) | Refusal::Failed(_))) => return Err(ends(run, refusal.to_string())),
            Err(refusal) => return Err(ends(run, format!("The link's words cannot all be printed. {refusal}"))),
            Ok(()) => {}
        }
        // A moment can take nanoseconds or milliseconds, so the stride adapts to take about one millisecond.
        stride = if quick.is_up() { stride.div_ceil(2) } else { LONGEST_STRIDE.min(2 * stride) };
        is_up = timer.is_up();
    }
    Ok(())
}

pub fn find(prepared: &Prepared<Generate>, landmark: Landmark, timer: Timer) -> Result<u32, Unready> {
    let is_blind = prepared.spec.is_blind(&prepared.ready);
    let next = |run: &Run| match landmark {
        // Stopping at one would be a verdict.
        Landmark::Mistake if is_blind => None,
        Landmark::Slide(_) => None,
        Landmark::Mistake => run.mistakes().next_after(prepared.at),
        Landmark::Crucial => run.crucial().next_after(prepared.at),
    };
    let last = prepared.moments().last;
    let run = &mut prepared.ready.run.borrow_mut();
    let horizon = prepared.ready.horizon();
    advance(run, last.min(horizon), timer, |run| next(run).is_some())?;
    match next(run) {
        None if horizon < last => Err(Unready::Beyond(horizon)),
        found => Ok(found.unwrap_or(last.min(run.reached()))),
    }
}
