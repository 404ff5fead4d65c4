//! The figures of the In-the-limit room.

use super::{
    Anchor, Figure, Focus, Mark, Path, Role, Scene, Size, Thing, fitted,
    legend::{Legend, Swatch},
    number_line::{Number, NumberLine, Row, around},
    plot::{Axis, Plot, Series},
    text_width,
};
use crate::{
    countable::limit::Round,
    narration::{self, Sentence},
    scenario::{Hide, Limit, Panel, View},
    text::{counted, grouped},
};

const GENERATORS: [&str; 2] = ["Kleinberg–Mullainathan", "weights"];

pub struct LimitScene {
    pub scenario: Limit,
    /// The language that it covers is the target.
    pub hide: Hide,
}

impl LimitScene {
    /// The round in progress, unless its answers are covered.
    fn round(&self) -> Option<&Round> {
        self.scenario.stream.rounds.get(self.scenario.at as usize).filter(|_| !self.hide.output)
    }

    /// The rounds whose verdicts are shown.
    fn judged(&self) -> usize {
        (self.scenario.at + u32::from(!self.hide.covers_verdict())).min(self.scenario.last_moment()) as usize
    }

    fn state(&self, number: u64) -> String {
        let stream = &self.scenario.stream;
        match stream.printed_at(number, self.scenario.at) {
            Some(round) => format!("{number}, printed in round {round}"),
            None if self.hide.language => format!("{number}, unseen"),
            None => format!(
                "{number}, unseen, {} the target",
                if stream.languages[stream.target].contains(number) { "in" } else { "outside" }
            ),
        }
    }

    fn languages(&self, size: Size, pointed: Option<Thing>) -> Figure {
        let (Limit { stream, at, collection, .. }, round, narrow) = (&self.scenario, self.round(), size.width < 480.0);
        let flag = |(generator, name): (usize, &str)| {
            let answer = round?.answers[generator];
            let (verdict, fill) = match answer.mistake {
                _ if self.hide.verdict => ("", Role::TextFill),
                true => (": mistake", Role::BadFill),
                false => (": correct", Role::GoodFill),
            };
            Some((answer.output, format!("{} by {name}{verdict}", answer.output), fill))
        };
        let flags: Vec<_> = ["KM", "weights"].into_iter().enumerate().filter_map(flag).collect();
        let last = at.checked_sub(1).map(|before| stream.rounds[before as usize].printed);
        let number = |number: u64| Number {
            label: number.to_string(),
            seen: stream.printed_at(number, *at).is_some(),
            bars: None,
            name: Some(self.state(number)),
        };
        let wanted = flags.iter().map(|flag| flag.0).chain(last).chain([1]).collect();
        let line = NumberLine {
            wanted,
            number: &number,
            flags,
            headings: vec![("status", if narrow { 62.0 } else { 92.0 }), ("weight", 54.0)],
            pointed,
        };
        let target = (!self.hide.language).then_some(stream.target);
        let key = [(Swatch::Dot(Role::Marked), "printed"), (Swatch::Dot(Role::Unmarked), "unseen element")];
        let legend =
            Legend::new(key.into_iter().chain(target.map(|_| (Swatch::Box(Role::MintFill), "the target"))), size);

        let important = [target, round.map(|round| round.guess), round.and_then(|round| round.critical), Some(0)];
        let important: Vec<u64> = important.into_iter().flatten().map(|place| place as u64).collect();
        let row = |place: usize| {
            let (consistent, critical) =
                (stream.is_consistent(place, *at), stream.is_critical(place, *at) && *at < self.scenario.last_moment());
            let status = match () {
                () if !consistent => ("ruled out", Role::Note),
                () if round.is_some_and(|round| round.critical == Some(place)) => ("last critical", Role::AccentText),
                () if critical => ("critical", Role::AccentText),
                () => ("consistent", Role::Label),
            };
            let weight = stream.weight(place, *at).map(|doubled| format!("{doubled}/{}", (place + 1).pow(2)));
            Row {
                place,
                name: collection.name(place),
                set: &stream.languages[place],
                dimmed: !consistent,
                background: if target == Some(place) { Role::MintFill } else { Role::Invisible },
                pointer: round
                    .filter(|round| round.critical == Some(place))
                    .map(|round| (round.answers[0].output, Role::PlainRing)),
                notes: vec![
                    (status.0.into(), status.1),
                    (weight.unwrap_or_else(|| if consistent { "–" } else { "0" }.into()), Role::GoldText),
                ],
            }
        };
        let rows: Vec<Row> = around(&important, line.room(legend.rest()), stream.languages.len() as u64)
            .into_iter()
            .map(|place| row(place as usize))
            .collect();
        let mut figure = Figure::new(size, format!("{} printed.", counted(*at, "number")));
        line.draw(&rows, legend.rest(), &mut figure);
        legend.draw(&mut figure);
        figure
    }

