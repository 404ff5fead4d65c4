//! The smallest controls.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub name: AttrValue,
    pub on_press: Callback<()>,
    #[prop_or_default]
    pub class: &'static str,
    /// It stays focusable, so that the keyboard does not lose its place when a run ends.
    #[prop_or_default]
    pub is_off: bool,
}

#[component]
pub fn Button(ButtonProps { name, on_press, class, is_off }: &ButtonProps) -> Html {
    // The first half of a double click may put another button under the pointer, which the second is not meant for.
    let was_clicked = use_mut_ref(|| false);
    let on_press = on_press.clone();
    let onclick = (!is_off).then_some(move |event: MouseEvent| {
        if event.detail() <= 1 || *was_clicked.borrow() {
            was_clicked.replace(true);
            on_press.emit(());
        }
    });
    html! { <button type="button" class={*class} aria-disabled={is_off.then_some("true")} {onclick}>{ name }</button> }
}

#[derive(Properties, PartialEq)]
pub struct ToggleProps {
    pub name: AttrValue,
    pub is_on: bool,
    pub on_press: Callback<()>,
}

/// A button that stays pressed.
#[component]
pub fn Toggle(ToggleProps { name, is_on, on_press }: &ToggleProps) -> Html {
    html! { <button type="button" aria-pressed={is_on.to_string()} onclick={on_press.reform(drop)}>{ name }</button> }
}

#[component]
pub fn Checkbox(ToggleProps { name, is_on, on_press }: &ToggleProps) -> Html {
    // The press may be refused, so the box must end up as the props say and not as it was clicked.
    let redraw = use_force_update();
    let onchange = on_press.reform(move |_| redraw.force_update());
    html! { <label class="row"><input type="checkbox" checked={*is_on} {onchange} />{ name }</label> }
}

#[derive(Properties, PartialEq)]
pub struct AlertProps {
    pub reason: Option<String>,
}

/// Says why something in a sheet was not done.
#[component]
pub fn Alert(AlertProps { reason }: &AlertProps) -> Html {
    html! { if let Some(reason) = reason { <p class="bad hint" role="alert">{ reason }</p> } }
}
