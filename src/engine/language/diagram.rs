//! The compiled form of a language.

use biodivine_lib_bdd::{Bdd, BddPointer};
use serde::{Deserialize, Serialize, Serializer};

use super::{FormulaError, classes::Ranked, compile::Budget};
use crate::engine::cube::{BitSet, Cube, Word};

/// The node that accepts nothing, at any level. Both of its edges lead back to it.
pub const DEAD: u32 = 0;
pub const ROOT: u32 = 1;

#[derive(Clone, Copy, Default)]
pub struct Node {
    /// Where reading a 0 and a 1 lead.
    pub next: [u32; 2],
    /// How many suffixes it accepts. The root's is not kept: it can be 2⁶⁴.
    pub count: u64,
    /// Bit k is set if it accepts a suffix with k ones. The root's is not kept either.
    pub weights: u64,
    /// Bit k is set if it accepts every suffix with k ones. Nor is the root's.
    pub whole: u64,
}

/// A decision diagram in which every path reads all n variables, so that walking it needs no case for a skipped one.
/// Nodes are stored level by level; the last accepts.
#[derive(Deserialize)]
#[serde(from = "Edges")]
pub struct Diagram {
    pub cube: Cube,
    pub nodes: Vec<Node>,
    /// Level d, which reads x(d+1), is `starts[d]..starts[d + 1]`.
    pub starts: Vec<u32>,
}

/// All that a worker needs to send of a diagram.
#[derive(Serialize, Deserialize)]
struct Edges {
    cube: Cube,
    next: Vec<[u32; 2]>,
    starts: Vec<u32>,
}

impl Serialize for Diagram {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let next = self.nodes.iter().map(|node| node.next).collect();
        Edges { cube: self.cube, next, starts: self.starts.clone() }.serialize(serializer)
    }
}

impl From<Edges> for Diagram {
    fn from(Edges { cube, next, starts }: Edges) -> Self {
        Diagram::counted(cube, next.into_iter().map(|next| Node { next, ..Node::default() }).collect(), starts)
    }
}

impl Diagram {
    pub fn new(cube: Cube, bdd: &Bdd, budget: &mut Budget) -> Result<Self, FormulaError> {
        let mut pointers = vec![BddPointer::zero(), bdd.root_pointer()];
        let mut nodes = vec![Node::default(); 2];
        let mut starts = vec![ROOT, ROOT + 1];
        // The latest node made for each BDD node.
        let mut latest = vec![DEAD; bdd.size()];
        for depth in 0..cube.n() as usize {
            let level = starts[depth]..starts[depth + 1];
            budget.charge(level.len())?;
            for index in level.clone().map(|index| index as usize) {
                let pointer = pointers[index];
                let reads = bdd.var_of(pointer).to_index() == depth;
                let children = if reads { [bdd.low_link_of(pointer), bdd.high_link_of(pointer)] } else { [pointer; 2] };
                nodes[index].next = children.map(|child| {
                    if !child.is_zero() && latest[child.to_index()] < level.end {
                        latest[child.to_index()] = nodes.len() as u32;
                        nodes.push(Node::default());
                        pointers.push(child);
                    }
                    latest[child.to_index()]
                });
            }
            starts.push(nodes.len() as u32);
        }
        Ok(Self::counted(cube, nodes, starts))
    }

    /// From nodes that have their edges and nothing else.
    fn counted(cube: Cube, mut nodes: Vec<Node>, starts: Vec<u32>) -> Self {
        let n = cube.n() as usize;
        nodes[starts[n] as usize..].fill(Node { next: [DEAD; 2], count: 1, weights: 1, whole: 1 });
        for (depth, left) in (1..n).rev().zip(1..) {
            for index in starts[depth] as usize..starts[depth + 1] as usize {
                let next = nodes[index].next;
                let [zero, one] = next.map(|child| nodes[child as usize]);
                let count = zero.count + one.count;
                let weights = zero.weights | one.weights << 1;
                // No suffix of all ones starts with 0, and none of all zeros with 1.
                nodes[index] = Node { next, count, weights, whole: (zero.whole | 1 << left) & (one.whole << 1 | 1) };
            }
        }
        Diagram { cube, nodes, starts }
    }

    pub fn node(&self, index: u32) -> &Node {
        &self.nodes[index as usize]
    }

    /// The nodes that have read `depth` variables.
    pub fn level(&self, depth: u32) -> std::ops::Range<u32> {
        self.starts[depth as usize]..self.starts[depth as usize + 1]
    }

    /// Every node that reads a variable, with that variable's bit, parents first.
    pub fn inner_nodes(&self) -> impl DoubleEndedIterator<Item = (u32, u64)> + '_ {
        (0..self.cube.n()).flat_map(move |depth| self.level(depth).map(move |node| (node, self.cube.bit(depth + 1))))
    }

    /// The language at one bit a word, 64 words at a time.
    pub fn members(&self) -> BitSet {
        let n = self.cube.n();
        let split = n.saturating_sub(6);
        let mut tables = vec![0u64; self.nodes.len()];
        self.level(n).for_each(|node| tables[node as usize] = 1);
        for (node, bit) in self.inner_nodes().rev().take_while(|&(_, bit)| bit < 64) {
            let [zero, one] = self.node(node).next.map(|child| tables[child as usize]);
            tables[node as usize] = zero | one << bit;
        }
        let blocks = (0..split).fold(vec![ROOT], |row, _| row.iter().flat_map(|&node| self.node(node).next).collect());
        BitSet(blocks.into_iter().map(|node| tables[node as usize]).collect())
    }

    /// Counts the paths from the root by their ones, one level at a time.
    pub fn layer_sizes(&self) -> Vec<u64> {
        let mut paths = vec![1u64];
        for depth in 0..self.cube.n() {
            let width = depth as usize + 1;
            let below = self.level(depth + 1);
            let mut next = vec![0; below.len() * (width + 1)];
            for (node, counts) in self.level(depth).zip(paths.chunks(width)) {
                for (bit, child) in self.node(node).next.into_iter().enumerate().filter(|edge| edge.1 != DEAD) {
                    let start = (child - below.start) as usize * (width + 1) + bit;
                    next[start..start + width].iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
                }
            }
            paths = next;
        }
        paths
    }
}

impl Ranked for Diagram {
    fn cube(&self) -> Cube {
        self.cube
    }

    fn size(&self) -> u128 {
        self.node(ROOT).next.iter().map(|&child| u128::from(self.node(child).count)).sum()
    }

    fn contains(&self, word: Word) -> bool {
        let mut node = ROOT;
        for shift in (0..self.cube.n()).rev() {
            node = self.node(node).next[(word.0 >> shift & 1) as usize];
        }
        node != DEAD
    }

    fn nth(&self, mut rank: u64) -> Word {
        let mut node = ROOT;
        let mut word = 0u64;
        for left in (1..=self.cube.n()).rev() {
            if self.node(node).count.checked_shr(left) == Some(1) {
                // Every suffix is accepted from here, so the rank is the suffix.
                return Word(word << left | rank);
            }
            let next = self.node(node).next;
            let before = self.node(next[0]).count;
            let bit = u64::from(rank >= before);
            rank -= before * bit;
            (node, word) = (next[bit as usize], word << 1 | bit);
        }
        Word(word)
    }
}
