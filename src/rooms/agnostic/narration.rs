//! The sentence for a sample, and the theorems' conditions in words.

use std::f64::consts::LN_10;

use super::{
    floors::{self, LAW_NAMES},
    seen::{Answer, Choice, Output, Seen},
};
use crate::{
    engine::countable::agnostic::{Conditions, Construction, Coverage, Infimum, Standing, candidate_success},
    scenario::Sentence,
    text::{counted, grouped, language_name, probability},
};

pub fn narrate(seen: &Seen) -> Sentence {
    let mut lead = format!("«{}.»", counted(seen.n, "draw"));
    let is_impossible = |number: &&u64| seen.law().is_some_and(|law| !law.supports(**number));
    if let Some(&number) = seen.typed.iter().take(seen.n as usize).find(is_impossible) {
        lead += &format!(" ⟦{} has probability 0⟧, so no such sample is ever drawn.", seen.show(number));
    }
    if let Some(construction) = seen.construction.filter(|_| seen.explains_the_floor) {
        return Sentence::marked_up(&format!("{lead} {}", floors::narrate(seen, construction)));
    }
    Sentence::marked_up(&match seen.answer {
        Answer::Nothing => "«Nothing is drawn yet.» ⟪Step draws one number.⟫".into(),
        Answer::Covered if seen.construction == Some(Construction::Drift) => {
            format!("{lead} «Which candidate is the best?»")
        }
        Answer::Covered => format!("{lead} «What should the algorithm answer?»"),
        Answer::Choices(choices) => format!("{lead} {}", identification(seen, choices)),
        Answer::Output(output) => format!("{lead} {}", generation(seen, output)),
        Answer::Candidate(best) => format!(
            "{lead} The best candidate is «{best}», with success {}: it balances being likely against being unseen. \
             It drifts as log₂ n.",
            probability(candidate_success(best, seen.n) / LN_10)
        ),
    })
}

fn identification(seen: &Seen, [margin, erm]: [Choice; 2]) -> String {
    let judged = |choice: Choice| {
        let name = language_name(choice.place);
        match (choice.is_optimal, seen.true_error(choice.place)) {
            (Some(true), _) => format!("{name} (⟨optimal⟩)"),
            (Some(false), _) => format!("{name} (⟦not optimal⟧)"),
            (None, Some(error)) => format!("{name} (true error {})", probability(libm::log10(error))),
            (None, None) => name,
        }
    };
    let window = seen.window.at(seen.n);
    let why = if margin.place == 0 { "none does, so it keeps" } else { "the last to do so is" };
    format!(
        "In a window of {window}, a language must beat each earlier one by more than {} misses: {why} {}. \
         ERM takes the fewest misses, {}.",
        grouped(2 * seen.n / window),
        judged(margin),
        judged(erm)
    )
}

fn generation(seen: &Seen, output: Output) -> String {
    let verdict = match output.is_correct {
        None => "«Is it in the support?»",
        Some(true) => "It is unseen and in the support: ⟨correct⟩.",
        Some(false) => "It is outside the support, so that pointer is stuck for ever: ⟦an error⟧.",
    };
    format!(
        "Each language points at its least unseen element. The largest is {}'s, so the output is «{}». {verdict}",
        language_name(output.place),
        seen.show(output.number)
    )
}

/// The theorems' conditions, each with whether it holds where that is a yes or a no.
pub fn conditions(seen: &Seen) -> Vec<(Option<bool>, String)> {
    let mut lines: Vec<(Option<bool>, String)> = Vec::new();
    lines.extend(seen.construction.map(|construction| match construction {
        Construction::Signatures => "The task: pick a language. Its error is the mass that it lacks, less what the best one lacks, on average over laws A and B.",
        Construction::Slow(_) => "The task: pick a language, which guesses the bit of each point. Its error is the mass of its wrong guesses. Each knows finitely many bits, so none attains the infimum, 0. The blocks are sized so that the floor keeps up with the rate R(n).",
        Construction::NoFreeLunch(_) => "The task: output a pair that can be drawn, and is not in the sample. There are endlessly many points, and their labels are dealt afresh in each trial.",
        Construction::Shared(_) => "The task: output a new string that the law can draw. Errors are means over laws A and B.",
        Construction::Drift => "D(i) = 2⁻ⁱ, and candidate i has mass 2⁻ⁱ on i. There is no algorithm here, and no floor.",
    }).map(|text| (None, text.into())));
    for (conditions, name) in seen.all_conditions.iter().zip(LAW_NAMES) {
        let own = match conditions {
            Conditions::Identification(found) => vec![infimum(found)],
            Conditions::Generation(found) => vec![inside(found), witness(found)],
        };
        let lead = if seen.both_laws().is_some() { format!("Under {name}: ") } else { String::new() };
        lines.extend(own.into_iter().map(|(holds, text)| (holds, format!("{lead}{text}"))));
    }
    if seen.infimum().is_some() && !seen.collection().endless && seen.construction.is_none() {
        let advice = "On a finite collection ERM is usually far better. The margin pays off only on an endless one, for large n.";
        lines.push((None, advice.into()));
    }
    lines
}

fn infimum(infimum: &Infimum) -> (Option<bool>, String) {
    let error = probability(libm::log10(infimum.error));
    let compared = grouped(infimum.log_excess.len() as u64);
    match infimum.standing {
        Standing::Attained { index, log_gap } => {
            let gap = if index == 0 { "∞".into() } else { probability(log_gap / LN_10) };
            (Some(true), format!("The infimum, {error}, is attained: i* = {}, Δ = {gap}.", index + 1))
        }
        Standing::Approached => (
            None,
            format!(
                "The infimum is {error}. Later languages approach it, and none of the first {compared} attains it."
            ),
        ),
        Standing::Undecided { doubt } => {
            let least = probability(libm::log10((infimum.error - doubt).max(0.0)));
            let text = format!(
                "The infimum is undecided: {compared} languages show only that it is from {least} to {error}. \
                 Dots are measured from {error}, and their bars allow for the rest."
            );
            (None, text)
        }
    }
}

fn inside(coverage: &Coverage) -> (Option<bool>, String) {
    match coverage.inside {
        Some(inside) => (Some(true), format!("{} is inside the support.", language_name(inside))),
        None if coverage.finite_support => (
            Some(false),
            "The support is finite, so no language is inside it, and generation must fail in the end.".into(),
        ),
        None if coverage.none_later => (Some(false), "No language is inside the support.".into()),
        None => {
            (None, format!("None of the first {} languages is inside the support.", grouped(coverage.checked as u64)))
        }
    }
}

fn witness(coverage: &Coverage) -> (Option<bool>, String) {
    let witness = grouped(coverage.witness);
    if coverage.witness_final {
        return (Some(true), format!("W = {witness}: every other language leaves the support by then."));
    }
    let outlook =
        if coverage.witness_growing { "and still growing, so it may be ∞" } else { "and may be larger later" };
    (None, format!("W is {witness} over the first {} languages, {outlook}.", grouped(coverage.checked as u64)))
}
