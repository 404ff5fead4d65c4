//! What the room's fields and buttons do.

use super::{Homework, Mode, Problem};
use crate::{link::LinkError, scenario::Change};

#[derive(Clone, Debug)]
pub enum Edit {
    Title(String),
    /// The problem of this link.
    Add(String),
    Remove(usize),
    Varies(bool),
    ParOnly(bool),
    Mode(Mode),
    /// Marks the assignment of this link.
    Mark(String),
    Id(String),
    /// To the problem shown.
    Answer(String),
}

pub fn apply(change: &mut Change<Homework>, edit: Edit) -> Result<(), LinkError> {
    let homework = &mut change.spec;
    let is_fixed = homework.mode == Mode::Solve;
    match edit {
        Edit::Id(id) => homework.id = id.trim().into(),
        Edit::Answer(answer) => {
            if let Some(own) = homework.answers.get_mut(change.shown.at as usize) {
                *own = answer;
            }
        }
        _ if is_fixed => return Err(LinkError::new("The problems of a homework are fixed.")),
        Edit::Title(title) => homework.title = title,
        Edit::Add(link) => *homework = homework.clone().with(Problem::to_set(&link)?)?,
        Edit::Remove(place) if place < homework.problems.len() => {
            homework.problems.remove(place);
            homework.answers.remove(place);
        }
        Edit::Remove(_) => {}
        Edit::Varies(varies) => homework.varies = varies,
        Edit::ParOnly(par_only) => homework.par_only = par_only,
        Edit::Mode(mode) => homework.mode = mode,
        Edit::Mark(link) => *homework = Homework { mode: Mode::Mark, ..Homework::of(&link)?.for_students() },
    }
    Ok(())
}
