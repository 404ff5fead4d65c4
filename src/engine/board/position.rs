use super::Move;
use crate::text::{counted, grouped};

/// The command line lists the whole board, which is then up to 20 MB.
pub const MAX_STACKS: u64 = 10_000_000;

/// The rule that a move breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("The board is empty, so the game is over.")]
    Over,
    #[error("Every step must erase at least one number. The one just raised is allowed.")]
    NothingErased,
    #[error("Only numbers on the board can be erased: after the raise it has {} of {number}, not {}.", counted(*.present, "stack"), grouped(*.wanted))]
    Missing { number: u32, wanted: u64, present: u64 },
    #[error("A board is limited to {} numbers.", grouped(MAX_STACKS))]
    Crowded,
}

/// The numbers on the board, as how many there are of each.
///
/// ```
/// use unseen::engine::board::Position;
/// let mut position = Position::zeros(2);
/// assert_eq!(position.step(&"e0z2".parse().unwrap()), Ok(1));
/// assert_eq!((position.counts(), position.gold()), (&[2, 1][..], 1));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Never ends in 0.
    counts: Vec<u64>,
}

impl FromIterator<u32> for Position {
    fn from_iter<I: IntoIterator<Item = u32>>(numbers: I) -> Self {
        let mut counts = Vec::new();
        for number in numbers.into_iter().map(|number| number as usize) {
            counts.resize(counts.len().max(number + 1), 0);
            counts[number] += 1;
        }
        Position { counts }
    }
}

impl Position {
    pub fn zeros(count: u64) -> Self {
        Position { counts: Vec::from_iter((count > 0).then_some(count)) }
    }

    /// How many zeros, ones, and so on.
    pub fn counts(&self) -> &[u64] {
        &self.counts
    }

    /// Each number that is there with how often, ascending.
    pub fn groups(&self) -> impl DoubleEndedIterator<Item = (u32, u64)> + '_ {
        self.counts.iter().enumerate().filter(|group| *group.1 > 0).map(|(number, &count)| (number as u32, count))
    }

    pub fn count(&self, number: u32) -> u64 {
        self.counts.get(number as usize).copied().unwrap_or(0)
    }

    pub fn stacks(&self) -> u64 {
        self.counts.iter().sum()
    }

    pub fn smallest(&self) -> Option<u32> {
        self.counts.iter().position(|&count| count > 0).map(|number| number as u32)
    }

    /// The cost of the coins above level 0, Σ(2^m − 1). After a whole step it is at most the number of steps.
    pub fn gold(&self) -> u64 {
        self.counts.iter().enumerate().fold(0, |gold, (number, count)| gold + count * ((1 << number) - 1))
    }

    /// The first part of a step. Returns the number that appears.
    pub fn raise(&mut self) -> Result<u32, Illegal> {
        let smallest = self.smallest().ok_or(Illegal::Over)? as usize;
        if self.counts.len() == smallest + 1 {
            self.counts.push(0);
        }
        self.counts[smallest] -= 1;
        self.counts[smallest + 1] += 1;
        Ok(smallest as u32 + 1)
    }

    /// The other two parts. An illegal move changes nothing.
    pub fn finish(&mut self, choice: &Move) -> Result<(), Illegal> {
        if choice.erased().is_empty() {
            return Err(Illegal::NothingErased);
        }
        if let Some(&(number, wanted)) = choice.erased().iter().find(|&&(number, wanted)| wanted > self.count(number)) {
            return Err(Illegal::Missing { number, wanted, present: self.count(number) });
        }
        let erased: u64 = choice.erased().iter().map(|group| group.1).sum();
        if (self.stacks() - erased).saturating_add(choice.zeros) > MAX_STACKS {
            return Err(Illegal::Crowded);
        }
        choice.erased().iter().for_each(|&(number, count)| self.counts[number as usize] -= count);
        self.counts[0] += choice.zeros;
        while self.counts.pop_if(|count| *count == 0).is_some() {}
        Ok(())
    }

    /// A whole step. Returns the number that appeared. An illegal move changes nothing.
    pub fn step(&mut self, choice: &Move) -> Result<u32, Illegal> {
        let raised = self.raise()?;
        self.finish(choice).map(|()| raised).inspect_err(|_| {
            self.counts[raised as usize] -= 1;
            self.counts[raised as usize - 1] += 1;
            self.counts.pop_if(|count| *count == 0);
        })
    }
}
