use yew::prelude::*;

use super::{more, set_up};
use crate::{
    engine::language::List,
    scenario::{ADVERSARIES, AdversaryKind, GENERATORS, Generate, GeneratorKind, Scenario},
    ui::{
        component::With,
        host::Host,
        widgets::{button, examples, field, menu, select},
    },
};

/// A callback that edits the scenario as it is when called: the toolbar is not drawn again for each moment.
fn editing<T: Clone + 'static>(host: &Host, change: impl Fn(&mut Generate, T) + 'static) -> Callback<T> {
    host.patient(move |host, input| {
        if let Scenario::Generate(mut scenario) = host.scenario() {
            change(&mut scenario, input);
            set_up(host, scenario.settled()).unwrap_or_else(|reason| host.refuse(reason));
        }
    })
}

pub fn view(host: &Host, on_clicking: Callback<Option<List>>) -> Html {
    let Scenario::Generate(scenario) = host.scenario() else { return Html::default() };
    let change = |change: fn(&mut Generate, usize)| editing(host, change);
    let generator = select(
        "Generator",
        GENERATORS.iter().map(|kind| kind.title.into()).collect(),
        GENERATORS.iter().position(|kind| kind == scenario.generator).unwrap_or(0),
        change(|scenario, index| scenario.generator = &GENERATORS[index]),
    );
    let fair = |kind: &&AdversaryKind| !host.display().unassisted || !kind.is_cunning();
    let offered: Vec<_> = ADVERSARIES.iter().filter(|kind| fair(kind) || *kind == scenario.adversary).collect();
    let titles = offered.iter().map(|kind| kind.title.into()).collect();
    let chosen = offered.iter().position(|&kind| kind == scenario.adversary).unwrap_or(0);
    let choose = editing(host, move |scenario, index: usize| {
        scenario.adversary = offered[index];
        scenario.forget_adversary();
    });
    let adversary = select("Adversary", titles, chosen, choose);
    let covered = match scenario.is_blind() {
        true => Some(button("Give up, and see it", "", change(|scenario, _| scenario.resigned = true).with(0))),
        false => host.state().covered.language.then(|| {
            button(
                "Reveal the language",
                "",
                host.action(|host, ()| host.quietly(|state| state.covered.language = false)),
            )
        }),
    };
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
                { button("Be the adversary", "", change(|scenario, _| (scenario.outputs, scenario.resigned) = (None, false)).with(0)) }
            }
            { generator }
            { adversary }
            if scenario.adversary.draws_lots() || scenario.players().any(GeneratorKind::draws_lots) {
                { field(host, "Seed", "seed", "number", &scenario.seed) }
            }
            { menu(host, "More", "drop", move |host, close| more::view(host, close, on_clicking.clone())) }
        </>
    }
}
