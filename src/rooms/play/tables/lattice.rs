//! The part of the lattice that deals a board: the language, and its maxterms.

use crate::{
    engine::{
        board::{Dealt, only, words_of},
        cube::{Cube, Word},
    },
    figure::{Anchor, Mark, Path, Rect, Role, Shape, Thing, mono_width},
};

const SMALLEST_TYPE: f32 = 11.5;

/// A layer for each number of ones, in the board's order from left to right.
struct Layout {
    frames: Vec<(Word, Rect)>,
    type_size: f32,
}

impl Layout {
    fn new(cube: Cube, words: u64, area: Rect) -> Self {
        let layer = |ones: u32| Vec::from_iter(words_of(words).filter(|word| word.ones() == ones));
        let layers: Vec<Vec<Word>> = (0..=cube.n()).rev().map(layer).filter(|layer| !layer.is_empty()).collect();
        let widest = layers.iter().map(Vec::len).max().unwrap_or(1) as f32;
        let down = area.height / layers.len() as f32;
        let in_types = mono_width(cube.n() as usize, 1.0) + 0.9;
        let type_size = (area.width / widest / (in_types + 0.5)).clamp(SMALLEST_TYPE, 24.0).min(down / 2.8);
        let width = in_types * type_size;
        let mut frames = Vec::new();
        for (row, layer) in layers.iter().enumerate() {
            let gaps = (layer.len() - 1) as f32;
            let across = ((area.width - width - type_size) / gaps.max(1.0)).min(2.2 * width);
            // A layer too wide for one line zigzags.
            let zigzag = if across < width { 0.95 * type_size } else { 0.0 };
            for (place, &word) in layer.iter().enumerate() {
                let x = area.centre().x + across * (place as f32 - gaps / 2.0);
                let y = area.y + down * (row as f32 + 0.5) + if place % 2 == 0 { -zigzag } else { zigzag };
                frames.push((word, Rect::around((x, y), width, 1.75 * type_size)));
            }
        }
        Layout { frames, type_size }
    }
}

/// With the zeros that printing `previewed` would release.
pub fn draw(cube: Cube, start: Dealt, board: Dealt, previewed: Option<Word>, area: Rect) -> Vec<Mark> {
    let layout = Layout::new(cube, start.unseen | start.maxterms(), area);
    let released = previewed.map_or(0, |word| board.released_by(word));
    let mut marks = vec![edges(&layout, board, previewed, released)];
    for &(word, frame) in &layout.frames {
        let has = |set: u64| set & only(word) != 0;
        let body = Rect::around((0.0, 0.0), frame.width, frame.height);
        let corner = if has(start.maxterms()) { 2.5 } else { body.height };
        let (state, fill, ink) = match (has(board.stacks()), has(start.maxterms())) {
            (true, true) => ("maxterm, on the board", Role::Maxterm, Role::Code),
            (false, true) => ("maxterm", Role::Maxterm, Role::CodeMuted),
            (true, false) => ("on the board", Role::Unmarked, Role::Code),
            _ if has(board.unseen) => ("still to come", Role::Ghost, Role::CodeMuted),
            _ => ("printed", Role::MistFill, Role::CodeMuted),
        };
        let label = Some(format!("{}, {state}", cube.show(word)));
        let mut mark = Mark { at: frame.centre(), thing: Some(Thing::Word(word)), label, ..Mark::new(cube.show(word)) };
        // A finger needs more than the word.
        mark.add(
            Rect::around((0.0, 0.0), body.width + 0.5 * layout.type_size, 2.8 * layout.type_size).rounded(6.0),
            Role::Invisible,
        );
        if has(released) {
            mark.add(body.grown(5.0).rounded(corner + 5.0), Role::Glow);
        }
        mark.add(body.rounded(corner), fill);
        mark.text((0.0, 0.0), layout.type_size, Anchor::Middle, cube.show(word), ink);
        if previewed == Some(word) {
            mark.add(body.grown(3.0).rounded(corner), Role::BadRing);
        }
        if has(board.stacks() | released) {
            coin(&mut mark, body, board.raised().count(word), layout.type_size);
        }
        marks.push(mark);
    }
    marks
}

/// Those from an unprinted word are what still holds a lower one back.
fn edges(layout: &Layout, board: Dealt, previewed: Option<Word>, released: u64) -> Mark {
    let mut paths = [Role::Grid, Role::Axis, Role::HeavyLine].map(|role| (Path::default(), role));
    for &(high, from) in &layout.frames {
        for &(low, to) in layout.frames.iter().filter(|(low, _)| low.is_below(high) && low.ones() + 1 == high.ones()) {
            let releases = previewed == Some(high) && released & only(low) != 0;
            let kind = usize::from(board.unseen & only(high) != 0) + usize::from(releases);
            paths[kind].0.polyline([from.centre(), to.centre()]);
        }
    }
    let mut mark = Mark::new("edges");
    paths.into_iter().for_each(|(path, role)| mark.add(path, role));
    mark
}

/// A word's count, on its corner.
fn coin(mark: &mut Mark, body: Rect, count: u32, type_size: f32) {
    let size = (0.7 * type_size).max(11.0);
    let centre = (body.right() - 0.4 * size, body.y - 0.2 * size);
    mark.add(Shape::circle(centre, 0.72 * size), if count == 0 { Role::SilverTop } else { Role::GoldTop });
    mark.text(centre, size, Anchor::Middle, count.to_string(), Role::Stamped);
}
