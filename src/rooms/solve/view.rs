//! The room on the page.

use yew::prelude::*;

use super::{Edit, Solve, figures::Item, sweep, views};
use crate::{
    engine::code::TEMPLATES,
    figure::Thing,
    scenario::{Command, Scene},
    text::brief,
    widgets::{Button, CodeEditor, Examples, Field, RoomProps, Stage, StudyProgress, Transport, UndoButton, use_desk},
};

#[component]
pub fn RoomView(RoomProps { scene, on_edit, .. }: &RoomProps<Solve>) -> Html {
    let (desk, send) = use_desk();
    let has_transport = scene.is_playing || desk.turns_slides;
    let toolbar = html! {
        <>
            <Examples />
            <Field name="Length" link_key="n" class="number" value={scene.family.cube.n().to_string()} />
            <Field name="Family" link_key="family" class="formula" value={scene.family.source.clone()} />
            if scene.spec.code.is_none() && !desk.display.unassisted {
                <Button name="Add your own generator" on_press={on_edit.reform(|()| Edit::Code(Some(TEMPLATES[0].source.into())))} />
            }
            if !has_transport && desk.undo.is_some() {
                <UndoButton />
            }
        </>
    };
    let doing = match &scene.surveys[..] {
        [first, ..] if first.cases.is_empty() => format!("{} steps", brief(first.work)),
        surveys => format!("n = {}", surveys.iter().map(|survey| survey.n).max().unwrap_or(0)),
    };
    let on_act = {
        let (scene, on_edit) = (scene.clone(), on_edit.clone());
        move |thing| match (thing, Item::of(thing)) {
            (Thing::Word(word), _) => on_edit.emit(Edit::Pick(word)),
            (_, Some(Item::Run(generator))) => {
                if let Some(link) = scene.run_link(generator) {
                    on_edit.emit(Edit::OpenRun(link));
                }
            }
            (_, Some(Item::Series(place))) => {
                on_edit.emit(Edit::Switch(sweep::names().nth(place).expect("it is drawn")))
            }
            (_, Some(Item::Fold)) => send.emit(Command::Show(views::EVERY)),
            (_, None) => {}
        }
    };
    let editor = scene.spec.code.clone().map(|source| {
        let failed = scene.surveys[0].own_case().filter(|case| case.fault.is_some());
        let fault = failed.and_then(|case| case.fault.clone());
        let link = failed.and_then(|case| scene.run_link(case.generator));
        let on_see = link.map(|link| on_edit.reform(move |()| Edit::OpenRun(link.clone())));
        html! {
            <CodeEditor {source} {fault} {on_see}>
                <Button name="Take it out" on_press={on_edit.reform(|()| Edit::Code(None))} />
            </CodeEditor>
        }
    });
    html! {
        <Stage scene={scene.figures()} {toolbar} {editor} actions={html! { <StudyProgress {doing} /> }} {on_act}>
            if has_transport {
                <Transport timeline={scene.timeline()} />
            }
        </Stage>
    }
}
