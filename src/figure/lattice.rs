//! Where the words of a small cube stand, layer by layer.

use super::{Rect, Size, mono_width};
use crate::engine::cube::{Cube, Word};

/// A frame for each word, by its number, and the size of its type.
pub struct Layout {
    frames: Vec<Rect>,
    pub type_size: f32,
    pub staggered: bool,
}

impl Layout {
    /// The largest type that fits. A layer too wide for one row is staggered over several.
    pub fn new(cube: Cube, size: Size) -> Self {
        let attempt = |half_points: u32| Self::with_type(cube, size, half_points as f32 / 2.0);
        let plain = (23..=46).rev().map(attempt).find(|(layout, fits)| *fits && !layout.staggered);
        plain.or_else(|| (14..=27).rev().map(attempt).find(|attempt| attempt.1)).unwrap_or_else(|| attempt(14)).0
    }

    /// And whether it fits.
    fn with_type(cube: Cube, size: Size, type_size: f32) -> (Self, bool) {
        let width = mono_width(cube.n() as usize, type_size) + 1.15 * type_size;
        let height = 1.65 * type_size;
        let span = size.width - 1.4 * type_size;
        let least_pitch = width + 0.8 * type_size;
        let rows = |ones| {
            let count = cube.layer_size(ones) as f32;
            (1..20).find(|&rows| width + (count - 1.0) * least_pitch / rows as f32 <= span).unwrap_or(20)
        };
        let all_rows: u32 = (0..=cube.n()).map(rows).sum();
        let row_pitch = height + 0.62 * type_size;
        let margin = 0.9 * type_size;
        let spare = size.height - 2.0 * margin - height - row_pitch * (all_rows - cube.n() - 1) as f32;
        let layer_pitch = (spare / cube.n() as f32).min(170.0);
        let fits = layer_pitch >= height + 1.15 * type_size;

        let mut frames = vec![Rect::default(); cube.size() as usize];
        let mut y = margin + height / 2.0 + (spare - layer_pitch * cube.n() as f32) / 2.0;
        for ones in (0..=cube.n()).rev() {
            let count = cube.layer_size(ones) as f32;
            let rows = rows(ones);
            let pitch = ((span - width) / (count - 1.0).max(1.0)).min(2.0 * width);
            for (place, word) in cube.words().rev().filter(|word| word.ones() == ones).enumerate() {
                let x = size.width / 2.0 + pitch * (place as f32 - (count - 1.0) / 2.0);
                frames[word.0 as usize] =
                    Rect::around((x, y + row_pitch * (place as u32 % rows) as f32), width, height);
            }
            y += row_pitch * (rows - 1) as f32 + layer_pitch;
        }
        (Layout { frames, type_size, staggered: all_rows > cube.n() + 1 }, fits)
    }

    pub fn frame(&self, word: Word) -> Rect {
        self.frames[word.0 as usize]
    }
}
