//! Shapes as SVG elements, for the page and for a file that stands alone.

use std::fmt::Write;

use html_escape::encode_double_quoted_attribute as escape;

use super::{number, push_number};
use crate::figure::{Anchor, Figure, Motion, Path, Point, Role, Segment, Shape, style::SANS};

pub struct Element<'a> {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub text: Option<&'a str>,
}

impl<'a> From<&'a Shape> for Element<'a> {
    fn from(shape: &'a Shape) -> Self {
        let lengths =
            |pairs: &[(&'static str, f32)]| pairs.iter().map(|&(name, value)| (name, number(value))).collect();
        match shape {
            Shape::Rect(rect, radius) => {
                let pairs = [
                    ("x", rect.x),
                    ("y", rect.y),
                    ("width", rect.width.max(0.0)),
                    ("height", rect.height.max(0.0)),
                    ("rx", radius.max(0.0)),
                ];
                Element { tag: "rect", attributes: lengths(&pairs), text: None }
            }
            Shape::Ellipse(rect) => {
                let Point { x, y } = rect.centre();
                let pairs =
                    [("cx", x), ("cy", y), ("rx", rect.width.max(0.0) / 2.0), ("ry", rect.height.max(0.0) / 2.0)];
                Element { tag: "ellipse", attributes: lengths(&pairs), text: None }
            }
            Shape::Path(path) => Element { tag: "path", attributes: vec![("d", path_data(path))], text: None },
            Shape::Text { at, size, anchor, text } => {
                let mut attributes: Vec<_> = lengths(&[("x", at.x), ("y", at.y), ("font-size", size.max(0.0))]);
                attributes.extend(match anchor {
                    Anchor::Start => None,
                    Anchor::Middle => Some(("text-anchor", "middle".into())),
                    Anchor::End => Some(("text-anchor", "end".into())),
                });
                Element { tag: "text", attributes, text: Some(text) }
            }
        }
    }
}

pub fn path_data(path: &Path) -> String {
    let mut data = String::new();
    for segment in &path.0 {
        let (command, points) = match segment {
            Segment::Move(point) => ('M', std::slice::from_ref(point)),
            Segment::Line(point) => ('L', std::slice::from_ref(point)),
            Segment::Curve(points) => ('C', &points[..]),
            Segment::Close => ('Z', &[][..]),
        };
        data.push(command);
        for (index, value) in points.iter().flat_map(|point| [point.x, point.y]).enumerate() {
            data += if index > 0 { " " } else { "" };
            push_number(&mut data, value);
        }
    }
    data
}

/// XML has no way to write most control characters.
fn xml_text(text: &str) -> String {
    escape(&text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")).into()
}

fn write_shape(svg: &mut String, shape: &Shape, role: Role) {
    let Element { tag, attributes, text } = shape.into();
    let style = role.style().properties(|ink| format!("#{:06x}", ink.rgb(false)));
    let _ = write!(svg, "<{tag}");
    attributes.iter().chain(&style).for_each(|(name, value)| _ = write!(svg, " {name}=\"{value}\""));
    let _ = match text {
        Some(text) => writeln!(svg, ">{}</{tag}>", xml_text(text)),
        None => writeln!(svg, "/>"),
    };
}

/// In the light theme, on white, with `link` to the scenario. `css` is put inside it, to embed fonts.
pub fn document(figure: &Figure, title: &str, link: &str, css: &str) -> String {
    let (width, height) = (number(figure.size.width), number(figure.size.height));
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"{SANS}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>{}</title>\n<desc>{}</desc>\n\
         <style>{}</style>\n<a href=\"{}\">\n<rect width=\"{width}\" height=\"{height}\" fill=\"#ffffff\"/>\n",
        xml_text(title),
        xml_text(&figure.description),
        xml_text(css),
        xml_text(link),
    );
    svg += "<g shape-rendering=\"crispEdges\">\n";
    figure.cell_paths().into_iter().for_each(|(path, role)| write_shape(&mut svg, &path.into(), role));
    svg += "</g>\n";
    for mark in figure.marks.iter().filter(|mark| mark.motion != Motion::Leave) {
        let _ = writeln!(svg, "<g transform=\"translate({} {})\">", number(mark.at.x), number(mark.at.y));
        mark.visible_parts().for_each(|part| write_shape(&mut svg, &part.shape, part.role));
        svg += "</g>\n";
    }
    svg + "</a>\n</svg>\n"
}
