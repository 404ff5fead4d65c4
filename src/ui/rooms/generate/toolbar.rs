use yew::prelude::*;

use crate::{
    generation::{ADVERSARIES, GENERATORS},
    scenario::{Generate, Room},
    ui::{
        host::Host,
        widgets::{Field, button, examples, select},
    },
};

pub fn view(host: &Host, scenario: &Generate) -> Html {
    let change = |change: fn(&mut Generate, usize)| {
        let scenario = scenario.clone();
        host.callback(move |host, index| {
            let mut scenario = scenario.clone();
            change(&mut scenario, index);
            host.edit(scenario);
        })
    };
    let generator = select(
        "Generator",
        GENERATORS.iter().map(|kind| kind.title.into()).collect(),
        GENERATORS.iter().position(|kind| kind == scenario.generator).unwrap_or(0),
        change(|scenario, index| scenario.generator = &GENERATORS[index]),
    );
    let adversary = select(
        "Adversary",
        ADVERSARIES.iter().map(|kind| kind.title.into()).collect(),
        ADVERSARIES.iter().position(|kind| kind == scenario.adversary).unwrap_or(0),
        change(|scenario, index| {
            scenario.adversary = &ADVERSARIES[index];
            scenario.keep_own_words();
        }),
    );
    let reveal = host.callback(|host, ()| host.quietly(|state| state.covered.language = false));
    html! {
        <>
            { examples(Room::Generate) }
            <Field host={host.clone()} name="Length" link_key="n" class="number" value={scenario.cube().n().to_string()} />
            if host.state().covered.language {
                <div class="field formula">{ button("Reveal the language", "", reveal) }</div>
            } else {
                <Field host={host.clone()} name="Language" link_key="language" class="formula" value={scenario.language.source().to_owned()} />
            }
            { generator }
            { adversary }
            if scenario.adversary.name == "random" {
                <Field host={host.clone()} name="Seed" link_key="seed" class="number" value={scenario.seed.to_string()} />
            }
        </>
    }
}
