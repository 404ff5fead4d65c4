//! A number line follows what matters, unless the viewer has moved it or is clicking on it.

use wasm_bindgen::JsCast;
use web_sys::Node;
use yew::prelude::*;

use crate::{figure::Columns, link::View, widgets::hooks::use_events};

#[derive(Clone, Default, PartialEq)]
enum Place {
    #[default]
    Following,
    /// A click changes what matters, and the next click must still find its number.
    Held(Columns),
    Moved(Columns),
}

#[derive(Clone, PartialEq)]
pub struct Line(UseStateHandle<Place>);

impl Line {
    pub fn columns(&self) -> Option<Columns> {
        if let Place::Held(columns) | Place::Moved(columns) = &*self.0 { Some(columns.clone()) } else { None }
    }

    pub fn hold(&self, columns: &Columns) {
        if *self.0 == Place::Following {
            self.0.set(Place::Held(columns.clone()));
        }
    }

    pub fn release(&self) {
        if matches!(*self.0, Place::Held(_)) {
            self.0.set(Place::Following);
        }
    }

    pub fn move_from(&self, columns: &Columns, by: i32) {
        self.0.set(Place::Moved(columns.moved(by)));
    }
}

/// It follows again when `scenario` changes. A key, or a press outside `body`, ends a hold.
#[hook]
pub fn use_line(body: NodeRef, scenario: (u32, View)) -> Line {
    let line = Line(use_state_eq(Place::default));
    let setter = line.0.setter();
    use_effect_with(scenario, move |_| setter.set(Place::Following));
    let own = line.clone();
    let on_press = move |event: Event| {
        let target = event.target().and_then(|target| target.dyn_into::<Node>().ok());
        if !body.get().is_some_and(|body| body.contains(target.as_ref())) {
            own.release();
        }
    };
    use_events(None, vec!["pointerdown", "keydown"], on_press.into());
    line
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub line: Line,
    /// Those that are drawn.
    pub columns: Columns,
}

#[component]
pub fn LineButtons(Props { line, columns }: &Props) -> Html {
    let shift = |sign: &'static str, name: &'static str, way: i32| {
        let (line, columns) = (line.clone(), columns.clone());
        let by = way * (columns.numbers.len() as i32 / 2).max(1);
        html! { <button type="button" aria-label={name} onclick={move |_| line.move_from(&columns, by)}>{ sign }</button> }
    };
    let setter = line.0.setter();
    html! {
        <div class="zoom">
            { shift("←", "Smaller numbers", -1) }{ shift("→", "Larger numbers", 1) }
            if matches!(*line.0, Place::Moved(_)) {
                <button type="button" onclick={move |_| setter.set(Place::Following)}>{ "Follow" }</button>
            }
        </div>
    }
}
