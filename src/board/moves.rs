use std::{fmt, str::FromStr};

use crate::text::excerpt;

/// The player's part of a step. In a link, `e1-0x12z3` erases a 1 and twelve zeros, and adds three zeros.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Move {
    erased: Vec<(u32, u64)>,
    pub zeros: u64,
}

impl Move {
    /// `erased` is numbers with how many of each, in any order.
    pub fn new(erased: impl IntoIterator<Item = (u32, u64)>, zeros: u64) -> Self {
        let mut groups: Vec<(u32, u64)> = Vec::new();
        for (number, count) in erased.into_iter().filter(|group| group.1 > 0) {
            match groups.binary_search_by_key(&number, |group| group.0) {
                Ok(place) => groups[place].1 = groups[place].1.saturating_add(count),
                Err(place) => groups.insert(place, (number, count)),
            }
        }
        Move { erased: groups, zeros }
    }

    /// Each number with how many of it, ascending.
    pub fn erased(&self) -> &[(u32, u64)] {
        &self.erased
    }

    /// Of all the coins erased: the stack m costs 2^m.
    pub fn cost(&self) -> u64 {
        self.erased.iter().map(|&(number, count)| count << number).sum()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (number, count)) in self.erased.iter().enumerate() {
            write!(f, "{}{number}", if index == 0 { 'e' } else { '-' })?;
            if *count > 1 {
                write!(f, "x{count}")?;
            }
        }
        if self.zeros > 0 { write!(f, "z{}", self.zeros) } else { Ok(()) }
    }
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let group = |group: &str| {
            let (number, count) = group.split_once(['x', 'X']).unwrap_or((group, "1"));
            Some((number.parse::<u8>().ok()?.into(), count.parse().ok()?))
        };
        let (erased, zeros) = text.split_once(['z', 'Z']).unwrap_or((text, "0"));
        // Without an `e` it erases nothing, and the rules say what is wrong with that.
        let erased = erased.strip_prefix(['e', 'E']).or(erased.is_empty().then_some(""));
        let groups = erased.and_then(|erased| erased.split_terminator('-').map(group).collect::<Option<Vec<_>>>());
        let read = groups.zip(zeros.parse().ok()).map(|(groups, zeros)| Move::new(groups, zeros));
        read.ok_or_else(|| {
            format!("“{}” is not a move. One looks like e0z2 or e1-0x12, and a last one may be r.", excerpt(text))
        })
    }
}
