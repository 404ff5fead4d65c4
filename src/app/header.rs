//! The bar at the top: the rooms, and the tools that every room has.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::{clicker::present, export::ExportSheet, keys::Keys, share::ShareSheet};
use crate::{
    link::{Cover, Display, name_of},
    rooms::{Link, ROOMS, RoomKind},
    scenario::{Command, Group},
    state::{Action, Input, Source, State},
    widgets::{Button, Checkbox, DeskContext, Menu, Same, browser::url, use_desk},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Same<State>,
    pub dispatch: Callback<Action>,
    pub switch_theme: Callback<()>,
}

#[component]
pub fn Header(Props { state, dispatch, switch_theme }: &Props) -> Html {
    let desk = Rc::new(state.main.desk());
    let send = use_callback(dispatch.clone(), |command: Command, dispatch| {
        if command == Command::Pause {
            dispatch.emit(Action::Slide(Input::Command(Command::Pause)));
        }
        dispatch.emit(Action::Main(Input::Command(command)));
    });
    let is_presenting = desk.display.present;
    let is_embedded = desk.display.is_embedded();
    let switch_presenting = dispatch.reform(move |()| present(!is_presenting));
    if is_embedded {
        let link = state.main.link();
        let whole = Link { display: Display { panels: Vec::new(), ..link.display }, ..link };
        return html! { <header><h1>{ "Unseen" }</h1><a href={url(&whole.fragment())} target="_blank">{ "Open in full" }</a></header> };
    }
    html! {
        <ContextProvider<DeskContext> context={DeskContext { desk, send }}>
            <header>
                <h1><a href="#">{ "Unseen" }</a></h1>
                if !is_presenting {
                    <Rooms current={state.main.room().name} {dispatch} />
                    <div class="narrow rooms">
                        <Menu name="Rooms"><Rooms current={state.main.room().name} {dispatch} /></Menu>
                    </div>
                }
                <div class="tools">
                    <Menu name="Keys" class="plain keys" shortcut="?"><Keys /></Menu>
                    <Menu name="View" class="plain">
                        if state.main.room().covered_key.is_some() {
                            <Covers />
                        }
                        <Button name="Light or dark" on_press={switch_theme} />
                    </Menu>
                    if !is_presenting {
                        <Menu name="Export" class="plain"><ExportSheet state={state.clone()} /></Menu>
                    }
                    <Button name={if is_presenting { "Exit" } else { "Present" }} class="plain" on_press={switch_presenting} />
                    <Menu name="Share" class="primary"><ShareSheet state={state.clone()} /></Menu>
                </div>
            </header>
        </ContextProvider<DeskContext>>
    }
}

#[derive(Properties, PartialEq)]
struct RoomsProps {
    current: &'static str,
    dispatch: Callback<Action>,
}

/// Each room's tab leads back to where it was left.
#[component]
fn Rooms(RoomsProps { current, dispatch }: &RoomsProps) -> Html {
    let tab = |room: &'static RoomKind| {
        let dispatch = dispatch.clone();
        let onclick = move |event: MouseEvent| {
            if !event.ctrl_key() && !event.meta_key() {
                event.prevent_default();
                dispatch.emit(Action::Main(Input::Open(room.name.into(), Source::Tab)));
            }
        };
        html! { <a href={format!("#/{}", room.name)} aria-current={(room.name == *current).then_some("page")} {onclick}>{ room.title }</a> }
    };
    let group = |&group: &Group| {
        let tabs = ROOMS.iter().filter(|room| room.group == group).map(tab);
        html! { <div role="group" aria-label={name_of(group)}><span aria-hidden="true">{ name_of(group) }</span>{ for tabs }</div> }
    };
    html! { <nav aria-label="Rooms">{ for Group::VARIANTS.iter().map(group) }</nav> }
}

#[component]
fn Covers() -> Html {
    let (desk, send) = use_desk();
    let checkbox = |(name, cover): (&'static str, Cover)| {
        let is_on = desk.display.hide.has(cover);
        html! { <Checkbox {name} {is_on} on_press={send.reform(move |()| Command::Cover(cover, !is_on))} /> }
    };
    html! {
        <>
            <h2>{ "Ask the class: cover, until the next click" }</h2>
            { for [("The output", Cover::Output), ("The verdict", Cover::Verdict), ("The language", Cover::Language)].map(checkbox) }
        </>
    }
}
