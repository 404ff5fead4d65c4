//! The room on the page.

use strum::VariantArray;
use yew::prelude::*;

use super::{Agnostic, Edit, Seen, floors};
use crate::{
    engine::countable::agnostic::{Construction, Law, Rate, Task},
    figure::Thing,
    lists::{List, Wanted},
    scenario::{Command, Scene},
    widgets::{
        Button, Examples, Field, Jump, ListForm, Menu, RoomProps, Same, Select, Stage, StudyProgress, Transport,
        browser::fresh_seed, names, use_close_once_edited, use_desk,
    },
};

#[component]
pub fn RoomView(RoomProps { scene, on_edit, .. }: &RoomProps<Agnostic>) -> Html {
    let (_, send) = use_desk();
    let list = use_state(AttrValue::default);
    let toolbar = html! {
        <>
            <Examples />
            { subject(scene, on_edit) }
            <Menu name="More"><More seen={scene.clone()} {on_edit} {list} /></Menu>
        </>
    };
    let doing = if scene.progress < 1.0 { "Sampling" } else { "Summing" };
    let actions = html! { <>{ game(scene, on_edit) }<StudyProgress {doing} done={scene.progress / 2.0} /></> };
    let on_act =
        on_edit.filter_reform(|thing| if let Thing::Word(number) = thing { Some(Edit::Guess(number.0)) } else { None });
    let on_act = move |thing| _ = on_act.emit(thing);
    let times =
        |name, key, factor| Jump { name, key, skips: false, act: send.reform(move |()| Command::Multiply(factor)) };
    html! {
        <Stage scene={scene.figures()} {toolbar} {actions} {on_act}>
            <Transport timeline={scene.timeline()} jumps={vec![times("× 2", "d", 2), times("× 10", "t", 10)]} />
        </Stage>
    }
}

/// The buttons with which the user is the algorithm of a lower bound.
fn game(seen: &Seen, on_edit: &Callback<Edit>) -> Html {
    let Some(construction) = seen.construction.filter(|_| seen.explains_the_floor) else { return Html::default() };
    let deal = on_edit.reform(|()| Edit::BeTheAlgorithm(fresh_seed()));
    html! {
        <div class="actions">
            if seen.turn.is_none() {
                <Button name="Be the algorithm" on_press={deal} />
                if matches!(construction, Construction::Shared(_)) && !floors::tells_nothing(seen, construction) {
                    <Button name="A sample that fits both" on_press={on_edit.reform(|()| Edit::SharedSample)} />
                }
            } else {
                <Button name="Deal again" on_press={deal} />
                <Button name="Stop guessing" on_press={on_edit.reform(|()| Edit::StopGuessing)} />
            }
        </div>
    }
}

fn subject(seen: &Seen, on_edit: &Callback<Edit>) -> Html {
    let (title, controls) = match seen.construction {
        None => return written_subject(seen, on_edit),
        Some(Construction::Signatures) => ("Theorem 2.2: two laws that differ only in their odds", Html::default()),
        Some(Construction::Slow(rate)) => {
            let on_choose =
                on_edit.reform(|index: usize| Edit::Construction(Construction::Slow(Rate::VARIANTS[index])));
            let select = html! { <Select name="Rate: 1 over" options={names(Rate::VARIANTS)} chosen={rate as usize} {on_choose} /> };
            ("Theorem 2.3: the infimum is not attained", select)
        }
        Some(Construction::NoFreeLunch(labels)) => (
            "Theorem 3.1: no free lunch",
            html! { <Field name="Labels M" link_key="labels" class="number" value={labels.to_string()} /> },
        ),
        Some(Construction::Shared(shared)) => (
            "Theorem 3.4: two languages that share m strings",
            html! { <Field name="Shared m" link_key="shared" class="number" value={shared.to_string()} /> },
        ),
        Some(Construction::Drift) => ("Appendix A: the best candidate drifts", Html::default()),
    };
    html! { <><p class="field formula strong">{ title }</p>{ controls }</> }
}

fn written_subject(seen: &Seen, on_edit: &Callback<Edit>) -> Html {
    html! {
        <>
            <Select name="Task" options={names(Task::VARIANTS)} chosen={seen.task as usize}
                on_choose={on_edit.reform(|index: usize| Edit::Task(Task::VARIANTS[index]))} />
            <Field name="Collection" link_key="collection" class="formula" value={seen.collection().source.clone()} />
            if let Some(Law::Written(law)) = seen.law() {
                <Field name="Distribution" link_key="distribution" class="formula long" value={law.source.clone()} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct MoreProps {
    seen: Same<Seen>,
    on_edit: Callback<Edit>,
    list: UseStateHandle<AttrValue>,
}

#[component]
fn More(MoreProps { seen, on_edit, list }: &MoreProps) -> Html {
    let close = use_close_once_edited();
    let on_edit = on_edit.clone();
    let use_data = Callback::from(move |list| {
        if let List::Numbers(counts) = list {
            close.emit(());
            on_edit.emit(Edit::Counts(counts));
        }
    });
    html! {
        <div class="more">
            <div class="row">
                if seen.task == Task::Identify {
                    <Field name="Window" link_key="window" class="wide" value={seen.window.to_string()} />
                }
                <Field name="Trials" link_key="trials" class="wide" value={seen.trials.to_string()} />
                <Field name="Seed" link_key="seed" class="wide" value={seen.seed.to_string()} />
            </div>
            <Field name="Sizes" link_key="sizes" class="formula" value={spaced(&seen.sizes)} />
            <Field name="Sample by hand" link_key="sample" class="formula" value={spaced(&Vec::from_iter(seen.typed.iter().map(|&number| seen.show(number))))} />
            if seen.construction.is_none() {
                <h2>{ "Your own data: a column of numbers, or numbers with counts" }</h2>
                <ListForm name="List of numbers" wanted={Wanted::Numbers} text={list.clone()} uses={vec![("Use as the distribution", use_data)]} />
            }
        </div>
    }
}

fn spaced(numbers: &[impl ToString]) -> String {
    numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
