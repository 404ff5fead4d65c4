//! One problem: a game with a goal, whose fields are fixed, and to which a student adds only moves.

use super::variants::Order;
use crate::{
    engine::{
        cube::Word,
        generation::{ADVERSARIES, MAX_MOMENTS},
    },
    link::{Display, LinkError, Query, View},
    rooms::{
        Link, Spec,
        board::Board,
        generate::Generate,
        play::{Game, Play, Puzzle},
    },
    text::{counted, excerpt},
};

const NO_GOAL: &str = "A problem is a puzzle, or a link of the Generate or Board game room that has a goal.";

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub puzzle: Puzzle,
    /// Whether it is played as in the Puzzles room, and not in that of its game.
    pub is_puzzle: bool,
    views: Vec<View>,
    /// Each leaves it equally hard. Empty unless the homework varies.
    pub variants: Vec<Order>,
}

impl Problem {
    /// Without the moves that the link has.
    pub fn new(link: &str) -> Result<Self, LinkError> {
        // Before it is read, since a homework inside a homework could go on for as long as the link.
        if Link::keys(link)?.1.get("problem1").is_some() {
            return Err(LinkError::new(NO_GOAL));
        }
        let Link { spec, display, .. } = Link::parse(link)?;
        let is_puzzle = matches!(spec, Spec::Play(_));
        let puzzle: Puzzle = match spec {
            Spec::Play(Play::Puzzle(puzzle)) => Puzzle { friend: None, ..*puzzle },
            Spec::Generate(run) if run.goal.is_some() && run.picks.is_none() => Game::Adversary(run).into(),
            Spec::Board(board) if board.goal.is_some() => {
                Game::Board(Board { origin: None, moves: Some(Default::default()), ..board }).into()
            }
            _ => return Err(LinkError::new(NO_GOAL)),
        };
        Ok(Problem { puzzle: puzzle.unplayed(), is_puzzle, views: display.views, variants: Vec::new() })
    }

    /// The same, for setting. An adversary that would do the student's work gives way to the usual one.
    pub fn to_set(link: &str) -> Result<Self, LinkError> {
        let mut problem = Problem::new(link)?;
        if let Game::Adversary(Generate { adversary, .. }) = &mut problem.puzzle.game
            && adversary.is_cunning()
        {
            *adversary = &ADVERSARIES[0];
        }
        Ok(problem)
    }

    /// With help turned off.
    pub fn link(&self) -> Link {
        let link = if self.is_puzzle { self.puzzle.clone().link() } else { self.puzzle.game.spec().into() };
        Link { display: Display { unassisted: true, views: self.views.clone(), ..Display::default() }, ..link }
    }

    pub fn of_game(&self, game: Game) -> Problem {
        Problem { puzzle: Puzzle { game, ..self.puzzle.clone() }, ..self.clone() }
    }

    fn key_of_moves(&self) -> &'static str {
        match self.puzzle.game {
            Game::Board(_) => "moves",
            Game::Adversary(_) => "words",
            Game::Generator(_) => "outputs",
        }
    }

    /// The moves in a link with these `keys`, whatever else they say. Empty if there are none but the problem's own.
    pub fn answer_in(&self, keys: &Query) -> String {
        let key = self.key_of_moves();
        let moves = keys.get(key).unwrap_or_default().trim();
        // Words that Step has printed are in `at`.
        let by_hand = keys.clone().script(MAX_MOMENTS, &mut |_| Ok(Word(0))).map(|script| script.length());
        let at = keys.get("at").filter(|_| key == "words").and_then(|at| at.parse::<u32>().ok());
        match at.zip(by_hand.ok()).map(|(at, by_hand)| at.saturating_sub(by_hand)) {
            Some(stepped @ 1..) => format!("{moves}.a{stepped}").trim_start_matches('.').into(),
            _ if self.puzzle.game.spec().query().get(key) == Some(moves) => String::new(),
            _ => moves.into(),
        }
    }

    /// The same problem with these moves. Nothing else of a student's link is ever read.
    pub fn answered(&self, answer: &str) -> Result<Problem, LinkError> {
        let spec = self.puzzle.game.spec();
        let mut keys = spec.query();
        if !answer.is_empty() {
            keys.put(self.key_of_moves(), answer);
        }
        let answered = self.of_game(Game::of((spec.room().read)(&mut keys)?).expect("it is of the same room"));
        if let (Game::Board(own), Game::Board(theirs)) = (&self.puzzle.game, &answered.puzzle.game)
            && theirs.until(self.puzzle.given).moves != own.moves
        {
            return Err(LinkError::new("The moves do not start from the problem's position."));
        }
        Ok(answered)
    }

    /// What the student must do.
    pub fn goal(&self, par_only: bool) -> String {
        match &self.puzzle.game {
            Game::Board(board) => {
                format!("Make a {}{}", board.goal.unwrap_or(0), if par_only { " in the fewest steps" } else { "" })
            }
            Game::Adversary(run) => {
                let mistakes = counted(run.goal.unwrap_or(0), "mistake");
                format!("Force {mistakes} from “{}” on {}", run.generator.name, excerpt(&run.language))
            }
            Game::Generator(_) => "Be the generator, within the optimum".into(),
        }
    }
}

/// Whether `answer` is `kept` itself, or that with fewer of the adversary's words at its end. To look back is no move.
pub fn is_within(answer: &str, kept: &str) -> bool {
    let split = |answer: &str| {
        let mut items: Vec<String> = answer.split_terminator('.').map(String::from).collect();
        let mut stepped = 0u64;
        while let Some(count) = items.last().and_then(|item| item.strip_prefix('a')?.parse::<u32>().ok()) {
            stepped += u64::from(count);
            items.pop();
        }
        (items, stepped)
    };
    let [(by_hand, stepped), (kept_by_hand, kept_stepped)] = [answer, kept].map(split);
    by_hand == kept_by_hand && stepped <= kept_stepped
}
