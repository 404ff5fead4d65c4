use std::fmt::Write;

use super::{Export, MAX_TIKZ_BYTES, within_tex_limit};
use crate::{
    figure::{
        Scenes,
        write::{tex, tikz::Tikz},
    },
    narration::{Sentence, Tone},
    scenario::{Link, View},
};

/// A run of more moments starts at the one shown, and ends after so many.
const MAX_OVERLAYS: u32 = 33;

/// One frame, with the figure and its sentence at each moment.
pub fn frame(export: &Export, link: &Link, mut scenes: Scenes, view: View) -> Result<String, String> {
    let last = link.scenario.last_moment();
    let first = if last < MAX_OVERLAYS { 0 } else { link.scenario.at() };
    let (mut tikz, mut body, mut reached) = (Tikz::default(), String::new(), first);
    for (overlay, moment) in (1..=MAX_OVERLAYS).zip(first..=last) {
        let scene = scenes.at(moment)?;
        let picture = within_tex_limit(tikz.picture(&export.draw(&*scene, view)))?;
        if body.len() + picture.len() > MAX_TIKZ_BYTES {
            break;
        }
        let _ = writeln!(
            body,
            "\\only<{overlay}>{{\\resizebox{{!}}{{0.6\\textheight}}{{%\n{picture}}}\\par\n\
             \\parbox[t][4\\baselineskip]{{\\linewidth}}{{\\footnotesize\\raggedright {}}}}}%",
            typeset(&scene.narration())
        );
        reached = moment;
    }
    let about = format!("Moments {first} to {reached} of {last}, as a Beamer frame. Needs \\usepackage{{tikz}}. From:");
    let head = [&about, &export.url].map(|line| tex::comment(line)).concat();
    // A longer link does not fit a line of TeX.
    let title =
        if export.url.len() < 20_000 { tex::href(&export.url, view.title()) } else { tex::escape(view.title()) };
    // A fragile frame is read from a file for each overlay. Any other is held in memory, several times over.
    Ok(format!("{head}\\begin{{frame}}[fragile]{{{title}}}\n\\centering\n{}{body}\\end{{frame}}\n", tikz.styles()))
}

fn typeset(sentence: &Sentence) -> String {
    let run = |(tone, text): &(Tone, String)| match tone {
        Tone::Plain => tex::escape(text),
        Tone::Code => format!("\\texttt{{{}}}", tex::escape(text)),
        _ => format!("\\textbf{{{}}}", tex::escape(text)),
    };
    sentence.0.iter().map(run).collect()
}
