//! The height of each stack, by its number.

use std::ops::Range;

use rustc_hash::FxHashMap;

/// A board can have millions of stacks, and nearly all are low. So each gets a byte, and the few towers an entry more.
pub struct Heights {
    bytes: Vec<u8>,
    carries: FxHashMap<u32, u32>,
}

impl Heights {
    pub fn new(stacks: usize) -> Self {
        Heights { bytes: vec![0; stacks], carries: FxHashMap::default() }
    }

    pub fn raise(&mut self, number: u32) {
        let byte = &mut self.bytes[number as usize];
        if *byte == u8::MAX {
            *self.carries.entry(number).or_default() += u32::from(std::mem::take(byte));
        }
        *byte += 1;
    }

    #[inline(always)]
    pub fn get(&self, number: u32) -> u32 {
        u32::from(self.bytes[number as usize]) + self.carries.get(&number).copied().unwrap_or(0)
    }

    /// An earlier end for `numbers` that leaves out only stacks of height 0, eight at a time, and never all of them.
    pub fn trim_zeros(&self, numbers: Range<u32>) -> u32 {
        let after_first = &self.bytes[numbers.start as usize + 1..numbers.end as usize];
        let (_, blocks) = after_first.as_rchunks::<8>();
        let zero_blocks = blocks.iter().rev().take_while(|&&block| u64::from_ne_bytes(block) == 0).count();
        numbers.end - 8 * zero_blocks as u32
    }
}
