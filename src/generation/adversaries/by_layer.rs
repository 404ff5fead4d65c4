use crate::{
    cube::{Marked, Word},
    generation::{Adversary, Choice},
    language::{Language, Layers},
};

/// `top-down` and `bottom-up`: one layer of the lattice after another.
pub struct ByLayer(Layers);

impl ByLayer {
    pub fn top_down(language: &Language) -> Self {
        ByLayer(Layers::top_down(language))
    }

    pub fn bottom_up(language: &Language) -> Self {
        ByLayer(Layers::bottom_up(language))
    }
}

impl Adversary for ByLayer {
    fn print(&mut self, language: &Language, marked: &Marked, _: Choice) -> Word {
        loop {
            let word = self.0.next(language).expect("L has an unmarked word");
            if !marked.contains(word) {
                return word;
            }
        }
    }
}
