use super::Sentence;
use crate::{
    engine::countable::limit::WEIGHTED,
    scenario::{Hide, Limit},
    text::{counted, grouped, language_name},
};

pub fn narrate(scenario: &Limit, hide: Hide) -> Sentence {
    let (stream, at) = (&scenario.stream, scenario.at as usize);
    let printed = at.checked_sub(1).map_or("Nothing is printed yet.".into(), |before| {
        format!("The adversary printed {}.", stream.rounds[before].printed)
    });
    let warning = match stream.skipped {
        _ if hide.language => String::new(),
        Some(number) => format!(" ⟦This adversary never prints {number}⟧, so Kleinberg–Mullainathan promises nothing."),
        None if stream.outweighed => {
            " Weights has no bound here: its search for the heaviest number is cut short.".into()
        }
        None if stream.bound().is_none() => format!(" Weights has no bound here: it sees only {WEIGHTED} languages."),
        None => String::new(),
    };
    Sentence::marked_up(&match stream.rounds.get(at) {
        None => {
            let [km, weights] = [0, 1].map(|generator| match stream.score(generator, at) {
                (mistakes, Some(last)) => {
                    format!("«{}», the last in round {}", counted(mistakes, "mistake"), grouped(last))
                }
                _ => "«no mistake»".into(),
            });
            format!(
                "«After {},» Kleinberg–Mullainathan has made {km}, and weights {weights}.{warning}",
                counted(at as u64, "round")
            )
        }
        Some(_) if hide.output => format!("«Round {}.» {printed} «What should each algorithm answer?»", at + 1),
        Some(round) => {
            let [km, weights] = round.answers.map(|answer| match answer.mistake {
                _ if hide.verdict => answer.output.to_string(),
                true => format!("{}, ⟦a mistake⟧", answer.output),
                false => format!("{}, ⟨correct⟩", answer.output),
            });
            let source = round.critical.map_or("No language in its window fits, so KM".into(), |last| {
                format!("The last critical language is {}, so KM", language_name(last))
            });
            format!(
                "«Round {}.» {printed} Enumeration guesses {}. {source} outputs {km}. Weights outputs {weights}.{warning}",
                at + 1,
                language_name(round.guess)
            )
        }
    })
}
