use yew::prelude::*;

use super::more::MoreSheet;
use crate::{
    language::List,
    scenario::{ADVERSARIES, AdversaryKind, GENERATORS, Generate},
    ui::{
        host::Host,
        widgets::{Menu, button, examples, field, select},
    },
};

pub fn view(host: &Host, scenario: &Generate, on_clicking: Callback<Option<List>>) -> Html {
    let change = |change: fn(&mut Generate, usize)| {
        let scenario = scenario.clone();
        host.callback(move |host, index| {
            let mut scenario = scenario.clone();
            change(&mut scenario, index);
            host.attempt(scenario.settled());
        })
    };
    let generator = select(
        "Generator",
        GENERATORS.iter().map(|kind| kind.title.into()).collect(),
        GENERATORS.iter().position(|kind| kind == scenario.generator).unwrap_or(0),
        change(|scenario, index| scenario.generator = &GENERATORS[index]),
    );
    let fair = |kind: &&AdversaryKind| !host.display().unassisted || !matches!(kind.name, "spiteful" | "worst");
    let offered: Vec<_> = ADVERSARIES.iter().filter(|kind| fair(kind) || *kind == scenario.adversary).collect();
    let (titles, current) = (offered.iter().map(|kind| kind.title.into()).collect(), scenario.clone());
    let chosen = offered.iter().position(|&kind| kind == scenario.adversary).unwrap_or(0);
    let choose = host.callback(move |host, index: usize| {
        let mut scenario = Generate { adversary: offered[index], ..current.clone() };
        scenario.keep_own_words();
        host.attempt(scenario.settled());
    });
    let adversary = select("Adversary", titles, chosen, choose);
    let covered = match scenario.is_blind() {
        true => Some(button("Give up, and see it", "", change(|scenario, _| scenario.resigned = true).reform(|()| 0))),
        false => host.state().covered.language.then(|| {
            button(
                "Reveal the language",
                "",
                host.callback(|host, ()| host.quietly(|state| state.covered.language = false)),
            )
        }),
    };
    let (sheet_host, sheet_scenario) = (host.clone(), scenario.clone());
    let more = Callback::from(move |close| {
        html! { <MoreSheet host={sheet_host.clone()} scenario={sheet_scenario.clone()} {close} on_clicking={&on_clicking} /> }
    });
    html! {
        <>
            { examples(host) }
            { field(host, "Length", "n", "number", &scenario.cube().n()) }
            if let Some(uncover) = covered {
                <div class="field formula">{ uncover }</div>
            } else {
                { field(host, "Language", "language", "formula", &scenario.language.source()) }
            }
            if let Some(known) = &scenario.family {
                { field(host, "Family", "family", "formula short", &known.family.source) }
            }
            if scenario.outputs.is_some() && !scenario.is_blind() {
                { button("Be the adversary", "", change(|scenario, _| (scenario.outputs, scenario.resigned) = (None, false)).reform(|()| 0)) }
            }
            { generator }
            { adversary }
            if scenario.adversary.name == "random" || scenario.players().any(|kind| kind.name == "random") {
                { field(host, "Seed", "seed", "number", &scenario.seed) }
            }
            <Menu name="More" class="drop" content={more} />
        </>
    }
}
