//! A run as the viewer may see it. The figures, the sentence and the controls are all built from a [`Seen`], which
//! lacks whatever is covered, and everything after the moment shown. So none of them has to remember to ask.

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

use super::Generate;
use crate::{
    engine::{
        code::Fault,
        cube::{Cube, Marked, Word},
        generation::{AdversaryKind, Bound, GeneratorKind, Knowledge, Run, Trait},
        language::{Language, Witness},
    },
    link::{Detail, Hide},
    scenario::{Look, Prepared, Room},
};

/// The language, and what follows from it.
#[derive(Clone)]
pub struct Target {
    pub language: Rc<Language>,
    pub awaits_count: bool,
    /// Of the first player.
    pub bound: Option<Bound>,
    pub keeps_promise: bool,
    /// Why it is outside the first player's class.
    pub witness: Option<Witness>,
    /// The whole spec, for a search for a worse order.
    pub spec: Generate,
}

/// Who plays.
#[derive(Clone, Debug, PartialEq)]
pub struct Lineup {
    pub generator: &'static GeneratorKind,
    pub versus: Vec<&'static GeneratorKind>,
    pub adversary: &'static AdversaryKind,
    pub family: Option<Rc<str>>,
    /// The user's Python, if it plays.
    pub code: Option<Rc<str>>,
    pub seed: u64,
    pub goal: Option<u32>,
    /// Where the user is the generator: the number of their picks.
    pub picks: Option<u32>,
    /// Whether they get no verdict yet.
    pub is_blind: bool,
}

impl Lineup {
    /// The generators other than the user.
    pub fn players(&self) -> impl Iterator<Item = &'static GeneratorKind> + '_ {
        [self.generator].into_iter().chain(self.versus.iter().copied())
    }
}

/// An output that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Said {
    pub word: Word,
    pub crucial: bool,
    /// None while the verdict is covered.
    pub mistake: Option<bool>,
}

/// What one player has output and got wrong, as far as that is shown.
#[derive(Clone)]
pub struct Record {
    run: Rc<RefCell<Run>>,
    place: usize,
    /// How many moments have their output shown, and how many their verdict.
    answered: u32,
    judged: u32,
}

impl Record {
    pub fn output(&self, moment: u32) -> Option<Said> {
        let output = self.run.borrow().player(self.place).output(moment).filter(|_| moment < self.answered)?;
        Some(Said {
            word: output.word,
            crucial: output.crucial,
            mistake: (moment < self.judged).then_some(output.mistake),
        })
    }

    pub fn mistakes(&self) -> u32 {
        self.run.borrow().player(self.place).mistakes().before(self.judged)
    }

    /// The moments of its first mistakes, up to `most` and `gap` or more apart, each with the mistakes so far.
    pub fn mistake_moments(&self, gap: u32, most: usize) -> Vec<(u32, u32)> {
        let Some(last) = self.judged.checked_sub(1) else { return Vec::new() };
        let run = self.run.borrow();
        let flags = run.player(self.place).mistakes();
        flags.spaced(last, gap).take(most).map(|moment| (moment, flags.through(moment))).collect()
    }
}

/// The words that are marked at the moment shown.
pub struct MarkedSoFar<'a> {
    all: Ref<'a, Marked>,
    moment: u32,
}

impl MarkedSoFar<'_> {
    /// The moment at which `word` was printed.
    pub fn when(&self, word: Word) -> Option<u32> {
        self.all.when(word, self.moment)
    }

    /// The word whose printing led to `moment`, counted from 1.
    pub fn printed(&self, moment: u32) -> Option<Word> {
        (1..=self.moment).contains(&moment).then(|| self.all.printed(moment))
    }

    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.all.until(self.moment)
    }
}

#[derive(Clone)]
pub struct Seen {
    pub cube: Cube,
    pub lineup: Lineup,
    /// None while the language is covered.
    pub target: Option<Target>,
    /// The moment shown: how many words are marked.
    pub index: u32,
    /// Where the time axis ends.
    pub horizon: u32,
    pub is_over: bool,
    /// None while it is covered, and once the game is over.
    pub output: Option<Said>,
    pub knowledge: Knowledge,
    pub record: Record,
    /// The moment from which the user's code says nothing, and why. It names words that are yet to be printed, so
    /// while anything is covered it is absent until then.
    pub fault: Option<(u32, Fault)>,
    omitted: Vec<Detail>,
}

