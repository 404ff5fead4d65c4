//! The Board game room.

mod rules;

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    figure::{Thing, board::BoardScene},
    scenario::{Board, Generate, MAX_GOAL, Scenario, View},
    text::grouped,
    ui::{
        component::Hooks,
        host::Host,
        stage::{Jump, Stage, Tick, Timeline, Transport},
        widgets::{button, examples, field, select},
    },
};

/// How long the best line takes to play, if it can be followed at that pace.
const SHOW_SECONDS: f64 = 20.0;

/// A callback on the board as it is when called.
fn on_board<T: 'static>(host: &Host, act: impl Fn(&Host, Board, T) + 'static) -> Callback<T> {
    host.callback(move |host, input| {
        if let Scenario::Board(board) = host.scenario() {
            act(host, board, input);
        }
    })
}

pub fn view(hooks: &mut Hooks, host: &Host, board: &Board) -> Html {
    let (shows, recorded, recorder) = (hooks.local::<Option<(u32, f64)>>(), board.clone().recorded(), host.clone());
    let missing = recorded.last_raise != board.last_raise;
    hooks.effect(missing, move || {
        if missing {
            recorder.replace(recorded);
        }
    });
    let hint = on_board(host, |host, board, ()| board.hinted().into_iter().for_each(|hinted| host.edit(hinted)));
    let (count, started) = (shows.get().map_or(0, |show| show.0), shows.clone());
    let show_me = on_board(host, move |host, board, ()| {
        let Some(line) = board.with_best_line() else { return };
        started.set(Some((count + 1, (f64::from(line.game.steps() - line.at) / SHOW_SECONDS).max(1.0))));
        host.edit(line);
        host.restyle(|display| display.choose(View::Counter, &[View::Proof, View::Counter]));
    });
    let helped = !host.display().unassisted && board.goal.is_some();
    let jumps = [
        Jump { name: "Hint", key: "h", skips: false, act: hint },
        Jump { name: "Show me", key: "s", skips: false, act: show_me },
    ];
    let jumps = if helped { jumps.into() } else { Vec::new() };
    let ticks = board.game.appeared(board.at).iter().map(|&step| (step, Tick::Dot)).collect();
    let status = format!("{} of {} played", grouped(board.at), grouped(board.game.steps()));
    let timeline = Timeline { horizon: board.game.steps(), ticks, status };
    let transport = Transport { timeline, jumps, autoplay: shows.get() }.show(host);
    let controls = html! { <>{ rules::view(host, board.hand.clone()) }{ transport }</> };
    let on_act = on_board(host, |host, mut board, thing| {
        if let Thing::Item(place) = thing {
            board.hand.tap(place as usize);
            host.edit(board);
        }
    });
    Stage { toolbar: toolbar(host, board), controls, on_act, ..Stage::default() }
        .show(host, Rc::new(BoardScene(board.clone())))
}

fn toolbar(host: &Host, board: &Board) -> Html {
    let goals = (0..=MAX_GOAL).map(|goal| if goal == 0 { "None".into() } else { format!("Make {goal} appear").into() });
    let set_goal = on_board(host, |host, board, goal: usize| {
        host.edit(Board { goal: Some(goal as u32).filter(|&goal| goal > 0), ..board })
    });
    let run = board.origin.as_ref().map(|origin| {
        let at = board.words().map_or(0, |_| origin.moment(board.at));
        let href = host.link().with(Generate { at, ..origin.scenario.clone() }.into()).fragment();
        html! { <a class="button" {href}>{ "See the run" }</a> }
    });
    html! {
        <>
            { examples(host) }
            { field(host, "Zeros at the start", "zeros", "number", &board.game.zeros()) }
            { select("Challenge", goals.collect(), board.goal.unwrap_or(0) as usize, set_goal) }
            { button("Start again", "", on_board(host, |host, board, ()| host.edit(board.restarted()))) }
            { for run }
        </>
    }
}
