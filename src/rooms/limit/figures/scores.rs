//! How the algorithms are doing: now, and round by round.

use super::Seen;
use crate::{
    figure::{
        Anchor, Figure, Mark, Path, Role, Size, Thing, fitted,
        legend::{Legend, Swatch},
        plot::{Axis, Plot, Series},
        text_width,
    },
    link::Detail,
    text::{counted, grouped, language_name},
};

const GENERATORS: [&str; 2] = ["Kleinberg–Mullainathan", "weights"];

/// One algorithm's answer, and how it has done.
struct Card {
    name: String,
    /// With whether it is wrong, if that is shown.
    answer: Option<(String, Option<bool>)>,
    score: String,
}

fn guess_card(seen: &Seen) -> Card {
    let score = seen.guess.as_ref().map(|guess| {
        let judgement = match guess.is_target {
            None => "",
            Some(true) => "the target · ",
            Some(false) => "not the target · ",
        };
        format!("{judgement}unchanged since round {}", guess.since)
    });
    Card {
        name: "enumeration (Gold) guesses".into(),
        answer: seen.guess.as_ref().map(|guess| (language_name(guess.place), guess.is_target.map(|right| !right))),
        score: score.unwrap_or_default(),
    }
}

fn generator_card(seen: &Seen, generator: usize, bound: Option<u32>) -> Card {
    let rounds = &seen.mistakes[generator];
    let mut score = counted(rounds.len() as u64, "mistake");
    score.extend(bound.map(|bound| format!(" of at most {bound}")));
    score.extend(rounds.last().map(|&last| format!(" · the last in round {}", grouped(last))));
    let answer = seen.answers.map(|answers| (answers[generator].output.to_string(), answers[generator].mistake));
    Card { name: format!("{} outputs", GENERATORS[generator]), answer, score }
}

fn weights_bound(seen: &Seen) -> Option<u32> {
    seen.target.as_ref()?.bound.filter(|_| seen.shows(Detail::Bound))
}

/// The three algorithms side by side, each generator with both of its scores.
pub fn cards(seen: &Seen, size: Size) -> Figure {
    let cards = [guess_card(seen), generator_card(seen, 0, None), generator_card(seen, 1, weights_bound(seen))];
    let pitch = size.height / 3.0;
    let mut mark = Mark::new("scores");
    let mut said = String::new();
    for (Card { name, answer, score }, place) in cards.into_iter().zip(0..) {
        let y = pitch * (place as f32 + 0.5);
        let (answer, role) = match answer {
            None => ("?".into(), Role::Note),
            Some((answer, None)) => (answer, Role::Strong),
            Some((answer, Some(wrong))) => (answer, if wrong { Role::BadText } else { Role::GoodText }),
        };
        let room = size.width - text_width(&answer, 26.0) - 16.0;
        mark.text((2.0, y - 11.0), fitted(&name, room, 15.0), Anchor::Start, &name, Role::Strong);
        mark.text((2.0, y + 12.0), fitted(&score, size.width - 6.0, 14.0), Anchor::Start, &score, Role::Label);
        mark.text((size.width - 4.0, y - 9.0), 26.0, Anchor::End, &answer, role);
        mark.add(Path::through([(0.0, y - pitch / 2.0), (size.width, y - pitch / 2.0)]), Role::Grid);
        said += &format!("{name} {answer}: {score}. ");
    }
    Figure { marks: vec![mark], ..Figure::new(size, said) }
}

pub fn mistakes(seen: &Seen, size: Size, pointed: Option<Thing>) -> Figure {
    let key = GENERATORS.into_iter().enumerate().map(|(place, name)| (Swatch::Line(Series::nth(place).line), name));
    let legend = Legend::new(key, size);
    let [km, weights] = seen.mistakes.each_ref().map(|rounds| rounds.len() as u32);
    let top = km.max(weights).max(weights_bound(seen).unwrap_or(0)).max(3);
    let x = Axis::whole(0, seen.rounds.into(), f64::from(size.width) / 80.0);
    let y = Axis::whole(0, top.into(), f64::from(size.height / 45.0).max(2.0));
    let mut plot = Plot::new(legend.rest(), x, y, "round");
    if let Some(bound) = weights_bound(seen) {
        plot.level(bound.into(), &format!("bound for weights: {bound}"), Anchor::End);
    }
    for (generator, rounds) in seen.mistakes.iter().enumerate() {
        let now = (f64::from(seen.judged), rounds.len() as f64);
        let jumps = rounds.iter().zip(1..).map(|(&round, count)| (f64::from(round), f64::from(count)));
        let points: Vec<(f64, f64)> = [(0.0, 0.0)].into_iter().chain(jumps).chain([now]).collect();
        plot.staircase(&points, Series::nth(generator).line);
        plot.dot(now.0, now.1, 4.5, Series::nth(generator).fill);
        plot.spot(now.0, now.1, ["km", "weights"][generator]);
    }
    let guided = match pointed {
        Some(Thing::Moment(round)) => Some(round),
        Some(Thing::Word(number)) => seen.printed_at(number.0),
        _ => None,
    };
    if let Some(round) = guided {
        plot.guide(round.into());
    }
    let said = format!(
        "By round {}, Kleinberg–Mullainathan has {} and weights {weights}.",
        seen.judged,
        counted(km, "mistake")
    );
    let mut figure = Figure::new(size, said);
    plot.pick_moments(&mut figure, seen.at());
    plot.draw(&mut figure);
    legend.draw(&mut figure);
    figure
}
