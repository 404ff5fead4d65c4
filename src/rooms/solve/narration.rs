use crate::{
    engine::{
        analysis::{case::Case, survey::Survey},
        cube::{Cube, Word},
        language::Family,
        solver::{Bounds, Duel},
    },
    scenario::Sentence,
    text::counted,
};

pub fn result(family: &Family, survey: &Survey) -> Sentence {
    let languages = counted(family.members.len() as u64, "language");
    let Bounds { lower, upper } = survey.bounds.unwrap_or(Bounds::known(family));
    let mut text = if lower == upper {
        format!(
            "«The optimum is {lower}.» On this family of {languages} some generator never makes more mistakes, and none can promise fewer."
        )
    } else if survey.gave_up {
        format!(
            "«The search has reached its limit.» The optimum is from {lower} to {upper} on this family of {languages}."
        )
    } else {
        format!("«Proved so far: the optimum is from {lower} to {upper}» on this family of {languages}.")
    };
    match survey.own_case() {
        Some(case) => text += &own(case, survey.awaited.first() == Some(&case.generator), upper),
        None => text += " The optimum ignores running time.",
    }
    if survey.cases.iter().any(|case| !case.exact && case.fault.is_none() && !survey.awaited.contains(&case.generator))
    {
        text += " A ≥ marks a search that reached its limit.";
    }
    if !survey.cases.is_empty() {
        text += "⟪ Click a generator to see its worst run.⟫";
    }
    Sentence::marked_up(&text)
}

/// How the user's code compares, given that the optimum is at most `upper`.
fn own(case: &Case, is_awaited: bool, upper: u32) -> String {
    let mistakes = counted(case.mistakes, "mistake");
    match case {
        Case { fault: Some(fault), .. } if fault.moment() == 0 => " ⟦Your code fails⟧ at its first call.".into(),
        Case { fault: Some(_), .. } => " ⟦Your code fails⟧ on one of its orders.".into(),
        Case { exact: true, .. } if case.mistakes <= upper => format!(" Your code makes ⟨{mistakes}⟩ at worst."),
        Case { exact: true, .. } => format!(" Your code makes ⟦{mistakes}⟧ at worst."),
        _ if is_awaited => format!(" Your code makes «{mistakes}» on the worst order so far."),
        _ => format!(" Your code can be made to make at least «{mistakes}»."),
    }
}

pub fn duel(cube: Cube, duel: &Duel, bounds: Option<Bounds>) -> Sentence {
    let optimum = bounds.and_then(Bounds::exact);
    let Some((&printed, &forced)) = duel.printed.last().zip(duel.forced.last()) else {
        return Sentence::marked_up(
            "«Your move.»⟪ Click a word to output.⟫ The adversary chooses its language only at the end.",
        );
    };
    let score = match optimum {
        Some(optimum) if forced == optimum => "⟨the optimum⟩".into(),
        Some(optimum) => format!("⟦{} more than the optimum⟧", forced - optimum),
        None => "the most that it could".into(),
    };
    let word = cube.show(Word(printed));
    let forced = counted(forced, "mistake");
    Sentence::marked_up(&match duel.over {
        true => format!(
            "«Game over.» With `{word}` the adversary has printed all of a language, and names it. You made «{forced}»: {score}."
        ),
        false => format!(
            "The adversary prints `{word}`. If you play your best from here, it forces {forced} in all: {score}. «Your move.»"
        ),
    })
}
