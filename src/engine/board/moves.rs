use std::{fmt, rc::Rc, str::FromStr};

use crate::text::excerpt;

/// The player's part of a step. In a link, `e1-0x12z3` erases a 1 and twelve zeros, and adds three zeros.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Move {
    /// Shared, since a long game repeats its moves and is copied at each edit.
    erased: Rc<[(u32, u64)]>,
    pub zeros: u64,
}

impl Move {
    /// `erased` is numbers with how many of each, in any order.
    pub fn new(erased: impl IntoIterator<Item = (u32, u64)>, zeros: u64) -> Self {
        let mut groups: Vec<(u32, u64)> = erased.into_iter().filter(|&(_, count)| count > 0).collect();
        groups.sort_unstable();
        groups.dedup_by(|later, first| {
            let same = later.0 == first.0;
            if same {
                first.1 = first.1.saturating_add(later.1);
            }
            same
        });
        Move { erased: groups.into(), zeros }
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

/// Takes `letter`, in either case, off the front of `rest` if it is there.
fn take(rest: &mut &[u8], letter: u8) -> bool {
    let found = matches!(rest, [first, ..] if first.to_ascii_lowercase() == letter);
    *rest = &rest[usize::from(found)..];
    found
}

fn number(rest: &mut &[u8]) -> Option<u64> {
    let mut number = None;
    while let [digit @ b'0'..=b'9', tail @ ..] = *rest {
        number = Some(number.unwrap_or(0u64).checked_mul(10)?.checked_add((digit - b'0').into())?);
        *rest = tail;
    }
    number
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut rest = text.as_bytes();
        let mut read = || {
            let mut groups = Vec::new();
            // Without an `e` it erases nothing, and the rules say what is wrong with that.
            while take(&mut rest, if groups.is_empty() { b'e' } else { b'-' }) {
                if !rest.first().is_some_and(u8::is_ascii_digit) {
                    break;
                }
                let erased = number(&mut rest)?;
                groups.push((
                    u8::try_from(erased).ok()?.into(),
                    if take(&mut rest, b'x') { number(&mut rest)? } else { 1 },
                ));
            }
            let zeros = if take(&mut rest, b'z') { number(&mut rest)? } else { 0 };
            rest.is_empty().then(|| Move::new(groups, zeros))
        };
        read().ok_or_else(|| {
            format!("“{}” is not a move. One looks like e0z2 or e1-0x12, and a last one may be r.", excerpt(text))
        })
    }
}
