//! The dict that is kept between calls: checked, packed and shown.

use monty_types::{
    MontyObject, ObjectRef,
    unstable::{MontyNode, graph_parts},
};

use crate::{Failure, Memory};

/// It is copied in and out at every call.
const MAX_PACKED_BYTES: usize = 1_000_000;

/// A panel has room for no more.
const MOST_ENTRIES: usize = 24;
const MOST_ENTRY_BYTES: usize = 300;

pub fn unpack(memory: &Memory) -> MontyObject {
    if memory.0.is_empty() {
        return MontyObject::dict([]);
    }
    postcard::from_bytes(&memory.0).expect("it was packed here")
}

pub fn pack(dict: &MontyObject) -> Result<Memory, Failure> {
    let (graph, _) = graph_parts(dict);
    if !graph.nodes().iter().all(is_plain) {
        return Err(Failure::new(
            "memory may hold only plain data: None, numbers, strings, and lists, tuples, sets and dicts of them.",
        ));
    }
    let bytes = postcard::to_vec(dict).expect("plain data can be packed");
    if bytes.len() > MAX_PACKED_BYTES {
        return Err(Failure::new("memory has grown past the limit of 1 MB."));
    }
    Ok(Memory(bytes.into()))
}

fn is_plain(node: &MontyNode) -> bool {
    use MontyNode::*;
    matches!(node, None | Bool(_) | Int(_) | BigInt(_) | Float(_) | String(_) | Bytes(_))
        || matches!(node, List(_) | Tuple(_) | Set(_) | FrozenSet(_) | Dict(_))
}

pub fn entries(dict: ObjectRef) -> Vec<(String, String)> {
    let show = |value: ObjectRef| cut(value.py_repr(), MOST_ENTRY_BYTES);
    let pairs = dict.pairs().unwrap_or_default().into_iter().take(MOST_ENTRIES);
    pairs.map(|(key, value)| (show(key), show(value))).collect()
}

/// With an ellipsis in place of all past `bytes`.
pub fn cut(text: String, bytes: usize) -> String {
    if text.len() <= bytes { text } else { format!("{}…", &text[..text.floor_char_boundary(bytes)]) }
}
