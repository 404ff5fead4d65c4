//! What `conjunction`, `parity` and `affine` know: the pattern and the basis.

use super::Seen;
use crate::{
    engine::{
        cube::Word,
        generation::generators::{Pattern, Span},
    },
    figure::{
        Figure, Rect, Role, Size, Thing,
        bit_rows::{self, BitRow},
    },
    text::{brief, counted, grouped},
};

/// The pattern is the point, so a longer run shows only the latest words that shaped it.
const MOST_HISTORY: u32 = 5;

fn row(seen: &Seen, name: String, word: Word, pointed: Option<Word>) -> BitRow {
    let digits = seen.cube.show(word);
    BitRow { name, digits, pointed: pointed == Some(word), thing: Some(Thing::Word(word)), ..BitRow::default() }
}

fn figure(seen: &Seen, rows: &[BitRow], caption: String, size: Size) -> Figure {
    let spoken: Vec<String> = rows.iter().map(|row| format!("{}: {}", row.name, row.digits)).collect();
    let mut figure = Figure::new(size, format!("{}; {caption}.", spoken.join(", ")));
    bit_rows::draw(&mut figure, seen.cube, rows, Rect::new(0.0, 6.0, size.width - 4.0, size.height - 34.0));
    figure.caption(&caption);
    figure
}

/// How many of the 2^`dimension` guaranteed words are left.
fn safe_count(seen: &Seen, dimension: u32) -> String {
    format!(
        "{}, {} unmarked",
        counted(1u128 << dimension, "word"),
        brief((1u128 << dimension) - u128::from(seen.index))
    )
}

pub fn pattern(seen: &Seen, pattern: &Pattern, size: Size, pointed: Option<Word>) -> Figure {
    let cube = seen.cube;
    let Some(digits) = pattern.show(cube) else {
        return Figure::notice(size, "Nothing is printed yet, so there is no pattern.");
    };
    let agreed = Some((cube.zeros(Word(pattern.free())), Role::MintFill));
    let history: Vec<(u32, Word)> = if seen.index <= MOST_HISTORY {
        (1..).zip(seen.marked().words()).collect()
    } else {
        let skipped = pattern.history.len().saturating_sub(MOST_HISTORY as usize);
        pattern.history[skipped..].iter().map(|&(moment, word, _)| (moment, word)).collect()
    };
    let printed =
        |(moment, word)| BitRow { shaded: agreed, ..row(seen, format!("word {}", grouped(moment)), word, pointed) };
    let mut rows: Vec<BitRow> = history.into_iter().map(printed).collect();
    rows.push(BitRow { name: "pattern".into(), digits, shaded: agreed, rule_above: true, ..BitRow::default() });
    rows.extend(seen.output.map(|output| BitRow {
        shaded: agreed.filter(|_| !output.crucial),
        ..row(seen, if output.mistake == Some(true) { "mistake" } else { "output" }.into(), output.word, pointed)
    }));
    figure(seen, &rows, format!("it fits {}", safe_count(seen, pattern.free().count_ones())), size)
}

pub fn basis(seen: &Seen, span: &Span, size: Size, pointed: Option<Word>) -> Figure {
    let Some(dimension) = span.dimension() else {
        return Figure::notice(size, "Nothing is printed yet, so the affine span is empty.");
    };
    let safe = seen.output.filter(|output| !output.crucial);
    let whole = Some((seen.cube.top().0, Role::MintFill));
    let printed = |&(moment, word): &(u32, Word)| {
        let used = safe.is_some() && span.summands.contains(&word);
        let name = format!("{}word {}", if used { "⊕ " } else { "" }, grouped(moment));
        BitRow { shaded: whole.filter(|_| used), dimmed: safe.is_some() && !used, ..row(seen, name, word, pointed) }
    };
    let mut rows: Vec<BitRow> = span.basis.iter().map(printed).collect();
    rows.extend(safe.map(|output| BitRow { rule_above: true, ..row(seen, "= output".into(), output.word, pointed) }));
    figure(seen, &rows, format!("dimension {dimension}: {}", safe_count(seen, dimension)), size)
}
