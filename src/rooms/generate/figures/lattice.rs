//! The lattice with every word labelled.

use super::Words;
use crate::{
    engine::{cube::Word, generation::Knowledge},
    figure::{
        Figure, Mark, Path, Rect, Role, Size,
        lattice::Layout,
        legend::{Legend, Swatch},
    },
    link::Detail,
};

pub fn draw(words: &Words, size: Size, pointed: Option<Word>) -> Figure {
    let cube = words.cube;
    let output = words.seen.output;
    let witnesses = words.witnesses();
    let mut swatches = words.swatches();
    let has_ticks =
        words.seen.shows(Detail::Safe) && !matches!(words.seen.knowledge, Knowledge::Nothing | Knowledge::Notes(_));
    swatches.extend(has_ticks.then_some((Swatch::Tick, "safe")));
    swatches.extend(words.stacks().map(|_| (Swatch::Dot(Role::GoldSide), "maximal, times used")));
    swatches.extend(witnesses.first().map(|_| (Swatch::Box(Role::Objection), "outside the class")));
    let legend = Legend::new(swatches, size);
    let layout = Layout::new(cube, legend.rest());
    let mut figure = Figure::new(size, words.description());

    let edge = |path: &mut Path, low, high| path.polyline([low, high].map(|word| layout.frame(word).centre()));
    let mut edges = [Role::Edge, Role::MarkedEdge, Role::PointedEdge, Role::Reason].map(|role| (Path::default(), role));
    for (low, high) in cube.words().flat_map(|low| cube.covers(low).map(move |high| (low, high))) {
        let marked = words.printed_at(low).is_some() && words.printed_at(high).is_some();
        let kind = if pointed == Some(low) || pointed == Some(high) { 2 } else { usize::from(marked) };
        edge(&mut edges[kind].0, low, high);
    }
    for (&reason, output) in words.support().iter().zip(output.into_iter().cycle()) {
        edge(&mut edges[3].0, reason, output.word);
    }
    let mut lines = Mark::new("edges");
    // Where a layer takes several rows, a band holds them together.
    for ones in (1..cube.n()).step_by(2).filter(|_| layout.staggered) {
        let frames = || cube.layer(ones).map(|word| layout.frame(word).grown(0.55 * layout.type_size));
        let top = frames().fold(f32::MAX, |y, f| y.min(f.y));
        let bottom = frames().fold(0.0, |y, f| f.bottom().max(y));
        lines.add(Rect::new(0.0, top, size.width, bottom - top).rounded(8.0), Role::GroundFill);
    }
    if words.seen.shows(Detail::Edges) {
        edges.into_iter().for_each(|(path, role)| lines.add(path, role));
    }
    figure.marks.push(lines);

    let mut reading_order: Vec<Word> = cube.words().rev().collect();
    reading_order.sort_by_key(|word| word.0.count_zeros());
    figure
        .marks
        .extend(reading_order.iter().map(|&w| words.button(w, layout.frame(w), cube.show(w), layout.type_size)));

    // Over all the words, so that no neighbour hides any of it.
    let mut top = Mark::new("annotations");
    let rings = witnesses.iter().map(|&word| (word, Role::Objection));
    for (word, role) in rings.chain(words.support().iter().map(|&word| (word, Role::Support))) {
        words.ring(&mut top, word, layout.frame(word), role);
    }
    match output {
        Some(output) if layout.staggered => words.stamp(&mut top, output, layout.frame(output.word)),
        Some(output) => {
            let within = Rect::new(0.0, 0.0, size.width, legend.rest().height);
            words.flag(&mut top, output, layout.frame(output.word), (0.72 * layout.type_size).max(11.5), within);
        }
        None => {}
    }
    if let Some(word) = pointed {
        words.ring(&mut top, word, layout.frame(word), Role::Pointed);
    }
    reading_order.iter().for_each(|&word| words.badges(&mut top, word, layout.frame(word), layout.type_size));
    legend.draw(&mut figure);
    figure.marks.push(top);
    figure
}
