//! What a user's code shows of itself: what it printed at this moment, and its `memory`.

use crate::{
    engine::code::Notes,
    figure::{Anchor, Figure, Mark, Rect, Role, Size, mono_width},
    text::clipped,
};

const TYPE_SIZE: f32 = 13.0;
const PITCH: f32 = 18.0;
const MARGIN: f32 = 6.0;

/// A line of text, and what lies behind it.
type Row = (String, Option<Role>);

/// `text` in at most `most` rows of so many `columns`.
fn rows(text: &str, columns: usize, most: usize) -> Vec<String> {
    let split =
        |line: &str| line.chars().collect::<Vec<_>>().chunks(columns).map(String::from_iter).collect::<Vec<_>>();
    let mut rows: Vec<String> = text.lines().flat_map(split).collect();
    if rows.len() > most {
        rows.truncate(most);
        rows[most - 1] = clipped(&format!("{} …", rows[most - 1]), columns);
    }
    rows
}

pub fn draw(notes: &Notes, size: Size) -> Figure {
    if notes.after.is_empty() && notes.printed.is_empty() {
        return Figure::notice(size, "memory is empty, and nothing was printed.");
    }
    let columns = (((size.width - 2.0 * MARGIN) / mono_width(1, TYPE_SIZE)) as usize).max(4);
    let room = ((size.height / PITCH) as usize).max(2);
    let for_printed = room - notes.after.len().min(room / 2);
    let printed = rows(&notes.printed, columns, for_printed);
    let mut lines: Vec<Row> = printed.into_iter().map(|row| (row, Some(Role::MistFill))).collect();

    let for_each = ((room - lines.len()) / notes.after.len().max(1)).max(1);
    let entries: Vec<String> = notes.after.iter().map(|(key, value)| format!("{key}: {value}")).collect();
    for (text, entry) in entries.iter().zip(&notes.after) {
        let shade = (!notes.before.contains(entry)).then_some(Role::TintFill);
        lines.extend(rows(text, columns, for_each).into_iter().map(|row| (row, shade)));
    }

    let mut mark = Mark::new("notes");
    for ((text, shade), place) in lines.into_iter().take(room).zip(0..) {
        let row = Rect::new(0.0, PITCH * place as f32, size.width, PITCH);
        if let Some(shade) = shade {
            mark.add(row, shade);
        }
        mark.text((MARGIN, row.centre().y), TYPE_SIZE, Anchor::Start, text.replace(' ', "\u{a0}"), Role::Code);
    }
    let description = format!("Printed: {}. Memory: {{{}}}.", notes.printed.trim_end(), entries.join(", "));
    Figure { marks: vec![mark], ..Figure::new(size, description) }
}
