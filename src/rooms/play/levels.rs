//! The levels. None states its par, which is found by search when it is opened.

use super::{Game, Play, Puzzle};
use crate::rooms::{Link, Spec, generate::Generate};

pub struct Chapter {
    pub title: &'static str,
    pub about: &'static str,
    pub levels: &'static [Level],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    /// Stars are stored under it, so it never changes.
    pub name: &'static str,
    pub title: &'static str,
    /// The one idea that it teaches.
    pub text: &'static str,
    /// Of its game.
    link: &'static str,
    pub aid: Aid,
}

/// What a level on the board does differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    None,
    /// The player makes each raise, and adds no zeros.
    RaiseAndErase,
    /// The player makes each raise.
    Raise,
    /// The coins show their costs.
    Gold,
}

impl Level {
    const fn new(name: &'static str, title: &'static str, text: &'static str, link: &'static str) -> Self {
        Level { name, title, text, link, aid: Aid::None }
    }

    const fn with(self, aid: Aid) -> Self {
        Level { aid, ..self }
    }

    pub fn fragment(&self) -> String {
        format!("#/{}&play=1&v=1", self.link)
    }

    /// The level that `puzzle` is a game of. A link holds the game and no name, so it outlasts any change to the levels.
    pub fn of(puzzle: &Puzzle) -> Option<&'static Level> {
        let mut start = Puzzle { friend: None, ..puzzle.unplayed() };
        if let Game::Adversary(run) = start.game {
            start.game = Game::Adversary(Generate { goal: None, ..run });
        }
        let start = Spec::Play(Play::Puzzle(start.into()));
        levels().find(|level| Link::parse(&level.fragment()).is_ok_and(|link| link.spec == start))
    }

    /// From 1.
    pub fn number(&self) -> usize {
        1 + levels().take_while(|&level| level != self).count()
    }

    pub fn next(&self) -> Option<&'static Level> {
        levels().nth(self.number())
    }
}

pub fn levels() -> impl Iterator<Item = &'static Level> {
    CHAPTERS.iter().flat_map(|chapter| chapter.levels)
}

pub const CHAPTERS: &[Chapter] = &[
    Chapter { title: "The board", about: "Build a tall stack, in as few steps as you can.", levels: BOARD },
    Chapter { title: "Be the adversary", about: "Trick the generator into guessing wrong.", levels: ADVERSARY },
    Chapter { title: "Be the generator", about: "Name words of a hidden language.", levels: GENERATOR },
];

#[rustfmt::skip]
const BOARD: &[Level] = &[
    Level::new("raise", "Raise and erase",
        "Each step raises a lowest stack by one coin. Then a stack must go.",
        "board?zeros=2&goal=2").with(Aid::RaiseAndErase),
    Level::new("add", "Add",
        "A step may end with new zeros. You will need some, since your only stack must go.",
        "board?zeros=1&goal=2").with(Aid::Raise),
    Level::new("three", "Two make one",
        "From now on the raise is made for you. Two equal stacks become one that is higher.",
        "board?zeros=2&goal=3"),
    Level::new("clutter", "Clutter",
        "Low stacks soak up the raises. You may erase many in one step.",
        "board?zeros=7&goal=3&moves=e0.e0&given=2"),
    Level::new("four", "Twice the work",
        "A 4 needs two 2s. Build one, and keep it safe under fresh zeros while you build the other.",
        "board?zeros=2&goal=4"),
    Level::new("let-go", "Let go",
        "Even a good stack can be in the way.",
        "board?zeros=2&goal=4&moves=e0z2.e0.e1z2.e0z2.e0.e1z2.e0z2.e0.e1z2.e0z1&given=10"),
    Level::new("staircase", "The staircase",
        "A 3, a 2 and a 1 look like a head start. Not all of them will survive.",
        "board?zeros=2&goal=5&moves=e0z2.e0.e1z2.e0z2.e0.e1.e2z2.e0z2.e0.e1z2.e0&given=11"),
    Level::new("wall", "The wall",
        "Try to beat par, and watch the gold: each coin costs twice the one under it.",
        "board?zeros=2&goal=5").with(Aid::Gold),
];

#[rustfmt::skip]
const ADVERSARY: &[Level] = &[
    Level::new("bait", "Bait",
        "Each stack is now a word, and to raise it is to guess it. A square word is a wrong guess.",
        "generate?n=3&language=maxterms(110)"),
    Level::new("again", "And again",
        "A square cannot be erased. It is guessed again once no stack is lower. Ties go to the leftmost.",
        "generate?n=3&language=maxterms(001)"),
    Level::new("three-traps", "Three traps",
        "A word comes onto the board when all those above it are printed. Open each trap in time.",
        "generate?n=4&language=maxterms(0011,0110,1101)"),
    Level::new("no-zeros", "Hold back the zeros",
        "Every new zero is guessed before a raised square. Mind when you release them.",
        "generate?n=4&language=maxterms(1101)"),
    Level::new("five-digits", "Five digits",
        "A larger lattice deals the same small board. Look at what each word releases.",
        "generate?n=5&language=maxterms(10111,11110)"),
    Level::new("twice-each", "Twice each",
        "Two squares, and not a word to waste.",
        "generate?n=4&language=maxterms(0011,1010)"),
    Level::new("tower", "The tower",
        "One square, three times. As on the bare board, you need a 2 beside it.",
        "generate?n=4&language=maxterms(0010)"),
    Level::new("narrow", "A narrow path",
        "Few orders reach par here. Plan which words to keep for the end.",
        "generate?n=5&language=maxterms(10110,11011)"),
];

#[rustfmt::skip]
const GENERATOR: &[Level] = &[
    Level::new("safe", "Safe words",
        "One row is the secret language. A word that every row has cannot be wrong.",
        "solve?n=3&family=words(001,010,100,110);words(001,100);words(001,010,011,100,110,111)"),
    Level::new("vote", "Take a vote",
        "When no word is safe, guess one that most rows have.",
        "solve?n=3&family=words(000,010,011,100,101);words(000,001,010,011,100,101);words(010,011,100,101,110);\
         words(000,001,011,100,101,111);words(000,100,101,110,111)"),
    Level::new("parities", "Parities",
        "Each printed word rules out about half of the rows.",
        "solve?n=3&family=parities"),
    Level::new("grudge", "Not the same one twice",
        "The adversary picks its row at the end. Look after the rows in which you are wrong already.",
        "solve?n=3&family=words(000,010,011,100);words(000,011,101);words(000,010,100,110);words(001,100,110,111);\
         words(100,101,110,111)"),
    Level::new("weights", "Weigh them",
        "Let each cross double its row's vote.",
        "solve?n=3&family=words(000,001,010,011,101);words(001,010,011,100,101);words(001,010,011,100,110);\
         words(000,001,010,011,100,110);words(001,011,100,101,110);words(000,001,010,100,111)"),
    Level::new("ahead", "Look ahead",
        "Here a vote misleads. Ask what the adversary could print next.",
        "solve?n=3&family=words(000,010,110);words(100,101,110);words(001,100,111);words(000,010,101,111)"),
];
