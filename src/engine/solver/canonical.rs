//! One name for positions that differ only in what their words are called. That covers every symmetry of the cube
//! that the family has, and those that appear as languages drop out.

use super::optimum::Row;
use crate::engine::cube::bits;

fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    value ^ value >> 29
}

/// Colours each word by the colours of the languages that have it, and those by their words.
fn refine(rows: &[Row], words: u64, places: &[usize], colours: &mut [u64; 64]) {
    let mut sums = [0u64; 64];
    for row in rows {
        // A language of most words is quicker to describe by those that it lacks, and that says as much.
        let all: u64 = if 2 * row.words.count_ones() as usize > places.len() { words } else { 0 };
        let listed = || bits(row.words ^ all).map(|bit| bit.trailing_zeros() as usize);
        let colour = mix(listed()
            .fold(2 * u64::from(row.spare) + 1 + u64::from(all != 0), |sum, place| sum.wrapping_add(colours[place])));
        listed().for_each(|place| sums[place] = sums[place].wrapping_add(colour));
    }
    places.iter().for_each(|&place| colours[place] = mix(colours[place].wrapping_mul(3).wrapping_add(sums[place])));
}

/// The position itself with its words renamed and its rows sorted. So equal keys always mean equivalent positions;
/// the colours only make it likely that equivalent positions get equal keys.
pub fn key(rows: &[Row], words: u64) -> Box<[u8]> {
    let mut order: Vec<usize> = bits(words).map(|bit| bit.trailing_zeros() as usize).collect();
    let mut colours = [1; 64];
    for _ in 0..order.len() {
        refine(rows, words, &order, &mut colours);
        refine(rows, words, &order, &mut colours);
        order.sort_by_key(|&place| colours[place]);
        // Words that still look alike are most likely interchangeable: single one out, and go on.
        match order.windows(2).find(|pair| colours[pair[0]] == colours[pair[1]]) {
            Some(pair) => colours[pair[0]] ^= 1,
            None => break,
        }
    }
    let rename = |row: &Row| order.iter().fold(0u64, |renamed, &place| renamed << 1 | row.words >> place & 1);
    let mut renamed: Vec<(u64, usize)> = rows.iter().map(|row| (rename(row), row.spare.into())).collect();
    renamed.sort_unstable();
    let width = order.len().div_ceil(8);
    let mut key = Vec::with_capacity(1 + rows.len() * (width + 1));
    key.push(width as u8);
    for (words, spare) in renamed {
        key.extend(&words.to_le_bytes()[..width]);
        key.push(spare as u8);
    }
    key.into()
}
