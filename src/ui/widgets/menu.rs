use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, Node};
use yew::prelude::*;

use super::use_window_event;
use crate::ui::{browser::within, host::Host};

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    pub name: &'static str,
    #[prop_or_default]
    pub class: &'static str,
    /// Called only while it is open, with a callback that closes it.
    pub content: Callback<Callback<()>, Html>,
    /// A key that opens it.
    #[prop_or_default]
    pub shortcut: Option<&'static str>,
}

/// A button with a sheet under it. Escape, a link in it, or a press or focus elsewhere closes it.
#[component]
pub fn Menu(MenuProps { name, class, content, shortcut }: &MenuProps) -> Html {
    let (open, whole, opener, shortcut) = (use_state_eq(|| false), use_node_ref(), use_node_ref(), *shortcut);
    let set = {
        let (open, opener) = (open.clone(), opener.clone());
        Callback::from(move |wanted: bool| {
            if wanted != *open {
                opener.cast::<HtmlElement>().map(|opener| opener.focus());
            }
            open.set(wanted);
        })
    };
    let elsewhere = {
        let (open, whole) = (open.clone(), whole.clone());
        Callback::from(move |event: Event| {
            let target = event.target().and_then(|target| target.dyn_into::<Node>().ok());
            if target.is_some() && whole.get().is_some_and(|whole| !whole.contains(target.as_ref())) {
                open.set(false);
            }
        })
    };
    use_window_event("pointerdown", elsewhere.clone());
    use_window_event("focusin", elsewhere);
    use_window_event("hashchange", set.reform(|_: Event| false));
    let (is_open, by_key, by_link) = (*open, set.clone(), set.clone());
    let on_key = move |event: KeyboardEvent| match event.key() {
        key if key == "Escape" => by_key.emit(false),
        key if shortcut == Some(&*key) && !crate::ui::browser::is_taken(&event) => by_key.emit(!is_open),
        _ => {}
    };
    use_window_event("keydown", Callback::from(on_key));
    let onclick = move |event: MouseEvent| within(&event, "a[href^='#']").into_iter().for_each(|_| by_link.emit(false));
    html! {
        <div class="menu" ref={whole}>
            <button type="button" class={*class} ref={opener} aria-expanded={is_open.to_string()} onclick={set.reform(move |_| !is_open)}>
                { *name }
            </button>
            if is_open {
                <div class="sheet" {onclick}>{ content.emit(set.reform(|()| false)) }</div>
            }
        </div>
    }
}

/// Some examples are answers to homework, so a link with help turned off has no menu.
pub fn examples(host: &Host) -> Html {
    let room = host.room();
    let content = Callback::from(move |_| {
        let groups = room.examples().chunk_by(|a, b| a.group == b.group).map(|group| {
            let links = group.iter().map(|example| html! { <a href={example.fragment(room)}>{ example.title }</a> });
            html! { <div class="group"><h2>{ group[0].group }</h2>{ for links }</div> }
        });
        html! { <div class="columns">{ for groups }</div> }
    });
    html! { if !host.display().unassisted { <Menu name="Examples" class="drop" {content} /> } }
}
