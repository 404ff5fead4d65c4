use super::FeedbackScene;
use crate::{
    engine::feedback::pac,
    text::{counted, grouped},
};

fn side(is_in: bool) -> &'static str {
    if is_in { "in L" } else { "outside L" }
}

pub fn game(scene: &FeedbackScene) -> String {
    let Some(round) = scene.rounds.last() else {
        let languages = counted(scene.standing.len() as u64, "language");
        return format!(
            "«You are the adversary.» Name a word. Halving says whether it is in L, by a vote of the {languages}, \
             and is then told.{}",
            outlook(scene)
        );
    };
    let votes = if round.predicted() { round.in_favour } else { round.voters - round.in_favour };
    let verdict = if round.is_mistake() { "⟦a mistake⟧" } else { "⟨right⟩" };
    format!(
        "By {} of {}, halving says that `{}` is {}: {verdict}. That leaves {}.{}",
        counted(votes as u32, "vote"),
        grouped(round.voters as u64),
        scene.cube().show(round.word),
        side(round.predicted()),
        counted(round.left() as u64, "language"),
        outlook(scene)
    )
}

fn outlook(scene: &FeedbackScene) -> String {
    let made = scene.mistakes();
    let forced = counted(made, "mistake");
    match scene.ready.par {
        Some(0) => " It cannot be misled about this target.".into(),
        Some(par) if made == par => format!(" «You forced {forced}»: ⟨that is par⟩."),
        Some(par) if scene.standing.len() == 1 => {
            format!(" «It knows L.» You forced {forced}, and par is {par}.⟪ Go back, and try another word.⟫")
        }
        Some(par) if scene.rounds.is_empty() => format!(" «Force {}.»", counted(par, "mistake")),
        None if scene.standing.len() == 1 => format!(" «It knows L.» You forced {forced}."),
        _ if scene.cube().words().any(|word| scene.would_err(word)) => String::new(),
        _ => " It would now be right about every word, but another answer can change the vote.".into(),
    }
}

pub fn sample(scene: &FeedbackScene) -> String {
    let size = scene.ready.languages.len();
    let Some(draw) = scene.draws.last() else {
        return "«Nobody chooses the words here.» They are drawn at random, each with its label, and the learner takes \
                the first language that fits.⟪ Draw a word.⟫"
            .into();
    };
    let wrong = (scene.ready.languages[draw.guess] ^ scene.target()).count_ones();
    let result = match wrong {
        0 => "⟨is L itself⟩".into(),
        _ => format!("is ⟦wrong on {wrong}⟧ of the {} words, an error of {:.2}", scene.cube().size(), draw.error),
    };
    let bound = pac::bound(size, scene.spec.draws);
    let promise = match bound {
        ..1.0 => format!(
            "For 95% of such samples the error is at most (ln {} + ln 20)/{} = {bound:.2}.",
            grouped(size as u64),
            grouped(scene.spec.draws)
        ),
        _ => "The bound is still above 1, and promises nothing.".into(),
    };
    format!("After {}, the first language that fits {result}. {promise}", counted(scene.spec.draws, "word"))
}
