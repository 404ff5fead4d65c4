//! The text of a lesson that comes with the product. It is fetched when wanted, to keep it out of the first download.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    rooms::Link,
    widgets::{
        browser::{fetch_text, go, released, within},
        use_desk,
    },
};

const MISSING: &str = "The lesson's text could not be loaded. Try reloading.";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: &'static str,
    pub at: usize,
}

#[component]
pub fn CourseText(&Props { id, at }: &Props) -> Html {
    let (desk, _) = use_desk();
    let page = use_state(|| None::<String>);
    let set_page = page.setter();
    use_effect_with(id, move |_| {
        spawn_local(async move {
            set_page.set(Some(fetch_text(&released(&format!("{id}.html"))).await.unwrap_or_default()))
        });
    });
    // An exercise that is opened in a lecture stays on the whole screen.
    let onclick = move |event: MouseEvent| {
        let href = within(&event, "a").and_then(|anchor| anchor.get_attribute("href"));
        if let Some(mut link) = href.filter(|_| desk.display.present).and_then(|href| Link::parse(&href).ok()) {
            event.prevent_default();
            link.display.present = true;
            go(&link.fragment());
        }
    };
    let Some(page) = &*page else { return Html::default() };
    let text = page.split("<hr>").nth(at).filter(|text| !text.is_empty()).unwrap_or(MISSING);
    html! { <div {onclick}>{ Html::from_html_unchecked(text.to_owned().into()) }</div> }
}
