//! The figures that its panels can show.

use crate::link::View;

pub const LATTICE: View = View::new("lattice", "Boolean lattice");
pub const HASSE: View = View::new("hasse", "Hasse diagram");
pub const MAP: View = View::new("map", "Map");
pub const LAYERS: View = View::new("layers", "Layers");
pub const BOARD: View = View::new("board", "Board");
pub const PATTERN: View = View::new("pattern", "Pattern");
pub const BASIS: View = View::new("basis", "Basis");
pub const WEIGHTS: View = View::new("weights", "Weights");
pub const FAMILY: View = View::new("family", "Family");
pub const RIVALS: View = View::new("rivals", "Rivals");
pub const PICKS: View = View::new("picks", "Picks");
pub const MEMORY: View = View::new("memory", "Memory");
pub const TREE: View = View::new("tree", "Tree");
pub const PSEUDOCODE: View = View::new("pseudocode", "Pseudocode");
pub const MISTAKES: View = View::new("mistakes", "Mistakes");
pub const STACKS: View = View::new("stacks", "Board size");
pub const TIGHTNESS: View = View::new("tightness", "Tightness");
pub const COST: View = View::new("cost", "Cost");

pub const ALL: &[View] = &[
    LATTICE, HASSE, MAP, LAYERS, BOARD, PATTERN, BASIS, WEIGHTS, FAMILY, RIVALS, PICKS, MEMORY, TREE, PSEUDOCODE,
    MISTAKES, STACKS, TIGHTNESS, COST,
];