    /// The three algorithms side by side, each generator with both of its scores.
    fn scores(&self, size: Size) -> Figure {
        let (stream, round) =
            (&self.scenario.stream, self.round().or(self.scenario.stream.rounds.last().filter(|_| !self.hide.output)));
        let verdict = |wrong: bool| {
            if self.hide.verdict {
                Role::Strong
            } else if wrong {
                Role::BadText
            } else {
                Role::GoodText
            }
        };
        let guesses =
            &stream.rounds[..(self.scenario.at as usize + usize::from(!self.hide.output)).min(stream.rounds.len())];
        let since = guesses
            .iter()
            .rposition(|earlier| Some(earlier.guess) != guesses.last().map(|last| last.guess))
            .map_or(1, |place| place + 2);
        let right = round.is_some_and(|round| {
            stream.languages[round.guess].is_subset(&stream.languages[stream.target])
                && stream.languages[stream.target].is_subset(&stream.languages[round.guess])
        });
        let judgement = if self.hide.covers_verdict() {
            ""
        } else if right {
            "the target · "
        } else {
            "not the target · "
        };
        let guess =
            round.map(|round| (format!("L{}", crate::text::subscript(round.guess as u64 + 1)), verdict(!right)));
        let mut cards =
            vec![("enumeration (Gold) guesses".to_owned(), guess, format!("{judgement}unchanged since round {since}"))];
        for (generator, name) in GENERATORS.into_iter().enumerate() {
            let (mistakes, last) = stream.score(generator, self.judged());
            let bound = stream
                .bound()
                .filter(|_| generator == 1 && !self.hide.language)
                .map(|bound| format!(" of at most {bound}"));
            let last = last.map(|last| format!(" · the last in round {}", grouped(last)));
            let answer = self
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

    fn mistakes(&self, size: Size, pointed: Option<Thing>) -> Figure {
        let (stream, judged) = (&self.scenario.stream, self.judged());
        let legend = Legend::new(
            GENERATORS.into_iter().enumerate().map(|(place, name)| (Swatch::Line(Series::nth(place).line), name)),
            size,
        );
        let (totals, bound) =
            ([0, 1].map(|generator| stream.score(generator, judged).0), stream.bound().filter(|_| !self.hide.language));
        let top = totals.into_iter().chain(bound).fold(3, u32::max);
        let x = Axis::whole(0, self.scenario.last_moment().into(), f64::from(size.width) / 80.0);
        let mut plot =
            Plot::new(legend.rest(), x, Axis::whole(0, top.into(), f64::from(size.height / 45.0).max(2.0)), "round");
        bound
            .into_iter()
            .for_each(|bound| plot.level(bound.into(), &format!("bound for weights: {bound}"), Anchor::End));
        for (generator, total) in totals.into_iter().enumerate() {
            let wrong =
                stream.rounds[..judged].iter().zip(1..).filter(|round| round.0.answers[generator].mistake).zip(1..);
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
                stream.printed_at(number.0, self.scenario.at).into_iter().for_each(|round| plot.guide(round.into()))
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
        plot.pick_moments(&mut figure, self.scenario.at);
        plot.draw(&mut figure);
        legend.draw(&mut figure);
        figure
    }
}

impl Scene for LimitScene {
    fn views(&self, panel: Panel) -> Vec<View> {
        vec![[View::Languages, View::Scores, View::Mistakes][panel as usize]]
    }

    fn note(&self, view: View, room: usize) -> String {
        match view {
            View::Languages if self.hide.language => "the target is covered".into(),
            View::Languages => format!(
                "target: {}",
                crate::text::clipped(&self.scenario.collection.name(self.scenario.stream.target), room)
            ),
            View::Scores => format!("round {}", grouped((self.scenario.at + 1).min(self.scenario.last_moment()))),
            _ => String::new(),
        }
    }

    fn draw(&self, view: View, size: Size, focus: &Focus) -> Figure {
        let pointed = match focus.pointed.or(focus.chosen) {
            Some(Thing::Moment(round @ 1..)) if view == View::Languages => {
                Some(Thing::Word(crate::cube::Word(self.scenario.stream.rounds[round as usize - 1].printed)))
            }
            other => other,
        };
        match view {
            View::Languages => self.languages(size, pointed),
            View::Scores => self.scores(size),
            _ => self.mistakes(size, pointed),
        }
    }

    fn stacked_height(&self, view: View) -> Option<f32> {
        (view == View::Languages).then_some(400.0)
    }

    fn narration(&self) -> Sentence {
        narration::limit::narrate(&self.scenario, self.hide)
    }

    fn inspect(&self, thing: Thing) -> Option<String> {
        match thing {
            Thing::Word(number) => Some(self.state(number.0)),
            Thing::Moment(round) if (1..=self.scenario.at).contains(&round) => {
                Some(self.state(self.scenario.stream.rounds[round as usize - 1].printed))
            }
            _ => None,
        }
    }
}
