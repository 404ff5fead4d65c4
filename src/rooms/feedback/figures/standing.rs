//! The languages as squares: those that stand first, so that their share is seen to halve.

use crate::{
    engine::cube::Word,
    figure::{
        Figure, Mark, Path, Rect, Role, Size,
        legend::{Legend, Swatch},
    },
    rooms::feedback::FeedbackScene,
    text::grouped,
};

/// In a larger family a square stands for several.
const MOST_SQUARES: usize = 1000;

const LARGEST_PITCH: f32 = 44.0;

pub fn draw(scene: &FeedbackScene, size: Size, pointed: Option<Word>) -> Figure {
    let all = scene.ready.languages.len();
    let left = scene.standing.len();
    let labelled = scene.labelled();
    let before = labelled.split_last().map_or(all, |(_, earlier)| scene.fitting(earlier).len());
    let with_word = pointed.map_or(0, |word| scene.in_favour(word));
    let about_word = pointed.map(|word| format!("with {}", scene.cube().show(word))).unwrap_or_default();
    // Each with where its squares end.
    let groups = [
        (with_word, Role::GoldFill, "voters", &*about_word),
        (left, Role::AccentFill, "standing", if pointed.is_some() { "without it" } else { "standing" }),
        (before, Role::Objection, "dropped", "just dropped"),
        (all, Role::MistFill, "earlier", "dropped before"),
    ];
    let starts = [0].into_iter().chain(groups.map(|group| group.0));
    let groups: Vec<_> = starts.zip(groups).filter(|(start, group)| *start < group.0).collect();

    let key = groups
        .iter()
        .map(|&(start, (end, role, _, text))| (Swatch::Box(role), format!("{} {text}", grouped((end - start) as u64))));
    let legend = Legend::new(key, size);
    // The key may grow by a line when a word is pointed at, and the squares must stay where they are.
    let room = Size { height: (size.height - 48.0).max(1.0), ..size };
    let each = all.div_ceil(MOST_SQUARES);
    let squares = all.div_ceil(each);
    let pitch_for = |columns: usize| (room.width / columns as f32).min(room.height / squares.div_ceil(columns) as f32);
    let columns = (1..=squares).max_by(|&a, &b| pitch_for(a).total_cmp(&pitch_for(b))).unwrap_or(1);
    let pitch = pitch_for(columns).min(LARGEST_PITCH);
    let x = (room.width - pitch * columns as f32) / 2.0;
    let y = (room.height - pitch * squares.div_ceil(columns) as f32) / 2.0;
    let square = |place: usize| {
        Rect::new(x + pitch * (place % columns) as f32, y + pitch * (place / columns) as f32, pitch, pitch)
            .grown(-0.12 * pitch)
    };

    let mut mark = Mark::new("languages");
    for (start, (end, role, name, _)) in groups {
        let mut path = Path::default();
        for place in start.div_ceil(each)..end.div_ceil(each) {
            path.rect(square(place));
            if squares <= 100 {
                mark.spot(square(place).grown(-4.0), [name]);
            }
        }
        mark.add(path, role);
    }
    let mut figure =
        Figure::new(size, format!("{left} of {all} languages stand; the last word dropped {}.", before - left));
    figure.marks.push(mark);
    legend.draw(&mut figure);
    figure
}
