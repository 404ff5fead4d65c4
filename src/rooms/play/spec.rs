//! What a link of this room says. A puzzle's is that of its game, with `play=1` and a few more keys.

use std::rc::Rc;

use super::Difficulty;
use crate::{
    engine::cube::Word,
    link::{LinkError, Query, name_of},
    rooms::{Link, Spec, board::Board, generate::Generate, solve::Solve},
    scenario::Room,
};

/// It brings a link of another room here.
pub const KEY: &str = "play";

/// Names that room, between the link and the spec.
pub const HOST_KEY: &str = "of";

#[derive(Clone, Debug, PartialEq)]
pub enum Play {
    Levels,
    /// With a seed. Preparing turns it into a puzzle, so only the worker ever sees it in a link.
    Dealing(Difficulty, u64),
    Puzzle(Box<Puzzle>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub game: Game,
    /// On the board: the moves that set the puzzle up, and are not the player's.
    pub given: u32,
    /// Whether a hint has been taken.
    pub hinted: bool,
    /// The score to beat.
    pub friend: Option<u32>,
    pub choosing: Choosing,
}

/// By the player's part in it.
#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    Board(Board),
    Adversary(Generate),
    Generator(Solve),
}

/// The move in the making. It is in no link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Choosing {
    #[default]
    Nothing,
    /// Where the raise is made by hand: a stack that is no smallest has been tapped, or the raise is done.
    NoSmallest,
    Raised,
    Word(Word),
    Hint(Word),
}

impl Choosing {
    pub fn word(self) -> Option<Word> {
        if let Choosing::Word(word) | Choosing::Hint(word) = self { Some(word) } else { None }
    }
}

impl Game {
    pub fn of(spec: Spec) -> Option<Self> {
        match spec {
            Spec::Board(board) => Some(Game::Board(board)),
            Spec::Generate(run) => Some(Game::Adversary(run)),
            Spec::Solve(duel) => Some(Game::Generator(duel)),
            _ => None,
        }
    }

    pub fn spec(&self) -> Spec {
        match self.clone() {
            Game::Board(board) => Spec::Board(board),
            Game::Adversary(run) => Spec::Generate(run),
            Game::Generator(duel) => Spec::Solve(duel),
        }
    }
}

impl From<Game> for Puzzle {
    fn from(game: Game) -> Self {
        Puzzle { game, given: 0, hinted: false, friend: None, choosing: Choosing::Nothing }
    }
}

impl Puzzle {
    /// With none of the player's moves.
    pub fn unplayed(&self) -> Puzzle {
        let game = match self.game.clone() {
            Game::Board(board) => Game::Board(board.until(self.given)),
            Game::Adversary(run) => Game::Adversary(Generate { script: Rc::default(), ..run }),
            Game::Generator(duel) => Game::Generator(Solve { picks: Rc::default(), ..duel }),
        };
        Puzzle { game, hinted: false, choosing: Choosing::Nothing, ..*self }
    }

    pub fn link(self) -> Link {
        Spec::Play(Play::Puzzle(self.into())).into()
    }
}

pub fn read(query: &mut Query) -> Result<Play, LinkError> {
    let Some(host) = query.take(HOST_KEY) else {
        query.allow(&["deal", "seed"])?;
        let seed = query.seed()?;
        return Ok(query.variant("deal")?.map_or(Play::Levels, |difficulty| Play::Dealing(difficulty, seed)));
    };
    query.number(KEY, 1..=1u32)?;
    let given = query.number("given", 0..=u32::MAX)?.unwrap_or(0);
    let hinted = query.number("hinted", 0..=1u32)? == Some(1);
    let friend = query.number("friend", 0..=u32::MAX)?;
    let game = match &*host {
        Board::NAME => Game::Board(Board::read(query)?),
        Generate::NAME => Game::Adversary(Generate::read(query)?),
        Solve::NAME => Game::Generator(Solve::read(query)?),
        _ => return Err(LinkError::in_key(KEY, "Only a board, generate or solve link can be a puzzle.")),
    };
    Ok(Play::Puzzle(Box::new(Puzzle { given, hinted, friend, ..game.into() })))
}

pub fn write(spec: &Play, query: &mut Query) {
    match spec {
        Play::Levels => {}
        Play::Dealing(difficulty, seed) => {
            query.put("deal", name_of(*difficulty));
            query.put_seed(*seed);
        }
        Play::Puzzle(puzzle) => {
            let game = puzzle.game.spec();
            *query = game.query();
            query.put(HOST_KEY, game.room().name);
            query.put(KEY, 1);
            query.put_unless("given", puzzle.given, 0);
            query.put_some("hinted", puzzle.hinted.then_some(1));
            query.put_some("friend", puzzle.friend);
        }
    }
}
