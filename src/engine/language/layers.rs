use std::rc::Rc;

use super::{
    Walk,
    diagram::{Diagram, ROOT},
};
use crate::engine::cube::{Word, low_bits};

/// A prefix that can be completed to a word of the current layer.
#[derive(Clone, Copy)]
struct Branch {
    node: u32,
    /// The positions not yet read.
    left: u32,
    /// The ones still to place.
    ones: u32,
    prefix: u64,
}

/// A cursor over a diagram, layer by layer and in dictionary order within a layer. It never enters a branch
/// without a word, so it takes O(n) a word and O(n) memory however large the language is.
pub struct Layers {
    diagram: Rc<Diagram>,
    pending: Vec<Branch>,
    backwards: bool,
    /// The latest word, and the last of the stretch that it is in: up to there, L has every word of the layer.
    stretch: (Word, Word),
}

impl Layers {
    pub(super) fn new(diagram: Rc<Diagram>, walk: Walk) -> Self {
        let left = diagram.cube.n();
        let mut pending: Vec<Branch> = (0..=left).map(|ones| Branch { node: ROOT, left, ones, prefix: 0 }).collect();
        if walk == Walk::BottomUp {
            pending.reverse();
        }
        Layers { diagram, pending, backwards: walk == Walk::TopDownBackwards, stretch: Default::default() }
    }

    #[inline(always)]
    pub(super) fn next(&mut self) -> Option<Word> {
        if self.stretch.0 == self.stretch.1 {
            self.stretch = self.next_stretch()?;
        } else {
            // Complementing reverses the order.
            let flip = u64::from(self.backwards).wrapping_neg();
            self.stretch.0.0 = Word(self.stretch.0.0 ^ flip).next_in_layer().0 ^ flip;
        }
        Some(self.stretch.0)
    }

    fn next_stretch(&mut self) -> Option<(Word, Word)> {
        let diagram = &*self.diagram;
        let has = |node: u32, ones: u32| diagram.node(node).weights.checked_shr(ones).is_some_and(|bits| bits & 1 == 1);
        let mut branch = self.pending.pop()?;
        loop {
            let Branch { node, left, ones, prefix } = branch;
            if node != ROOT && diagram.node(node).whole >> ones & 1 == 1 {
                let least = Word(prefix | low_bits(ones));
                let most = Word(prefix | low_bits(ones) << (left - ones));
                return Some(if self.backwards { (most, least) } else { (least, most) });
            }
            let [zero, one] = diagram.node(node).next;
            let with_one =
                Branch { node: one, left: left - 1, ones: ones.wrapping_sub(1), prefix: prefix | 1 << (left - 1) };
            let with_zero = Branch { node: zero, left: left - 1, ones, prefix };
            branch = match (has(zero, ones), has(one, with_one.ones)) {
                (true, true) => {
                    let (first, second) = if self.backwards { (with_one, with_zero) } else { (with_zero, with_one) };
                    self.pending.push(second);
                    first
                }
                (true, false) => with_zero,
                (false, true) => with_one,
                // Only the root of an empty layer.
                (false, false) => self.pending.pop()?,
            };
        }
    }
}
