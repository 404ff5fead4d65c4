//! The Generate room.

mod more;
mod runner;
mod toolbar;

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    engine::{
        cube::Word,
        generation::{Refusal, Run},
        language::List,
    },
    figure::Thing,
    job::Job,
    scenario::{Board, Generate, MAX_CLICKED_LENGTH, Scenario, View},
    text::{brief, counted, grouped},
    ui::{
        browser::go,
        component::{Hooks, With},
        host::Host,
        stage::{Jump, Stage, Tick, Timeline, Transport},
        widgets::{button, entry, trouble, working},
        worker::Work,
    },
};
use runner::{Runner, Search};

pub fn view(hooks: &mut Hooks, host: &Host, scenario: &Generate) -> Html {
    let costs = Work::on(hooks, host.display().views.contains(&View::Cost).then_some(Job::Costs));
    let findings = costs.findings();
    let (runner, draft) = (Runner::new(hooks, host, scenario, &findings), hooks.local::<String>());
    let chosen_list = hooks.local::<Option<List>>();
    let clicking = chosen_list.get().filter(|_| scenario.cube().n() <= MAX_CLICKED_LENGTH && !scenario.is_blind());
    let print = {
        let (run, scenario) = (runner.run.clone(), scenario.clone());
        host.callback(move |host, word| {
            let edited = match clicking {
                Some(list) => scenario.with_term(list, word),
                None => play(&scenario, &run.borrow(), word),
            };
            host.attempt(edited);
        })
    };
    let on_clicking = chosen_list.setter();
    let mode = clicking.map(|list| {
        let done = button("Done", "", on_clicking.with(None));
        html! { <p class="goal row">{ format!("Click words to add them to the {}, or to take them out.", list.name()) }{ done }</p> }
    });
    let (cube, by_hand, enter) = (scenario.cube(), scenario.outputs.is_some(), print.clone());
    // A long word may be typed in groups.
    let parse = move |text: &str| cube.parse(&String::from_iter(text.split_whitespace()));
    let on_enter = host.callback(move |host, text: String| {
        parse(&text).map_or_else(|error| host.refuse(error), |word| enter.emit(word))
    });
    let actions = entry(host, "Word", if by_hand { "Output" } else { "Print" }, on_enter, draft.setter());
    let jumps = if by_hand { Vec::new() } else { jumps(host, scenario, &runner) };
    let controls = Transport { timeline: timeline(host, scenario, &runner), jumps, autoplay: None }.show(host);
    let on_act = Callback::from(move |thing| {
        if let Thing::Word(word) = thing {
            print.emit(word);
        }
    });
    let toolbar = host.steady("toolbar", move |_, host| toolbar::view(host, on_clicking.clone()));
    let banner = html! { <>{ for mode }{ banner(host, scenario, &runner) }{ trouble(&costs) }</> };
    let chosen = parse(&draft.get()).ok().map(Thing::Word);
    Stage { findings, toolbar, banner, actions, controls, on_act, chosen }.show(host, runner.scene)
}

/// Goes to a changed set-up, unless the family that was chosen for it would give a hidden language away.
fn set_up(host: &Host, edited: Result<Generate, String>) -> Result<(), String> {
    let edited = edited?;
    let same_family = matches!(host.scenario(), Scenario::Generate(old) if old.family == edited.family);
    if edited.family.is_some() && !same_family && (edited.is_blind() || host.state().covered.language) {
        return Err("That needs a family, which would give the hidden language away. Reveal it first.".into());
    }
    host.edit(edited);
    Ok(())
}

/// Prints `word` at the moment shown, or outputs it where the user is the generator. What came after that moment is
/// dropped, and undo brings it back.
fn play(scenario: &Generate, run: &Run, word: Word) -> Result<Generate, String> {
    let at = scenario.at.min(run.reached());
    match (run.check(word, at), scenario.outputs.is_some()) {
        (_, true) if scenario.resigned => Err("You gave up this game. Undo to go on with it.".into()),
        (_, true) if run.output(at).is_none() => Err("The game is over. Go back to try another word.".into()),
        (Err(Refusal::Marked { word, .. }), true) => {
            Err(format!("{word} is marked, so it would be a mistake for certain."))
        }
        (_, true) => Ok(scenario.with_pick(word)),
        (Err(refusal), _) => Err(refusal.to_string()),
        _ if at == scenario.last_moment() => Err(format!("A run stops at moment {}.", grouped(at))),
        _ => Ok(Generate { script: Rc::new(scenario.script.fork(at, word)), at: at + 1, ..scenario.clone() }),
    }
}

/// Those that would give away something covered are left out.
fn jumps(host: &Host, scenario: &Generate, runner: &Runner) -> Vec<Jump> {
    let search = |name, key, search| Jump { name, key, skips: true, act: runner.search.with(search) };
    let (display, mut jumps) = (host.display(), Vec::new());
    let verdicts = !display.hide.covers_verdict();
    jumps.extend(verdicts.then(|| search("Next mistake", "m", Search::Mistake)));
    jumps.push(search("Next crucial", "c", Search::Crucial));
    let may_leave = host.on_edge.is_none() && !display.present;
    if scenario.generator.plays_the_board() && may_leave && verdicts && !host.state().covered.language {
        let (shown, run) =
            (Generate { at: scenario.at.min(runner.run.borrow().reached()), ..scenario.clone() }, runner.run.clone());
        let act = host.callback(move |host, ()| {
            let link = Board::link_of_run(&shown, &run.borrow(), &host.display());
            link.map_or_else(|reason| host.refuse(reason), |link| go(&link))
        });
        jumps.push(Jump { name: "To the board", key: "b", skips: true, act });
    }
    jumps
}

fn timeline(host: &Host, scenario: &Generate, runner: &Runner) -> Timeline {
    let (run, hide, horizon) = (runner.run.borrow(), host.state().covered, runner.scene.horizon());
    let (at, gap) = (scenario.at.min(run.reached()), Timeline::gap(horizon));
    // The slider's thumb sits on the current moment, whose verdict may be covered.
    let past = |flags: &crate::engine::cube::FlagColumn, tick| -> Vec<_> {
        flags.spaced(at, gap).filter(|&moment| moment < at).map(|moment| (moment, tick)).collect()
    };
    let mut ticks = past(run.mistakes(), Tick::Cross);
    ticks.extend(past(run.crucial(), Tick::Dot).into_iter().filter(|tick| !run.mistakes().get(tick.0)));
    ticks.retain(|_| !scenario.is_blind());
    let of = if hide.language || scenario.is_blind() {
        String::new()
    } else {
        format!(" of {}", brief(scenario.language.size()))
    };
    Timeline { horizon, ticks, status: format!("{}{of} printed", grouped(at)) }
}

fn banner(host: &Host, scenario: &Generate, runner: &Runner) -> Html {
    if runner.busy {
        let reached = runner.run.borrow().reached();
        let last = if scenario.at > reached { scenario.at } else { scenario.last_moment() };
        return working(format!("Computing moment {}", grouped(reached)), Some((reached, last)), runner.stop.clone());
    }
    let Some(goal) = scenario.goal.filter(|_| !scenario.is_blind()) else { return Html::default() };
    let made = runner.scene.mistakes();
    let (class, text) = match made >= goal {
        true => {
            let next = if host.on_edge.is_some() { "Open it in its room" } else { "Share the link" };
            ("goal met", format!("Goal met: you forced {}. {next} to hand it in.", counted(made, "mistake")))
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
