use crate::engine::{
    cube::{Marked, Word},
    generation::{Choice, Generator, GeneratorKind, Knowledge, Line, Past, Promise, Rule, Trait},
    random::Random,
};

pub const KIND: GeneratorKind = GeneratorKind {
    name: "random",
    title: "Random",
    promise: Promise::Nothing,
    traits: &[Trait::DrawsLots],
    pseudocode: &[
        Line::Plain("repeat:"),
        Line::Always("  y ← a word drawn at random"),
        Line::Plain("until y is unmarked"),
        Line::Always("output y"),
    ],
    bound: |_, _| None,
    build: |setup| Ok(Box::new(Uniform::new(setup.seed))),
};

/// `random`: draws words until one is unmarked. It learns nothing, so every moment is crucial.
#[derive(Clone)]
pub struct Uniform(Random);

impl Uniform {
    pub fn new(seed: u64) -> Self {
        // Not the adversary's stream, which has the same seed.
        Uniform(Random::new(!seed))
    }
}

impl Rule for Uniform {
    fn choose(&mut self, marked: &Marked) -> Choice {
        loop {
            let word = Word(self.0.up_to(marked.cube().top().0));
            if !marked.contains(word) {
                return Choice { word, crucial: true };
            }
        }
    }

    fn observe(&mut self, _: Word, _: &Marked) {}
}

impl Generator for Uniform {
    fn knowledge(&self, _: &Past) -> Knowledge {
        Knowledge::Nothing
    }
}
