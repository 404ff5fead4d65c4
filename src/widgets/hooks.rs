//! The contexts that the page provides, and hooks for events.

use std::{ops::Deref, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::EventTarget;
use yew::prelude::*;

use super::browser::fetch;
use crate::{
    figure::Thing,
    link::Light,
    scenario::{Command, Desk, Room, Scene},
};

/// A prop that is too large to compare, and so is equal only to its own clones.
pub struct Same<T: ?Sized>(pub Rc<T>);

impl<T: ?Sized> Clone for Same<T> {
    fn clone(&self) -> Self {
        Same(self.0.clone())
    }
}

impl<T: ?Sized> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: ?Sized> Deref for Same<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Scene + 'static> Same<T> {
    pub fn figures(&self) -> Same<dyn Scene> {
        Same(self.0.clone())
    }
}

/// Of each room's `RoomView`.
#[derive(Properties)]
pub struct RoomProps<R: Room> {
    pub scene: Same<R::Scene>,
    pub on_edit: Callback<R::Edit>,
    /// The view of the scenario inside this one.
    #[prop_or_default]
    pub children: Html,
}

/// Deriving it would ask the scene and the edits to be comparable too.
impl<R: Room> PartialEq for RoomProps<R> {
    fn eq(&self, other: &Self) -> bool {
        self.scene == other.scene && self.on_edit == other.on_edit && self.children == other.children
    }
}

#[derive(Clone, PartialEq)]
pub struct DeskContext {
    pub desk: Rc<Desk>,
    pub send: Callback<Command>,
}

/// What a lesson knows of its slide's scenario.
#[derive(Clone, PartialEq)]
pub struct SlideContext {
    /// Opens it, as it now is, in its own room.
    pub link: AttrValue,
    /// The same, as the slide shows it. None unless its link has opened.
    pub played: Option<AttrValue>,
    pub send: Callback<Command>,
    pub reset: Callback<()>,
}

/// A lesson's open question, which takes the taps on its figure.
#[derive(Clone, PartialEq)]
pub struct Asking {
    pub on_tap: Callback<Thing>,
    /// What has been answered.
    pub lights: Vec<Light>,
}

/// A file that is fetched when it is first wanted, to keep it out of the first download.
pub enum Fetched<T> {
    Waiting,
    Failed,
    Here(Same<T>),
}

#[hook]
pub fn use_fetched<T: DeserializeOwned + 'static>(name: Option<String>) -> Fetched<T> {
    let arrived = use_mut_ref(Vec::<(String, Option<Rc<T>>)>::new);
    let redraw = use_force_update();
    let known = arrived.borrow().iter().find(|(own, _)| Some(own) == name.as_ref()).map(|(_, file)| file.clone());
    use_effect_with(name.filter(|_| known.is_none()), move |name| {
        let Some(name) = name.clone() else { return };
        spawn_local(async move {
            let file = fetch(&name).await;
            arrived.borrow_mut().push((name, file.map(Rc::new)));
            redraw.force_update();
        });
    });
    known.map_or(Fetched::Waiting, |file| file.map_or(Fetched::Failed, |file| Fetched::Here(Same(file))))
}

/// HTML that the lessons' renderer has written. Never a user's own.
pub fn trusted(html: &str) -> Html {
    Html::from_html_unchecked(html.to_owned().into())
}

/// The theme, for a canvas, which cannot read CSS variables.
#[derive(Clone, Copy, PartialEq)]
pub struct Dark(pub bool);

#[hook]
pub fn use_desk() -> (Rc<Desk>, Callback<Command>) {
    let DeskContext { desk, send } = use_context().expect("the page provides it");
    (desk, send)
}

/// Listens on `node`, or else on the window, with the handler of the latest render.
#[hook]
pub fn use_events(node: Option<NodeRef>, names: Vec<&'static str>, handler: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(handler);
    use_effect_with((node, names), move |(node, names)| {
        let target: EventTarget = node.as_ref().and_then(NodeRef::get).map_or(window().into(), Into::into);
        let listen = |&name: &&'static str| {
            let latest = latest.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&target, name, options, move |event| {
                let handler = latest.borrow().clone();
                handler.emit(event.clone());
            })
        };
        let listeners: Vec<EventListener> = names.iter().map(listen).collect();
        move || drop(listeners)
    });
}

#[hook]
pub fn use_window_event(name: &'static str, handler: Callback<Event>) {
    use_events(None, vec![name], handler);
}

/// A key press anywhere on the page.
#[hook]
pub fn use_key(handler: Callback<KeyboardEvent>) {
    use_window_event(
        "keydown",
        Callback::from(move |event: Event| {
            if let Ok(event) = event.dyn_into() {
                handler.emit(event);
            }
        }),
    );
}
