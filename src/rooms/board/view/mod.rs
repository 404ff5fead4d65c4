//! The room on the page.

mod rules;

use yew::prelude::*;

use super::{Board, Edit, spec::MAX_GOAL};
use crate::{
    figure::Thing,
    scenario::Scene,
    widgets::{Button, Examples, Field, Jump, RoomProps, Select, Stage, Transport, use_desk},
};
use rules::Rules;

#[component]
pub fn RoomView(RoomProps { scene, on_edit, .. }: &RoomProps<Board>) -> Html {
    let (desk, _) = use_desk();
    let goals = (1..=MAX_GOAL).map(|goal| format!("Make {goal} appear").into());
    let goals: Vec<AttrValue> = ["None".into()].into_iter().chain(goals).collect();
    let is_fixed = desk.display.fixes(scene.goal);
    let toolbar = html! {
        <>
            <Examples />
            if !is_fixed {
                <Field name="Zeros at the start" link_key="zeros" class="number" value={scene.game.zeros().to_string()} />
                <Select name="Challenge" options={goals} chosen={scene.goal.unwrap_or(0) as usize}
                    on_choose={on_edit.reform(|goal: usize| Edit::Goal((goal > 0).then_some(goal as u32)))} />
            }
            <Button name="Start again" on_press={on_edit.reform(|()| Edit::Restart)} />
            if let Some(href) = scene.run_link(&desk.display) {
                <a class="button" {href}>{ "See the run" }</a>
            }
        </>
    };
    let mut jumps = Vec::new();
    if !desk.display.unassisted && scene.open_goal().is_some() {
        jumps.push(Jump { name: "Hint", key: "h", skips: false, act: on_edit.reform(|()| Edit::Hint) });
        jumps.push(Jump { name: "Show me", key: "s", skips: false, act: on_edit.reform(|()| Edit::ShowMe) });
    }
    let on_act = {
        let on_edit = on_edit.clone();
        move |thing| {
            if let Thing::Item(place) = thing {
                on_edit.emit(Edit::Tap(place as usize));
            }
        }
    };
    html! {
        <Stage scene={scene.figures()} {toolbar} {on_act}>
            if let Some(goal) = scene.goal.filter(|_| scene.has_just_won()) {
                <div class="won row">
                    if !is_fixed {
                        <Button name="Play on" on_press={on_edit.reform(|()| Edit::Goal(None))} />
                    }
                    <Button name="Play it again" on_press={on_edit.reform(|()| Edit::Restart)} />
                    if goal < MAX_GOAL && !is_fixed {
                        <Button name={format!("Next: make a {}", goal + 1)} class="primary"
                            on_press={on_edit.reform(move |()| Edit::Goal(Some(goal + 1)))} />
                    }
                </div>
            } else {
                <Rules hand={scene.hand.clone()} {on_edit} />
            }
            <Transport timeline={scene.timeline()} {jumps} />
        </Stage>
    }
}
