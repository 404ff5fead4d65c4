use super::Sentence;
use crate::{
    engine::{
        cube::Word,
        language::Family,
        solver::{Bounds, Duel},
    },
    scenario::Solve,
    text::counted,
};

/// `runs` says whether there are worst runs to open yet.
pub fn result(family: &Family, bounds: Option<Bounds>, runs: bool) -> Sentence {
    let (languages, bounds) =
        (counted(family.members.len() as u64, "language"), bounds.unwrap_or(Bounds::known(family)));
    let finding = match bounds.exact() {
        Some(optimum) => format!(
            "«The optimum is {optimum}.» On this family of {languages} some generator never makes more mistakes, and none can promise fewer."
        ),
        None => {
            format!(
                "«Proved so far: the optimum is from {} to {}» on this family of {languages}.",
                bounds.lower, bounds.upper
            )
        }
    };
    let offer = if runs { " Click a generator to see its worst run." } else { "" };
    Sentence::marked_up(&format!("{finding} The optimum ignores running time.{offer}"))
}

pub fn duel(scenario: &Solve, duel: &Duel, bounds: Option<Bounds>) -> Sentence {
    let optimum = bounds.and_then(Bounds::exact);
    let Some((&printed, &forced)) = duel.printed.last().zip(duel.forced.last()) else {
        return Sentence::marked_up(
            "«Your move.» Click a word to output. The adversary chooses its language only at the end.",
        );
    };
    let score = match optimum {
        Some(optimum) if forced == optimum => "⟨the optimum⟩".into(),
        Some(optimum) => format!("⟦{} more than the optimum⟧", forced - optimum),
        None => "the most that it could".into(),
    };
    let (word, forced) = (scenario.cube().show(Word(printed)), counted(forced, "mistake"));
    Sentence::marked_up(&match duel.over {
        true => format!(
            "«Game over.» With `{word}` the adversary has printed all of a language, and names it. You made «{forced}»: {score}."
        ),
        false => format!(
            "The adversary prints `{word}`. If you play your best from here, it forces {forced} in all: {score}. «Your move.»"
        ),
    })
}
