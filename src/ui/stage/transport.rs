//! Moving through a run: the buttons, the timeline and their keys.

use gloo::timers::callback::Interval;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::{
    figure::{Path, Point, write::svg::path_data},
    text::grouped,
    ui::{
        browser::{blur, is_taken, now, within},
        component::{Hooks, Local, With, steady},
        host::Host,
        widgets::{button, button_if, select, typed},
    },
};

/// Moments a second.
const SPEEDS: [f64; 8] = [0.5, 1.0, 3.0, 10.0, 60.0, 1e3, 1e4, 1e5];
const FIRST_SPEED: usize = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Tick {
    Dot,
    Cross,
}

#[derive(Default)]
pub struct Timeline {
    /// Where the slider ends.
    pub horizon: u32,
    /// The moments to mark. [`Timeline::gap`] says how many there is room for.
    pub ticks: Vec<(u32, Tick)>,
    /// Such as "6 of 10 printed".
    pub status: String,
}

impl Timeline {
    /// The least distance between two ticks.
    pub fn gap(horizon: u32) -> u32 {
        horizon.div_ceil(48)
    }
}

/// A button of the room's own, with its key.
pub struct Jump {
    pub name: &'static str,
    pub key: &'static str,
    pub act: Callback<()>,
    /// It only saves steps, so lessons and embedded frames leave it out.
    pub skips: bool,
}

#[derive(Default)]
pub struct Transport {
    pub timeline: Timeline,
    pub jumps: Vec<Jump>,
    /// Each change of this starts playing, at about that many moments a second.
    pub autoplay: Option<(u32, f64)>,
}

impl Transport {
    pub fn show(self, host: &Host) -> Html {
        host.component("transport", move |hooks, host| view(hooks, host, &self))
    }
}

/// Whether it is playing, and which of [`SPEEDS`] is chosen.
fn player(hooks: &mut Hooks, host: &Host, autoplay: Option<(u32, f64)>) -> (Local<bool>, Local<Option<usize>>) {
    let (playing, speed) = (hooks.local(), hooks.local());
    if let (true, Some((_, wanted))) = (hooks.changed(autoplay), autoplay) {
        speed.set(SPEEDS.iter().position(|&speed| speed >= wanted).or(Some(SPEEDS.len() - 1)));
        playing.set(true);
    }
    // Whatever the room refuses, playing on would only repeat it.
    let troubled = host.state().problem.is_some();
    if hooks.changed(troubled) && troubled {
        playing.set(false);
    }
    let (player, stop, rate) = (host.clone(), playing.clone(), SPEEDS[speed.get().unwrap_or(FIRST_SPEED)]);
    hooks.effect((playing.get(), rate), move || {
        let (on, mut last) = (stop.get(), now());
        let tick = move || {
            // A slow frame takes a longer stride, but a sleeping tab does not catch up.
            let elapsed = (now() - std::mem::replace(&mut last, now())).min(100.0);
            player.seek(player.at() + ((rate * elapsed / 1000.0).round() as u32).max(1));
            stop.set(!player.is_at_end());
        };
        on.then(|| Interval::new((1000.0 / rate).max(16.0) as u32, tick))
    });
    (playing, speed)
}

