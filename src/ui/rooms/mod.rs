//! One module a room. Each turns its scenario into a scene and puts it on the stage.

mod generate;

use yew::prelude::*;

use super::host::Host;
use crate::scenario::Scenario;

pub fn view(host: &Host) -> Html {
    let host = host.clone();
    match host.scenario() {
        Scenario::Generate(scenario) => html! { <generate::GenerateRoom {host} {scenario} /> },
    }
}
