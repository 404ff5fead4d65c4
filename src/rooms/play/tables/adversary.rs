//! Chapter 2: force mistakes, on the board that the lattice deals.

use std::rc::Rc;

use super::{Outcome, Standing, Table, allowance, lattice, no_puzzle};
use crate::{
    engine::{
        board::{Dealt, only, words_of},
        cube::{Cube, Word},
        generation::{Item, Trait},
        solver::{BoardSearch, Exhausted},
    },
    figure::{
        Figure, Rect, Size, Thing,
        coins::{self, Column, Face},
    },
    link::LinkError,
    rooms::{
        generate::Generate,
        play::{Act, Game, Puzzle, spec::Choosing},
    },
    scenario::{Prepared, Sentence, Timer, Unready, Workshop},
    text::{counted, listed},
};

/// A longer word's lattice does not fit a phone.
const LONGEST: u32 = 5;

pub struct AdversaryTable {
    run: Generate,
    start: Dealt,
    printed: Vec<Word>,
    /// Before its guess, as is the one of the step before.
    board: Dealt,
    earlier: Option<Dealt>,
    /// The guess of this step included.
    made: u32,
    goal: u32,
    par: u32,
    /// The most mistakes in all that can be forced from here, and the word that does.
    best: (u32, Option<Word>),
    choosing: Choosing,
}

pub fn prepare(run: &mut Generate, choosing: Choosing, workshop: &mut Workshop) -> Result<AdversaryTable, Unready> {
    let mut prepared = Prepared::new(run.clone(), None, workshop)?;
    let language = prepared.ready.matchup.language.clone();
    let plays_the_board = run.generator.has(Trait::PlaysTheBoard) && run.picks.is_none();
    if !plays_the_board || !prepared.ready.matchup.keeps_promise() || language.cube().n() > LONGEST {
        return Err(no_puzzle(&format!("A puzzle has the generator “monotone”, on its class, up to n = {LONGEST}.")));
    }
    prepared.reach(Timer::ENDLESS)?;
    let printed: Vec<Word> = prepared.ready.run.borrow().marked().until(prepared.at).collect();

    let start = Dealt::new(&language);
    let mut board = start;
    let mut earlier = None;
    let mut made = 0;
    for &word in &printed {
        if board.printable() & only(word) == 0 {
            return Err(no_puzzle("A puzzle prints only words that are on the board."));
        }
        made += u32::from(board.errs());
        earlier = Some(board);
        board = board.raised().without(only(word));
    }
    let (par, _) = best_play(start, workshop)?;
    let (more, word) = best_play(board, workshop)?;
    // It goes into the link, so that a homework is marked against the goal that the puzzle shows.
    let goal = run.goal.map_or(par, |goal| goal.min(par));
    *run = Generate { goal: Some(goal).filter(|&goal| goal > 0), ..prepared.spec };
    let best = (made + more, word);
    made += u32::from(board.errs());
    Ok(AdversaryTable { run: run.clone(), start, printed, board, earlier, made, goal, par, best, choosing })
}

/// The most mistakes from `board` on, and the word to print for them.
fn best_play(board: Dealt, workshop: &mut Workshop) -> Result<(u32, Option<Word>), Unready> {
    let search = |mut search: BoardSearch| -> Result<_, Exhausted> {
        let mistakes = search.worst(board)?;
        let word = search.keeping(board, mistakes - u32::from(board.errs()))?;
        Ok((mistakes, word.map(|word| word.0)))
    };
    let found =
        workshop.shared(format!("best {board:?}"), |effort| Ok(search(BoardSearch::new(allowance(effort))).ok()))?;
    Ok((found.0, found.1.map(Word)))
}

impl AdversaryTable {
    fn cube(&self) -> Cube {
        self.run.cube
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.made {
            made if made == self.par => Some(Outcome::Par),
            made if made >= self.goal => Some(Outcome::Won),
            _ => (self.board.unseen == 0).then_some(Outcome::Lost),
        }
    }

    fn printable(&self, word: Option<Word>) -> Option<Word> {
        word.filter(|&word| word <= self.cube().top() && self.board.printable() & only(word) != 0)
    }

    fn list(&self, words: u64) -> String {
        listed(words_of(words).map(|word| format!("`{}`", self.cube().show(word))), "and")
    }

    fn sentence(&self) -> String {
        let forced = counted(self.made, "mistake");
        let guess = self.list(self.board.guess().map_or(0, only));
        match (self.outcome(), self.choosing) {
            (Some(Outcome::Par), _) => format!("⟨You forced {forced}!⟩ No order forces more."),
            (Some(Outcome::Won), _) => format!("⟨You forced {forced}!⟩ Some order forces {}.", self.par),
            (Some(Outcome::Lost), _) => format!("⟦No words are left.⟧ You forced {} of {}.", self.made, self.goal),
            (_, Choosing::Hint(word)) if self.best.0 < self.goal => {
                format!("⟦At most {} from here:⟧ undo some moves. The best is {}.", self.best.0, self.list(only(word)))
            }
            (_, Choosing::Hint(word)) => format!("«Hint:» {}", self.about(word)),
            (_, Choosing::Word(word)) => self.about(word),
            _ if self.board.errs() => format!("⟨A mistake!⟩ It guessed the maxterm {guess}. Tap a word to print."),
            _ => format!("It guessed {guess}, which is right. Tap a stack or its word."),
        }
    }

