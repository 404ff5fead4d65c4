use std::fmt::Write;

use super::{ExportError, MAX_TIKZ_BYTES, figure, within_tex_limit};
use crate::{
    figure::write::{tex, tikz::Tikz},
    link::{Display, View},
    rooms::Scenario,
    scenario::{Export, Sentence, Timer, Tone, Unready},
};

/// A run of more moments starts at the one shown, and ends after so many.
const MAX_OVERLAYS: u32 = 33;

/// One frame, with the figure and its sentence at each moment.
pub fn frame(export: &Export, mut scenario: Scenario, display: &Display, view: View) -> Result<String, ExportError> {
    let last = scenario.moments().last;
    let first = if last < MAX_OVERLAYS { 0 } else { scenario.at() };
    let mut tikz = Tikz::default();
    let mut body = String::new();
    let mut reached = first;
    for (overlay, moment) in (1..=MAX_OVERLAYS).zip(first..=last) {
        scenario.seek(moment);
        scenario.reach(Timer::ENDLESS).map_err(Unready::into_error)?;
        let scene = scenario.scene(display.into(), &export.findings).figures();
        let picture = within_tex_limit(tikz.picture(&figure(&*scene, view, export.camera).lit(&display.lit)))?;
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
    let title = if export.url.len() < 20_000 { tex::href(&export.url, view.title) } else { tex::escape(view.title) };
    // A fragile frame is read from a file for each overlay. Any other is held in memory, several times over.
    Ok(format!("{head}\\begin{{frame}}[fragile]{{{title}}}\n\\centering\n{}{body}\\end{{frame}}\n", tikz.styles()))
}

fn typeset(sentence: &Sentence) -> String {
    let run = |(tone, text): &(Tone, String)| match tone {
        Tone::Plain => tex::escape(text),
        Tone::Prompt => String::new(),
        Tone::Code => format!("\\texttt{{{}}}", tex::escape(text)),
        _ => format!("\\textbf{{{}}}", tex::escape(text)),
    };
    sentence.0.iter().map(run).collect()
}
