//! How the algorithms are doing: now, and round by round.

use super::LimitScene;
use crate::{
    figure::{
        Anchor, Figure, Mark, Path, Role, Size, Thing, fitted,
        legend::{Legend, Swatch},
        plot::{Axis, Plot, Series},
        text_width,
    },
    text::{counted, grouped, language_name},
};

const GENERATORS: [&str; 2] = ["Kleinberg–Mullainathan", "weights"];

/// The three algorithms side by side, each generator with both of its scores.
pub fn cards(scene: &LimitScene, size: Size) -> Figure {
    let (stream, round) =
        (&scene.scenario.stream, scene.round().or(scene.scenario.stream.rounds.last().filter(|_| !scene.hide.output)));
    let verdict = |wrong: bool| {
        if scene.hide.verdict {
            Role::Strong
        } else if wrong {
            Role::BadText
        } else {
            Role::GoodText
        }
    };
    let guesses =
        &stream.rounds[..(scene.scenario.at as usize + usize::from(!scene.hide.output)).min(stream.rounds.len())];
    let since = guesses
        .iter()
        .rposition(|earlier| Some(earlier.guess) != guesses.last().map(|last| last.guess))
        .map_or(1, |place| place + 2);
    let right = round.is_some_and(|round| {
        stream.languages[round.guess].is_subset(&stream.languages[stream.target])
            && stream.languages[stream.target].is_subset(&stream.languages[round.guess])
    });
    let judgement = if scene.hide.covers_verdict() {
        ""
    } else if right {
        "the target · "
    } else {
        "not the target · "
    };
    let guess = round.map(|round| (language_name(round.guess), verdict(!right)));
    let mut cards = vec![(
        "enumeration (Gold) guesses".to_owned(),
        guess,
        round.map_or(String::new(), |_| format!("{judgement}unchanged since round {since}")),
    )];
    for (generator, name) in GENERATORS.into_iter().enumerate() {
        let (mistakes, last) = stream.score(generator, scene.judged());
        let bound = stream
            .bound()
            .filter(|_| generator == 1 && !scene.hide.language)
            .map(|bound| format!(" of at most {bound}"));
        let last = last.map(|last| format!(" · the last in round {}", grouped(last)));
        let answer = scene
            .round()
            .map(|round| (round.answers[generator].output.to_string(), verdict(round.answers[generator].mistake)));
        cards.push((
            format!("{name} outputs"),
            answer,
            format!("{}{}{}", counted(mistakes, "mistake"), bound.unwrap_or_default(), last.unwrap_or_default()),
        ));
    }
    let (mut mark, mut said, pitch) = (Mark::new("scores"), String::new(), size.height / 3.0);
    for ((name, answer, score), place) in cards.into_iter().zip(0..) {
        let (y, (answer, role)) = (pitch * (place as f32 + 0.5), answer.unwrap_or(("?".into(), Role::Note)));
        let room = size.width - text_width(&answer, 26.0) - 16.0;
        mark.text((2.0, y - 11.0), fitted(&name, room, 15.0), Anchor::Start, &name, Role::Strong);
        mark.text((2.0, y + 12.0), fitted(&score, size.width - 6.0, 14.0), Anchor::Start, &score, Role::Label);
        mark.text((size.width - 4.0, y - 9.0), 26.0, Anchor::End, &answer, role);
        mark.add(Path::through([(0.0, y - pitch / 2.0), (size.width, y - pitch / 2.0)]), Role::Grid);
        said += &format!("{name} {answer}: {score}. ");
    }
    Figure { marks: vec![mark], ..Figure::new(size, said) }
}

pub fn mistakes(scene: &LimitScene, size: Size, pointed: Option<Thing>) -> Figure {
    let (stream, judged) = (&scene.scenario.stream, scene.judged());
    let legend = Legend::new(
        GENERATORS.into_iter().enumerate().map(|(place, name)| (Swatch::Line(Series::nth(place).line), name)),
        size,
    );
    let (totals, bound) =
        ([0, 1].map(|generator| stream.score(generator, judged).0), stream.bound().filter(|_| !scene.hide.language));
    let top = totals.into_iter().chain(bound).fold(3, u32::max);
    let x = Axis::whole(0, scene.scenario.last_moment().into(), f64::from(size.width) / 80.0);
    let mut plot =
        Plot::new(legend.rest(), x, Axis::whole(0, top.into(), f64::from(size.height / 45.0).max(2.0)), "round");
    bound.into_iter().for_each(|bound| plot.level(bound.into(), &format!("bound for weights: {bound}"), Anchor::End));
    for (generator, total) in totals.into_iter().enumerate() {
        let wrong = stream.rounds[..judged].iter().zip(1..).filter(|round| round.0.answers[generator].mistake).zip(1..);
        let points = [(0.0, 0.0)]
            .into_iter()
            .chain(wrong.map(|((_, round), count)| (f64::from(round), f64::from(count))))
            .chain([(judged as f64, total.into())]);
        plot.staircase(&points.collect::<Vec<_>>(), Series::nth(generator).line);
        plot.dot(judged as f64, total.into(), 4.5, Series::nth(generator).fill);
    }
    match pointed {
        Some(Thing::Moment(round)) => plot.guide(round.into()),
        Some(Thing::Word(number)) => {
            stream.printed_at(number.0, scene.scenario.at).into_iter().for_each(|round| plot.guide(round.into()))
        }
        _ => {}
    }
    let mut figure = Figure::new(
        size,
        format!(
            "By round {judged}, Kleinberg–Mullainathan has {} and weights {}.",
            counted(totals[0], "mistake"),
            totals[1]
        ),
    );
    plot.pick_moments(&mut figure, scene.scenario.at);
    plot.draw(&mut figure);
    legend.draw(&mut figure);
    figure
}
