//! What can be undone, and where each room was left.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::{
    rooms::{Link, RoomKind},
    scenario::Undoable,
};

/// Enough for a lecture; each entry can hold a long script.
const MOST_UNDONE: usize = 500;

#[derive(Clone)]
pub struct Entry {
    pub link: Link,
    /// What led away from it.
    pub change: Undoable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

#[derive(Clone, Default)]
struct RoomHistory {
    left: Option<Link>,
    undo: Vec<Entry>,
    redo: Vec<Entry>,
}

/// Each room has its own, which outlasts a visit to another room.
#[derive(Clone, Default)]
pub struct History(FxHashMap<&'static str, Rc<RoomHistory>>);

impl History {
    fn of(&mut self, link: &Link) -> &mut RoomHistory {
        Rc::make_mut(self.0.entry(link.spec.room().name).or_default())
    }

    pub fn left(&self, room: &RoomKind) -> Option<&Link> {
        self.0.get(room.name)?.left.as_ref()
    }

    pub fn leave(&mut self, link: Link) {
        let room = self.of(&link);
        room.left = Some(link);
    }

    /// Notes that `link` has been opened. Any work of the user's that it replaces can be had back.
    pub fn enter(&mut self, link: &Link) {
        let room = self.of(link);
        let Some(left) = room.left.take().filter(|left| left.spec != link.spec) else { return };
        room.redo.clear();
        if room.undo.last().is_some_and(|entry| entry.change == Undoable::Edit) {
            self.record(Entry { link: left, change: Undoable::Opening });
        }
    }

    pub fn record(&mut self, entry: Entry) {
        let room = self.of(&entry.link);
        room.redo.clear();
        room.undo.push(entry);
        if room.undo.len() > MOST_UNDONE {
            room.undo.remove(0);
        }
    }

    /// Where a step in `direction` leads.
    pub fn next(&self, room: &RoomKind, direction: Direction) -> Option<&Entry> {
        let room = self.0.get(room.name)?;
        match direction {
            Direction::Undo => room.undo.last(),
            Direction::Redo => room.redo.last(),
        }
    }

    pub fn can_redo(&self, room: &RoomKind) -> bool {
        self.next(room, Direction::Redo).is_some()
    }

    /// Takes that step, `from` the link that is shown.
    pub fn step(&mut self, from: Link, direction: Direction) {
        let room = self.of(&from);
        let (source, target) = match direction {
            Direction::Undo => (&mut room.undo, &mut room.redo),
            Direction::Redo => (&mut room.redo, &mut room.undo),
        };
        if let Some(entry) = source.pop() {
            target.push(Entry { link: from, change: entry.change });
        }
    }

    /// Notes a step back `from` a link that no entry leads to, so that Redo returns there.
    pub fn step_back(&mut self, from: Link) {
        let room = self.of(&from);
        room.redo.push(Entry { link: from, change: Undoable::Edit });
    }
}
