//! A decision tree, each 0-leaf tied to its candidate maxterm.

use super::Seen;
use crate::{
    engine::{
        cube::Word,
        language::{Language, Tree},
    },
    figure::{Anchor, Figure, Mark, Path, Point, Rect, Role, Shape, Size, Thing, mono_width},
    link::Detail,
    scenario::short_word,
    text::{counted, variable_name},
};

/// Narrower than this, a leaf cannot be told from its neighbour.
const LEAST_PITCH: f32 = 13.0;

/// The height of a row of candidates, in type sizes.
const ROW: f32 = 1.9;

struct Drawing<'a> {
    seen: &'a Seen,
    language: &'a Language,
    pointed: Option<Word>,
    pitch: Point,
    radius: f32,
    /// Of the candidates.
    type_size: f32,
    /// Where the candidates start.
    floor: f32,
    rows: usize,
    leaves: usize,
    /// The candidates so far.
    words: Vec<Word>,
    lines: Mark,
    nodes: Mark,
    candidates: Vec<Mark>,
}

pub fn draw(seen: &Seen, language: &Language, tree: &Tree, size: Size, pointed: Option<Word>) -> Figure {
    let leaves = tree.leaves();
    let zeros = leaves.iter().filter(|leaf| matches!(leaf, Tree::Zero(_))).count();
    let leaf_count = format!("{zeros} {}", if zeros == 1 { "0-leaf" } else { "0-leaves" });
    let caption = match language.classes().maxterms {
        _ if !seen.shows(Detail::Bound) => leaf_count,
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
    let type_size =
        (0.7 * across / mono_width(language.cube().n() as usize, 1.0)).min(size.height / 20.0).clamp(12.0, 20.0);
    let floor = size.height - Figure::CAPTION - 6.0 - ROW * type_size * rows as f32;
    let down = (floor - 3.4 * type_size) / tree.depth() as f32;
    let pitch = Point { x: across, y: down };
    let radius = (0.42 * across).min(0.42 * down).min(1.1 * type_size);
    let lines = Mark::new("lines");
    let nodes = Mark::new("nodes");
    let mut drawing = Drawing {
        seen,
        language,
        pointed,
        pitch,
        radius,
        type_size,
        floor,
        rows,
        leaves: 0,
        words: Vec::new(),
        lines,
        nodes,
        candidates: Vec::new(),
    };
    drawing.subtree(tree, 0, size.width);
    let mut figure = Figure::new(size, format!("A decision tree with {caption}. A dashed branch is the answer 0."));
    figure.marks = [vec![drawing.lines, drawing.nodes], drawing.candidates].concat();
    if seen.shows(Detail::Candidates) {
        figure.caption(&caption);
    }
    figure
}

impl Drawing<'_> {
    /// Returns where its root is.
    fn subtree(&mut self, tree: &Tree, depth: u32, width: f32) -> Point {
        let y = 1.4 * self.type_size + self.pitch.y * depth as f32;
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
                self.nodes.spot(frame, ["zeros".into(), self.path_name(*word)]);
                self.candidate(*word, at, width);
            }
            return at;
        };
        let first = self.words.len();
        let below = [0, 1].map(|answer| self.subtree(&halves[answer], depth + 1, width));
        let at = Point { x: (below[0].x + below[1].x) / 2.0, y };
        self.lines.add(Path::through([at, below[0]]), Role::Bound);
        self.lines.add(Path::through([at, below[1]]), Role::TextLine);
        self.nodes.add(Shape::circle(at, self.radius), Role::Unknown);
        let paths: Vec<String> = self.words[first..].iter().map(|&word| self.path_name(word)).collect();
        self.nodes.spot(Rect::around(at, 1.8 * self.radius, 1.8 * self.radius), paths);
        self.nodes.text((at.x, y), self.radius, Anchor::Middle, variable_name(*index), Role::Label);
        at
    }

    /// Lights the way from the root to the leaf of a candidate.
    fn path_name(&self, candidate: Word) -> String {
        format!("path-{}", self.language.cube().show(candidate))
    }

    fn candidate(&mut self, word: Word, leaf: Point, width: f32) {
        let language = self.language;
        let text = short_word(language.cube(), word);
        let size = self.type_size;
        let body = Rect::around((0.0, 0.0), mono_width(text.chars().count(), size) + 10.0, 1.6 * size);
        let x = leaf.x.min(width - body.width / 2.0 - 2.0).max(body.width / 2.0 + 2.0);
        let at = Point { x, y: self.floor + ROW * size * ((self.words.len() % self.rows) as f32 + 0.5) };
        self.words.push(word);
        if !self.seen.shows(Detail::Candidates) {
            return;
        }
        self.lines.add(Path::through([leaf, at]), Role::Edge);
        let key = format!("candidate {}", self.words.len());
        let mut mark = Mark { at, thing: Some(Thing::Word(word)), ..Mark::new(key) };
        let is_maxterm = self.seen.shows(Detail::Maxterms) && language.is_maxterm(word);
        mark.add(body.rounded(2.5), if is_maxterm { Role::Maxterm } else { Role::Outside });
        mark.spot(body, [&text, "candidates"].into_iter().chain(is_maxterm.then_some("maxterms")));
        mark.text((0.0, 0.0), size, Anchor::Middle, text, if is_maxterm { Role::Code } else { Role::CodeMuted });
        if self.pointed == Some(word) {
            mark.add(body.grown(3.0).rounded(5.0), Role::Pointed);
        }
        self.candidates.push(mark);
    }
}
