//! The cube at one cell a word: a Hasse diagram whose layers wrap into bands, and a square map. Edges are drawn only
//! around the output and the pointed word, and labels only where there is room to read them.

use std::rc::Rc;

use super::Words;
use crate::{
    engine::cube::{Cube, Word},
    figure::{
        Anchor, Camera, Figure, Mark, Path, Point, Rect, Role, Size, Thing,
        cells::Cells,
        legend::{Legend, Swatch},
    },
};

/// More labels than this are too small to read anyway.
const MOST_LABELS: usize = 600;
const SMALLEST_TYPE: f32 = 9.0;

/// Where the words are: one grid for each layer, or one for them all.
#[derive(Clone)]
struct Layout {
    cube: Cube,
    /// The first cell, the number of columns and the number of cells.
    grids: Vec<(Rect, usize, usize)>,
    layered: bool,
    /// The lines that a label is written on.
    lines: u32,
}

impl Layout {
    /// The grid and the cell. A layer runs backwards, as in the labelled lattice.
    fn place(&self, word: Word) -> (usize, usize) {
        let layer = word.ones() as usize;
        if self.layered {
            (layer, self.grids[layer].2 - 1 - word.rank_in_layer() as usize)
        } else {
            (0, word.0 as usize)
        }
    }

    fn words(&self, grid: usize) -> Vec<Word> {
        let mut words: Vec<Word> = self.cube.layer(grid as u32).collect();
        words.reverse();
        words
    }

    fn pick(&self, point: Point) -> Option<Word> {
        self.grids.iter().enumerate().find_map(|(grid, &(first, columns, count))| {
            let index = Cells::index_at(first, columns, count, point)?;
            if self.layered { self.cube.layer(grid as u32).nth(count - 1 - index) } else { Some(Word(index as u64)) }
        })
    }
}

fn legend(words: &Words, size: Size) -> Legend {
    let mut swatches: Vec<_> =
        words.states().into_iter().map(|state| (Swatch::Box(state.shade()), state.name())).collect();
    swatches.extend(words.stacks().map(|_| (Swatch::Box(Role::GoldFill), "maximal unmarked")));
    Legend::new(swatches, size)
}

pub fn hasse(words: &Words, size: Size, pointed: Option<Word>, camera: Camera) -> Figure {
    const GUTTER: f32 = 30.0;
    let cube = words.cube;
    let legend = legend(words, size);
    let area = Rect::new(GUTTER, 6.0, size.width - GUTTER - 6.0, legend.rest().height - 12.0);
    let lines = if cube.n() > 8 { 2 } else { 1 };
    let aspect = (0.6 * cube.n().div_ceil(lines) as f32 + 1.0) / (1.15 * lines as f32 + 0.55);
    let widest = cube.layer_size(cube.n() / 2) as f32;
    let share = |ones| 1.0 + 2.5 * (cube.layer_size(ones) as f32 / widest).sqrt();
    let placed = camera.place(area);
    let unit = area.height / (0..=cube.n()).map(share).sum::<f32>();

    let mut grids = Vec::new();
    let mut gutter = Mark::new("layers");
    gutter.add(Rect::new(0.0, 0.0, GUTTER - 4.0, size.height), Role::PaperFill);
    let mut bottom = area.height;
    for ones in 0..=cube.n() {
        let count = cube.layer_size(ones) as usize;
        let slot = unit * share(ones);
        let cell_height = |rows: usize| {
            let by_width = area.width / count.div_ceil(rows) as f32 / aspect;
            ((slot - 0.35 * unit) / rows as f32).min(by_width).min(30.0)
        };
        let rows =
            (1..=count.min(64)).fold(1, |best, rows| if cell_height(rows) > cell_height(best) { rows } else { best });
        let columns = count.div_ceil(rows);
        let height = cell_height(rows) * camera.zoom;
        let middle = Point { x: placed.centre().x, y: placed.y + (bottom - slot / 2.0) * camera.zoom };
        let band = Rect::around(middle, aspect * height * columns as f32, height * rows as f32);
        grids.push((Rect { width: aspect * height, height, ..band }, columns, count));
        if band.bottom() > area.y && band.y < area.bottom() {
            let y = (band.y.max(area.y) + band.bottom().min(area.bottom())) / 2.0;
            gutter.text((GUTTER - 10.0, y), 12.0, Anchor::End, ones.to_string(), Role::Note);
        }
        bottom -= slot;
    }
    let mut figure = draw(words, Layout { cube, grids, layered: true, lines }, size, area, pointed);
    figure.marks.push(gutter);
    legend.draw(&mut figure);
    figure
}

/// In dictionary order: the first half of a word picks the row, and the second half the column.
pub fn map(words: &Words, size: Size, pointed: Option<Word>, camera: Camera) -> Figure {
    let cube = words.cube;
    let legend = legend(words, size);
    let area = Rect::new(6.0, 6.0, size.width - 12.0, legend.rest().height - 12.0);
    let placed = camera.place(area);
    let columns = 1 << cube.n().div_ceil(2);
    let count = cube.size() as usize;
    let first =
        Rect { width: placed.width / columns as f32, height: placed.height / (count / columns) as f32, ..placed };
    let layout =
        Layout { cube, grids: vec![(first, columns, count)], layered: false, lines: 1 + u32::from(cube.n() > 6) };
    let mut figure = draw(words, layout, size, area, pointed);
    legend.draw(&mut figure);
    figure
}

