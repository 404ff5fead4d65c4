//! The Generate room.

mod runner;
mod toolbar;

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    cube::Word,
    figure::Thing,
    generation::Run,
    job::Job,
    scenario::{Board, Generate, Link, Scenario, View},
    text::{brief, counted, grouped},
    ui::{
        browser::go,
        host::Host,
        stage::{Jump, Shown, Stage, Tick, Timeline, Transport},
        widgets::{button, typed},
        worker::use_job,
    },
};
use runner::{Runner, Search, use_runner};

#[derive(Properties, PartialEq)]
pub struct GenerateProps {
    pub host: Host,
    pub scenario: Generate,
}

#[component]
pub fn GenerateRoom(GenerateProps { host, scenario }: &GenerateProps) -> Html {
    let costs = use_job(host.display().views.contains(&View::Cost).then_some(Job::Costs));
    let findings = Rc::new(costs.findings());
    let (runner, draft) = (use_runner(host, scenario, &findings), use_state_eq(String::new));
    let print = {
        let (run, scenario) = (runner.run.clone(), scenario.clone());
        host.callback(move |host, word| print(host, &scenario, &run.borrow(), word))
    };
    let word = scenario.cube().parse(&draft.split_whitespace().collect::<String>());
    let onsubmit = {
        let (word, print, draft, run, at) =
            (word.clone(), print.clone(), draft.setter(), runner.run.clone(), scenario.at);
        host.callback(move |host, event: SubmitEvent| {
            event.prevent_default();
            match &word {
                Ok(word) => {
                    if run.borrow().check(*word, at).is_ok() {
                        draft.set(String::new());
                    }
                    print.emit(*word);
                }
                Err(error) => host.refuse(error),
            }
        })
    };
    let (text, set_draft) = ((*draft).clone(), draft.setter());
    let actions = html! {
        <form class="actions setup" {onsubmit}>
            <input aria-label="Word" class="code" placeholder="word" value={text} inputmode="numeric" autocomplete="off"
                oninput={move |event: InputEvent| set_draft.set(typed(&event))} />
            <button>{ "Print" }</button>
        </form>
    };
    let mut jumps = vec![
        Jump { name: "Next mistake", key: "m", act: runner.search.reform(|()| Search::Mistake) },
        Jump { name: "Next crucial", key: "c", act: runner.search.reform(|()| Search::Crucial) },
    ];
    if scenario.generator.name == "monotone" && host.on_edge.is_none() && !host.display().present {
        let scenario = scenario.clone();
        let act = host.callback(move |host, ()| match Board::of_run(&scenario) {
            Ok(board) => go(&Link::from(Scenario::from(board)).fragment()),
            Err(reason) => host.refuse(reason),
        });
        jumps.push(Jump { name: "To the board", key: "b", act });
    }
    let controls = html! { <Transport host={host.clone()} timeline={timeline(host, scenario, &runner)} {jumps} /> };
    let on_act = Callback::from(move |thing| {
        if let Thing::Word(word) = thing {
            print.emit(word);
        }
    });
    html! {
        <Stage host={host.clone()} scene={Shown(runner.scene.clone())} toolbar={toolbar::view(host, scenario)}
            banner={html! { <>{ banner(scenario, &runner) }{ costs.trouble() }</> }} {findings} {actions} {controls} {on_act} chosen={word.ok().map(Thing::Word)} />
    }
}

/// Prints `word` at the moment shown. What was printed after that moment is dropped, and undo brings it back.
fn print(host: &Host, scenario: &Generate, run: &Run, word: Word) {
    let at = scenario.at.min(run.reached());
    match run.check(word, at) {
        Err(refusal) => host.refuse(refusal),
        Ok(()) if at == scenario.last_moment() => host.refuse(format!("A run stops at moment {}.", grouped(at))),
        Ok(()) => {
            host.edit(Generate { script: Rc::new(scenario.script.fork(at, word)), at: at + 1, ..scenario.clone() })
        }
    }
}

fn timeline(host: &Host, scenario: &Generate, runner: &Runner) -> Timeline {
    let (run, hide, horizon) = (runner.run.borrow(), host.state().covered, runner.scene.horizon());
    let (at, gap) = (scenario.at.min(run.reached()), Timeline::gap(horizon));
    // The slider's thumb sits on the current moment, whose verdict may be covered.
    let past = |flags: &crate::cube::FlagColumn, tick| -> Vec<_> {
        flags.spaced(at, gap).filter(|&moment| moment < at).map(|moment| (moment, tick)).collect()
    };
    let mut ticks = past(run.mistakes(), Tick::Cross);
    ticks.extend(past(run.crucial(), Tick::Dot).into_iter().filter(|tick| !run.mistakes().get(tick.0)));
    let of = if hide.language { String::new() } else { format!(" of {}", brief(scenario.language.size())) };
    Timeline { horizon, ticks, status: format!("{}{of} printed", grouped(at)) }
}

fn banner(scenario: &Generate, runner: &Runner) -> Html {
    if runner.busy {
        let reached = runner.run.borrow().reached();
        let (value, max) =
            (reached.to_string(), if scenario.at > reached { scenario.at } else { scenario.last_moment() });
        return html! {
            <div class="working">
                <progress aria-label="Computing" {value} max={max.to_string()} />
                { format!("Computing moment {}", grouped(reached)) }
                { button("Stop", "", runner.stop.clone()) }
            </div>
        };
    }
    let Some(goal) = scenario.goal else { return Html::default() };
    let made = runner.scene.mistakes();
    let (class, text) = match made >= goal {
        true => {
            ("goal met", format!("Goal met: you forced {}. Share the link to hand it in.", counted(made, "mistake")))
        }
        false if scenario.at == scenario.last_moment() => {
            ("goal", format!("Goal missed: {made} of {goal} mistakes. Go back, and print another word there."))
        }
        false => (
            "goal",
            format!("Goal: you are the adversary. Click words to force {}. So far: {made}.", counted(goal, "mistake")),
        ),
    };
    html! { <p {class} aria-live="polite">{ text }</p> }
}
