//! Chapter 3: be the generator, against the optimal adversary.

use std::rc::Rc;

use super::{Outcome, Standing, Table, no_puzzle, rows};
use crate::{
    engine::{
        cube::Word,
        language::Family,
        solver::{Duel, Solver},
    },
    figure::{Figure, Rect, Size, Thing, picks},
    link::LinkError,
    rooms::{
        play::{Act, Game, Puzzle, spec::Choosing},
        solve::Solve,
    },
    scenario::{Prepared, Sentence, Unready, Workshop},
    text::{counted, listed},
};

/// More words or languages do not fit a phone. So few are solved at once.
const LONGEST: u32 = 3;
const MOST_LANGUAGES: usize = 12;

pub struct GeneratorTable {
    spec: Solve,
    family: Rc<Family>,
    /// It counts as over once one language is left, since all its words are then safe.
    duel: Duel,
    optimum: u32,
    best: Option<Word>,
    choosing: Choosing,
}

pub fn prepare(spec: &mut Solve, choosing: Choosing, workshop: &mut Workshop) -> Result<GeneratorTable, Unready> {
    let Prepared { spec: filled, ready, .. } = Prepared::new(spec.clone(), None, workshop)?;
    *spec = filled;
    let family = ready.family;
    if family.cube.n() > LONGEST || family.members.len() > MOST_LANGUAGES {
        return Err(no_puzzle(&format!("A puzzle has up to {MOST_LANGUAGES} languages, up to n = {LONGEST}.")));
    }
    let mut solver = Solver::new(u64::MAX);
    let optimum = solver.bounds(&family, |_, _| {}).lower;
    let best = ready.duel.best_output(&family, &mut solver).expect("it has no limit");
    let over = ready.duel.over || !spec.picks.is_empty() && ready.duel.members_left(&family).len() == 1;
    let duel = Duel { over, ..Duel::clone(&ready.duel) };
    Ok(GeneratorTable { spec: spec.clone(), family, duel, optimum, best, choosing })
}

impl GeneratorTable {
    /// In all, with the best play from here.
    fn forced(&self) -> u32 {
        self.duel.forced.last().copied().unwrap_or(self.optimum)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.duel.over.then_some(if self.forced() <= self.optimum { Outcome::Par } else { Outcome::Lost })
    }

    fn is_unmarked(&self, word: Word) -> bool {
        word <= self.family.cube.top() && !self.duel.printed.contains(&word.0)
    }

    fn code(&self, word: Word) -> String {
        format!("`{}`", self.family.cube.show(word))
    }

    fn sentence(&self) -> String {
        match (self.outcome(), self.choosing) {
            (Some(outcome), _) => self.ending(outcome),
            (_, Choosing::Hint(word)) if self.forced() > self.optimum => {
                format!("⟦It can force {} now:⟧ undo some moves. The best is {}.", self.forced(), self.code(word))
            }
            (_, Choosing::Hint(word)) => format!("«Hint:» output {}. Tap it again, or press Done.", self.code(word)),
            (_, Choosing::Word(word)) => format!("Output {}? Tap it again, or press Done.", self.code(word)),
            _ => match self.duel.printed.last() {
                Some(&word) => {
                    format!("It printed {}, so rows without that are out. Tap a word.", self.code(Word(word)))
                }
                None => "Tap a word to output it. A cross counts against each row that lacks it.".into(),
            },
        }
    }

    fn ending(&self, outcome: Outcome) -> String {
        let wrong = picks::judged(&self.family, &self.duel).into_iter().filter(|&(_, is_wrong)| is_wrong == Some(true));
        let wrong: Vec<String> = wrong.map(|(word, _)| self.code(word)).collect();
        let verdict = match wrong.len() {
            0 => "none of your words was wrong".into(),
            1 => format!("{} was wrong", wrong[0]),
            _ => format!("{} were wrong", listed(wrong, "and")),
        };
        let lead = if outcome == Outcome::Par { "⟨No generator does better!⟩" } else { "⟦Too many mistakes.⟧" };
        format!("{lead} The language was {}, so {verdict}.", rows::name(self.duel.member))
    }

    fn with(&self, picks: impl Iterator<Item = Word>) -> Game {
        Game::Generator(Solve { picks: Rc::new(picks.collect()), ..self.spec.clone() })
    }
}

impl Table for GeneratorTable {
    fn standing(&self) -> Standing {
        let rounds = self.duel.outputs.len() as u32;
        Standing {
            goal: match self.optimum {
                0 => "Make no mistake".into(),
                optimum => format!("At most {}", counted(optimum, "mistake")),
            },
            tally: if self.duel.over { format!("you made {}", self.forced()) } else { format!("round {}", rounds + 1) },
            sentence: Sentence::marked_up(&self.sentence()),
            score: self.forced(),
            par: self.optimum,
            outcome: self.outcome(),
            can_undo: rounds > 0 || self.choosing.word().is_some(),
            can_finish: self.choosing.word().is_some(),
            offers_zeros: false,
        }
    }

    fn draw(&self, size: Size, pointed: Option<Thing>) -> Figure {
        let pointed = if let Some(Thing::Word(word)) = pointed { Some(word) } else { None };
        let previewed = self.choosing.word().or(pointed.filter(|&word| self.is_unmarked(word)));
        let width = size.width.min(rows::WIDEST);
        let below = picks::HEIGHT * picks::lines(self.family.cube, &self.duel, width);
        let area = Rect::new((size.width - width) / 2.0, 0.0, width, size.height - below);
        let mut figure = rows::draw(&self.family, &self.duel, previewed, area, size);
        figure.marks.push(picks::draw(&self.family, &self.duel, Rect { y: area.bottom(), height: below, ..area }));
        figure.description += &picks::description(&self.family, &self.duel);
        figure
    }

    fn apply(&self, puzzle: &mut Puzzle, act: Act) -> Result<(), LinkError> {
        let picks = self.spec.picks.iter().copied();
        match (act, self.choosing.word()) {
            (Act::Tap(Thing::Word(word)), _) if self.is_unmarked(word) => puzzle.choosing = Choosing::Word(word),
            (Act::Hint, _) => puzzle.choosing = self.best.map_or(Choosing::Nothing, Choosing::Hint),
            (Act::Undo, _) => puzzle.game = self.with(picks.take(self.spec.picks.len().saturating_sub(1))),
            (Act::Done, Some(word)) => {
                puzzle.game = self.with(picks.chain([word]));
                puzzle.choosing = Choosing::Nothing;
            }
            _ => {}
        }
        Ok(())
    }
}
