//! A link as a file: one of its figures, its run as slides, or its data.

mod beamer;
mod png;
mod qr;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};

pub use png::png_with_link;
pub use qr::qr_code;

use crate::{
    figure::{
        Camera, Figure, Findings, Focus, Scene, Scenes, Size,
        write::{svg, tex, tikz::Tikz},
    },
    report::{self, Options},
    scenario::{Link, Panel, View},
};

/// pdflatex has about five million words of memory, and a Beamer frame holds its text several times over.
const MAX_TIKZ_BYTES: usize = 900_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Svg(View),
    Tikz(View),
    /// The run, one overlay a moment.
    Beamer(View),
    Csv,
    JsonLines,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Export {
    /// The whole URL, which the file carries.
    pub url: String,
    pub format: Format,
    /// Of the main panel.
    pub camera: Camera,
    pub findings: std::rc::Rc<Findings>,
}

impl Export {
    pub fn new(url: &str, format: Format) -> Self {
        Export { url: url.into(), format, camera: Camera::default(), findings: Default::default() }
    }

    /// The file's text, or why there is none.
    pub fn file(&self) -> Result<String, String> {
        let link = Link::parse(&self.url).map_err(|error| error.to_string())?;
        let (at, mut data) = (link.scenario.at(), Vec::new());
        let scenes = || Scenes::new(&link, self.findings.clone());
        let written = match self.format {
            Format::Svg(view) => {
                let scene = scenes().at(at)?;
                return Ok(svg::document(&self.draw(&*scene, view), &title(&*scene, view), &self.url, &fonts()));
            }
            Format::Tikz(view) => return self.tikz(&*scenes().at(at)?, view),
            Format::Beamer(view) => return beamer::frame(self, &link, scenes(), view),
            Format::Csv => report::csv(&link.scenario, Options::for_file(&link.scenario)?, &self.url, &mut data),
            Format::JsonLines => report::json_lines(&link.scenario, Options::for_file(&link.scenario)?, &mut data),
        };
        written.map_err(|error| error.to_string())?;
        String::from_utf8(data).map_err(|error| error.to_string())
    }

    /// At a fixed size that suits a slide, whatever the window's.
    fn draw(&self, scene: &dyn Scene, view: View) -> Figure {
        let size = match scene.views(Panel::Main).contains(&view) {
            true => Size { width: 760.0, height: 440.0 },
            false => Size { width: 480.0, height: 280.0 },
        };
        scene.draw(view, size, &Focus { camera: self.camera, ..Focus::default() })
    }

    fn tikz(&self, scene: &dyn Scene, view: View) -> Result<String, String> {
        let mut tikz = Tikz::default();
        let picture = within_tex_limit(tikz.picture(&self.draw(scene, view)))?;
        let head = [&title(scene, view), "Needs \\usepackage{tikz}. From:", &self.url].map(tex::comment).concat();
        Ok(format!("{head}\\noindent\\resizebox{{\\linewidth}}{{!}}{{%\n{}{picture}}}\n", tikz.styles()))
    }
}

fn within_tex_limit(picture: String) -> Result<String, String> {
    let refusal =
        "The figure is past the limit of 900 kB of TikZ, more than pdflatex holds. Zoom in, or take PNG or SVG.";
    if picture.len() > MAX_TIKZ_BYTES { Err(refusal.into()) } else { Ok(picture) }
}

fn title(scene: &dyn Scene, view: View) -> String {
    format!("{}: {}", view.title(), scene.note(view, 200)).trim_end_matches([':', ' ']).into()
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
