//! The In-the-limit room.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    engine::countable::limit::Order,
    figure::{Thing, limit::LimitScene},
    scenario::{Limit, MAX_NUMBER, whole_number},
    text::grouped,
    ui::{
        host::Host,
        stage::{Jump, Stage, Tick, Timeline, Transport},
        widgets::{entry, examples, field, key_select},
    },
};

pub fn view(host: &Host, scenario: Limit) -> Html {
    let (hide, stream, at, last) = (host.state().covered, scenario.stream.clone(), scenario.at, scenario.last_moment());
    let toolbar = html! {
        <>
            { examples(host) }
            { field(host, "Collection", "collection", "formula", &scenario.collection.source) }
            if !hide.language {
                { field(host, "Target", "target", "number", &(stream.target + 1)) }
            }
            { key_select(host, "Adversary", "adversary", &Order::NAMES.map(|order| order.0), scenario.order as usize) }
            if scenario.order == Order::Random {
                { field(host, "Seed", "seed", "number", &scenario.seed) }
            }
            { field(host, "Rounds", "rounds", "wide", &last) }
        </>
    };
    let wrong = move |moment: &u32| stream.rounds[*moment as usize].answers.iter().any(|answer| answer.mistake);
    let ticks = (0..at).filter(&wrong).collect::<Vec<_>>();
    let ticks = ticks
        .chunk_by(|a, b| a / Timeline::gap(last) == b / Timeline::gap(last))
        .map(|near| (near[0], Tick::Cross))
        .collect();
    let timeline = Timeline { horizon: last, ticks, status: format!("{} of {} printed", grouped(at), grouped(last)) };
    let next = host.callback(move |host, ()| host.seek((host.at() + 1..last).find(&wrong).unwrap_or(last)));
    let jumps: Vec<_> = (!host.display().hide.covers_verdict())
        .then_some(Jump { name: "Next mistake", key: "m", skips: true, act: next })
        .into_iter()
        .collect();
    let controls = Transport { timeline, jumps, autoplay: None }.show(host);

    let current = scenario.clone();
    let print = host.patient(move |host, number: Result<u64, String>| {
        host.attempt(number.and_then(|number| current.printing(number)))
    });
    let by_click = print.clone();
    let on_act = Callback::from(move |thing| {
        if let Thing::Word(number) = thing {
            by_click.emit(Ok(number.0));
        }
    });
    let on_enter = print.reform(|text: String| whole_number(&text, 1..=MAX_NUMBER));
    let actions = entry(host, "Number", "Print", on_enter, Callback::noop());
    Stage { toolbar, actions, controls, on_act, ..Stage::default() }.show(host, Rc::new(LimitScene { scenario, hide }))
}
