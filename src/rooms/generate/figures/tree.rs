//! A decision tree, each 0-leaf tied to its candidate maxterm.

use crate::{
    engine::{
        cube::Word,
        language::{Language, Tree},
    },
    figure::{Anchor, Figure, Mark, Path, Point, Rect, Role, Shape, Size, Thing, mono_width},
    scenario::short_word,
    text::{counted, variable_name},
};

/// Narrower than this, a leaf cannot be told from its neighbour.
const LEAST_PITCH: f32 = 13.0;

struct Drawing<'a> {
    language: &'a Language,
    pointed: Option<Word>,
    pitch: Point,
    radius: f32,
    /// Where the candidates start.
    floor: f32,
    rows: usize,
    leaves: usize,
    zeros: usize,
    lines: Mark,
    nodes: Mark,
    candidates: Vec<Mark>,
}

pub fn draw(language: &Language, tree: &Tree, size: Size, pointed: Option<Word>) -> Figure {
    let leaves = tree.leaves();
    let zeros = leaves.iter().filter(|leaf| matches!(leaf, Tree::Zero(_))).count();
    let leaf_count = format!("{zeros} {}", if zeros == 1 { "0-leaf" } else { "0-leaves" });
    let caption = match language.classes().maxterms {
        Ok(maxterms) => format!("{} ≤ {leaf_count}", counted(maxterms, "maxterm")),
        Err(_) => format!("{leaf_count}; L is not monotone"),
    };
    let across = size.width / leaves.len() as f32;
    if across < LEAST_PITCH {
        return Figure::notice(
            size,
            &format!("The tree has {} leaves, too many to draw here: {caption}.", leaves.len()),
        );
    }
    let rows = (((mono_width(language.cube().n().min(24) as usize, 12.0) + 14.0) / across).ceil() as usize)
        .clamp(1, zeros.clamp(1, 3));
    let floor = size.height - Figure::CAPTION - 23.0 * rows as f32;
    let down = (floor - 40.0) / tree.depth() as f32;
    let pitch = Point { x: across, y: down };
    let radius = (0.42 * across).min(0.42 * down).min(14.0);
    let lines = Mark::new("lines");
    let nodes = Mark::new("nodes");
    let mut drawing = Drawing {
        language,
        pointed,
        pitch,
        radius,
        floor,
        rows,
        leaves: 0,
        zeros: 0,
        lines,
        nodes,
        candidates: Vec::new(),
    };
    drawing.subtree(tree, 0, size.width);
    let mut figure = Figure::new(size, format!("A decision tree with {caption}. A dashed branch is the answer 0."));
    figure.marks = [vec![drawing.lines, drawing.nodes], drawing.candidates].concat();
    figure.caption(&caption);
    figure
}

impl Drawing<'_> {
    /// Returns where its root is.
    fn subtree(&mut self, tree: &Tree, depth: u32, width: f32) -> Point {
        let y = 16.0 + self.pitch.y * depth as f32;
        let Tree::Ask(index, halves) = tree else {
            let at = Point { x: self.pitch.x * (self.leaves as f32 + 0.5), y };
            self.leaves += 1;
            let frame = Rect::around(at, 1.6 * self.radius, 1.6 * self.radius);
            let one = *tree == Tree::One;
            self.nodes.add(
                frame.rounded(if one { self.radius } else { 2.0 }),
                if one { Role::Unmarked } else { Role::Outside },
            );
            self.nodes.text((at.x, y), self.radius, Anchor::Middle, if one { "1" } else { "0" }, Role::Strong);
            if let Tree::Zero(Some(word)) = tree {
                self.candidate(*word, at, width);
            }
            return at;
        };
        let below = [0, 1].map(|answer| self.subtree(&halves[answer], depth + 1, width));
        let at = Point { x: (below[0].x + below[1].x) / 2.0, y };
        self.lines.add(Path::through([at, below[0]]), Role::Bound);
        self.lines.add(Path::through([at, below[1]]), Role::TextLine);
        self.nodes.add(Shape::circle(at, self.radius), Role::Unknown);
        self.nodes.text((at.x, y), self.radius, Anchor::Middle, variable_name(*index), Role::Label);
        at
    }

    fn candidate(&mut self, word: Word, leaf: Point, width: f32) {
        let language = self.language;
        let text = short_word(language.cube(), word);
        let body = Rect::around((0.0, 0.0), mono_width(text.chars().count(), 12.0) + 10.0, 19.0);
        let x = leaf.x.min(width - body.width / 2.0 - 2.0).max(body.width / 2.0 + 2.0);
        let at = Point { x, y: self.floor + 23.0 * ((self.zeros % self.rows) as f32 + 0.5) };
        self.zeros += 1;
        self.lines.add(Path::through([leaf, at]), Role::Edge);
        let mut mark = Mark { at, thing: Some(Thing::Word(word)), ..Mark::new(format!("candidate {}", self.zeros)) };
        mark.add(body.rounded(2.5), if language.is_maxterm(word) { Role::Maxterm } else { Role::Outside });
        mark.text(
            (0.0, 0.0),
            12.0,
            Anchor::Middle,
            text,
            if language.is_maxterm(word) { Role::Code } else { Role::CodeMuted },
        );
        if self.pointed == Some(word) {
            mark.add(body.grown(3.0).rounded(5.0), Role::Pointed);
        }
        self.candidates.push(mark);
    }
}
