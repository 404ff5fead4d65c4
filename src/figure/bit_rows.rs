//! Words one under another, position by position, as when adding them on paper.

use super::{Anchor, Figure, Mark, Path, Rect, Role, Thing, text_width};
use crate::{engine::cube::Cube, text::variable_name};

#[derive(Default)]
pub struct BitRow {
    /// To the left of the word.
    pub name: String,
    /// One character a position.
    pub digits: String,
    /// The positions to shade, and how.
    pub shaded: Option<(u64, Role)>,
    pub dimmed: bool,
    pub pointed: bool,
    pub rule_above: bool,
    pub thing: Option<Thing>,
}

/// Fills `area`. Where digits would be too small to read, a 1 is a dark cell and a `*` a pale one.
pub fn draw(figure: &mut Figure, cube: Cube, rows: &[BitRow], area: Rect) {
    let n = cube.n() as f32;
    let pitch = (area.height / (rows.len() as f32 + 0.9)).min(56.0);
    let name_size = (0.55 * pitch).clamp(10.0, 18.0);
    let gutter = rows.iter().map(|row| text_width(&row.name, name_size)).fold(0.0, f32::max) + 10.0;
    let step = ((area.width - gutter) / n).min(60.0);
    let left = area.x + gutter + ((area.width - gutter - step * n) / 2.0 - gutter / 2.0).max(0.0);
    let top = area.centre().y - pitch * (rows.len() as f32 - 0.8) / 2.0;
    let size = (0.68 * pitch).min(step / 0.62);

    let mut header = Mark::new("variables");
    for index in (1..=cube.n()).filter(|index| step >= 21.0 || index % 8 == 0 || *index == 1) {
        let at = (left + step * (index as f32 - 0.5), top - (0.4 * pitch).max(7.0));
        header.text(at, name_size, Anchor::Middle, variable_name(index), Role::Note);
    }
    for index in 1..=cube.n() {
        let column =
            Rect::new(left + step * (index - 1) as f32, top - 0.8 * pitch, step, pitch * (rows.len() as f32 + 0.8));
        header.spot(column.grown(-7.0), [format!("x{index}")]);
    }
    figure.marks.push(header);

    for (place, row) in rows.iter().enumerate() {
        let at = (left, top + pitch * place as f32).into();
        let mut mark = Mark { at, thing: row.thing, ..Mark::new(format!("row {place}")) };
        let whole = Rect::new(0.0, 0.0, step * n, pitch);
        let cell = |k: usize| Rect::new(step * k as f32, 0.0, step, pitch);
        mark.add(whole, Role::Invisible);
        let band = Rect::new(-gutter, 0.0, gutter + whole.width, pitch).grown(-5.0);
        mark.spot(Rect { width: band.width + 4.0, ..band }, [&row.digits, row.name.trim_start_matches("= ")]);
        if let Some((mask, role)) = row.shaded {
            let mut shade = Path::default();
            let shaded = (0..cube.n()).filter(|&k| mask & cube.bit(k + 1) != 0);
            shaded.for_each(|k| shade.rect(cell(k as usize).grown(-(0.05 * pitch.min(step)))));
            mark.add(shade, role);
        }
        if size >= 9.0 {
            for (k, digit) in row.digits.chars().enumerate() {
                let role = if row.dimmed { Role::CodeMuted } else { Role::Code };
                mark.text((cell(k).centre().x, pitch / 2.0), size, Anchor::Middle, digit, role);
            }
        } else {
            for (digit, role) in
                [("1", if row.dimmed { Role::FaintFill } else { Role::TextFill }), ("*", Role::WashFill)]
            {
                let mut cells = Path::default();
                row.digits.match_indices(digit).for_each(|(k, _)| cells.rect(cell(k).grown(-0.12 * pitch.min(step))));
                mark.add(cells, role);
            }
        }
        if pitch >= 10.0 || row.rule_above {
            mark.text((-8.0, pitch / 2.0), name_size, Anchor::End, &row.name, Role::Note);
        }
        if row.rule_above {
            mark.add(Path::through([(0.0, 0.0), (whole.width, 0.0)]), Role::TextLine);
        }
        if row.pointed {
            mark.add(whole.rounded(4.0), Role::Pointed);
        }
        figure.marks.push(mark);
    }
}
