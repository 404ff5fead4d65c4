use std::f64::consts::LN_10;

use super::Sentence;
use crate::{
    analysis::{curves::best_candidate, sample::Sample},
    countable::agnostic::{Conditions, Construction, candidate_success},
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
            let optimum = conditions
                .filter(|conditions| !conditions.unsettled)
                .and_then(|conditions| conditions.optimum.as_ref());
            let [by_margin, by_erm] = [(margin, errors[0]), (erm, errors[1])].map(|(choice, error)| match optimum {
                _ if hide.verdict => language_name(choice),
                Some(optimum) if optimum.is_optimal(choice) => format!("{} (⟨optimal⟩)", language_name(choice)),
                Some(_) => format!("{} (⟦not optimal⟧)", language_name(choice)),
                None => {
                    language_name(choice)
                        + &error
                            .map(|error| format!(" (true error {})", probability(libm::log10(error))))
                            .unwrap_or_default()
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
    let Some(found) = conditions else { return lines };
    let (settled, endless) = (!found.unsettled, experiment.collection.endless);
    if let Some(optimum) = &found.optimum {
        let (best, error) = (optimum.index + 1, probability(libm::log10(optimum.error)));
        let gap = if best == 1 { "∞".into() } else { probability(optimum.log_gap / LN_10) };
        lines.push((
            Some(settled),
            match settled {
                true => format!("The infimum, {error}, is attained: i* = {best}, Δ = {gap}."),
                false => format!(
                    "The infimum seems not to be attained: the error, {error}, is still falling at language {best}."
                ),
            },
        ));
        lines.extend((!endless && experiment.construction.is_none()).then(|| (None, "On a finite collection ERM is usually far better. The margin pays off only on an endless one, for large n.".into())));
    }
    if let Some(coverage) = &found.coverage {
        lines.push((
            Some(coverage.inside.is_some()),
            match coverage.inside {
                Some(inside) => format!("{} is inside the support.", language_name(inside)),
                None if coverage.finite_support => {
                    "The support is finite, so no language is inside it, and generation must fail in the end.".into()
                }
                None => "No language is inside the support.".into(),
            },
        ));
        let witness = grouped(coverage.witness);
        lines.push((
            Some(settled),
            if settled {
                format!("W = {witness}: every other language leaves the support by then.")
            } else {
                format!("W seems to be ∞: it is {witness} so far, and growing.")
            },
        ));
    }
    lines.extend(
        endless.then(|| (None, format!("Checked on the first {} languages only.", grouped(found.checked as u64)))),
    );
    lines
}
