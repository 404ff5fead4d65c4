//! The shell of the page: it holds the [`State`], and ties it to the address bar, the header and the room's view.

mod address;
mod clicker;
mod export;
mod header;
mod keys;
mod png;
mod session;
mod share;
mod theme;

use std::rc::Rc;

use gloo::utils::{document, document_element, head};
use yew::prelude::*;

use crate::{
    state::{Action, State},
    widgets::{Dark, Definition, Same, browser::now},
};
use clicker::Clicker;
use header::Header;
use session::{SessionView, Which};

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        // Yew keeps the old state, so this makes a new one. All that is large in it is shared.
        Rc::make_mut(&mut self).apply(action);
        self
    }
}

pub fn start() {
    if let Ok(style) = document().create_element("style") {
        style.set_text_content(Some(&crate::figure::style::stylesheet()));
        let _ = head().append_child(&style);
    }
    let root = document().get_element_by_id("app").expect("index.html has it");
    root.set_inner_html("");
    yew::Renderer::<App>::with_root(root).render();
}

#[component]
fn App() -> Html {
    let store = use_reducer(|| State::new(now, &address::fragment()));
    let state = Same(Rc::new((*store).clone()));
    let dispatch = use_callback(store.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let is_at_the_door = address::use_address(state.clone(), dispatch.clone());
    let (is_dark, switch_theme) = theme::use_theme();

    let mode = match state.main.display() {
        display if display.is_embedded() => "embedded",
        display if display.present => "presenting",
        _ => "",
    };
    use_effect_with((mode, state.main.room().title, is_at_the_door), |&(mode, title, is_at_the_door)| {
        document_element().set_class_name(if is_at_the_door { "" } else { mode });
        document().set_title(&if is_at_the_door { "Unseen".into() } else { format!("{title} · Unseen") });
    });
    // The front door is plain HTML beside this, and the state waits here for the user to come back.
    if is_at_the_door {
        return Html::default();
    }
    html! {
        <ContextProvider<Dark> context={Dark(is_dark)}>
            <Header state={state.clone()} dispatch={&dispatch} {switch_theme} />
            <main><SessionView state={state.clone()} which={Which::Main} dispatch={&dispatch} /></main>
            <Definition />
            <Clicker {state} {dispatch} />
        </ContextProvider<Dark>>
    }
}
