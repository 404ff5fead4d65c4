//! Buttons with a sheet under them.

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, Node};
use yew::prelude::*;

use super::{
    browser::within,
    hooks::use_events,
    keyboard::{is_taken, key},
    use_desk, use_key,
};
use crate::scenario::{Command, Example};

/// Closes the sheet around a component.
#[derive(Clone, PartialEq)]
struct Close(Callback<()>);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: &'static str,
    #[prop_or("drop")]
    pub class: &'static str,
    /// A key that opens and closes it.
    #[prop_or_default]
    pub shortcut: Option<&'static str>,
    pub children: Html,
}

/// Escape, a link in the sheet, or a press or focus elsewhere closes it. Opening it pauses Play, so that the sheet is
/// about what is on the screen.
#[component]
pub fn Menu(&Props { name, class, shortcut, ref children }: &Props) -> Html {
    let (desk, send) = use_desk();
    let is_open = use_state_eq(|| false);
    let whole = use_node_ref();
    let opener = use_node_ref();

    let set_open = use_callback((is_open.setter(), opener.clone(), send), |wanted: bool, (set, opener, send)| {
        if let Some(opener) = opener.cast::<HtmlElement>() {
            let _ = opener.focus();
        }
        if wanted {
            send.emit(Command::Pause);
        }
        set.set(wanted);
    });
    let close = use_callback(set_open.clone(), |(), set_open| {
        set_open.emit(false);
        // On a phone, what was chosen in the sheet shows at the top of the page.
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    use_effect_with(desk.visit, {
        let set = is_open.setter();
        move |_| set.set(false)
    });
    use_events(None, vec!["pointerdown", "focusin"], {
        let (whole, set) = (whole.clone(), is_open.setter());
        Callback::from(move |event: Event| {
            let target = event.target().and_then(|target| target.dyn_into::<Node>().ok());
            let is_outside = target.is_some() && whole.get().is_some_and(|whole| !whole.contains(target.as_ref()));
            // A problem may be about what was done in the sheet.
            if is_outside && within(&event, ".problem, .working").is_none() {
                set.set(false);
            }
        })
    });
    let is_open = *is_open;
    use_key({
        let set_open = set_open.clone();
        Callback::from(move |event: KeyboardEvent| {
            if key(&event) == "escape" && is_open || shortcut == Some(&key(&event)) && !is_taken(&event) {
                event.prevent_default();
                set_open.emit(!is_open);
            }
        })
    });
    let onclick = {
        let close = close.clone();
        move |event: MouseEvent| {
            if within(&event, "a[href^='#']").is_some() {
                close.emit(());
            }
        }
    };
    html! {
        <div class="menu" ref={whole}>
            <button type="button" {class} ref={opener} aria-expanded={is_open.to_string()} onclick={set_open.reform(move |_| !is_open)}>
                { name }
            </button>
            if is_open {
                <div class="sheet" {onclick}>
                    <ContextProvider<Close> context={Close(close)}>{ children.clone() }</ContextProvider<Close>>
                </div>
            }
        </div>
    }
}

/// A callback that closes the sheet around this component.
#[hook]
pub fn use_close() -> Callback<()> {
    use_context::<Close>().map(|close| close.0).unwrap_or_default()
}

/// The same for just before an edit. The sheet closes once that has been made, and stays open if it is refused.
#[hook]
pub fn use_close_once_edited() -> Callback<()> {
    let (desk, _) = use_desk();
    let close = use_close();
    let is_armed = use_mut_ref(|| false);
    use_effect_with((desk.edits, desk.problem.clone()), {
        let is_armed = is_armed.clone();
        move |(_, problem)| {
            if is_armed.take() && problem.is_none() {
                close.emit(());
            }
        }
    });
    Callback::from(move |()| *is_armed.borrow_mut() = true)
}

/// Some examples are answers to homework, so a link with help turned off has no menu.
#[component]
pub fn Examples() -> Html {
    let (desk, _) = use_desk();
    html! { if !desk.display.unassisted { <Menu name="Examples"><ExampleLinks /></Menu> } }
}

#[component]
fn ExampleLinks() -> Html {
    let (desk, _) = use_desk();
    let groups =
        desk.examples.chunk_by(|a, b| a.group == b.group).filter(|group| group[0].group != Example::UNLISTED).map(
            |group| {
                let links =
                    group.iter().map(|example| html! { <a href={example.fragment(desk.room)}>{ example.title }</a> });
                html! { <div class="group"><h2>{ group[0].group }</h2>{ for links }</div> }
            },
        );
    html! { <div class="columns">{ for groups }</div> }
}
