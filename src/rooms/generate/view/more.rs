//! The rest of the set-up: rivals, languages made without typing, and being the generator.

use yew::prelude::*;

use crate::{
    engine::{
        Effort,
        cube::{Cube, Word},
        generation::GENERATORS,
        language::{Kind, Language, List, is_dimacs},
    },
    lists::{self, Wanted},
    rooms::generate::{Edit, seen::Lineup},
    scenario::Command,
    widgets::{Button, Checkbox, ListForm, browser::fresh_seed, use_close, use_close_once_edited, use_desk},
};

const DRAWN: [(&str, Kind); 6] = [
    ("Conjunction", Kind::Conjunctions),
    ("Parity", Kind::Parities(false)),
    ("Odd parity", Kind::Parities(true)),
    ("Clause", Kind::Clauses),
    ("Monotone", Kind::Monotone(u32::MAX)),
    ("Tree", Kind::Trees(6)),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub n: u32,
    pub lineup: Lineup,
    pub can_click: bool,
    pub list: UseStateHandle<AttrValue>,
    pub on_edit: Callback<Edit>,
    /// Starts the mode in which clicks edit the language.
    pub on_clicking: Callback<Option<List>>,
}

#[component]
pub fn More(Props { n, lineup, can_click, list, on_edit, on_clicking }: &Props) -> Html {
    let close = use_close();
    let close_once_edited = use_close_once_edited();
    let edit_and_close = on_edit.reform(move |edit| {
        close_once_edited.emit(());
        edit
    });
    let rivals = GENERATORS.iter().filter(|&kind| kind != lineup.generator).map(|kind| {
        html! { <Checkbox name={kind.name} is_on={lineup.versus.contains(&kind)} on_press={on_edit.reform(move |()| Edit::Race(kind))} /> }
    });
    let clicking = |name: &'static str, list: List| {
        let close = close.clone();
        let on_press = on_clicking.reform(move |()| {
            close.emit(());
            Some(list)
        });
        html! { <Button {name} is_off={!can_click} {on_press} /> }
    };
    let draw = |(name, kind): (&'static str, Kind)| html! { <Button {name} on_press={on_edit.reform(move |()| Edit::Draw(kind))} /> };
    let listed = |edit: fn(Cube, Vec<Word>) -> Edit| {
        let edit_and_close = edit_and_close.clone();
        Callback::from(move |list| {
            if let lists::List::Words(cube, words) = list {
                edit_and_close.emit(edit(cube, words));
            }
        })
    };
    // A DIMACS file is a formula, and its field is where a fault in it can be mended.
    let (_, send) = use_desk();
    let formula = is_dimacs(list).then(|| {
        let (close, text) = (close.clone(), list.to_string());
        let on_press = move |()| {
            close.emit(());
            // The file brings its own length. But one that is refused must leave the run as it is.
            if Language::attempt(&text, None, Effort::Brief).is_ok() {
                send.emit(Command::Type("n".into(), String::new()));
            }
            send.emit(Command::Set("language".into(), text.clone()));
        };
        html! { <Button name="Use as the language" {on_press} /> }
    });
    let uses = match formula {
        Some(_) => Vec::new(),
        None => {
            vec![("Use as the language", listed(Edit::ListedLanguage)), ("Use as the order", listed(Edit::ListedOrder))]
        }
    };
    html! {
        <div class="more">
            <h2>{ "Race it against" }</h2>
            <div class="row">{ for rivals }</div>
            <h2>{ "Be the generator" }</h2>
            <div class="row">
                <Button name="On a hidden member of its class" on_press={edit_and_close.reform(|()| Edit::HiddenMember(fresh_seed()))} />
                <Button name="On this one, to send to someone" on_press={edit_and_close.reform(|()| Edit::BeTheGenerator)} />
            </div>
            <h2>{ "Make a language by clicking, or draw one" }</h2>
            <div class="row">{ clicking("Click maxterms", List::Maxterms) }{ clicking("Click minterms", List::Minterms) }</div>
            <div class="row">{ for DRAWN.map(draw) }</div>
            <h2>{ "Paste or load a list, or a DIMACS file" }</h2>
            <ListForm name="List of words" wanted={Wanted::Words(*n)} text={list.clone()} {uses}>{ formula }</ListForm>
        </div>
    }
}
