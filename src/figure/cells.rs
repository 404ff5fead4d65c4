//! Grids with too many cells to be shapes, and their painting into pixels.

use std::ops::Range;

use super::{Point, Rect, Role};

/// Equal cells, row by row; the last row may be short.
#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    /// The first cell.
    pub first: Rect,
    pub columns: usize,
    /// Only their fills are used.
    pub roles: Vec<Role>,
}

/// The cells of size `step`, from `start` on, that meet 0 .. `limit`.
fn visible(start: f32, step: f32, count: usize, limit: f32) -> Range<usize> {
    ((-start / step) as usize).min(count)..(((limit - start) / step).ceil() as usize).min(count)
}

impl Cells {
    pub fn rows(&self) -> usize {
        self.roles.len().div_ceil(self.columns)
    }

    pub fn cell(&self, index: usize) -> Rect {
        let row = (index / self.columns) as f32;
        let column = (index % self.columns) as f32;
        Rect { x: self.first.x + column * self.first.width, y: self.first.y + row * self.first.height, ..self.first }
    }

    /// The index under `point` in a grid of `count` cells laid out like this one.
    pub fn index_at(first: Rect, columns: usize, count: usize, point: Point) -> Option<usize> {
        let column = (point.x - first.x) / first.width;
        let row = (point.y - first.y) / first.height;
        let index = (row as usize).saturating_mul(columns).saturating_add(column as usize);
        (column >= 0.0 && row >= 0.0 && (column as usize) < columns && index < count).then_some(index)
    }

    /// For each row that shows in a figure of this size, the indices that do.
    pub fn visible(&self, width: f32, height: f32) -> impl Iterator<Item = Range<usize>> + '_ {
        let columns = visible(self.first.x, self.first.width, self.columns, width);
        visible(self.first.y, self.first.height, self.rows(), height).map(move |row| {
            let index = |column| self.roles.len().min(row * self.columns + column);
            index(columns.start)..index(columns.end)
        })
    }

    /// The space left between cells, once they are large enough to spare it.
    pub fn gap(&self) -> f32 {
        if self.first.height < 4.5 { 0.0 } else { (self.first.height / 9.0).clamp(1.0, 5.0) }
    }

    /// What shows, as few rectangles: neighbours of one role merge unless there is a gap between them.
    pub fn runs(&self, width: f32, height: f32) -> Vec<(Rect, Role)> {
        let mut runs = Vec::new();
        let gap = self.gap();
        for row in self.visible(width, height) {
            let mut index = row.start;
            for run in self.roles[row].chunk_by(|a, b| a == b && gap == 0.0) {
                runs.push((
                    Rect { width: self.first.width * run.len() as f32, ..self.cell(index) }.grown(-gap / 2.0),
                    run[0],
                ));
                index += run.len();
            }
        }
        runs
    }
}

/// RGBA pixels, `scale` of them to a unit of the figure.
#[derive(Default)]
pub struct Raster {
    pub width: usize,
    pub height: usize,
    pub scale: f32,
    pub dark: bool,
    pub pixels: Vec<[u8; 4]>,
}

impl Raster {
    /// For each pixel along an axis, the cells that it shows: several where they are smaller than it, none in a gap.
    /// Edges fall on whole pixels, so the picture is sharp at any scale.
    fn spans(&self, start: f32, step: f32, count: usize, gap: f32, pixels: usize) -> Vec<Range<usize>> {
        let edge = |cell: usize| ((start + cell as f32 * step) * self.scale).round();
        let gap = (gap * self.scale).round();
        let mut spans = vec![0..0; pixels];
        for cell in visible(start, step, count, pixels as f32 / self.scale) {
            let from = edge(cell) + (gap / 2.0).floor();
            let to = edge(cell + 1) - (gap / 2.0).ceil();
            for span in spans.iter_mut().take(to.max(from + 1.0) as usize).skip(from as usize) {
                *span = if Range::is_empty(span) { cell } else { span.start }..cell + 1;
            }
        }
        spans
    }

    /// Paints one grid over what is there, and returns the rows of pixels that it touched.
    pub fn paint(&mut self, cells: &Cells) -> Range<usize> {
        let first = cells.first;
        let gap = cells.gap();
        let across = self.spans(first.x, first.width, cells.columns, gap, self.width);
        let down = self.spans(first.y, first.height, cells.rows(), gap, self.height);
        // Three 20-bit channels and no carry between them, so that a pixel's cells are summed in one go.
        let spread = |rgb: u64| rgb >> 16 | (rgb >> 8 & 255) << 20 | (rgb & 255) << 40;
        let colours: Vec<u64> =
            Role::fills().map(|ink| spread(ink.map_or(0, |ink| ink.rgb(self.dark)).into())).collect();
        let mut sums = vec![0; cells.columns];
        let mut touched = 0..0;
        for (y, rows) in down.iter().enumerate().filter(|(_, rows)| !Range::is_empty(rows)) {
            touched = if touched.is_empty() { y } else { touched.start }..y + 1;
            let line = y * self.width;
            if y > 0 && down[y - 1] == *rows {
                self.pixels.copy_within(line - self.width..line, line);
                continue;
            }
            sums.fill(0);
            let mut filled = 0;
            for row in cells.roles.chunks(cells.columns).take(rows.end).skip(rows.start) {
                sums.iter_mut().zip(row).for_each(|(sum, &role)| *sum += colours[role as usize]);
                filled = filled.max(row.len());
            }
            for (pixel, columns) in self.pixels[line..line + self.width].iter_mut().zip(&across) {
                if columns.start < columns.end && columns.end <= filled {
                    let (sum, count): (u64, _) =
                        (sums[columns.clone()].iter().sum(), (columns.len() * rows.len()) as u32);
                    let channel = |shift: u32| (sum >> shift) as u32 & 0xfffff;
                    let mean = |shift| if count == 1 { channel(shift) } else { channel(shift) / count } as u8;
                    *pixel = [mean(0), mean(20), mean(40), 255];
                }
            }
        }
        touched
    }
}