fn shades(words: &Words) -> Vec<Role> {
    let mut shades: Vec<Role> =
        (0..words.cube.size() as u32).map(|word| words.state(Word(word.into())).shade()).collect();
    for stack in words.stacks().into_iter().flatten() {
        let shade = &mut shades[stack.word.0 as usize];
        *shade = if *shade == Role::TextFill { *shade } else { Role::GoldFill };
    }
    shades
}

fn draw(words: &Words, layout: Layout, size: Size, area: Rect, pointed: Option<Word>) -> Figure {
    let mut figure = Figure::new(size, words.description());
    let shades = words.shades.get_or_init(|| shades(words));
    let mut labels = Mark::new("labels");
    for (grid, &(first, columns, _)) in layout.grids.iter().enumerate() {
        let order = layout.layered.then(|| layout.words(grid));
        let roles = match &order {
            Some(order) => order.iter().map(|word| shades[word.0 as usize]).collect(),
            None => shades.clone(),
        };
        let cells = Cells { first, columns, roles };
        label(&mut labels, &cells, &layout, size, |index| {
            order.as_ref().map_or(Word(index as u64), |order| order[index])
        });
        figure.cells.push(cells);
    }

    let frame = |word: Word| {
        let (grid, index) = layout.place(word);
        figure.cells[grid].cell(index)
    };
    let output = words.seen.output;
    let mut top = Mark::new("annotations");
    let centres = output.map(|output| output.word).into_iter().filter(|_| layout.layered).chain(pointed);
    let mut edges = Path::default();
    for word in centres {
        for neighbour in words.cube.covers(word).chain(word.lower_covers()) {
            edges.polyline(between(frame(word), frame(neighbour)));
        }
    }
    top.add(edges, Role::PointedEdge);
    if let Some(output) = output.filter(|output| area.grown(6.0).contains(frame(output.word).centre())) {
        let reasons = words.support().iter().take(words.cube.n() as usize);
        reasons.for_each(|&reason| top.add(Path::through(between(frame(output.word), frame(reason))), Role::Reason));
        words.ring(&mut top, output.word, frame(output.word), Role::Halo);
        words.flag(&mut top, output, frame(output.word), 12.0, area);
    }
    if let Some(word) = pointed {
        words.ring(&mut top, word, frame(word), Role::Pointed);
    }
    let cursor = pointed.or(output.map(|output| output.word)).map_or(area.centre(), |word| frame(word).centre());
    figure.zoomable = Some((area, cursor));
    figure.marks = vec![labels, top];
    figure.picker = Some(Rc::new(move |point| layout.pick(point).map(Thing::Word)));
    figure
}

/// From the side of one cell to the side of the other, so that the line covers neither label.
fn between(from: Rect, to: Rect) -> [Point; 2] {
    let a = from.centre();
    let b = to.centre();
    let leave = |frame: Rect, here: Point, there: Point| {
        let (dx, dy) = (there.x - here.x, there.y - here.y);
        let part = (0.44 * frame.width / dx.abs()).min(0.44 * frame.height / dy.abs()).min(0.5);
        Point { x: here.x + part * dx, y: here.y + part * dy }
    };
    // Zoomed in, the far end can lie beyond the lengths that TeX has.
    let start = leave(from, a, b);
    let end = leave(to, b, a);
    let reach = (b.x - a.x).abs().max((b.y - a.y).abs());
    let part = (3000.0 / reach).min(1.0);
    [start, Point { x: start.x + part * (end.x - start.x), y: start.y + part * (end.y - start.y) }]
}

fn label(mark: &mut Mark, cells: &Cells, layout: &Layout, size: Size, word: impl Fn(usize) -> Word) {
    let per_line = layout.cube.n().div_ceil(layout.lines) as usize;
    let lines = layout.lines as f32;
    let by_width = cells.first.width / (0.6 * per_line as f32 + 1.0);
    let by_height = cells.first.height / (1.15 * lines + 0.55);
    let type_size = by_width.min(by_height).min(26.0);
    if type_size < SMALLEST_TYPE {
        return;
    }
    for index in cells.visible(size.width, size.height).flatten().take(MOST_LABELS) {
        let centre = cells.cell(index).centre();
        let text = layout.cube.show(word(index));
        let role = match cells.roles[index] {
            Role::AccentFill | Role::TextFill => Role::CodeReversed,
            Role::GoldFill => Role::CodeStamped,
            _ => Role::Code,
        };
        for (line, start) in (0..text.len()).step_by(per_line).enumerate() {
            let at = (centre.x, centre.y + 1.15 * type_size * (line as f32 - (lines - 1.0) / 2.0));
            mark.text(at, type_size, Anchor::Middle, &text[start..text.len().min(start + per_line)], role);
        }
    }
}
