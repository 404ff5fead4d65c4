//! A small family as a grid: a row for each language, and a column to tap for each word.

use crate::{
    engine::{
        board::{only, words_of},
        cube::Word,
        language::Family,
        solver::{Duel, Solver},
    },
    figure::{Anchor, Figure, Mark, Path, Rect, Role, Shape, Size, Thing, fitted, mono_width},
    text::{counted, listed},
};

pub const WIDEST: f32 = 760.0;

/// These two are in columns.
const NAMES: f32 = 0.55;
const CROSSES: f32 = 1.25;

pub fn name(member: usize) -> char {
    char::from(b'A' + member as u8)
}

struct Grid {
    area: Rect,
    across: f32,
    down: f32,
}

impl Grid {
    fn x(&self, word: Word) -> f32 {
        self.area.x + self.across * (NAMES + word.0 as f32 + 0.5)
    }

    /// The words stand where a row before the first would.
    fn y(&self, member: usize) -> f32 {
        self.area.y + self.down * (member as f32 + 1.5)
    }

    fn radius(&self) -> f32 {
        0.3 * self.across.min(self.down)
    }
}

/// With the crosses that outputting `previewed` would add.
pub fn draw(family: &Family, duel: &Duel, previewed: Option<Word>, area: Rect, size: Size) -> Figure {
    let cube = family.cube;
    let languages = Solver::languages(family);
    let lines = languages.len() as f32 + 1.0;
    let across = area.width / (cube.size() as f32 + NAMES + CROSSES);
    let down = (area.height / lines).min(1.7 * across);
    let grid = Grid { area: Rect::around(area.centre(), area.width, down * lines), across, down };
    let printed: u64 = duel.printed.iter().map(|&word| only(Word(word))).sum();
    let left = duel.members_left(family);

    let mut figure = Figure::new(size, String::new());
    figure.marks.extend(cube.words().map(|word| column(&grid, family, word, printed, previewed)));
    let mut rows = Mark::new("rows");
    let heading = fitted("mistakes", CROSSES * across, 15.0);
    rows.text((grid.area.right(), grid.y(0) - down), heading, Anchor::End, "mistakes", Role::Note);
    for (member, &words) in languages.iter().enumerate() {
        let y = grid.y(member);
        let is_out = !left.contains(&member);
        let ink = if is_out { Role::Note } else { Role::Strong };
        rows.text((area.x + NAMES * across / 2.0, y), 1.5 * grid.radius(), Anchor::Middle, name(member), ink);
        let role = if is_out { Role::Grid } else { Role::Edge };
        rows.add(Path::through([(grid.x(Word(0)), y), (grid.x(cube.top()), y)]), role);
        for word in words_of(words) {
            let role = if printed & only(word) != 0 { Role::Marked } else { Role::Unmarked };
            let (radius, role) = if is_out { (0.45 * grid.radius(), Role::FaintFill) } else { (grid.radius(), role) };
            rows.add(Shape::circle((grid.x(word), y), radius), role);
        }
        if !is_out {
            let is_wrong = |word: Word| words & only(word) == 0;
            let mistakes = duel.outputs.iter().filter(|&&word| is_wrong(Word(word))).count();
            crosses(&mut rows, &grid, y, mistakes, previewed.is_some_and(is_wrong));
            let words = listed(words_of(words).map(|word| cube.show(word)), "and");
            figure.description += &format!("{} has {words}: {}. ", name(member), counted(mistakes as u32, "mistake"));
        }
    }
    if duel.over {
        rows.add(
            Rect::around((area.centre().x, grid.y(duel.member)), area.width - 4.0, down).rounded(8.0),
            Role::PlainRing,
        );
    }
    figure.marks.push(rows);
    figure
}

fn column(grid: &Grid, family: &Family, word: Word, printed: u64, previewed: Option<Word>) -> Mark {
    let is_printed = printed & only(word) != 0;
    let text = family.cube.show(word);
    let label = Some(format!("{text}, {}", if is_printed { "printed" } else { "not printed" }));
    let at = (grid.x(word), grid.y(0) - grid.down).into();
    let mut mark = Mark { at, thing: Some(Thing::Word(word)), label, ..Mark::new(&text) };
    let whole = Rect::new(-grid.across / 2.0, -grid.down / 2.0, grid.across, grid.area.height);
    mark.add(whole.rounded(8.0), if previewed == Some(word) { Role::Glow } else { Role::Invisible });
    let size = (0.76 * grid.across / mono_width(text.len(), 1.0)).min(0.5 * grid.down).min(22.0);
    let (fill, ink) = if is_printed { (Role::Marked, Role::CodeReversed) } else { (Role::Unknown, Role::Code) };
    mark.add(Rect::around((0.0, 0.0), 0.92 * grid.across, 1.7 * size).rounded(size), fill);
    mark.text((0.0, 0.0), size, Anchor::Middle, text, ink);
    mark
}

fn crosses(mark: &mut Mark, grid: &Grid, y: f32, mistakes: usize, is_one_coming: bool) {
    let count = mistakes + usize::from(is_one_coming);
    let pitch = (CROSSES - 0.2) * grid.across / count.max(3) as f32;
    for place in 0..count {
        let x = grid.area.right() - (CROSSES - 0.1) * grid.across + pitch * (place as f32 + 0.5);
        let mut cross = Path::default();
        cross.cross((x, y).into(), 0.32 * pitch.min(grid.down));
        mark.add(cross, if place < mistakes { Role::BadRing } else { Role::TextLine });
    }
}
