//! A link as a file: one of its figures, its run as slides, or its data.

mod beamer;
pub mod chart;
pub mod handout;
mod png;
mod qr;

use base64::{Engine, prelude::BASE64_STANDARD};

pub use png::png_with_link;
pub use qr::qr_code;

use crate::{
    figure::{
        Camera, Figure, Focus, Size,
        write::{svg, tex, tikz::Tikz},
    },
    link::{LinkError, Panel, View},
    rooms::Link,
    scenario::{Csv, Export, Format, JsonLines, Options, ReportError, Scene},
};

/// pdflatex has about five million words of memory, and holds a picture several times over.
const MAX_TIKZ_BYTES: usize = 900_000;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Report(#[from] ReportError),
    #[error("The scenario has no such figure. Of a lesson, export one of its slides.")]
    NoFigure,
    #[error("The figure is past the limit of 900 kB of TikZ, more than pdflatex holds. Zoom in, or take PNG or SVG.")]
    TooMuchTikz,
}

/// The text of the file.
pub fn file(export: &Export) -> Result<String, ExportError> {
    let mut link = Link::parse(&export.url)?;
    if export.format == Format::JsonLines || export.format == Format::Csv && export.view.is_none() {
        return data(export, &link);
    }
    let scenario = link.open()?;
    let scene = scenario.scene((&link.display).into(), &export.findings).figures();
    let (view, others) = find_view(&*scene, &link, export.view.as_deref()).ok_or(ExportError::NoFigure)?;
    // Each overlay's sentence is about the figure that it stands under.
    link.display.choose(view, &others);
    let drawn = || figure(&*scene, view, export.camera).lit(&link.display.lit);
    match export.format {
        Format::Beamer => beamer::frame(export, scenario, &link.display, view),
        Format::Csv => {
            let Some(table) = scene.numbers(view) else { return data(export, &link) };
            let mut bytes = Vec::new();
            table.write_csv(&mut bytes).map_err(ReportError::from)?;
            Ok(String::from_utf8(bytes).expect("rows are written from text"))
        }
        Format::Tikz => {
            let mut tikz = Tikz::default();
            let picture = within_tex_limit(tikz.picture(&drawn()))?;
            let head =
                [&title(&*scene, view), "Needs \\usepackage{tikz}. From:", &export.url].map(tex::comment).concat();
            Ok(format!("{head}\\noindent\\resizebox{{\\linewidth}}{{!}}{{%\n{}{picture}}}\n", tikz.styles()))
        }
        _ => Ok(svg::document(&drawn(), &title(&*scene, view), &export.url, &fonts())),
    }
}

/// The view of that name, or else the main one, with all the views of its panel.
fn find_view(scene: &dyn Scene, link: &Link, name: Option<&str>) -> Option<(View, Vec<View>)> {
    Panel::FIGURES.into_iter().map(|panel| scene.views(panel)).find_map(|views| {
        let view = match name {
            Some(name) => views.iter().copied().find(|view| view.name == name),
            None => link.display.view(&views),
        };
        Some((view?, views))
    })
}

fn data(export: &Export, link: &Link) -> Result<String, ExportError> {
    let scenario = link.prepare()?;
    let options = Options::for_file(scenario.at(), scenario.moments())?;
    let mut bytes = Vec::new();
    match export.format {
        Format::Csv => scenario.report(options, &mut Csv::new(&mut bytes, &export.url))?,
        _ => scenario.report(options, &mut JsonLines(&mut bytes))?,
    }
    Ok(String::from_utf8(bytes).expect("rows are written from text"))
}

/// At a fixed size that suits a slide, whatever the window's.
pub fn figure(scene: &dyn Scene, view: View, camera: Camera) -> Figure {
    let is_main = scene.views(Panel::Main).contains(&view);
    let size = if is_main { Size { width: 760.0, height: 440.0 } } else { Size { width: 480.0, height: 280.0 } };
    scene.draw(view, size, &Focus { camera, ..Focus::default() })
}

fn within_tex_limit(picture: String) -> Result<String, ExportError> {
    if picture.len() > MAX_TIKZ_BYTES { Err(ExportError::TooMuchTikz) } else { Ok(picture) }
}

fn title(scene: &dyn Scene, view: View) -> String {
    format!("{}: {}", view.title, scene.note(view, 200)).trim_end_matches([':', ' ']).into()
}

/// The page's fonts, so that the file looks the same on a machine without them.
fn fonts() -> String {
    let faces: [(&str, u32, &[u8]); 4] = [
        ("Sans", 400, include_bytes!("../../static/fonts/sans.woff2")),
        ("Sans", 700, include_bytes!("../../static/fonts/sans-bold.woff2")),
        ("Mono", 400, include_bytes!("../../static/fonts/mono.woff2")),
        ("Math", 400, include_bytes!("../../static/fonts/math.woff2")),
    ];
    let face = |(family, weight, bytes)| {
        let data = BASE64_STANDARD.encode(bytes);
        format!(
            "@font-face{{font-family:'Unseen {family}';font-weight:{weight};src:url(data:font/woff2;base64,{data})}}"
        )
    };
    faces.map(face).concat()
}