fn view(hooks: &mut Hooks, host: &Host, Transport { timeline, jumps, autoplay }: &Transport) -> Html {
    let ((playing, speed), dragged) = (player(hooks, host, *autoplay), hooks.local::<Option<u32>>());
    let paused = |act: Callback<()>| {
        let stop = playing.clone();
        Callback::from(move |()| {
            stop.set(false);
            act.emit(());
        })
    };
    let (forward, backward) =
        (paused(host.action(|host, ()| host.forward())), paused(host.action(|host, ()| host.backward())));
    let play = {
        let playing = playing.clone();
        host.callback(move |host, ()| {
            if !playing.get() && host.is_at_end() {
                host.seek(0);
            }
            playing.set(!playing.get());
        })
    };
    let (horizon, pace) = (dragged.get().unwrap_or(timeline.horizon).max(1), speed.get().unwrap_or(FIRST_SPEED));
    let set_pace = Callback::from(move |pace: usize| speed.set(Some(pace.min(SPEEDS.len() - 1))));
    let (undo, redo) = (host.action(|host, ()| host.undo(false)), host.action(|host, ()| host.undo(true)));
    let mut keys = vec![
        ("ArrowRight", forward.clone()),
        ("ArrowLeft", backward.clone()),
        ("PageDown", forward.clone()),
        ("PageUp", backward.clone()),
        (" ", play.clone()),
        ("Home", paused(host.action(|host, ()| host.seek(0)))),
        ("End", paused(host.callback(move |host, ()| host.seek(horizon)))),
        ("]", set_pace.with(pace + 1)),
        ("[", set_pace.with(pace.saturating_sub(1))),
        ("z", undo.clone()),
        ("y", redo.clone()),
    ];
    keys.extend(jumps.iter().map(|jump| (jump.key, paused(jump.act.clone()))));
    hooks.on_key(move |event| press(&keys, event));
    // After the pointer has pressed one of these, Space should play, and not press it again.
    let release_focus = |event: Event| {
        let pressed = within(&event, ".tools > button, :is(.transport, .turn, .heading) button, .sheet a");
        if pressed.is_some() && event.unchecked_ref::<MouseEvent>().detail() > 0 {
            blur();
        }
    };
    hooks.listen(None, &["click"], release_focus.into());

    let ((can_undo, can_redo), covered, at) = (host.history(), host.state().covered, host.at());
    let more = !host.is_at_end() || covered.language || host.on_edge.is_some();
    let speeds = steady("speed", Some(pace as u32), move |_| {
        let name =
            |speed: f64| if speed < 1.0 { "½ / s".into() } else { format!("{} / s", grouped(speed as u32)).into() };
        select("Speed", SPEEDS.map(name).into(), pace, set_pace.clone())
    });
    let hold = dragged.setter();
    let release = hold.with(None);
    html! {
        <div class="transport">
            <div class="stepping">
            { button_if(at > 0 || host.on_edge.is_some(), "Back", "", backward) }
            { button_if(more, "Step", "primary", forward) }
            { button(if playing.get() { "Pause" } else { "Play" }, "play", play) }
            { speeds }
            </div>
            { for jumps.iter().map(|jump| button(jump.name, if jump.skips { "jump skip" } else { "jump" }, paused(jump.act.clone()))) }
            <div class="timeline">
                { track(&timeline.ticks, at, horizon) }
                <input type="range" aria-label="Moment" aria-valuetext={timeline.status.clone()} min="0" max={horizon.to_string()}
                    value={at.to_string()} oninput={host.action(|host, event: InputEvent| host.seek(typed(&event).parse().unwrap_or(0)))}
                    onpointerdown={hold.with(Some(horizon))} onpointerup={&release} onpointercancel={release} />
            </div>
            <span class="progress">{ &timeline.status }</span>
            { button_if(can_undo, "Undo", "history", undo) }
            { button_if(can_redo, "Redo", "history", redo) }
        </div>
    }
}

fn press(keys: &[(&str, Callback<()>)], event: &KeyboardEvent) {
    let (key, command) = (event.key(), event.ctrl_key() || event.meta_key());
    let key = if key.eq_ignore_ascii_case("z") && event.shift_key() { "y".into() } else { key };
    let elsewhere = match &*key {
        // A clicker works wherever the focus is.
        "PageDown" | "PageUp" => event.shift_key() || within(event, "textarea").is_some(),
        " " => within(event, "button, a, select, input[type=checkbox]").is_some() || is_taken(event),
        key => is_taken(event) || key.len() == 1 && within(event, "select").is_some(),
    };
    let found = keys.iter().find(|entry| entry.0.eq_ignore_ascii_case(&key));
    if let Some((_, act)) = found.filter(|entry| !elsewhere && (!command || matches!(entry.0, "z" | "y"))) {
        event.prevent_default();
        act.emit(());
    }
}

/// The line under the slider.
fn track(ticks: &[(u32, Tick)], at: u32, horizon: u32) -> Html {
    let percent =
        |moment: u32| format!("{}%", crate::figure::write::number(100.0 * moment.min(horizon) as f32 / horizon as f32));
    let mut cross = Path::default();
    cross.cross(Point::default(), 4.0);
    let cross = AttrValue::from(path_data(&cross));
    let tick = |&(moment, tick): &(u32, Tick)| match tick {
        Tick::Dot => html! { <circle class="GoldSide" cx={percent(moment)} cy="50%" r="3.5" /> },
        Tick::Cross => html! {
            <svg x={percent(moment)} y="50%"><path class="Halo" d={&cross} /><path class="BadRing" d={&cross} /></svg>
        },
    };
    html! {
        <svg aria-hidden="true">
            <line class="rail" x1="0" x2="100%" y1="50%" y2="50%" />
            <line class="rail past" x1="0" x2={percent(at)} y1="50%" y2="50%" />
            <g>{ for ticks.iter().rev().map(tick) }</g>
        </svg>
    }
}
