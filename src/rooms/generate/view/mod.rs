//! The room on the page.

mod more;
mod search;
mod syntax;
mod toolbar;

use yew::prelude::*;

use super::{Edit, Generate, edits::MAX_CLICKED_LENGTH, seen::Seen};
use crate::{
    engine::{generation::Trait, language::List},
    figure::Thing,
    scenario::{Command, Desk, Landmark, Scene, Setting},
    text::{counted, excerpt},
    widgets::{Button, CodeEditor, Entry, Jump, RoomProps, Stage, Transport, use_desk},
};
use search::use_search;
use toolbar::Toolbar;

#[component]
pub fn RoomView(RoomProps { scene, on_edit, .. }: &RoomProps<Generate>) -> Html {
    let (desk, send) = use_desk();
    let seen = &scene.seen;
    let typed_word = use_state_eq(String::new);

    // While there is a list here, clicks edit the language. That lasts for the visit in which it was chosen.
    let mode = use_state(|| None::<(List, u32)>);
    let on_clicking = use_callback((mode.setter(), desk.visit), |list: Option<List>, (mode, visit)| {
        mode.set(list.map(|list| (list, *visit)))
    });
    let can_click = seen.target.is_some() && seen.cube.n() <= MAX_CLICKED_LENGTH;
    let clicking = mode.filter(|&(_, visit)| visit == desk.visit && can_click).map(|(list, _)| list);
    let on_act = {
        let on_edit = on_edit.clone();
        move |thing| {
            if let Thing::Word(word) = thing {
                on_edit.emit(clicking.map_or(Edit::Play(word), |list| Edit::Term(list, word)));
            }
        }
    };

    let language = seen.language().map(|language| AttrValue::from(language.source().to_owned()));
    let toolbar = if desk.display.fixes(seen.lineup.goal) {
        html! { <p>{ "Homework against " }{ seen.lineup.generator.title }
            if let Some(language) = language {
                { ", on " }<span translate="no">{ excerpt(&language) }</span>
            }
        </p> }
    } else {
        html! { <Toolbar n={seen.cube.n()} {language} lineup={seen.lineup.clone()} {on_edit} on_clicking={&on_clicking} /> }
    };
    let may_search = desk.setting == Setting::Room && !desk.display.unassisted && !desk.display.is_embedded();
    let searched = seen.target.as_ref().filter(|_| may_search && seen.lineup.picks.is_none());
    let (search_button, search_banner) = use_search(searched.map(|target| target.spec.clone()), on_edit.clone());
    let banner = html! {
        <>
            { search_banner }
            if let Some(list) = clicking {
                <p class="goal row">
                    { format!("Click words to add them to the {}, or to take them out.", list.name()) }
                    <Button name="Done" on_press={on_clicking.reform(|()| None)} />
                </p>
            }
            { goal(seen, &desk) }
        </>
    };
    let chosen = seen.cube.parse(&String::from_iter(typed_word.split_whitespace())).ok();
    let on_enter = on_edit.reform(move |text| match (clicking, chosen) {
        (Some(list), Some(word)) => Edit::Term(list, word),
        _ => Edit::PlayTyped(text),
    });
    let verb = if seen.lineup.picks.is_some() { "Output" } else { "Print" };
    let actions = html! { <>{ search_button }<Entry name="Word" {verb} {on_enter} on_type={move |text| typed_word.set(text)} /></> };
    let editor = editor(seen, &desk, &send, on_edit);
    html! {
        <Stage scene={scene.figures()} {toolbar} {editor} {banner} {actions} {on_act} chosen={chosen.map(Thing::Word)}>
            <Transport timeline={scene.timeline()} jumps={jumps(seen, &desk, &send, on_edit)} />
        </Stage>
    }
}

fn editor(seen: &Seen, desk: &Desk, send: &Callback<Command>, on_edit: &Callback<Edit>) -> Option<Html> {
    let source = seen.lineup.code.clone().filter(|_| !desk.display.fixes(seen.lineup.goal))?;
    let (moment, fault) = seen.fault.clone().unzip();
    let on_see =
        moment.filter(|&moment| moment != seen.index).map(|moment| send.reform(move |()| Command::Seek(moment)));
    Some(html! {
        <CodeEditor {source} {fault} {on_see}>
            if seen.target.is_some() {
                <Button name="Find its worst case" on_press={on_edit.reform(|()| Edit::ToTheSolver)} />
            }
        </CodeEditor>
    })
}

/// Those that would give away something covered are left out.
fn jumps(seen: &Seen, desk: &Desk, send: &Callback<Command>, on_edit: &Callback<Edit>) -> Vec<Jump> {
    let mut jumps = Vec::new();
    if seen.lineup.picks.is_some() {
        return jumps;
    }
    let find =
        |name, key, landmark| Jump { name, key, skips: true, act: send.reform(move |()| Command::Find(landmark)) };
    let shows_verdicts = !desk.display.hide.covers_verdict();
    if shows_verdicts {
        jumps.push(find("Next mistake", "m", Landmark::Mistake));
    }
    if !seen.lineup.generator.has(Trait::RunsCode) {
        jumps.push(find("Next crucial", "c", Landmark::Crucial));
    }
    let may_leave = desk.setting == Setting::Room && !desk.display.present;
    if seen.lineup.generator.has(Trait::PlaysTheBoard) && may_leave && shows_verdicts && seen.target.is_some() {
        jumps.push(Jump { name: "To the board", key: "b", skips: true, act: on_edit.reform(|()| Edit::ToTheBoard) });
    }
    jumps
}

fn goal(seen: &Seen, desk: &Desk) -> Html {
    let Some(goal) = seen.lineup.goal.filter(|_| !seen.lineup.is_blind) else { return Html::default() };
    let made = seen.record.mistakes();
    let text = if made >= goal {
        let next = if desk.setting == Setting::Room { " Share the link to hand it in." } else { "" };
        format!("Goal met: you forced {}.{next}", counted(made, "mistake"))
    } else if desk.is_at_end {
        format!("Goal missed: {made} of {goal} mistakes. Go back, and print another word there.")
    } else {
        format!("Goal: you are the adversary. Click words to force {}. So far: {made}.", counted(goal, "mistake"))
    };
    html! { <p class={classes!("goal", (made >= goal).then_some("met"))} aria-live="polite">{ text }</p> }
}
