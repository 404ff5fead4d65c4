//! Components as closures. Yew compiles its machinery again for each type of component, state and effect, which adds
//! tens of kilobytes to the first download. Here there is one of each.

use std::{cell::RefCell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::EventTarget;
use yew::{
    functional::{Hook, HookContext},
    prelude::*,
    virtual_dom::VList,
};

type View = Rc<dyn Fn(&mut Hooks) -> Html>;

/// Drawn whenever its parent is, and when its own state changes. A component of another `name` in its place starts afresh.
pub fn component(name: &'static str, view: impl Fn(&mut Hooks) -> Html + 'static) -> Html {
    mount(name, None, Rc::new(view))
}

/// The same, but its parent redraws it only with another `version`, or with none.
pub fn steady(name: &'static str, version: Option<u32>, view: impl Fn(&mut Hooks) -> Html + 'static) -> Html {
    mount(name, version, Rc::new(view))
}

pub fn start(root: web_sys::Element, view: fn(&mut Hooks) -> Html) {
    yew::Renderer::<Closure>::with_root_and_props(root, Props { version: None, view: Rc::new(view) }).render();
}

/// One of a list, where it keeps its elements for as long as its `key` stays.
pub fn keyed(key: &str, version: Option<u32>, view: View) -> Html {
    html! { <Closure {key} {version} {view} /> }
}

fn mount(name: &'static str, version: Option<u32>, view: View) -> Html {
    // In a list of its own, since siblings may not share a key.
    VList::with_children(vec![keyed(name, version, view)], None).into()
}

#[derive(Clone, Properties)]
struct Props {
    version: Option<u32>,
    view: View,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.view, &other.view) || self.version.is_some() && self.version == other.version
    }
}

impl Hook for &Props {
    type Output = Html;

    fn run(self, context: &mut HookContext) -> Html {
        let redraw = use_force_update().run(context);
        (self.view)(&mut Hooks { context, redraw })
    }
}

fn use_view(props: &Props) -> impl Hook<Output = Html> {
    props
}

#[component]
fn Closure(props: &Props) -> Html {
    use_view(props)
}

/// What a component keeps between drawings. As with all of Yew's hooks, each drawing must make the same calls in order.
pub struct Hooks<'a> {
    context: &'a mut HookContext,
    pub redraw: UseForceUpdateHandle,
}

impl Hooks<'_> {
    /// A value that lives as long as the component, and whose changes redraw nothing.
    pub fn kept<T: 'static>(&mut self, initial: impl FnOnce() -> T) -> Rc<RefCell<T>> {
        use_mut_ref(initial).run(self.context)
    }

    /// One whose changes redraw it.
    pub fn local<T: Default + 'static>(&mut self) -> Local<T> {
        Local(self.kept(T::default), self.redraw.clone())
    }

    pub fn node(&mut self) -> NodeRef {
        use_node_ref().run(self.context)
    }

    /// Whether `value` is new since the last drawing.
    pub fn changed<T: PartialEq + 'static>(&mut self, value: T) -> bool {
        let last = self.kept(|| None);
        let before = last.replace(Some(value));
        before != *last.borrow()
    }

    /// Runs `act` once this drawing is in the document.
    pub fn after_drawing(&mut self, act: impl FnOnce() + 'static) {
        use_effect(Box::new(act) as Box<dyn FnOnce()>).run(self.context);
    }

    /// The same, but only if `cause` is new. What `act` returns is dropped at the next new one, or with the component.
    pub fn effect<C: PartialEq + 'static, T: 'static>(&mut self, cause: C, act: impl FnOnce() -> T + 'static) {
        let last = self.kept(|| None::<(C, T)>);
        self.after_drawing(move || {
            let last = &mut *last.borrow_mut();
            last.take_if(|last| last.0 != cause);
            last.get_or_insert_with(|| (cause, act()));
        });
    }

    /// Listens on `node`, or else on the window, for as long as the component lives, always with the latest `handler`.
    /// Unlike Yew's listeners these cost a drawing nothing, and can stop a wheel from scrolling.
    pub fn listen(&mut self, node: Option<NodeRef>, names: &'static [&'static str], handler: Callback<Event>) {
        let latest = self.kept(Callback::noop);
        latest.replace(handler);
        self.effect((), move || {
            let target: EventTarget = node.and_then(|node| node.get()).map_or_else(|| window().into(), Into::into);
            let listen = |&name: &&'static str| {
                let latest = latest.clone();
                let handle = move |event: &Event| {
                    let handler = latest.borrow().clone();
                    handler.emit(event.clone());
                };
                EventListener::new_with_options(&target, name, EventListenerOptions::enable_prevent_default(), handle)
            };
            names.iter().map(listen).collect::<Vec<_>>()
        });
    }

    pub fn on_key(&mut self, handler: impl Fn(&KeyboardEvent) + 'static) {
        self.listen(None, &["keydown"], Callback::from(move |event: Event| handler(event.unchecked_ref())));
    }
}

pub struct Local<T>(Rc<RefCell<T>>, UseForceUpdateHandle);

impl<T> Clone for Local<T> {
    fn clone(&self) -> Self {
        Local(self.0.clone(), self.1.clone())
    }
}

impl<T: Clone + PartialEq + 'static> Local<T> {
    /// As it is now, which may be newer than the drawing.
    pub fn get(&self) -> T {
        self.0.borrow().clone()
    }

    pub fn set(&self, value: T) {
        if *self.0.borrow() != value {
            self.0.replace(value);
            self.1.force_update();
        }
    }

    pub fn setter(&self) -> Callback<T> {
        let local = self.clone();
        Callback::from(move |value| local.set(value))
    }
}

pub trait With<T> {
    /// A callback that ignores its input, and calls this one with `value`.
    fn with<I: 'static>(&self, value: T) -> Callback<I>;
}

impl<T: Clone + 'static> With<T> for Callback<T> {
    fn with<I: 'static>(&self, value: T) -> Callback<I> {
        self.reform(move |_| value.clone())
    }
}
