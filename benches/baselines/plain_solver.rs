//! The optimum of a family by a plain memoised search, with only the two reductions that every such search has: the
//! adversary prints the common words first, and the generator has won once Σ 2^(−mistakes still allowed) < 2.

use rustc_hash::FxHashMap;

/// Each language that still fits, as a set of words, with the mistakes that it may still take.
type Alive = Vec<(u32, u8)>;

#[derive(Default)]
pub struct Plain {
    /// The marked words decide which languages are left, so the rest of the key is their allowances.
    pub known: FxHashMap<(u32, Vec<u8>), bool>,
}

impl Plain {
    pub fn optimum(&mut self, languages: &[u32]) -> u8 {
        (0..).find(|&most| self.wins(0, languages.iter().map(|&words| (words, most)).collect())).unwrap()
    }

    fn wins(&mut self, mut marked: u32, mut alive: Alive) -> bool {
        loop {
            alive.retain(|language| language.0 & !marked != 0);
            if alive.iter().map(|language| 1u64 << (32 - language.1)).sum::<u64>() < 2 << 32 {
                return true;
            }
            match alive.iter().fold(!marked, |common, language| common & language.0) {
                0 => break,
                common => marked |= common,
            }
        }
        let key = (marked, alive.iter().map(|language| language.1).collect());
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let open = alive.iter().fold(0, |all, language| all | language.0) & !marked;
        // Heaviest first, because dictionary order is far slower and would flatter the comparison.
        let mut order: Vec<u32> = (0..32).map(|place| 1 << place).filter(|word| open & word != 0).collect();
        order.sort_by_cached_key(|word| {
            alive.iter().filter(|l| l.0 & word == 0).map(|l| 1u64 << (32 - l.1)).sum::<u64>()
        });
        let words = || order.iter().copied();
        let wins = words().any(|output| {
            let charge = |&(words, spare): &(u32, u8)| Some((words, spare.checked_sub(u8::from(words & output == 0))?));
            alive.iter().map(charge).collect::<Option<Alive>>().is_some_and(|charged| {
                words().all(|printed| {
                    self.wins(marked | printed, charged.iter().copied().filter(|l| l.0 & printed != 0).collect())
                })
            })
        });
        self.known.insert(key, wins);
        wins
    }
}
