//! The room on the page.

use strum::VariantArray;
use yew::prelude::*;

use super::{Edit, Limit};
use crate::{
    engine::countable::limit::Order,
    figure::Thing,
    scenario::{Command, Landmark, Scene},
    widgets::{Entry, Examples, Field, Jump, RoomProps, Select, Stage, Transport, names, use_desk},
};

#[component]
pub fn RoomView(RoomProps { scene, on_edit, .. }: &RoomProps<Limit>) -> Html {
    let (desk, send) = use_desk();
    let toolbar = html! {
        <>
            <Examples />
            <Field name="Collection" link_key="collection" class="formula" value={scene.collection.source.clone()} />
            if let Some(target) = &scene.target {
                <Field name="Target" link_key="target" class="number" value={(target.place + 1).to_string()} />
            }
            <Select name="Adversary" options={names(Order::VARIANTS)} chosen={scene.order as usize}
                on_choose={on_edit.reform(|index: usize| Edit::Order(Order::VARIANTS[index]))} />
            if scene.order == Order::Random {
                <Field name="Seed" link_key="seed" class="number" value={scene.seed.to_string()} />
            }
            <Field name="Rounds" link_key="rounds" class="wide" value={scene.rounds.to_string()} />
        </>
    };
    let actions = html! { <Entry name="Number" verb="Print" on_enter={on_edit.reform(Edit::PrintTyped)} /> };
    let on_edit = on_edit.clone();
    let on_act = move |thing| {
        if let Thing::Word(number) = thing {
            on_edit.emit(Edit::Print(number.0));
        }
    };
    let mut jumps = Vec::new();
    if !desk.display.hide.covers_verdict() {
        jumps.push(Jump {
            name: "Next mistake",
            key: "m",
            skips: true,
            act: send.reform(|()| Command::Find(Landmark::Mistake)),
        });
    }
    html! {
        <Stage scene={scene.figures()} {toolbar} {actions} {on_act}>
            <Transport timeline={scene.timeline()} {jumps} />
        </Stage>
    }
}
