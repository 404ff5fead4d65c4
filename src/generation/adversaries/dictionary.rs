use crate::{
    cube::{Marked, Word},
    generation::{Adversary, Choice},
    language::Language,
};

/// `dictionary`: the first unmarked word of L.
#[derive(Default)]
pub struct Dictionary {
    rank: u64,
}

impl Adversary for Dictionary {
    fn print(&mut self, language: &Language, marked: &Marked, _: Choice) -> Word {
        loop {
            let word = language.nth(self.rank);
            self.rank += 1;
            if !marked.contains(word) {
                return word;
            }
        }
    }
}
