//! Append-only columns: what the logs of a run are made of.

use super::{Cube, Word};

/// A list of words, in half the room where they fit 32 bits.
#[derive(Clone)]
pub enum WordColumn {
    Narrow(Vec<u32>),
    Wide(Vec<u64>),
}

impl WordColumn {
    pub fn new(cube: Cube) -> Self {
        if cube.n() <= 32 { WordColumn::Narrow(cube.column()) } else { WordColumn::Wide(Vec::new()) }
    }

    #[inline(always)]
    pub fn push(&mut self, word: Word) {
        match self {
            WordColumn::Narrow(words) => words.push(word.0 as u32),
            WordColumn::Wide(words) => words.push(word.0),
        }
    }

    pub fn extend(&mut self, more: &[Word]) {
        match self {
            WordColumn::Narrow(words) => words.extend(more.iter().map(|word| word.0 as u32)),
            WordColumn::Wide(words) => words.extend(more.iter().map(|word| word.0)),
        }
    }

    pub fn truncate(&mut self, count: u32) {
        match self {
            WordColumn::Narrow(words) => words.truncate(count as usize),
            WordColumn::Wide(words) => words.truncate(count as usize),
        }
    }

    #[inline(always)]
    pub fn get(&self, index: u32) -> Word {
        match self {
            WordColumn::Narrow(words) => Word(words[index as usize].into()),
            WordColumn::Wide(words) => Word(words[index as usize]),
        }
    }

    pub fn count(&self) -> u32 {
        match self {
            WordColumn::Narrow(words) => words.len() as u32,
            WordColumn::Wide(words) => words.len() as u32,
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            WordColumn::Narrow(words) => 4 * words.capacity(),
            WordColumn::Wide(words) => 8 * words.capacity(),
        }
    }
}

/// One flag a moment. Counting the raised flags before a moment takes O(1), and finding the k-th O(log).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FlagColumn {
    /// The whole blocks of 64 flags, each with the number raised before it.
    blocks: Vec<(u64, u32)>,
    tail: (u64, u32),
    len: u32,
}

impl FlagColumn {
    #[inline(always)]
    pub fn push(&mut self, flag: bool) {
        self.tail.0 |= u64::from(flag) << (self.len & 63);
        self.len += 1;
        if self.len & 63 == 0 {
            self.close_block();
        }
    }

    /// Pushes lowered flags up to `index`, and a raised one there.
    #[inline(always)]
    pub fn raise(&mut self, index: u32) {
        while self.len >> 6 < index >> 6 {
            self.close_block();
            self.len = (self.len | 63) + 1;
        }
        self.len = index;
        self.push(true);
    }

    pub fn count(&self) -> u32 {
        self.len
    }

    /// Pushes the `count` lowest bits of `flags`, which has no others.
    pub fn extend(&mut self, flags: u64, count: u32) {
        let used = self.len & 63;
        self.tail.0 |= flags << used;
        self.len += count;
        if used + count >= 64 {
            self.close_block();
            self.tail.0 = flags.unbounded_shr(64 - used);
        }
    }

    fn close_block(&mut self) {
        self.blocks.push(self.tail);
        self.tail = (0, self.tail.1 + self.tail.0.count_ones());
    }

    #[inline(always)]
    fn block(&self, index: u32) -> (u64, u32) {
        if let Some(&block) = self.blocks.get(index as usize) { block } else { self.tail }
    }

    /// False past the end.
    #[inline(always)]
    pub fn get(&self, index: u32) -> bool {
        index < self.len && self.block(index >> 6).0 >> (index & 63) & 1 == 1
    }

    /// How many flags are raised before `index`.
    pub fn before(&self, index: u32) -> u32 {
        let index = index.min(self.len);
        let (flags, before) = self.block(index >> 6);
        before + (flags & super::low_bits(index & 63)).count_ones()
    }

    /// How many flags are raised up to and including `index`.
    pub fn through(&self, index: u32) -> u32 {
        self.before(index.saturating_add(1))
    }

    pub fn total(&self) -> u32 {
        self.before(self.len)
    }

    /// The place of the raised flag that has `k` raised before it.
    pub fn nth(&self, k: u32) -> Option<u32> {
        let index = self.blocks.partition_point(|&(flags, before)| before + flags.count_ones() <= k) as u32;
        let (flags, before) = self.block(index);
        super::bits(flags).nth((k - before) as usize).map(|bit| index * 64 + bit.trailing_zeros())
    }

    pub fn next_after(&self, index: u32) -> Option<u32> {
        self.nth(self.through(index))
    }

    pub fn last_before(&self, index: u32) -> Option<u32> {
        self.nth(self.before(index).checked_sub(1)?)
    }

    /// The raised flags up to `last`, no two closer than `gap`: all that a picture has room for.
    pub fn spaced(&self, last: u32, gap: u32) -> impl Iterator<Item = u32> + '_ {
        let next = move |&place: &u32| self.next_after(place.saturating_add(gap.max(1) - 1));
        std::iter::successors(self.nth(0), next).take_while(move |&place| place <= last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_agree_with_a_plain_list() {
        for len in [0, 1, 63, 64, 65, 128, 300] {
            let plain: Vec<bool> = (0..len).map(|i| i % 7 == 3 && !(60..200).contains(&i)).collect();
            let mut column = FlagColumn::default();
            plain.iter().for_each(|&flag| column.push(flag));
            for size in [1, 7, 64] {
                let mut batched = FlagColumn::default();
                let flags = |batch: &[bool]| batch.iter().rfold(0, |flags, &flag| flags << 1 | u64::from(flag));
                plain.chunks(size).for_each(|batch| batched.extend(flags(batch), batch.len() as u32));
                assert_eq!(batched, column);
            }
            let raised: Vec<u32> = (0..len).filter(|&i| plain[i as usize]).collect();
            let mut sparse = FlagColumn::default();
            raised.iter().for_each(|&index| sparse.raise(index));
            for i in 0..len + 70 {
                assert_eq!((sparse.get(i), sparse.nth(i)), (column.get(i), column.nth(i)));
                assert_eq!(column.get(i), raised.contains(&i));
                assert_eq!(column.nth(i), raised.get(i as usize).copied());
                assert_eq!(column.next_after(i), raised.iter().copied().find(|&at| at > i));
                assert_eq!(column.last_before(i), raised.iter().copied().rfind(|&at| at < i));
            }
        }
    }
}
