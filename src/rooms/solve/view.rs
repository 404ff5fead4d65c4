//! The room on the page.

use yew::prelude::*;

use super::{Edit, Solve};
use crate::{
    figure::Thing,
    scenario::Scene,
    text::brief,
    widgets::{Examples, Field, RoomProps, Stage, StudyProgress, Transport, use_desk},
};

#[component]
pub fn RoomView(RoomProps { scene, on_edit, .. }: &RoomProps<Solve>) -> Html {
    let (desk, _) = use_desk();
    let toolbar = html! {
        <>
            <Examples />
            <Field name="Length" link_key="n" class="number" value={scene.family.cube.n().to_string()} />
            <Field name="Family" link_key="family" class="formula" value={scene.family.source.clone()} />
        </>
    };
    let doing = match &scene.surveys[..] {
        [first, ..] if first.cases.is_empty() => format!("{} steps", brief(first.work)),
        surveys => format!("n = {}", surveys.iter().map(|survey| survey.n).max().unwrap_or(0)),
    };
    let on_act = {
        let (scene, on_edit) = (scene.clone(), on_edit.clone());
        move |thing| match thing {
            Thing::Word(word) => on_edit.emit(Edit::Pick(word)),
            Thing::Item(generator) => {
                if let Some(link) = scene.run_link(generator as usize) {
                    on_edit.emit(Edit::OpenRun(link));
                }
            }
            Thing::Moment(_) => {}
        }
    };
    html! {
        <Stage scene={scene.figures()} {toolbar} actions={html! { <StudyProgress {doing} /> }} {on_act}>
            if scene.is_playing || desk.turns_slides {
                <Transport timeline={scene.timeline()} />
            }
        </Stage>
    }
}
