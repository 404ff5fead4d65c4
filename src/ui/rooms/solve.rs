//! The Solver room.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    engine::generation::Refusal,
    figure::{Findings, Thing, solve::SolveScene},
    job::Job,
    scenario::{Solve, View, fragment_of},
    text::brief,
    ui::{
        browser::go,
        component::Hooks,
        host::Host,
        stage::{Stage, Timeline, Transport},
        widgets::{examples, field, progress, trouble},
        worker::Work,
    },
};

pub fn view(hooks: &mut Hooks, host: &Host, scenario: &Solve) -> Html {
    let question = fragment_of(Solve { outputs: Rc::default(), at: 0, ..scenario.clone() });
    let survey = Work::on(hooks, Some(Job::Survey(question.clone())));
    let replies = Work::on(
        hooks,
        (!scenario.outputs.is_empty())
            .then(|| Job::Duel(fragment_of(Solve { at: scenario.last_moment(), ..scenario.clone() }))),
    );
    // The game so far stays in view while the next reply is worked out.
    let (known, same) = (hooks.kept(|| None), !hooks.changed(question));
    let duel = replies.findings().duel.clone().or(known.take().filter(|_| same));
    known.replace(duel.clone());
    let findings = Rc::new(Findings { duel, surveys: survey.findings().surveys.clone(), ..Findings::default() });
    let views = &host.display().views;
    let playing = views.contains(&View::Duel) || !scenario.outputs.is_empty() && !views.contains(&View::Worst);
    let scene = Rc::new(SolveScene::new(scenario, findings.clone(), playing));

    let (shown, current) = (scene.clone(), scenario.clone());
    let on_act = host.patient(move |host, thing| act(host, &current, &shown, thing));
    let toolbar = html! {
        <>
            { examples(host) }
            { field(host, "Length", "n", "number", &scenario.cube().n()) }
            { field(host, "Family", "family", "formula", &scenario.family().source) }
        </>
    };
    let doing = match findings.surveys.first() {
        Some(first) if first.cases.is_empty() => format!("{} steps", brief(first.work)),
        _ => format!("n = {}", findings.surveys.iter().map(|survey| survey.n).max().unwrap_or(scenario.cube().n())),
    };
    let actions =
        if replies.running { progress(&replies, "Replying".into(), None) } else { progress(&survey, doing, None) };
    let timeline = Timeline {
        horizon: scenario.last_moment(),
        ticks: Vec::new(),
        status: format!("{} printed", scene.duel().printed.len()),
    };
    let steps = playing || host.on_edge.is_some();
    let controls = if steps { Transport { timeline, ..Transport::default() }.show(host) } else { Html::default() };
    let banner = html! { <>{ trouble(&survey) }{ trouble(&replies) }</> };
    Stage { findings, toolbar, banner, actions, controls, on_act, chosen: None }.show(host, scene)
}

fn act(host: &Host, scenario: &Solve, scene: &SolveScene, thing: Thing) {
    let (duel, cube) = (scene.duel(), scenario.cube());
    match thing {
        Thing::Item(_) if host.display().unassisted => {
            host.refuse("This link has help turned off, so it shows no worst order.")
        }
        Thing::Item(generator) => {
            let case =
                scene.survey().and_then(|survey| survey.cases.iter().find(|case| case.generator == generator as usize));
            match case.map(|case| case.scenario(cube.n(), Some(&scenario.known))) {
                Some(Ok(run)) => go(&fragment_of(run)),
                Some(Err(reason)) => host.refuse(reason),
                None => {}
            }
        }
        Thing::Word(_) if duel.over => host.refuse("The game is over. Go back to try another word."),
        Thing::Word(word) => match duel.printed.iter().position(|&printed| printed == word.0) {
            Some(place) => host.refuse(Refusal::Marked { word: cube.show(word), moment: place as u32 + 1 }),
            None => {
                let outputs = [&scenario.outputs[..duel.outputs.len()], &[word]].concat();
                host.edit(Solve { at: outputs.len() as u32, outputs: Rc::new(outputs), ..scenario.clone() });
            }
        },
        Thing::Moment(_) => {}
    }
}
