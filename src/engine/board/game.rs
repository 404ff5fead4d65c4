use super::{Illegal, Move, Position};

/// A position is kept every so many steps; any other is that many moves away at most.
const KEPT_EVERY: usize = 128;

/// A legal game, with what the proof wants to know about each step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Move>,
    /// After 0, 1, 2, … whole steps.
    gold: Vec<u64>,
    /// The step at which 1, 2, … first appeared, among the whole steps.
    appeared: Vec<u32>,
    kept: Vec<Position>,
    last: Position,
}

impl Game {
    pub fn new(zeros: u64) -> Self {
        let start = Position::zeros(zeros);
        Game { moves: Vec::new(), gold: vec![0], appeared: Vec::new(), kept: vec![start.clone()], last: start }
    }

    /// In time linear in their number. The error has the step, counted from 1.
    pub fn replay(zeros: u64, moves: impl IntoIterator<Item = Move>) -> Result<Self, (u32, Illegal)> {
        let mut game = Game::new(zeros);
        moves.into_iter().try_for_each(|choice| game.play(choice).map_err(|rule| (game.steps() + 1, rule)))?;
        Ok(game)
    }

    /// An illegal move changes nothing. Every move goes through here: a tap, a link, the best line and a `monotone` run.
    pub fn play(&mut self, choice: Move) -> Result<(), Illegal> {
        let raised = self.last.step(&choice)?;
        self.moves.push(choice);
        self.gold.push(self.last.gold());
        if raised as usize > self.appeared.len() {
            self.appeared.push(self.steps());
        }
        self.kept.extend(self.moves.len().is_multiple_of(KEPT_EVERY).then(|| self.last.clone()));
        Ok(())
    }

    /// Its first `steps` steps.
    pub fn until(&self, steps: u32) -> Game {
        Game {
            moves: self.moves[..steps as usize].to_vec(),
            gold: self.gold[..=steps as usize].to_vec(),
            appeared: self.appeared(steps).to_vec(),
            kept: self.kept[..=steps as usize / KEPT_EVERY].to_vec(),
            last: self.after(steps),
        }
    }

    pub fn zeros(&self) -> u64 {
        self.kept[0].count(0)
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whole steps.
    pub fn steps(&self) -> u32 {
        self.moves.len() as u32
    }

    /// After 0, 1, 2, … whole steps.
    pub fn gold(&self) -> &[u64] {
        &self.gold
    }

    /// The step at which 1, 2, … first appeared, as far as they have within `steps`.
    pub fn appeared(&self, steps: u32) -> &[u32] {
        &self.appeared[..self.appeared.partition_point(|&step| step <= steps)]
    }

    pub fn after(&self, steps: u32) -> Position {
        let steps = steps as usize;
        let checkpoint = steps / KEPT_EVERY;
        let mut position = self.kept[checkpoint].clone();
        for choice in &self.moves[checkpoint * KEPT_EVERY..steps] {
            assert!(position.step(choice).is_ok(), "it was legal when it was played");
        }
        position
    }
}
