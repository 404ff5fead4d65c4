//! A button that copies a link.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{
    Button,
    browser::{copy, url},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: AttrValue,
    pub fragment: AttrValue,
    #[prop_or_default]
    pub class: &'static str,
}

/// Once pressed it shows the link too, since a browser may refuse the clipboard.
#[component]
pub fn CopyLink(&Props { ref name, ref fragment, class }: &Props) -> Html {
    let outcome = use_state(|| None::<(String, bool)>);
    let address = url(fragment);
    let on_press = {
        let (address, outcome) = (address.clone(), outcome.setter());
        move |()| {
            let (address, outcome) = (address.clone(), outcome.clone());
            spawn_local(async move {
                let is_copied = copy(&address).await;
                outcome.set(Some((address, is_copied)));
            });
        }
    };
    let is_copied = outcome.as_ref().filter(|(about, _)| *about == address).map(|&(_, is_copied)| is_copied);
    html! {
        <>
            <Button name={name} {class} {on_press} />
            if let Some(is_copied) = is_copied {
                <label class="copied" aria-live="polite">
                    <span class="good">{ if is_copied { "Link copied." } else { "Copy this link:" } }</span>
                    <input class="code" readonly=true value={address} />
                </label>
            }
        </>
    }
}
