use super::Seen;
use crate::{
    engine::countable::limit::WEIGHTED,
    scenario::Sentence,
    text::{counted, grouped, language_name},
};

pub fn narrate(seen: &Seen) -> Sentence {
    let warning = warning(seen);
    if seen.is_over() {
        let [km, weights] = seen.mistakes.each_ref().map(|rounds| match rounds.last() {
            Some(&last) => {
                format!("«{}», the last in round {}", counted(rounds.len() as u64, "mistake"), grouped(last))
            }
            None => "«no mistake»".into(),
        });
        let rounds = counted(seen.rounds, "round");
        return Sentence::marked_up(&format!(
            "«After {rounds},» Kleinberg–Mullainathan has made {km}, and weights {weights}.{warning}"
        ));
    }
    let lead = match seen.printed.last() {
        Some(number) => format!("«Round {}.» The adversary printed {number}.", seen.at() + 1),
        None => "«Round 1.» Nothing is printed yet.".into(),
    };
    let (Some(answers), Some(guess)) = (seen.answers, &seen.guess) else {
        return Sentence::marked_up(&format!("{lead} «What should each algorithm answer?»"));
    };
    let [km, weights] = answers.map(|answer| match answer.mistake {
        None => answer.output.to_string(),
        Some(true) => format!("{}, ⟦a mistake⟧", answer.output),
        Some(false) => format!("{}, ⟨correct⟩", answer.output),
    });
    let source = match seen.last_critical {
        Some(last) => format!("The last critical language is {}", language_name(last)),
        None => "No language in its window fits".into(),
    };
    let guess = language_name(guess.place);
    Sentence::marked_up(&format!(
        "{lead} Enumeration guesses {guess}. {source}, so KM outputs {km}. Weights outputs {weights}.{warning}"
    ))
}

/// Which guarantee does not hold in this game, if one does not.
fn warning(seen: &Seen) -> String {
    let Some(target) = &seen.target else { return String::new() };
    match target.skipped {
        Some(number) => format!(" ⟦This adversary never prints {number}⟧, so Kleinberg–Mullainathan promises nothing."),
        None if target.outweighed => {
            " Weights has no bound here: its search for the heaviest number is cut short.".into()
        }
        None if target.bound.is_none() => format!(" Weights has no bound here: it sees only {WEIGHTED} languages."),
        None => String::new(),
    }
}