    /// What printing `word` would do, or why it cannot be printed.
    fn about(&self, word: Word) -> String {
        let name = self.list(only(word));
        let above: u64 = self.cube().covers(word).map(only).sum();
        match self.board.released_by(word) {
            _ if self.start.unseen & only(word) == 0 => {
                format!("{name} is outside the language, so it stays for good.")
            }
            _ if self.board.unseen & only(word) == 0 => format!("{name} is printed already."),
            _ if self.printable(Some(word)).is_none() => {
                format!("{name} is not on the board yet. It waits for {}.", self.list(above & self.board.unseen))
            }
            0 => format!("{name} releases no zero. Tap it again, or press Done."),
            released => format!("{name} releases {}. Tap it again, or press Done.", self.list(released)),
        }
    }

    fn columns(&self, pointed: Option<Word>) -> Vec<Column> {
        let gone = self.printed.last().copied();
        let column = |word: Word| {
            let is_gone = Some(word) == gone;
            let height = self.earlier.filter(|_| is_gone).unwrap_or(self.board).raised().count(word);
            let pinned = self.board.maxterms() & only(word) != 0;
            let name = self.cube().show(word);
            let label = format!("Stack of {height}, {name}{}", if pinned { ", a maxterm" } else { "" });
            Column {
                key: format!("stack {name}"),
                height,
                count: 1,
                doomed: (self.printable(self.choosing.word()) == Some(word)).into(),
                raised: self.board.guess() == Some(word),
                gone: is_gone,
                pinned,
                pointed: pointed == Some(word) && !is_gone,
                caption: Some(name),
                thing: (!is_gone).then_some(Thing::Word(word)),
                label: (!is_gone).then_some(label),
                ..Column::default()
            }
        };
        words_of(self.board.stacks() | gone.map_or(0, only)).map(column).collect()
    }

    fn with(&self, printed: impl Iterator<Item = Word>) -> Game {
        Game::Adversary(Generate { script: Rc::new(printed.map(Item::Word).collect()), ..self.run.clone() })
    }
}

impl Table for AdversaryTable {
    fn standing(&self) -> Standing {
        Standing {
            goal: format!("Force {}", counted(self.goal, "mistake")),
            tally: format!("{} so far, {} left", self.made, counted(self.board.unseen.count_ones(), "word")),
            sentence: Sentence::marked_up(&self.sentence()),
            score: self.made,
            par: self.par,
            outcome: self.outcome(),
            can_undo: !self.printed.is_empty() || self.choosing.word().is_some(),
            can_finish: self.printable(self.choosing.word()).is_some(),
            offers_zeros: false,
        }
    }

    fn draw(&self, size: Size, pointed: Option<Thing>) -> Figure {
        let pointed = if let Some(Thing::Word(word)) = pointed { Some(word) } else { None };
        let Size { width, height } = size;
        let (lattice_area, board_area) = if width > 1.6 * height {
            (Rect::new(0.0, 0.0, 0.52 * width, height), Rect::new(0.53 * width, 0.0, 0.47 * width, height))
        } else {
            (Rect::new(0.0, 0.0, width, 0.56 * height), Rect::new(0.0, 0.57 * height, width, 0.43 * height))
        };
        let stacks = words_of(self.board.stacks());
        let stacks = stacks.map(|word| format!("{} at {}", self.cube().show(word), self.board.raised().count(word)));
        let mut figure = Figure::new(size, format!("On the board: {}.", listed(stacks, "and")));
        let previewed = self.printable(self.choosing.word()).or(self.printable(pointed));
        figure.marks = coins::board(&self.columns(pointed), board_area, Face::Plain, 150.0);
        figure.marks.extend(lattice::draw(self.cube(), self.start, self.board, previewed, lattice_area));
        figure
    }

    fn apply(&self, puzzle: &mut Puzzle, act: Act) -> Result<(), LinkError> {
        let printed = self.printed.iter().copied();
        match (act, self.printable(self.choosing.word())) {
            (Act::Tap(Thing::Word(word)), _) if word <= self.cube().top() => puzzle.choosing = Choosing::Word(word),
            (Act::Hint, _) => puzzle.choosing = self.best.1.map_or(Choosing::Nothing, Choosing::Hint),
            (Act::Undo, _) => puzzle.game = self.with(printed.take(self.printed.len().saturating_sub(1))),
            (Act::Done, Some(word)) => {
                puzzle.game = self.with(printed.chain([word]));
                puzzle.choosing = Choosing::Nothing;
            }
            _ => {}
        }
        Ok(())
    }
}
