use std::f64::consts::LN_10;

use super::Sentence;
use crate::{
    engine::{
        analysis::{curves::best_candidate, sample::Sample},
        countable::agnostic::{Conditions, Construction, Coverage, Infimum, Standing, candidate_success},
    },
    scenario::{Agnostic, Experiment, Hide},
    text::{counted, grouped, language_name, probability},
};

/// `errors` are the true errors of the choices of `margin` and `erm`.
pub fn narrate(
    scenario: &Agnostic,
    sample: &Sample,
    errors: [Option<f64>; 2],
    conditions: Option<&Conditions>,
    hide: Hide,
) -> Sentence {
    let (experiment, n) = (&*scenario.experiment, scenario.at);
    let (law, mut lead) = (&experiment.laws[0], format!("«{}.»", counted(n, "draw")));
    if let Some(&number) =
        scenario.sample.iter().take(n as usize).find(|&&number| !hide.language && !law.supports(number))
    {
        lead += &format!(" ⟦{} has probability 0⟧, so no such sample is ever drawn.", law.show(number));
    }
    let drifts = experiment.construction == Some(Construction::Drift);
    Sentence::marked_up(&match (sample.choices, sample.output()) {
        _ if drifts && hide.output => format!("{lead} «Which candidate is the best?»"),
        _ if drifts => {
            let (best, success) = (best_candidate(n), probability(candidate_success(best_candidate(n), n) / LN_10));
            format!(
                "{lead} The best candidate is «{best}», with success {success}: it balances being likely against being unseen. It drifts as log₂ n."
            )
        }
        (None, None) => "«Nothing is drawn yet.» Step draws one number.".into(),
        _ if hide.output => format!("{lead} «What should the algorithm answer?»"),
        (Some([margin, erm]), _) => {
            let infimum = conditions.and_then(Conditions::infimum);
            let [by_margin, by_erm] = [(margin, errors[0]), (erm, errors[1])].map(|(choice, error)| {
                let name = language_name(choice);
                match (infimum.and_then(|infimum| infimum.is_optimal(choice)), error) {
                    _ if hide.verdict => name,
                    (Some(true), _) => format!("{name} (⟨optimal⟩)"),
                    (Some(false), _) => format!("{name} (⟦not optimal⟧)"),
                    (None, Some(error)) => format!("{name} (true error {})", probability(libm::log10(error))),
                    (None, None) => name,
                }
            });
            let (window, needed) = (experiment.window.at(n), 2 * n / experiment.window.at(n));
            let why = if margin == 0 { "none does, so it keeps" } else { "the last to do so is" };
            format!(
                "{lead} In a window of {window}, a language must beat each earlier one by more than {} misses: {why} {by_margin}. ERM takes the fewest misses, {by_erm}.",
                grouped(needed)
            )
        }
        (_, Some((language, output))) => {
            let verdict = match law.supports(output) {
                _ if hide.verdict => "«Is it in the support?»",
                true => "It is unseen and in the support: ⟨correct⟩.",
                false => "It is outside the support, so that pointer is stuck for ever: ⟦an error⟧.",
            };
            format!(
                "{lead} Each language points at its least unseen element. The largest is {}'s, so the output is «{}». {verdict}",
                language_name(language),
                law.show(output)
            )
        }
    })
}

/// The theorems' conditions, each with whether it holds where that is a yes or a no.
pub fn conditions(experiment: &Experiment, conditions: Option<&Conditions>) -> Vec<(Option<bool>, String)> {
    let mut lines: Vec<(Option<bool>, String)> = Vec::new();
    lines.extend(experiment.construction.map(|construction| match construction {
        Construction::Signatures => "Errors are means over two laws, 3:1 and 1:3.",
        Construction::Slow(_) => "The infimum, 0, is not attained: each language knows finitely many labels. z is drawn afresh in each trial.",
        Construction::NoFreeLunch(_) => "No language is inside the support, and an unseen label is a guess. z is drawn afresh in each trial.",
        Construction::Shared(_) => "Errors are means over two laws, one for each language.",
        Construction::Drift => "D(i) = 2⁻ⁱ, and candidate i has mass 2⁻ⁱ on i. There is no algorithm here, and no floor.",
    }).map(|text| (None, text.into())));
    match conditions {
        Some(Conditions::Identification(found)) => {
            lines.push(infimum(found));
            if !experiment.collection.endless && experiment.construction.is_none() {
                let advice = "On a finite collection ERM is usually far better. The margin pays off only on an endless one, for large n.";
                lines.push((None, advice.into()));
            }
        }
        Some(Conditions::Generation(found)) => lines.extend([inside(found), witness(found)]),
        None => {}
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
