use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{browser::typed, use_desk};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: &'static str,
    pub verb: &'static str,
    pub on_enter: Callback<String>,
    #[prop_or_default]
    pub on_type: Callback<String>,
    /// Such as a link or an ID, which needs the whole keyboard.
    #[prop_or_default]
    pub is_text: bool,
}

/// Text that is used once and is no key of the link: such as a word to print. It empties once its text has been
/// taken, and keeps what was refused.
#[component]
pub fn Entry(Props { name, verb, on_enter, on_type, is_text }: &Props) -> Html {
    let (desk, _) = use_desk();
    let node = use_node_ref();
    let entered = use_mut_ref(|| None::<String>);
    let clear = {
        let node = node.clone();
        on_type.reform(move |()| {
            if let Some(input) = node.cast::<HtmlInputElement>() {
                input.set_value("");
            }
            String::new()
        })
    };
    let text = move |node: &NodeRef| node.cast::<HtmlInputElement>().map(|input| input.value());
    use_effect_with(desk.edits, {
        let (node, entered, clear) = (node.clone(), entered.clone(), clear.clone());
        move |_| {
            if entered.take().is_some_and(|entered| Some(entered) == text(&node)) {
                clear.emit(());
            }
        }
    });
    use_effect_with(desk.visit, move |_| clear.emit(()));

    let onsubmit = {
        let node = node.clone();
        on_enter.reform(move |event: SubmitEvent| {
            event.prevent_default();
            entered.replace(text(&node));
            text(&node).unwrap_or_default()
        })
    };
    html! {
        <form class={classes!("actions", (!is_text).then_some("setup"))} {onsubmit}>
            <input ref={node} aria-label={*name} class="code" placeholder={if *is_text { name.to_string() } else { name.to_ascii_lowercase() }}
                inputmode={(!is_text).then_some("numeric")} autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" oninput={on_type.reform(|event: InputEvent| typed(&event))} />
            <button>{ *verb }</button>
        </form>
    }
}
