use std::collections::BTreeMap;

use super::languages::*;

pub const NAMES: [&str; 5] = ["monotone", "conjunction", "parity", "affine", "stubborn"];

/// The least language of the generator's class around `marked`: its unmarked words are the safe ones.
pub fn closure(generator: &str, n: u32, marked: &Words) -> Words {
    match generator {
        "conjunction" => subcube(n, marked),
        "parity" => span(marked.iter().copied()),
        "affine" => affine_span(marked),
        _ => up_closure(n, marked),
    }
}

pub struct Moment {
    pub output: u64,
    pub crucial: bool,
    /// For `monotone` and `stubborn`: the words maximal at the last crucial moment, with their counts.
    pub board: BTreeMap<u64, u32>,
}

/// Moments 0 to `order.len()` − 1, each worked out afresh from the marked words.
pub fn play(generator: &str, n: u32, order: &[u64]) -> Vec<Moment> {
    let mut board = BTreeMap::new();
    let moment = |i| {
        let marked: Words = order[..i].iter().copied().collect();
        let safe = closure(generator, n, &marked).difference(&marked).next().copied();
        let output = safe.unwrap_or_else(|| match generator {
            "monotone" | "stubborn" => {
                let maximal = maximal_outside(n, &marked);
                board = maximal.iter().map(|word| (*word, board.get(word).copied().unwrap_or(0))).collect();
                let count = |word: &u64| if generator == "monotone" { board[word] } else { 0 };
                let word = maximal.into_iter().min_by_key(count).unwrap();
                *board.get_mut(&word).unwrap() += 1;
                word
            }
            _ => cube(n).find(|word| !marked.contains(word)).unwrap(),
        });
        Moment { output, crucial: safe.is_none(), board: board.clone() }
    };
    (0..order.len()).map(moment).collect()
}

/// The table of bounds, for a language in the generator's class.
pub fn bound(generator: &str, n: u32, language: &Words) -> Option<u128> {
    let log = language.len().ilog2();
    let bound = match generator {
        _ if closure(generator, n, language) != *language => return None,
        "conjunction" if log == n => 0,
        "conjunction" | "affine" => log + 1,
        "parity" => log,
        "monotone" => maximal_outside(n, language).len() as u32 * (log + 1),
        _ => return None,
    };
    Some(bound.into())
}
