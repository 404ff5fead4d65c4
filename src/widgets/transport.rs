//! Moving through a run: the buttons, the timeline and their keys.

use yew::prelude::*;

use super::{
    Button, Select,
    browser::{typed, within},
    keyboard::{has_control, is_taken, key, takes_space},
    use_desk, use_key,
};
use crate::{
    figure::{
        Path, Point,
        write::{number, svg::path_data},
    },
    scenario::{Command, SPEEDS, Tick, Timeline, Undoable},
    text::grouped,
};

/// A button of the room's own, with its key.
#[derive(Clone, PartialEq)]
pub struct Jump {
    pub name: &'static str,
    pub key: &'static str,
    pub act: Callback<()>,
    /// It only saves steps, so lessons and embedded frames leave it out.
    pub skips: bool,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub timeline: Timeline,
    #[prop_or_default]
    pub jumps: Vec<Jump>,
}

#[component]
pub fn Transport(Props { timeline, jumps }: &Props) -> Html {
    let (desk, send) = use_desk();
    use_key({
        let (send, jumps) = (send.clone(), jumps.clone());
        Callback::from(move |event| press(&event, &send, &jumps))
    });

    let press = |command: Command| send.reform(move |()| command.clone());
    let has_more = !desk.is_at_end || desk.covered.language || desk.turns_slides;
    let has_earlier = desk.at > 0 || desk.covered != desk.display.hide || desk.turns_slides;
    let jump = |jump: &Jump| html! { <Button name={jump.name} class={if jump.skips { "jump skip" } else { "jump" }} on_press={&jump.act} /> };
    let (play, command) = if desk.playing { ("Pause", Command::Pause) } else { ("Play", Command::Play) };
    html! {
        <div class="transport">
            <div class="stepping">
                <Button name="Back" is_off={!has_earlier} on_press={press(Command::Backward)} />
                <Button name="Step" class="primary" is_off={!has_more} on_press={press(Command::Forward)} />
                <Button name={play} class="play" on_press={press(command)} />
                <Speed chosen={desk.speed} send={&send} />
            </div>
            { for jumps.iter().map(jump) }
            <Slider timeline={timeline.clone()} />
            <span class="progress">{ &timeline.status }</span>
            <UndoButton />
            <Button name="Redo" class="history" is_off={!desk.can_redo} on_press={press(Command::Redo)} />
        </div>
    }
}

#[component]
pub fn UndoButton() -> Html {
    let (desk, send) = use_desk();
    let name = if desk.undo == Some(Undoable::Opening) { "Undo opening" } else { "Undo" };
    html! { <Button {name} class="history" is_off={desk.undo.is_none()} on_press={send.reform(|()| Command::Undo)} /> }
}

fn command_of(key: &str, shift: bool) -> Option<Command> {
    Some(match key {
        " " => Command::PlayOrPause,
        "home" => Command::Seek(0),
        "end" => Command::End,
        "]" => Command::Faster,
        "[" => Command::Slower,
        "z" if !shift => Command::Undo,
        "z" | "y" => Command::Redo,
        _ => return None,
    })
}

fn press(event: &KeyboardEvent, send: &Callback<Command>, jumps: &[Jump]) {
    let key = key(event);
    let belongs_elsewhere = match &*key {
        "z" | "y" => is_taken(event) || within(event, "select").is_some(),
        _ if has_control(event) => true,
        " " => takes_space(event),
        key => is_taken(event) || key.len() == 1 && within(event, "select").is_some(),
    };
    if belongs_elsewhere {
        return;
    }
    match (command_of(&key, event.shift_key()), jumps.iter().find(|jump| jump.key == key)) {
        (Some(command), _) => send.emit(command),
        (None, Some(jump)) => jump.act.emit(()),
        (None, None) => return,
    }
    event.prevent_default();
}

#[derive(Properties, PartialEq)]
struct SpeedProps {
    chosen: usize,
    send: Callback<Command>,
}

#[component]
fn Speed(SpeedProps { chosen, send }: &SpeedProps) -> Html {
    let name = |speed: f64| if speed < 1.0 { "½ / s".into() } else { format!("{} / s", grouped(speed as u32)).into() };
    html! { <Select name="Speed" options={Vec::from(SPEEDS.map(name))} chosen={*chosen} on_choose={send.reform(Command::Speed)} /> }
}

#[derive(Properties, PartialEq)]
struct SliderProps {
    timeline: Timeline,
}

#[component]
fn Slider(SliderProps { timeline }: &SliderProps) -> Html {
    let (desk, send) = use_desk();
    // The horizon may grow with the moment, but not under the finger.
    let held = use_state_eq(|| None);
    let horizon = held.unwrap_or(timeline.horizon).max(1);
    let hold = |horizon: Option<u32>| {
        let held = held.setter();
        Callback::from(move |_| held.set(horizon))
    };
    let oninput = send.reform(|event: InputEvent| Command::Seek(typed(&event).parse().unwrap_or(0)));
    html! {
        <div class="timeline">
            { track(&timeline.ticks, desk.at, horizon) }
            <input type="range" aria-label="Moment" aria-valuetext={timeline.status.clone()} min="0" max={horizon.to_string()}
                value={desk.at.to_string()} {oninput}
                onpointerdown={hold(Some(horizon))} onpointerup={hold(None)} onpointercancel={hold(None)} />
        </div>
    }
}

/// The line under the slider.
fn track(ticks: &[(u32, Tick)], at: u32, horizon: u32) -> Html {
    let percent = |moment: u32| format!("{}%", number(100.0 * moment.min(horizon) as f32 / horizon as f32));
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
