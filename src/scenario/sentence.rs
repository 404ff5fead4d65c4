//! One sentence for each moment: what just happened, and why. It reads the moment's record and redoes no mathematics.

use crate::{
    engine::cube::{Cube, Word},
    text::superscript,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    /// A word or a formula.
    Code,
    Bad,
    Good,
    /// What to do on the page. An export leaves it out.
    Prompt,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(pub Vec<(Tone, String)>);

impl Sentence {
    /// From the product's own text, never a user's: `«strong»`, `` `code` ``, `⟦bad⟧`, `⟨good⟩` and `⟪a prompt⟫`.
    pub fn marked_up(text: &str) -> Self {
        let mut runs = vec![(Tone::Plain, String::new())];
        for character in text.chars() {
            let (tone, run) = runs.last_mut().expect("it starts with one");
            let next = match character {
                '«' => Tone::Strong,
                '⟦' => Tone::Bad,
                '⟨' => Tone::Good,
                '⟪' => Tone::Prompt,
                '`' if *tone != Tone::Code => Tone::Code,
                '»' | '⟧' | '⟩' | '⟫' | '`' => Tone::Plain,
                _ => {
                    run.push(character);
                    continue;
                }
            };
            runs.push((next, String::new()));
        }
        runs.retain(|run| !run.1.is_empty());
        Sentence(runs)
    }

    pub fn plain(&self) -> String {
        self.0.iter().map(|run| &*run.1).collect()
    }
}

/// The longest word that is written out in a sentence.
const LONGEST_SPELT: usize = 24;

/// A word for a sentence or a label. A long one is written by its runs, as `1⁶⁰·0111`, or else by its two ends.
pub fn short_word(cube: Cube, word: Word) -> String {
    let text = cube.show(word);
    if text.len() <= LONGEST_SPELT {
        return text;
    }
    let run = |run: &[u8]| match run.len() {
        length @ 4.. => format!(" {}{} ", char::from(run[0]), superscript(length as i64)),
        _ => run.iter().map(|&digit| char::from(digit)).collect(),
    };
    let runs: String = text.as_bytes().chunk_by(u8::eq).map(run).collect();
    let runs = runs.split_whitespace().collect::<Vec<_>>().join("·");
    if runs.chars().count() <= LONGEST_SPELT { runs } else { format!("{}…{}", &text[..10], &text[text.len() - 10..]) }
}
