use std::rc::Rc;

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, Node};
use yew::prelude::*;

use crate::ui::{
    browser::{is_taken, within},
    component::{Hooks, With},
    host::{Host, OpenSheet},
};

type Content = dyn Fn(&Host, Callback<()>) -> Html;

/// A button with a sheet under it. Escape, a link in it, or a press or focus elsewhere closes it, and “?” opens the one
/// of the class `keys`. `content` is called only while it is open, with a callback that closes it.
pub fn menu(
    host: &Host,
    name: &'static str,
    class: &'static str,
    content: impl Fn(&Host, Callback<()>) -> Html + 'static,
) -> Html {
    let content: Rc<Content> = Rc::new(content);
    mount(host, name, class, content)
}

fn mount(host: &Host, name: &'static str, class: &'static str, content: Rc<Content>) -> Html {
    host.component(name, move |hooks, host| view(hooks, host, name, class, &*content))
}

fn view(hooks: &mut Hooks, host: &Host, name: &'static str, class: &'static str, content: &Content) -> Html {
    let (open, whole, opener) = (hooks.local::<bool>(), hooks.node(), hooks.node());
    let is_open = open.get();
    hooks.effect(is_open, move || is_open.then(OpenSheet::new));
    let set = {
        let (open, opener) = (open.clone(), opener.clone());
        Callback::from(move |wanted: bool| {
            if wanted != open.get() {
                opener.cast::<HtmlElement>().map(|opener| opener.focus());
            }
            open.set(wanted);
        })
    };
    // On a phone, what was chosen in the sheet shows at the top of the page.
    let close = set.with(false);
    let done = Callback::from(move |()| {
        close.emit(());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let (area, by_key, by_link) = (whole.clone(), set.clone(), done.clone());
    let elsewhere = move |event: Event| {
        let target = event.target().and_then(|target| target.dyn_into::<Node>().ok());
        if target.is_some() && area.get().is_some_and(|area| !area.contains(target.as_ref())) {
            open.set(false);
        }
    };
    hooks.listen(None, &["pointerdown", "focusin"], elsewhere.into());
    hooks.listen(None, &["hashchange"], set.with(false));
    hooks.on_key(move |event| match &*event.key() {
        "Escape" => by_key.emit(false),
        "?" if class.ends_with("keys") && !is_taken(event) => by_key.emit(!is_open),
        _ => {}
    });
    let onclick = move |event: MouseEvent| within(&event, "a[href^='#']").into_iter().for_each(|_| by_link.emit(()));
    html! {
        <div class="menu" ref={whole}>
            <button type="button" {class} ref={opener} aria-expanded={is_open.to_string()} onclick={set.with(!is_open)}>
                { name }
            </button>
            if is_open {
                <div class="sheet" {onclick}>{ content(host, done) }</div>
            }
        </div>
    }
}

/// Some examples are answers to homework, so a link with help turned off has no menu.
pub fn examples(host: &Host) -> Html {
    let content = |host: &Host, _| {
        let room = host.room();
        let groups = room.examples().chunk_by(|a, b| a.group == b.group).map(|group| {
            let links = group.iter().map(|example| html! { <a href={example.fragment(room)}>{ example.title }</a> });
            html! { <div class="group"><h2>{ group[0].group }</h2>{ for links }</div> }
        });
        html! { <div class="columns">{ for groups }</div> }
    };
    if host.display().unassisted { Html::default() } else { menu(host, "Examples", "drop", content) }
}
