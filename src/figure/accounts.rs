//! The languages of a family that still fit, each with its weight or its mistakes.

use std::cmp::Reverse;

use super::{Anchor, Figure, Mark, Path, Rect, Role, Size, mono_width};
use crate::{
    engine::{cube::Word, generation::generators::Accounts},
    text::{clipped, counted, grouped},
};

const ROW: f32 = 21.0;

/// With `weighted`, as the weights of `weights`, under their total. A ✓ marks the languages that have `word`.
pub fn draw(accounts: &Accounts, weighted: bool, word: Option<Word>, size: Size) -> Figure {
    let members = &accounts.family.members;
    let mut mark = Mark::new("accounts");
    let alive = accounts.weights().count();
    let total = accounts.weights().map(|entry| entry.1).sum::<u64>();
    let mut top = 4.0;
    if weighted {
        let whole = Rect::new(0.0, 22.0, size.width - 2.0, 10.0);
        let text = format!("total weight {}, of {} at the start", grouped(total), grouped(members.len() as u64));
        mark.text((0.0, 11.0), 13.0, Anchor::Start, text, Role::Label);
        mark.add(whole.rounded(5.0), Role::MistFill);
        mark.add(
            Rect { width: whole.width * total as f32 / members.len() as f32, ..whole }.rounded(5.0),
            Role::AccentFill,
        );
        mark.spot(Rect::new(8.0, 9.0, size.width - 18.0, 18.0), ["total"]);
        top = 42.0;
    }

    // The heaviest, and a few that the last word has just dropped.
    let room = (((size.height - top - Figure::CAPTION) / ROW) as usize).max(1);
    let dropped = accounts.changed.iter().filter(|entry| accounts.mistakes[entry.0 as usize].is_none());
    let dropped: Vec<(usize, u64)> = dropped
        .take((room / 3).max(room.saturating_sub(alive)))
        .map(|&(member, made)| (member as usize, 1 << made))
        .collect();
    let mut rows: Vec<(usize, u64)> = accounts.weights().collect();
    rows.sort_by_key(|&(_, weight)| Reverse(weight));
    rows.truncate(room - dropped.len());
    let shown = rows.len();
    rows.extend(dropped);

    let heaviest = rows.iter().map(|row| row.1).max().unwrap_or(1);
    let names = 0.56 * size.width;
    let mut said = Vec::new();
    for (place, &(member, weight)) in rows.iter().enumerate() {
        let y = top + ROW * (place as f32 + 0.5);
        let dead = place >= shown;
        let name = clipped(&members[member].source, ((names - 22.0) / mono_width(1, 12.0)) as usize);
        let charged = !dead && accounts.changed.binary_search_by_key(&(member as u32), |entry| entry.0).is_ok();
        let amount = |weight: u64| if weighted { weight } else { weight.ilog2().into() };
        let (value, role) = match () {
            () if dead => (if weighted { format!("{weight} → 0") } else { "out".into() }, Role::Note),
            () if charged => (format!("{} → {}", amount(weight / 2), amount(weight)), Role::BadText),
            () if !weighted && weight == 1 => ("no mistake".into(), Role::Note),
            () => (amount(weight).to_string(), Role::Strong),
        };
        let kinds = [("dropped", dead), ("doubled", charged)].into_iter().filter(|(_, holds)| *holds);
        mark.spot(Rect::new(8.0, y - 2.0, size.width - 18.0, 4.0), kinds.map(|(name, _)| name));
        let longest = (size.width - names - 66.0).max(1.0);
        let width = longest * amount(weight) as f32 / amount(heaviest).max(1) as f32;
        mark.add(Rect::new(names, y - 7.0, width, 14.0).rounded(3.0), if dead { Role::Ghost } else { Role::GoldSide });
        mark.text((names + width + 6.0, y), 13.0, Anchor::Start, &value, role);
        mark.text((18.0, y), 12.0, Anchor::Start, &name, if dead { Role::CodeMuted } else { Role::Code });
        let mut sign = Path::default();
        if dead {
            sign.polyline([(16.0, y), (20.0 + mono_width(name.chars().count(), 12.0), y)]);
        } else if word.is_some_and(|word| members[member].words.contains(word.0)) {
            sign.tick((7.0, y).into(), 4.0);
        }
        mark.add(sign, Role::TextLine);
        said.push(format!("{name}: {value}"));
    }
    let caption = format!("{} of {} left", grouped(alive as u64), counted(members.len() as u64, "language"));
    let mut figure = Figure::new(size, format!("{caption}, of total weight {total}. {}.", said.join("; ")));
    figure.marks.push(mark);
    figure.caption(&if word.is_some() { format!("{caption}; ticked if they have the word") } else { caption });
    figure
}
