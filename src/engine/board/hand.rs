//! A step in progress: the board after its raise, laid out as things to tap, and the player's choices so far.

use super::{Move, Position};

/// Equal stacks are grouped as little as keeps the board within so many things to tap.
const MOST_SLOTS: u64 = 21;

/// One stack, or a group of equal ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    /// Follows a stack from step to step, so that it can be seen to move.
    pub id: u32,
    pub number: u32,
    pub count: u64,
    pub raised: bool,
    /// How many of them the player has chosen to erase.
    pub picked: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    /// After the raise.
    pub position: Position,
    /// Highest first. Empty once the game is over.
    pub slots: Vec<Slot>,
    pub zeros: u64,
    /// Whether the choices are a hint's.
    pub hinted: bool,
    /// The single stacks that the last step erased, each with the number of slots that were to its left and stayed.
    pub gone: Vec<(usize, Slot)>,
}

impl Hand {
    /// Begins the next step from `position`: the raise needs no decision.
    pub fn new(mut position: Position) -> Self {
        let raised = position.raise().ok();
        Self::laid_out(position, raised)
    }

    fn laid_out(position: Position, raised: Option<u32>) -> Self {
        let others = |(number, count): (u32, u64)| (number, count - u64::from(raised == Some(number)));
        let slots_with =
            |most: u64| position.groups().map(others).map(|g| if g.1 > most { 1 } else { g.1 }).sum::<u64>();
        let most_singles = [MOST_SLOTS, 6, 3].into_iter().find(|&most| slots_with(most) < MOST_SLOTS).unwrap_or(1);
        let mut slots = Vec::new();
        for (number, count) in position.groups().rev().map(others) {
            let (copies, count) = if count > most_singles { (1, count) } else { (count, 1) };
            let slot = Slot { id: 0, number, count, raised: false, picked: 0 };
            slots.extend(vec![slot.clone(); copies as usize]);
            slots.extend((raised == Some(number)).then_some(Slot { count: 1, raised: true, ..slot }));
        }
        slots.iter_mut().zip(0..).for_each(|(slot, id)| slot.id = id);
        Hand { position, slots, zeros: 0, hinted: false, gone: Vec::new() }
    }

    /// The board of a game that has ended on `position`, with no raise to come.
    pub fn at_rest(position: Position) -> Self {
        Self::laid_out(position, None)
    }

    /// The same as [`Hand::new`], right after this hand's move: the stacks that stay keep their ids.
    pub fn followed_by(&self, position: Position) -> Hand {
        let mut next = Hand::new(position);
        let mut stayed = Vec::new();
        for slot in &self.slots {
            if slot.picked < slot.count { stayed.push(slot) } else { next.gone.push((stayed.len(), slot.clone())) }
        }
        let mut unused = self.slots.iter().map(|slot| slot.id + 1).max().unwrap_or(0)..;
        for slot in &mut next.slots {
            let same =
                |old: &&Slot| old.number == slot.number - u32::from(slot.raised) && (old.count > 1) == (slot.count > 1);
            slot.id = stayed
                .iter()
                .position(same)
                .map(|place| stayed.remove(place).id)
                .or_else(|| unused.next())
                .unwrap_or(0);
        }
        next
    }

    /// The number that this step's raise made.
    pub fn raised(&self) -> Option<u32> {
        self.slots.iter().find(|slot| slot.raised).map(|slot| slot.number)
    }

    /// Gives the raise to the single stack at `place`, if that was a smallest too. Returns whether it was.
    pub fn raise_at(&mut self, place: usize) -> bool {
        let Some(raised) = self.slots.iter().position(|slot| slot.raised) else { return false };
        let number = self.slots[raised].number;
        if place != raised && self.slots.get(place).is_none_or(|slot| (slot.number + 1, slot.count) != (number, 1)) {
            return false;
        }
        self.slots[raised].number -= 1;
        self.slots[raised].raised = false;
        self.slots[place].number = number;
        self.slots[place].raised = true;
        true
    }

    /// One more of a slot is picked; after all of them, none.
    pub fn tap(&mut self, place: usize) {
        if let Some(slot) = self.slots.get_mut(place) {
            slot.picked = (slot.picked + 1) % (slot.count + 1);
            self.hinted = false;
        }
    }

    /// Makes the choices of `choice`, taking equal stacks from the right but the raised one last.
    pub fn take_up(&mut self, choice: &Move) {
        self.slots.iter_mut().for_each(|slot| slot.picked = 0);
        for &(number, mut count) in choice.erased() {
            for raised in [false, true] {
                for slot in self.slots.iter_mut().rev().filter(|slot| (slot.number, slot.raised) == (number, raised)) {
                    slot.picked = count.min(slot.count);
                    count -= slot.picked;
                }
            }
        }
        self.zeros = choice.zeros;
    }

    pub fn choice(&self) -> Move {
        Move::new(self.slots.iter().map(|slot| (slot.number, slot.picked)), self.zeros)
    }
}
