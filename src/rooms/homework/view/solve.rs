//! A student's homework.

use yew::prelude::*;

use crate::{
    rooms::homework::{Edit, Homework, Mode, Task},
    scenario::{Command, Scene, Undoable},
    widgets::{Button, CopyLink, Entry, Menu, Problem, RoomProps, use_desk},
};

#[component]
pub fn Solving(RoomProps { scene, on_edit, children }: &RoomProps<Homework>) -> Html {
    let (desk, send) = use_desk();
    let homework = &scene.homework;
    let title = if homework.title.is_empty() { "Homework" } else { &homework.title };
    let take_back = html! {
        if desk.undo == Some(Undoable::Opening) {
            <Button name="Back to what I had" on_press={send.reform(|()| Command::Undo)} />
        }
    };
    let lecturers = html! {
        <a class="hint" href={Homework { mode: Mode::Mark, ..homework.for_students() }.fragment()}>{ "For the lecturer: mark or edit it" }</a>
    };
    if !homework.is_under_way() {
        return html! {
            <div class="desk">
                <div class="top"><Problem /></div>
                <h2>{ title }</h2>
                <p>{ "Your problems depend on your student ID. Type the one that you will hand in under." }</p>
                <Entry name="Student ID" verb="Start" on_enter={on_edit.reform(Edit::Id)} is_text=true />
                <div class="row">{ take_back }{ lecturers }</div>
            </div>
        };
    }
    let tab = |(task, place): (&Task, u32)| {
        let is_solved = task.verdict.is_solved;
        html! {
            <button type="button" class={is_solved.then_some("solved")} aria-pressed={(place == scene.at).to_string()}
                aria-label={format!("Problem {}{}", place + 1, if is_solved { ", solved" } else { "" })}
                onclick={send.reform(move |_| Command::Seek(place))}>
                { place + 1 }
            </button>
        }
    };
    let result = |task: &Task| {
        let class = if task.verdict.is_solved { "good" } else { "bad" };
        html! { <li><span {class}>{ if task.verdict.is_solved { "Solved. " } else { "Not solved. " } }</span>{ &task.verdict.result }</li> }
    };
    html! {
        <div class="homework">
            <div class="top"><Problem /></div>
            <div class="bar">
                <h2>{ title }</h2>
                <div class="row" role="group" aria-label="Problems">{ for scene.tasks.iter().zip(0..).map(tab) }</div>
                <p>{ scene.tasks.get(scene.at as usize).map(|task| task.goal.clone()) }</p>
                if homework.varies {
                    <a href={homework.for_students().fragment()}>{ format!("Not {}?", homework.id) }</a>
                }
                { take_back }
                <Menu name="Hand in" class="primary">
                    <h2>{ scene.timeline().status }{ (!homework.id.is_empty()).then(|| format!(", by {}", homework.id)) }</h2>
                    <ol>{ for scene.tasks.iter().map(result) }</ol>
                    <CopyLink name="Copy my link" class="primary" fragment={homework.fragment()} />
                    <p class="hint">{ "Your answers are in this link alone, so keep it to go on later. Nothing is sent from here: paste it where your lecturer asks." }</p>
                    { lecturers }
                </Menu>
            </div>
            { children.clone() }
        </div>
    }
}
