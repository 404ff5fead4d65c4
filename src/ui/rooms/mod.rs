//! One module a room. Each turns its scenario into a scene and puts it on the stage.

mod agnostic;
mod board;
mod generate;
mod lesson;
mod limit;
mod solve;

use yew::prelude::*;

pub use lesson::{add_to_my_lesson, refreshed};

use super::host::Host;
use crate::scenario::Scenario;

pub fn view(host: &Host) -> Html {
    let host = host.clone();
    match host.scenario() {
        Scenario::Generate(scenario) => html! { <generate::GenerateRoom {host} {scenario} /> },
        Scenario::Board(board) => html! { <board::BoardRoom {host} {board} /> },
        Scenario::Solve(scenario) => html! { <solve::SolveRoom {host} {scenario} /> },
        Scenario::Limit(scenario) => limit::view(&host, scenario),
        Scenario::Agnostic(scenario) => html! { <agnostic::AgnosticRoom {host} {scenario} /> },
        Scenario::Lesson(lesson) => html! { <lesson::LessonRoom {host} {lesson} /> },
    }
}
