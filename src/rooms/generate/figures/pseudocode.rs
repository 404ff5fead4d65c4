//! The generator's rule, with the lines of this moment lit.

use super::Seen;
use crate::{
    engine::generation::{Line, Trait},
    figure::{Anchor, Figure, Mark, Path, Rect, Role, Size, text_width},
    scenario::short_word,
};

/// These three are in type sizes. The margin holds the arrow of a lit line.
const MARGIN: f32 = 1.3;
const SPACE: f32 = 0.6;
const LINE_HEIGHT: f32 = 1.5;

const LARGEST_TYPE: f32 = 20.0;

fn indent(text: &str) -> f32 {
    MARGIN + SPACE * (text.len() - text.trim_start().len()) as f32
}

pub fn draw(seen: &Seen, size: Size) -> Figure {
    let kind = seen.lineup.generator;
    let lines: Vec<(&str, bool)> = match seen.lineup.code.as_deref().filter(|_| kind.has(Trait::RunsCode)) {
        Some(source) => source.lines().chain([""]).map(|text| (text, false)).collect(),
        None => {
            let is_lit = |line: Line| seen.output.is_some_and(|output| line.acts(output.crucial));
            kind.pseudocode.iter().map(|&line| (line.text(), is_lit(line))).collect()
        }
    };
    let widest = lines.iter().map(|(line, _)| indent(line) + text_width(line.trim(), 1.0)).fold(0.0, f32::max);
    let type_size = (size.width / widest).min(size.height / (LINE_HEIGHT * lines.len() as f32)).min(LARGEST_TYPE);
    let pitch = LINE_HEIGHT * type_size;
    let left = (size.width - widest * type_size) / 2.0;
    let top = (size.height - pitch * lines.len() as f32) / 2.0;

    let mut mark = Mark::new("pseudocode");
    let mut said = Vec::new();
    for (&(line, is_lit), place) in lines.iter().zip(0..) {
        let row = Rect::new(left, top + pitch * place as f32, widest * type_size, pitch);
        let y = row.centre().y;
        if is_lit {
            let mut arrow = Path::default();
            arrow.polygon(
                [(0.3, -0.3), (0.85, 0.0), (0.3, 0.3)].map(|(x, dy)| (left + x * type_size, y + dy * type_size)),
            );
            mark.add(row.rounded(3.0), Role::TintFill);
            mark.add(arrow, Role::AccentFill);
        }
        let text = line.trim();
        let role = if is_lit { Role::Label } else { Role::Note };
        mark.text((left + indent(line) * type_size, y), type_size, Anchor::Start, text, role);
        said.push(format!("{text}{}", if is_lit { " (now)" } else { "" }));
    }
    let output = seen.output.map(|output| format!(" It outputs {}.", short_word(seen.cube, output.word)));
    Figure { marks: vec![mark], ..Figure::new(size, format!("{}.{}", said.join("; "), output.unwrap_or_default())) }
}
