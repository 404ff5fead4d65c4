//! Theorem 3.4: two laws that agree on a few strings and have no other in common, and the sample between them.

use super::{Choices, centred};
use crate::{
    engine::countable::agnostic::{Construction, Law},
    figure::{
        Anchor, Figure, Mark, Path, Rect, Role, Size, fitted,
        legend::{Legend, Swatch},
    },
    rooms::agnostic::floors::{self, LAW_NAMES},
    text::grouped,
};

const LINE: f32 = 20.0;

/// Of the strings that are not shared.
const OTHERS: u64 = 7;

pub fn draw(choices: Choices, construction: Construction, laws: [&Law; 2], size: Size) -> Figure {
    let seen = choices.seen;
    let shared = construction.shared_strings();
    let key = [
        (Role::Glow, "shared: as likely under both"),
        (Role::AccentFill, "only law A"),
        (Role::VioletFill, "only law B"),
    ];
    let key = key.map(|(role, name)| (Swatch::Box(role), name));
    let legend = Legend::new(key.into_iter().chain([(Swatch::Cross, "never drawn")]), size);
    let room = legend.rest();

    let is_own = |string: &u64| !shared.contains(string) && laws.iter().any(|law| law.supports(*string));
    let others = if size.is_narrow() { OTHERS - 3 } else { OTHERS + 1 };
    let strings: Vec<u64> = shared.clone().chain((1..).filter(is_own).take(others as usize)).collect();
    let left = 66.0;
    let width = (size.width - left - 16.0) / strings.len() as f32;
    let x = |column: usize| left + width * column as f32;
    let middle = (0.16 * room.height).min(56.0);
    let height = (room.height - LINE - middle - Figure::CAPTION - 8.0) / 2.0;
    let band = |row: usize| Rect::new(0.0, LINE + (height + middle) * row as f32, size.width, height);
    let between = Rect::new(0.0, LINE + height, size.width, middle);

    let mut mark = Mark::new("laws");
    for (row, name) in LAW_NAMES.into_iter().enumerate() {
        let is_revealed = seen.guess().is_some() && seen.law_place == Some(row);
        mark.add(band(row).rounded(8.0), if is_revealed { Role::MintFill } else { Role::GroundFill });
        centred(&mut mark, Rect { width: left, ..band(row) }, 16.0, name, Role::Strong);
        mark.text((size.width - 4.0, band(row).bottom() - 12.0), 14.0, Anchor::End, "…", Role::Note);
    }
    let common = Rect::new(left, 1.0, width * shared.clone().count() as f32, band(1).bottom());
    mark.add(common.rounded(6.0), Role::Glow);
    mark.spot(common.grown(-8.0), ["shared"]);
    centred(&mut mark, Rect::new(0.0, 0.0, left, LINE), 14.0, "string", Role::Note);
    centred(&mut mark, Rect { width: left, ..between }, 16.0, "sample", Role::Strong);

    let heaviest = strings.iter().map(|&string| laws[0].probability(string)).fold(0.0, f64::max);
    let mut buttons = Vec::new();
    for (column, &string) in strings.iter().enumerate() {
        centred(&mut mark, Rect::new(x(column), 1.0, width, LINE), 15.0, &string.to_string(), Role::Code);
        for (row, law) in laws.into_iter().enumerate() {
            let fill =
                if shared.contains(&string) { Role::GoldSide } else { [Role::AccentFill, Role::VioletFill][row] };
            let cell = Rect { x: x(column), width, ..band(row) };
            bar(&mut mark, cell, law.probability(string), heaviest, fill);
        }
        if seen.count(string) > 0 {
            let pill = Rect::around((x(column) + width / 2.0, between.centre().y), (width - 4.0).min(52.0), 24.0);
            mark.add(pill.rounded(12.0), Role::TextFill);
            centred(&mut mark, pill, 14.0, &format!("×{}", grouped(seen.count(string))), Role::Reversed);
        } else {
            let whole = Rect { x: x(column), width, ..common };
            mark.spot(whole.grown(-8.0), ["unseen"]);
            buttons.extend(choices.mark(string, string.to_string(), whole.grown(-1.5)));
        }
    }

    let outcome = if floors::tells_nothing(seen, construction) {
        "This sample fits both laws, but each new string fits only one."
    } else if seen.drawn().all(|(string, _)| shared.contains(&string)) {
        "A shared string is still unseen, and is a safe output."
    } else {
        "This sample gives its law away. Not every one does."
    };
    let foot = (size.width / 2.0, band(1).bottom() + 4.0 + Figure::CAPTION / 2.0);
    mark.text(foot, fitted(outcome, size.width, 16.0), Anchor::Middle, outcome, Role::Strong);

    let mut figure = Figure::new(
        size,
        format!("Two laws that share the strings from {} to {}. {outcome}", shared.start, shared.end - 1),
    );
    figure.marks.push(mark);
    figure.marks.extend(buttons);
    legend.draw(&mut figure);
    figure
}

/// With its mass above it, or a cross where the law never draws the string.
fn bar(mark: &mut Mark, cell: Rect, mass: f64, heaviest: f64, fill: Role) {
    let base = cell.bottom() - 4.0;
    if mass == 0.0 {
        let mut cross = Path::default();
        cross.cross((cell.centre().x, base - 8.0).into(), 4.5);
        return mark.add(cross, Role::BadStroke);
    }
    let height = ((cell.height - LINE - 8.0) * (mass / heaviest) as f32).max(1.5);
    let width = (0.6 * cell.width).min(44.0);
    mark.add(Rect::new(cell.centre().x - width / 2.0, base - height, width, height), fill);
    centred(
        mark,
        Rect { y: base - height - LINE, height: LINE, ..cell },
        13.0,
        &format!("1/{:.0}", 1.0 / mass),
        Role::Label,
    );
}
