//! A figure as TikZ that needs no package but `tikz`.

use std::{collections::BTreeSet, fmt::Write};

use super::{number, tex};
use crate::figure::{Anchor, Figure, Motion, Path, Point, Role, Segment, Shape};

/// TeX keeps a whole path in memory, and a long one slows it down quadratically.
const SUBPATHS_A_COMMAND: usize = 40;

/// Collects pictures, and the styles that they use.
#[derive(Default)]
pub struct Tikz {
    roles: Vec<Role>,
}

/// TeX's lengths end at 16,383 pt.
fn point(Point { x, y }: Point) -> String {
    let [x, y] = [x, y].map(|value| number(value.clamp(-7000.0, 7000.0)));
    format!("({x},{y})")
}

impl Tikz {
    /// One unit of the figure is one point; the caller scales the whole.
    pub fn picture(&mut self, figure: &Figure) -> String {
        let corner = point(Point { x: figure.size.width, y: figure.size.height });
        let mut tikz = String::from("\\begin{tikzpicture}[x=1pt,y=-1pt,line cap=round,line join=round]\n");
        let _ = writeln!(tikz, "\\clip (0,0) rectangle {corner};");
        for (path, role) in figure.cell_paths() {
            self.shape(&mut tikz, &path.into(), role, Point::default());
        }
        for mark in figure.marks.iter().filter(|mark| mark.motion != Motion::Leave) {
            mark.visible_parts().for_each(|part| self.shape(&mut tikz, &part.shape, part.role, mark.at));
        }
        tikz + "\\end{tikzpicture}"
    }

    fn shape(&mut self, tikz: &mut String, shape: &Shape, role: Role, origin: Point) {
        if !self.roles.contains(&role) {
            self.roles.push(role);
        }
        let name = role.name();
        let at = |x: f32, y: f32| point(Point { x: origin.x + x, y: origin.y + y });
        let _ = match shape {
            Shape::Rect(rect, radius) => {
                let corners =
                    if *radius > 0.0 { format!(",rounded corners={}pt", number(radius - 0.1)) } else { String::new() };
                writeln!(
                    tikz,
                    "\\path[{name}{corners}] {} rectangle {};",
                    at(rect.x, rect.y),
                    at(rect.right(), rect.bottom())
                )
            }
            Shape::Ellipse(rect) => {
                let centre = rect.centre();
                let [across, down] = [rect.width, rect.height].map(|side| number(side / 2.0));
                writeln!(tikz, "\\path[{name}] {} ellipse ({across}pt and {down}pt);", at(centre.x, centre.y))
            }
            Shape::Path(path) => commands(path, at).iter().try_for_each(|path| writeln!(tikz, "\\path[{name}]{path};")),
            Shape::Text { at: base, size, anchor, text } => {
                let anchor = match anchor {
                    Anchor::Start => "base west",
                    Anchor::Middle => "base",
                    Anchor::End => "base east",
                };
                // Scaled from one size, because Computer Modern has only a few. Its letters are the narrower ones.
                let scale = 0.11 * size;
                let place = at(base.x, base.y);
                let text = tex::escape(text);
                writeln!(
                    tikz,
                    "\\node[{name},fill=none,inner sep=0,anchor={anchor},scale={scale:.2}] at {place} {{{text}}};"
                )
            }
        };
    }

    /// The colours and styles of the pictures so far. They belong inside a group.
    pub fn styles(&self) -> String {
        let mut tikz = String::new();
        let inks = self.roles.iter().flat_map(|role| [role.style().fill, role.style().stroke.map(|stroke| stroke.0)]);
        for ink in inks.flatten().collect::<BTreeSet<_>>() {
            let _ = writeln!(tikz, "\\definecolor{{unseen{}}}{{HTML}}{{{:06X}}}%", ink.name(), ink.rgb(false));
        }
        for role in &self.roles {
            let style = role.style();
            let mut keys = Vec::new();
            keys.extend(style.fill.map(|ink| format!("fill=unseen{0},text=unseen{0}", ink.name())));
            keys.extend(
                style.stroke.map(|(ink, width)| format!("draw=unseen{},line width={}pt", ink.name(), number(width))),
            );
            keys.extend(style.dash.map(|(on, off)| format!("dash pattern=on {}pt off {}pt", number(on), number(off))));
            let family = if style.mono { "tt" } else { "sf" };
            let weight = if style.bold { "\\bfseries" } else { "" };
            keys.push(format!("font=\\fontsize{{10}}{{12}}\\{family}family{weight}"));
            let _ = writeln!(tikz, "\\tikzset{{{}/.style={{{}}}}}%", role.name(), keys.join(","));
        }
        tikz
    }
}

fn commands(path: &Path, at: impl Fn(f32, f32) -> String) -> Vec<String> {
    let subpaths: Vec<&[Segment]> = path.0.chunk_by(|_, next| !matches!(next, Segment::Move(_))).collect();
    let segment = |segment: &Segment| match *segment {
        Segment::Move(to) => format!(" {}", at(to.x, to.y)),
        Segment::Line(to) => format!("--{}", at(to.x, to.y)),
        Segment::Curve([a, b, to]) => format!("..controls {} and {}..{}", at(a.x, a.y), at(b.x, b.y), at(to.x, to.y)),
        Segment::Close => "--cycle".into(),
    };
    subpaths.chunks(SUBPATHS_A_COMMAND).map(|chunk| chunk.iter().copied().flatten().map(segment).collect()).collect()
}
