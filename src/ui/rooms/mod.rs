//! One module a room. Each turns its scenario into a scene and puts it on the stage.

mod agnostic;
mod board;
mod generate;
mod lesson;
mod limit;
mod solve;

use yew::prelude::*;

use super::{host::Host, widgets::problem};
use crate::scenario::Scenario;

pub fn view(host: &Host) -> Html {
    if host.state().is_opening() {
        return html! { <div class="stage"><div class="top">{ problem(host) }</div></div> };
    }
    let scenario = host.scenario();
    host.component(host.room().name(), move |hooks, host| match &scenario {
        Scenario::Generate(scenario) => generate::view(hooks, host, scenario),
        Scenario::Board(board) => board::view(hooks, host, board),
        Scenario::Solve(scenario) => solve::view(hooks, host, scenario),
        Scenario::Limit(scenario) => limit::view(host, scenario.clone()),
        Scenario::Agnostic(scenario) => agnostic::view(hooks, host, scenario),
        Scenario::Lesson(lesson) => lesson::view(hooks, host, lesson),
    })
}
