//! The keys that a presenter's clicker sends, and the blank screen that it can ask for.

use gloo::utils::{document, document_element};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::{
    link::Panel,
    scenario::{Command, Landmark, Way},
    state::{Action, Input, State},
    widgets::{
        Same,
        browser::{blur, within},
        keyboard::{has_alt, has_control, is_taken, key, takes_space},
        use_key, use_window_event,
    },
};

enum Press {
    Click(Way),
    /// A whole slide at once.
    Turn(Way),
    Present(bool),
    Blank,
}

/// Starts or ends presenting. A phone or a frame may refuse the full screen, and presenting works all the same.
pub fn present(on: bool) -> Action {
    if on && document().fullscreen_enabled() {
        let _ = document_element().request_fullscreen();
    } else if !on && document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
    Action::Main(Input::Command(Command::Present(on)))
}

fn press_of(event: &KeyboardEvent, state: &State) -> Option<Press> {
    let display = state.main.display();
    let is_lesson = state.is_lesson();
    // Elsewhere these keys scroll the page, or are a room's own.
    let is_lecture = display.present || is_lesson;
    let has_controls = state.slide.as_ref().is_some_and(|slide| slide.display().shows(Panel::Controls));
    let page = |way| if event.shift_key() { is_lesson.then_some(Press::Turn(way)) } else { Some(Press::Click(way)) };
    match &*key(event) {
        _ if has_control(event) || has_alt(event) || event.default_prevented() => None,
        "f5" if !display.is_embedded() => Some(Press::Present(true)),
        // These two work wherever the focus is, short of a text that has pages of its own.
        "pagedown" if within(event, "textarea:not(.line)").is_none() => page(Way::Forward),
        "pageup" if within(event, "textarea:not(.line)").is_none() => page(Way::Backward),
        _ if is_taken(event) => None,
        "arrowright" => Some(Press::Click(Way::Forward)),
        "arrowleft" => Some(Press::Click(Way::Backward)),
        "escape" if display.present && !is_something_open() => Some(Press::Present(false)),
        _ if within(event, "select, .sheet").is_some() => None,
        "p" if !display.is_embedded() => Some(Press::Present(!display.present)),
        "arrowdown" if is_lecture => Some(Press::Click(Way::Forward)),
        "arrowup" if is_lecture => Some(Press::Click(Way::Backward)),
        " " if is_lesson && !has_controls && !takes_space(event) => Some(Press::Click(Way::Forward)),
        "." | "b" if is_lecture => Some(Press::Blank),
        _ => None,
    }
}

/// Escape closes that first.
fn is_something_open() -> bool {
    matches!(document().query_selector(".sheet, .definition"), Ok(Some(_)))
}

/// After the pointer has pressed one of these, Space should move on, and not press it again.
fn release_focus(event: Event) {
    let pressed = within(
        &event,
        ".tools > button, :is(.transport, .turn > *, .heading) > button, .stepping button, .tabs button, .zoom button, .term, .sheet a, .slides button",
    );
    if pressed.is_some() && event.unchecked_ref::<MouseEvent>().detail() > 0 {
        blur();
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Same<State>,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Clicker(Props { state, dispatch }: &Props) -> Html {
    let is_blank = use_mut_ref(|| false);
    let set_blank = {
        let (is_blank, redraw) = (is_blank.clone(), use_force_update());
        Callback::from(move |wanted| {
            is_blank.replace(wanted);
            redraw.force_update();
        })
    };
    use_key({
        let (state, dispatch, is_blank, set_blank) =
            (state.clone(), dispatch.clone(), is_blank.clone(), set_blank.clone());
        Callback::from(move |event: KeyboardEvent| {
            let Some(press) = press_of(&event, &state) else { return };
            event.prevent_default();
            let was_blank = *is_blank.borrow();
            match press {
                // The first press brings the picture back as it was.
                _ if was_blank => set_blank.emit(false),
                Press::Blank => set_blank.emit(true),
                Press::Click(way) => dispatch.emit(Action::Click(way)),
                Press::Turn(way) => dispatch.emit(Action::Main(Input::Command(Command::Find(Landmark::Slide(way))))),
                Press::Present(on) => dispatch.emit(present(on)),
            }
        })
    });
    use_window_event("click", release_focus.into());
    // On the full screen the browser keeps Escape to itself, and tells only what came of it.
    use_window_event("fullscreenchange", {
        let (dispatch, set_blank) = (dispatch.clone(), set_blank.clone());
        Callback::from(move |_| {
            if document().fullscreen_element().is_none() {
                set_blank.emit(false);
                dispatch.emit(present(false));
            }
        })
    });
    html! {
        if *is_blank.borrow() {
            <button type="button" class="blank" aria-label="Show the screen again" onclick={set_blank.reform(|_| false)} />
        }
    }
}
