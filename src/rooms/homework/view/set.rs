//! Putting a homework together.

use yew::prelude::*;

use crate::{
    rooms::{
        homework::{Edit, Homework, Task},
        play::Game,
    },
    text::counted,
    widgets::{Button, Checkbox, CopyLink, Entry, Field, RoomProps},
};

#[component]
pub fn Setting(RoomProps { scene, on_edit, .. }: &RoomProps<Homework>) -> Html {
    let homework = &scene.homework;
    let problem = |(place, task): (usize, &Task)| {
        let variants = match homework.problems[place].variants.len() {
            0 => None,
            1 => Some("the same for everyone".into()),
            count => Some(counted(count as u32, "variant")),
        };
        html! {
            <li>
                <a href={task.start.clone()}>{ &task.goal }</a>
                <span class="hint">{ variants }</span>
                <span class="bad">{ task.flaw }</span>
                <Button name="Remove" class="plain" on_press={on_edit.reform(move |()| Edit::Remove(place))} />
            </li>
        }
    };
    let (varies, par_only) = (homework.varies, homework.par_only);
    let has_board = homework.problems.iter().any(|problem| matches!(problem.puzzle.game, Game::Board(_)));
    let link = homework.for_students().fragment();
    html! {
        <>
            <Field name="Title" link_key="title" class="text" value={homework.title.clone()} />
            <ol class="problems">{ for scene.tasks.iter().enumerate().map(problem) }</ol>
            <p class="hint">
                { "To add a problem, open a " }<a href="#/play">{ "puzzle" }</a>
                { " or any game with a goal, and choose Share. Or paste its link here." }
            </p>
            <Entry name="Problem's link" verb="Add" on_enter={on_edit.reform(Edit::Add)} is_text=true />
            if !homework.problems.is_empty() {
                <Checkbox name="Give each student an equally hard variant, by their ID" is_on={varies}
                    on_press={on_edit.reform(move |()| Edit::Varies(!varies))} />
                if has_board {
                    <Checkbox name="On the board, only the fewest steps count" is_on={par_only}
                        on_press={on_edit.reform(move |()| Edit::ParOnly(!par_only))} />
                }
                <div class="row">
                    <CopyLink name="Copy the students' link" class="primary" fragment={link.clone()} />
                    <a class="button" href={link} target="_blank">{ "Try it as a student" }</a>
                </div>
                <p class="hint">{ "Keep that link: it is also what you mark with. Students hand in one link each, through any form." }</p>
            }
        </>
    }
}
