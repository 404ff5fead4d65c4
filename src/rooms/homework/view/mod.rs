//! The room on the page.

mod mark;
mod set;
mod solve;

use yew::prelude::*;

use super::{Edit, Homework, Mode};
use crate::widgets::{Problem, RoomProps, Toggle};
use mark::Marking;
use set::Setting;
use solve::Solving;

#[component]
pub fn RoomView(RoomProps { scene, on_edit, children }: &RoomProps<Homework>) -> Html {
    let mode = scene.homework.mode;
    if mode == Mode::Solve {
        return html! { <Solving scene={scene.clone()} {on_edit}>{ children.clone() }</Solving> };
    }
    let tab = |(name, other): (&'static str, Mode)| {
        html! { <Toggle {name} is_on={other == mode} on_press={on_edit.reform(move |()| Edit::Mode(other))} /> }
    };
    html! {
        <div class="desk">
            <div class="top"><Problem /></div>
            <div class="row">{ for [("Set homework", Mode::Set), ("Mark it", Mode::Mark)].map(tab) }</div>
            if mode == Mode::Set {
                <Setting scene={scene.clone()} {on_edit} />
            } else {
                <Marking scene={scene.clone()} {on_edit} />
            }
        </div>
    }
}
