//! The room on the page.

use yew::prelude::*;

use super::{Edit, Feedback};
use crate::{
    figure::Thing,
    scenario::Scene,
    widgets::{Button, Examples, Field, RoomProps, Stage, Transport, use_desk},
};

#[component]
pub fn RoomView(RoomProps { scene, on_edit, .. }: &RoomProps<Feedback>) -> Html {
    let (desk, _) = use_desk();
    let spec = &scene.spec;
    let button =
        |name: &'static str, edit: Edit| html! { <Button {name} on_press={on_edit.reform(move |()| edit.clone())} /> };
    let toolbar = html! {
        <>
            <Examples />
            <Field name="Length" link_key="n" class="number" value={spec.cube.n().to_string()} />
            <Field name="Family" link_key="family" class="formula" value={spec.family.clone()} />
            <Field name="Target" link_key="language" class="formula" value={spec.language.clone().unwrap_or_default()} />
            if !scene.is_pac {
                { button("The hardest target", Edit::Language(None)) }
            }
        </>
    };
    let actions = html! {
        if scene.is_pac {
            <div class="actions">
                { button("Draw a word", Edit::Draw) }{ button("× 2", Edit::DoubleTheSample) }{ button("Another sample", Edit::NewSample) }
            </div>
        }
    };
    let on_act = {
        let (is_pac, on_edit) = (scene.is_pac, on_edit.clone());
        move |thing| match thing {
            Thing::Word(word) if !is_pac => on_edit.emit(Edit::Ask(word)),
            _ => {}
        }
    };
    html! {
        <Stage scene={scene.figures()} {toolbar} {actions} {on_act}>
            if !scene.is_pac || desk.turns_slides {
                <Transport timeline={scene.timeline()} />
            }
        </Stage>
    }
}