impl Seen {
    pub fn new(prepared: &Prepared<Generate>, Look { display, covered }: Look) -> Self {
        let Prepared { spec, ready, at } = prepared;
        let last = prepared.moments().last;
        let is_blind = spec.is_blind(ready);
        let awaits_pick = spec.picks.is_some() && *at == last;
        // A game that was given up ends where the picks do.
        let is_over = u128::from(*at) == ready.matchup.language.size() || awaits_pick && spec.resigned;
        let shows_output = !is_over && !awaits_pick && !covered.output;
        let record = Record {
            run: ready.run.clone(),
            place: 0,
            answered: at + u32::from(shows_output),
            judged: if is_blind { 0 } else { at + u32::from(shows_output && !covered.verdict) },
        };

        let matchup = &ready.matchup;
        let target = (!covered.language && !is_blind).then(|| Target {
            language: matchup.language.clone(),
            awaits_count: ready.awaits_count,
            bound: matchup.bound().filter(|_| !display.omit.contains(&Detail::Bound)),
            keeps_promise: matchup.keeps_promise(),
            witness: matchup.witness().filter(|_| spec.picks.is_none()),
            spec: spec.clone(),
        });
        let horizon = if covered.language && !is_blind {
            // The true end would tell the size of the language.
            (at + 1).next_multiple_of(10)
        } else if last > 1 << 20 {
            last.min(10u32.pow(at.max(&10).ilog10() + 1))
        } else {
            last
        };
        let lineup = Lineup {
            generator: spec.generator,
            versus: spec.versus.clone(),
            adversary: spec.adversary,
            family: spec.family.as_ref().map(|family| family.source().clone()),
            code: spec.running_code().cloned(),
            seed: spec.seed,
            goal: spec.goal,
            picks: spec.picks.as_ref().map(|picks| picks.len() as u32),
            is_blind,
        };
        let output = record.output(*at);
        let knowledge = knowledge(&record, *at);
        let omitted = display.omit.clone();
        let looks_ahead = display.hide == Hide::default() && !is_blind;
        let fault = fault(&ready.run.borrow()).filter(|(moment, _)| moment <= at || looks_ahead);
        Seen {
            cube: spec.cube,
            lineup,
            target,
            index: *at,
            horizon,
            is_over,
            output,
            knowledge,
            record,
            fault,
            omitted,
        }
    }

    pub fn shows(&self, detail: Detail) -> bool {
        !self.omitted.contains(&detail)
    }

    /// Whether the first player is the user's code, and has failed by now.
    pub fn has_failed(&self) -> bool {
        self.lineup.generator.has(Trait::RunsCode) && self.fault.as_ref().is_some_and(|(from, _)| *from <= self.index)
    }

    pub fn language(&self) -> Option<&Language> {
        self.target.as_ref().map(|target| &*target.language)
    }

    pub fn marked(&self) -> MarkedSoFar<'_> {
        MarkedSoFar { all: Ref::map(self.record.run.borrow(), Run::marked), moment: self.index }
    }

    /// The last word printed.
    pub fn printed(&self) -> Option<Word> {
        self.marked().printed(self.index)
    }

    /// The crucial moments before this one, `gap` or more apart.
    pub fn crucial_moments(&self, gap: u32) -> Vec<u32> {
        self.record.run.borrow().crucial().spaced(self.index, gap).filter(|&moment| moment < self.index).collect()
    }

    /// Of every player, the first included. A rival's outputs would help a user who is still playing.
    pub fn records(&self) -> Vec<Record> {
        let rivals = if self.lineup.is_blind { 0 } else { self.record.run.borrow().rivals().len() };
        (0..=rivals).map(|place| Record { place, ..self.record.clone() }).collect()
    }

    pub fn named_records(&self) -> Vec<(&'static str, Record)> {
        let names = self.lineup.picks.map(|_| "you").into_iter().chain(self.lineup.players().map(|kind| kind.name));
        names.zip(self.records()).collect()
    }

    /// The same moment as the player of `record` saw it.
    pub fn by(&self, record: Record) -> Seen {
        Seen { output: record.output(self.index), knowledge: knowledge(&record, self.index), record, ..self.clone() }
    }
}

fn fault(run: &Run) -> Option<(u32, Fault)> {
    let transcript = run.transcript()?;
    Some((transcript.turns.len() as u32, transcript.fault.clone()?))
}

/// Without the reason for an output that is covered.
fn knowledge(record: &Record, moment: u32) -> Knowledge {
    let run = record.run.borrow();
    let mut knowledge = run.player(record.place).moment(moment, run.marked()).knowledge;
    if moment >= record.answered {
        match &mut knowledge {
            Knowledge::Stacks(stacks) => {
                stacks.undo_raise();
                stacks.below = None;
            }
            Knowledge::Span(span) => span.summands.clear(),
            Knowledge::Notes(notes) => {
                notes.after.clone_from(&notes.before);
                notes.printed.clear();
            }
            _ => {}
        }
    }
    knowledge
}
