//! The rest of the set-up: rivals, languages made without typing, and being the generator.

use std::rc::Rc;

use yew::prelude::*;

use super::set_up;
use crate::{
    engine::{
        cube::{Cube, Word},
        language::{Class, Kind, List},
        random::Random,
    },
    job::{Job, Reply},
    scenario::{GENERATORS, Generate, MAX_CLICKED_LENGTH, Promise, Scenario},
    ui::{
        component::{Hooks, With},
        host::Host,
        widgets::{Listed, alert, button, button_if, checkbox, list_form},
    },
};

type Edit = Box<dyn Fn(&Generate) -> Result<Generate, String>>;

const DRAWN: [(&str, Kind); 6] = [
    ("Conjunction", Kind::Conjunctions),
    ("Parity", Kind::Parities(false)),
    ("Odd parity", Kind::Parities(true)),
    ("Clause", Kind::Clauses),
    ("Monotone", Kind::Monotone(u32::MAX)),
    ("Tree", Kind::Trees(6)),
];

/// A member of `kind` from the next seed, so that each press gives another and the link's seed gives it again.
fn drawn(scenario: &Generate, kind: Kind) -> Result<Generate, String> {
    let (seed, cube) = (scenario.seed.wrapping_add(1), scenario.cube());
    Generate { seed, ..scenario.clone() }.with_language(&kind.draw(cube, &mut Random::new(seed)), cube.n())
}

fn hidden_member(scenario: &Generate) -> Result<Generate, String> {
    let player = Generate { outputs: Some(Rc::default()), versus: Vec::new(), ..scenario.clone() };
    match (scenario.generator.promise, &scenario.family) {
        (Promise::Family, Some(known)) => {
            let (seed, members) = (scenario.seed.wrapping_add(1), &known.family.members);
            let member = &members[Random::new(seed).up_to(members.len() as u64 - 1) as usize];
            Generate { seed, ..player }.with_language(&member.source, scenario.cube().n())
        }
        (Promise::Class(Class::Conjunction), _) => drawn(&player, Kind::Conjunctions),
        (Promise::Class(Class::Linear), _) => drawn(&player, Kind::Parities(false)),
        (Promise::Class(Class::Affine), _) => drawn(&player, Kind::Parities(scenario.seed % 2 == 1)),
        _ => drawn(&player, Kind::Monotone(u32::MAX)),
    }
}

/// `on_clicking` starts a mode in which clicks edit the language.
pub fn view(host: &Host, close: Callback<()>, on_clicking: Callback<Option<List>>) -> Html {
    let Scenario::Generate(scenario) = host.scenario() else { return Html::default() };
    host.component("more", move |hooks, host| sheet(hooks, host, &scenario, &close, &on_clicking))
}

fn sheet(
    hooks: &mut Hooks,
    host: &Host,
    scenario: &Generate,
    close: &Callback<()>,
    on_clicking: &Callback<Option<List>>,
) -> Html {
    let failure = hooks.local::<String>();
    let apply = |closes: bool, edit: Edit| {
        let (scenario, close, failure) = (scenario.clone(), close.clone(), failure.clone());
        host.patient(move |host, ()| {
            let edited = set_up(host, edit(&scenario));
            if closes && edited.is_ok() {
                close.emit(());
            }
            host.report(&failure, edited);
        })
    };
    let rivals = GENERATORS.iter().filter(|&kind| kind != scenario.generator).map(|kind| {
        let racing = scenario.versus.contains(&kind);
        let toggled = move |scenario: &Generate| {
            let versus =
                scenario.versus.iter().copied().filter(|&other| other != kind).chain((!racing).then_some(kind));
            Generate { versus: versus.collect(), ..scenario.clone() }.settled()
        };
        checkbox(kind.name, racing, apply(false, Box::new(toggled)).with(()))
    });
    let clicking = |name, list: List| {
        let (on_clicking, close) = (on_clicking.clone(), close.clone());
        let start = Callback::from(move |()| {
            on_clicking.emit(Some(list));
            close.emit(());
        });
        button_if(scenario.cube().n() <= MAX_CLICKED_LENGTH && !scenario.is_blind(), name, "", start)
    };
    let listed = |edit: fn(&Generate, Cube, &[Word]) -> Result<Generate, String>| {
        let (scenario, close) = (scenario.clone(), close.clone());
        host.patient(move |host, (reply, failure): Listed| {
            if let Reply::Words(n, words) = &*reply {
                let edited = set_up(host, edit(&scenario, Cube::new(*n), words));
                host.report(&failure, edited.map(|()| close.emit(())));
            }
        })
    };
    let n = scenario.cube().n();
    let uses = vec![
        ("Use as the language", listed(Generate::with_listed_language)),
        ("Use as the order", listed(Generate::with_listed_order)),
    ];
    let this_one = |scenario: &Generate| {
        Generate { outputs: Some(Rc::default()), resigned: false, at: 0, goal: None, ..scenario.clone() }.checked()
    };
    html! {
        <div class="more">
            { alert(failure.get()) }
            <h2>{ "Race it against" }</h2>
            <div class="row">{ for rivals }</div>
            <h2>{ "Be the generator" }</h2>
            <div class="row">
                { button("On a hidden member of its class", "", apply(true, Box::new(hidden_member))) }
                { button("On this one, to send to someone", "", apply(true, Box::new(this_one))) }
            </div>
            <h2>{ "Make a language by clicking, or draw one" }</h2>
            <div class="row">{ clicking("Click maxterms", List::Maxterms) }{ clicking("Click minterms", List::Minterms) }</div>
            <div class="row">{ for DRAWN.map(|(name, kind)| button(name, "", apply(false, Box::new(move |scenario| drawn(scenario, kind))))) }</div>
            <h2>{ "Paste or load a list" }</h2>
            { list_form("List of words", Callback::from(move |text| Job::Words(text, n)), uses) }
        </div>
    }
}
