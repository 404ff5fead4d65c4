//! What the editor of a user's own lesson does. Each button changes the Markdown of the slide shown.

use super::{Lesson, Outline, captions, text::ROOM};
use crate::{link::LinkError, rooms::Link, scenario::Change};

#[derive(Clone, Debug)]
pub enum Edit {
    Text(String),
    Editing(bool),
    /// The click shown takes this link for its scenario.
    Scenario(String),
    /// A slide with this link, after the one shown.
    Add(String),
    MoveEarlier,
    Remove,
}

pub fn apply(change: &mut Change<Lesson>, edit: Edit) -> Result<(), LinkError> {
    let Lesson::Own { text, mut is_editing } = change.spec.clone() else { return Ok(()) };
    let outline = &change.shown.ready;
    let slide = outline.slide_at(change.shown.at);
    let own = outline.source_of(slide);
    let mut text = text.to_string();
    match edit {
        Edit::Text(typed) => text = typed,
        Edit::Editing(wanted) => is_editing = wanted,
        Edit::Scenario(link) => set_scenario(&mut text, outline, change.shown.at, &link),
        Edit::Add(link) => {
            text.insert_str(own.end, &format!("{}\n", slide_of(&Link::parse(&link)?)?));
            change.at = Some(outline.start_of(slide + 1));
        }
        Edit::MoveEarlier if slide > 0 => {
            let earlier = outline.source_of(slide - 1);
            // What stands before the first heading has none, and would join the slide that it comes to follow.
            let heading = if text[earlier.clone()].trim_start().starts_with("##") { "" } else { "##\n\n" };
            let swapped = format!("{}\n\n{heading}{}", text[own.clone()].trim_end(), &text[earlier.clone()]);
            text.replace_range(earlier.start..own.end, &swapped);
            change.at = Some(outline.start_of(slide - 1));
        }
        Edit::Remove if outline.slides() > 1 => {
            text.replace_range(own, "");
            change.at = Some(outline.start_of(slide.saturating_sub(1)));
        }
        Edit::MoveEarlier | Edit::Remove => {}
    }
    change.spec = Lesson::own(&text, is_editing);
    change.spec.fragment().map(drop)
}

/// The Markdown of a new slide.
pub fn slide_of(link: &Link) -> Result<String, LinkError> {
    captions::slide(link.spec.room().title, "", &link.fragment())
}

fn set_scenario(text: &mut String, outline: &Outline, at: u32, link: &str) {
    let step = &outline.steps[at as usize];
    let block = format!("```{}\n{link}\n```", if step.is_room { ROOM } else { "" });
    match &step.block {
        Some(old) => text.replace_range(old.clone(), &block),
        None => text.insert_str(step.source.end, &format!("\n{block}\n\n")),
    }
}
