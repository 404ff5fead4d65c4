use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::link::name_of;

/// The options for the variants of an enum.
pub fn names<T: Copy + Into<&'static str>>(variants: &[T]) -> Vec<AttrValue> {
    variants.iter().map(|&variant| name_of(variant).into()).collect()
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: AttrValue,
    pub options: Vec<AttrValue>,
    pub chosen: usize,
    pub on_choose: Callback<usize>,
}

#[component]
pub fn Select(Props { name, options, chosen, on_choose }: &Props) -> Html {
    let node = use_node_ref();
    // Once the user has chosen, the `selected` attribute no longer moves the choice. A choice may also be refused.
    use_effect({
        let node = node.clone();
        let chosen = *chosen as i32;
        move || {
            if let Some(select) = node.cast::<HtmlSelectElement>().filter(|select| select.selected_index() != chosen) {
                select.set_selected_index(chosen);
            }
        }
    });
    let redraw = use_force_update();
    let onchange = on_choose.reform(move |event: Event| {
        redraw.force_update();
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    let id = format!("choose-{}", name.replace(' ', "-"));
    html! {
        <div class="field">
            <label for={id.clone()}>{ name }</label>
            <select {id} ref={node} {onchange}>{ for options.iter().map(|title| html! { <option>{ title }</option> }) }</select>
        </div>
    }
}
