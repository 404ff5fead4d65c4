//! A cube of any size: a bar for each layer, and the neighbours of one word.

use libm::log2;

use super::Words;
use crate::{
    engine::cube::{Word, bits},
    figure::{
        Anchor, Figure, Mark, Path, Point, Rect, Role, Size,
        legend::{Legend, Swatch},
        mono_width,
    },
    text::brief,
};

pub fn draw(words: &Words, size: Size, chosen: Option<Word>, pointed: Option<Word>) -> Figure {
    let mut figure = Figure::new(size, words.description());
    let (bars_size, corner) = match size.width > size.height {
        true => (Size { width: 0.42 * size.width, ..size }, Point { x: 0.42 * size.width + 16.0, y: 0.0 }),
        false => (Size { height: 0.3 * size.height, ..size }, Point { x: 0.0, y: 0.3 * size.height + 6.0 }),
    };
    let centre = chosen.or(words.seen.output.map(|output| output.word)).or(words.seen.printed());
    let centre = centre.unwrap_or(words.cube.top());
    figure.inset("bars", Point::default(), bars(words, bars_size, centre));
    let rest = Size { width: size.width - corner.x, height: size.height - corner.y };
    figure.inset("around", corner, neighbourhood(words, rest, centre, pointed));
    figure
}

/// On a log scale, or the marked words would not show beside 2⁶⁴ others.
fn bars(words: &Words, size: Size, centre: Word) -> Figure {
    let cube = words.cube;
    let counted = words.seen.language().map(|language| language.layer_sizes()).filter(|sizes| !sizes.is_empty());
    let mut marked = vec![0u64; cube.n() as usize + 1];
    words.marked.words().for_each(|word| marked[word.ones() as usize] += 1);
    let all: Vec<u64> = (0..=cube.n()).map(|ones| cube.layer_size(ones)).collect();
    let inside = counted.unwrap_or(&marked);
    let series =
        [(&all[..], Role::FaintFill, "all"), (inside, Role::WashFill, "in L"), (&marked, Role::AccentFill, "marked")];
    let named = series.iter().rev().filter(|series| counted.is_some() || series.2 != "in L");
    let legend = Legend::new(named.map(|series| (Swatch::Box(series.1), series.2)), size);

    let area = Rect::new(30.0, 24.0, size.width - 34.0, legend.rest().height - 28.0);
    let pitch = area.height / all.len() as f32;
    let longest = log2(all[all.len() / 2] as f64) + 1.0;
    let y = |ones: usize| area.bottom() - pitch * (ones as f32 + 0.5);
    let mut mark = Mark::new("bars");
    for (counts, role, _) in series {
        let mut path = Path::default();
        for (ones, &count) in counts.iter().enumerate().filter(|layer| *layer.1 > 0) {
            let width = area.width * ((log2(count as f64) + 1.0) / longest) as f32;
            path.rect(Rect::around((area.centre().x, y(ones)), width, pitch * if pitch < 4.0 { 1.0 } else { 0.78 }));
        }
        mark.add(path, role);
    }
    let every = ((16.0 / pitch).ceil() as usize).next_power_of_two();
    for ones in (0..all.len()).step_by(every) {
        mark.text((area.x - 8.0, y(ones)), 12.0, Anchor::End, ones.to_string(), Role::Note);
    }
    let layer = centre.ones() as usize;
    mark.add(Rect::around((area.centre().x, y(layer)), area.width + 4.0, pitch + 2.0).rounded(2.0), Role::TextLine);
    let of = counted.unwrap_or(&all)[layer];
    let caption = format!("layer {layer}: {} of {} marked · log scale", brief(marked[layer]), brief(of));
    let type_size = crate::figure::fitted(&caption, size.width, 13.0);
    mark.text((size.width / 2.0, 10.0), type_size, Anchor::Middle, &caption, Role::Note);
    let mut figure = Figure::new(size, format!("In {caption}."));
    figure.marks.push(mark);
    legend.draw(&mut figure);
    figure
}

/// The word in full, with a button for each word one flip away: those above it above, those below it below.
fn neighbourhood(words: &Words, size: Size, centre: Word, pointed: Option<Word>) -> Figure {
    let cube = words.cube;
    let legend = Legend::new(words.swatches(), size);
    let mut figure = Figure::new(size, format!("The neighbours of {}.", cube.show(centre)));
    let per_row = ((size.width / 42.0) as usize).max(1);
    let sides = [(cube.zeros(centre), "above: a 0 becomes 1"), (centre.0, "below: a 1 becomes 0")];
    let rows = sides.map(|side| (side.0.count_ones() as usize).div_ceil(per_row) as f32);
    let lines = cube.n().div_ceil(32) as usize;
    let per_line = (cube.n() as usize).div_ceil(lines);
    let type_size = ((size.width - 56.0) / mono_width(per_line, 1.0)).min(24.0);
    let body = (mono_width(per_line, type_size) + 36.0, type_size * (1.25 * lines as f32 + 0.6));
    let fixed = body.1 + 84.0;
    let pitch = ((legend.rest().height - fixed) / (rows[0] + rows[1])).clamp(8.0, 36.0);
    let top = (legend.rest().height - fixed - pitch * (rows[0] + rows[1])) / 2.0;
    let frame = Rect::new((size.width - body.0) / 2.0, top + 30.0 + pitch * rows[0], body.0, body.1);

    let mut notes = Mark::new("annotations");
    for (((mask, title), start), rows) in sides.into_iter().zip([top, frame.bottom() + 30.0]).zip(rows) {
        if rows > 0.0 {
            notes.text((size.width / 2.0, start + 10.0), 13.0, Anchor::Middle, title, Role::Note);
        }
        let count = mask.count_ones() as usize;
        let step = size.width / per_row as f32;
        for (place, bit) in bits(mask.reverse_bits()).map(u64::reverse_bits).enumerate() {
            let row = place / per_row;
            let word = Word(centre.0 ^ bit);
            let across = (place % per_row) as f32 - (per_row.min(count - row * per_row) - 1) as f32 / 2.0;
            let middle = (size.width / 2.0 + step * across, start + 22.0 + pitch * (row as f32 + 0.5));
            let chip = Rect::around(middle, step - 5.0, 0.82 * pitch);
            let name = format!("x{}", cube.n() - bit.trailing_zeros());
            // By its position, so that the same button serves from moment to moment.
            let label = Some(format!("{}, {name} flipped", words.label(word, false)));
            figure.marks.push(Mark {
                key: name.clone(),
                label,
                ..words.button(word, chip, name, (0.6 * pitch).min(14.0))
            });
            let supports = words.support().contains(&word).then_some(Role::Support);
            if let Some(role) = (pointed == Some(word)).then_some(Role::Pointed).or(supports) {
                words.ring(&mut notes, word, chip.grown(-1.5), role);
            }
        }
    }

    let text = cube.show(centre);
    let mut button = Mark { key: "centre".into(), ..words.button(centre, frame, String::new(), type_size) };
    let role = button.parts.pop().map_or(Role::Code, |text| text.role);
    for (line, start) in (0..text.len()).step_by(per_line).enumerate() {
        let y = 1.25 * type_size * (line as f32 - (lines - 1) as f32 / 2.0);
        button.text((0.0, y), type_size, Anchor::Middle, &text[start..text.len().min(start + per_line)], role);
    }
    figure.marks.push(button);
    if let Some(output) = words.seen.output.filter(|output| output.word == centre) {
        words.flag(&mut notes, output, frame, 12.0, Rect::new(0.0, 0.0, size.width, size.height));
    }
    legend.draw(&mut figure);
    figure.marks.push(notes);
    figure
}
